package saved

import (
	"strconv"
	"strings"
	"unicode"
)

// Self stands for the device's own player where a player's id is expected.
const Self = "self"

// A Person is what is known of the player with some id.
type Person struct {
	Name     string `json:"name,omitempty"`     // as they gave it
	Nickname string `json:"nickname,omitempty"` // as the device's player has renamed them
	Same     string `json:"same,omitempty"`     // another id of theirs, or [Self], under which they are shown
}

// MaxName is the length of the longest name, in characters.
const MaxName = 20

// CleanName returns text as a player's name: short, on one line, and with nothing invisible in it but what joins its characters.
func CleanName(text string) string {
	visible := strings.Map(func(r rune) rune {
		if strconv.IsPrint(r) || unicode.IsSpace(r) || isJoiner(r) {
			return r
		}
		return -1
	}, strings.ToValidUTF8(text[:min(len(text), maxText)], ""))
	name := []rune(strings.Join(strings.Fields(visible), " "))
	clean := strings.Trim(string(name[:min(len(name), MaxName)]), " \u200c\u200d")
	if !strings.ContainsFunc(clean, func(r rune) bool { return r != ' ' && !isJoiner(r) }) {
		return ""
	}
	return clean
}

// isJoiner reports whether r shapes the characters around it, as in Persian, in an emoji of a family, or in the flag of Wales.
func isJoiner(r rune) bool { return r == '\u200c' || r == '\u200d' || 0xe0020 <= r && r <= 0xe007f }
