// Package saved holds the player's data as plain values, and merges them.
//
// A [Start] is what is played, an [Attempt] is one player's moves from it, and
// a [Result] is how that went. [Merge] is a union in which order and repetition
// never matter, so tabs, devices and files can exchange data in any way.
package saved

import (
	"encoding/json"
	"hash/fnv"
	"strconv"
	"strings"
)

// A Start is what is played, by whoever plays it.
type Start struct {
	Game, Mode string
	Daily      string // the date whose daily game it is, or ""
	Setup      json.RawMessage
	Seed       string
}

// ID names the start alike on every device. A daily game is known by its game,
// day and mode, and the player's attempt at it has this id too. Any other start is known by its content.
func (s Start) ID() string {
	if s.Daily != "" {
		return DeriveID(string(Daily), s.Game+" "+s.Daily+" "+s.Mode)
	}
	return DeriveID("start", s.Game+" "+strconv.Quote(s.Seed)+string(s.Setup))
}

// DeriveID returns the id that some content has on every device.
func DeriveID(kind, content string) string {
	hash := fnv.New64a()
	hash.Write([]byte(content))
	return kind + "-" + strconv.FormatUint(hash.Sum64(), 36)
}

// branchMark stands in the id of a line, between its attempt's id and its own part.
const branchMark = "--"

// Root returns the id of the attempt that an id names a line of.
func Root(id string) string {
	root, _, _ := strings.Cut(id, branchMark)
	return root
}

// IsName reports whether text is 1 to 64 of a-z, 0-9 and "-", and so is safe in a key or an address.
func IsName(text string) bool {
	for _, c := range []byte(text) {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' {
			return false
		}
	}
	return text != "" && len(text) <= 64
}

// IsID reports whether text has the form of an attempt's id, or of one of its lines'.
func IsID(text string) bool {
	root, own, isLine := strings.Cut(text, branchMark)
	return IsName(root) && (!isLine || IsName(own))
}

// Encode returns plain data as JSON. It panics on a value that JSON cannot hold.
func Encode(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
