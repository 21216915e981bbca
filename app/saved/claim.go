package saved

import (
	"strconv"
	"strings"
	"unicode"

	"quartet/rules/game"
)

// MaxName is the length of the longest name, in characters.
const MaxName = 20

// CleanName returns text as a player's name: short, on one line, and with nothing invisible in it.
func CleanName(text string) string {
	visible := strings.Map(func(r rune) rune {
		if strconv.IsPrint(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, text[:min(len(text), maxText)])
	name := []rune(strings.Join(strings.Fields(visible), " "))
	return strings.TrimSpace(string(name[:min(len(name), MaxName)]))
}

// A Claim is the result that a challenge's sender says they reached.
type Claim struct {
	Status   game.Status `json:"status"`
	Score    int         `json:"score,omitempty"`
	Played   int         `json:"played"`
	Millis   int         `json:"millis,omitempty"`
	Assisted bool        `json:"assisted,omitempty"`

	Moves string `json:"moves,omitempty"` // from the challenge's start, with commas between; "" if they did not travel
	ID    string `json:"id,omitempty"`    // of the sender's own game, for a reply to name
}

// MoveList returns the moves one by one.
func (c *Claim) MoveList() []string {
	return strings.FieldsFunc(c.Moves, func(r rune) bool { return r == ',' })
}

// Result returns the claim as the result of a game like the player's own.
func (c *Claim) Result(own Result) Result {
	own.Outcome = Outcome{Mode: own.Mode, Status: c.Status, Over: true, Score: c.Score}
	own.Played, own.Millis, own.Assisted = c.Played, c.Millis, c.Assisted
	return own
}

// Valid reports whether the claim is of a decided game, with its numbers in range.
func (c *Claim) Valid() bool {
	return (c.Status == game.Won || c.Status == game.Lost) && c.Score >= 0 && c.Played > 0 &&
		c.Millis >= 0 && int64(c.Millis) < MaxMillis && (c.ID == "" || IsID(c.ID))
}

// Friend is what a game has to do with another player. It is zero for a game of the player's own.
type Friend struct {
	Name    string // "" if they gave none
	Claim   *Claim // nil if there is no result to beat
	Theirs  bool   // all its moves came in the link
	Rematch bool   // the player began it, to send to them
}

// Friend returns what the attempt has to do with another player.
func (a *Attempt) Friend() Friend {
	return Friend{Name: a.Sender, Claim: a.Claim, Theirs: a.Theirs || a.Linked && len(a.Times) == 0, Rematch: a.Rematch}
}
