// Package model is what the page and the engine tell each other about a pasted text.
package model

import (
	"quartet/app/day"
	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/app/saved"
)

// ReadJob finds what a text, or the chat in a zip, has for the player.
const ReadJob engine.FileJob[Player, Found] = "paste.read"

// MaxBytes bounds a text, a file, and the chat in a zip once it is unpacked.
const MaxBytes = 50_000_000

// TooLarge returns the error for what is past [MaxBytes].
func TooLarge() *i18n.Error {
	return &i18n.Error{Sentence: i18n.T("paste.tooLarge", "megabytes", MaxBytes/1_000_000)}
}

// Wordle is the game and the mode of that game's results.
const Wordle = "wordle"

// Player is what the engine must know of the player and their site.
type Player struct {
	Name  string
	IDs   []string // all that are known to be theirs
	Today day.Day

	Origin string
	Pages  map[string]string // by the path of each page: the name of its game, or ""
}

// Found is one of three things: a link, a game from elsewhere, or a chat.
type Found struct {
	Link string // the address, without its origin
	Game string // the text itself

	Summary    string // a chat's results, in a sentence or more
	Members    []Member
	Self       string   // the id of the member who seems to be the player, or ""
	Table      string   // the address of the table that has the latest of them
	Challenges []string // the addresses of links that have the result of a game other than a daily one
}

// A Member is one person in a chat.
type Member struct {
	ID     string // from their name in the chat, or else from their links
	Name   string
	Player string // the id in their own links, if that is another
	Signed string // the name in those links
	About  string // their results, in a few words

	Wordle  Days
	Results []Result
}

// Days are one player's results at Wordle.
type Days struct {
	First day.Day
	// Guesses has a byte for each day from the first: a digit for a win, [Lost] or [Missed].
	Guesses string
}

// The marks in [Days.Guesses].
const (
	Lost   = 'X'
	Missed = '.'
)

// A Result is that of one of Quartet's daily games.
type Result struct {
	Game, Mode, Daily string
	saved.Claim
	Linked bool `json:",omitempty"` // it came in a link, and not as a text
}

// Start returns the daily game that the result is of.
func (r Result) Start() saved.Start { return saved.Start{Game: r.Game, Mode: r.Mode, Daily: r.Daily} }
