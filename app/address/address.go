// Package address reads and writes the site's addresses. An address names what
// is on screen, so Back, Forward, Reload and bookmarks need no other state.
//
// All but the path goes in the query and the fragment, which any static host
// and the service worker serve from the page's one file.
package address

import (
	"net/url"
	"strings"
)

// Today stands in [Address.Daily] for whatever day it is.
const Today = "today"

// AllMoves is the [Address.View] of a review that steps through the moves.
const AllMoves = "moves"

// NewGame is the [Address.View] of a free game that is begun afresh if it is over.
const NewGame = "new"

// Elsewhere is the [Address.Review] of a game that is not stored, and that the link holds.
const Elsewhere = "elsewhere"

// Blank is the [Address.Ask] of an empty board.
const Blank = "new"

// An Address is a page and what it shows. A game's bare path is its free game.
type Address struct {
	Path string

	Daily  string // [Today] or a date: that day's game
	Game   string // the id of a saved game; in the statistics, the name of a game
	Mode   string // which daily game, free game or statistics, where there are several; a drill's language
	Review string // the id of a saved game to review
	Show   string // in a review, the number of the move; in a drill, of the exercise; in a list, how many items
	View   string // in a review, [AllMoves] in place of the findings; [NewGame]; a game's further screen; how a lesson was reached
	Link   string // the fragment of a friend's link

	Try    string // with Review, the number of a move to try again
	Puzzle string // the id of a puzzle
	Drill  string // the name of a drill
	Seed   string // of a drill's set

	Ask string // [Blank], or the rows of a position to ask the coach about
}

// A parameter is a field of an address with its name in the query.
type parameter struct {
	name  string
	value *string
}

func (a *Address) parameters() []parameter {
	return []parameter{
		{"daily", &a.Daily}, {"game", &a.Game}, {"puzzle", &a.Puzzle}, {"drill", &a.Drill}, {"seed", &a.Seed},
		{"ask", &a.Ask}, {"mode", &a.Mode}, {"review", &a.Review}, {"view", &a.View}, {"show", &a.Show}, {"try", &a.Try},
	}
}

// punctuation is what may follow a link in a sentence. No value ends in it.
const punctuation = `.,:;!?)]>*_'"…”’»`

// Parse reads a path with any query and fragment. It ignores what it does not
// know, and the line breaks and punctuation that a chat may add. It reads "/Word/"
// and "/word.html" as "/word".
func Parse(text string) Address {
	var a Address
	text, a.Link, _ = strings.Cut(text, "#")
	path, query, _ := strings.Cut(text, "?")
	a.Path = "/" + strings.TrimSuffix(strings.Trim(strings.ToLower(path), "/"), ".html")
	if a.Path == "/index" {
		a.Path = "/"
	}

	values, _ := url.ParseQuery(strings.TrimRight(query, punctuation)) // a malformed parameter is left out, and the rest stand
	for _, p := range a.parameters() {
		*p.value = strings.TrimRight(strings.Join(strings.Fields(values.Get(p.name)), ""), punctuation)
	}
	if values.Has("daily") && a.Daily == "" {
		a.Daily = Today
	}
	return a
}

// String returns the address as [Parse] reads it.
func (a Address) String() string {
	text, separator := a.Path, "?"
	for _, p := range a.parameters() {
		if *p.value == "" {
			continue
		}
		text, separator = text+separator+p.name, "&"
		if p.name != "daily" || a.Daily != Today {
			text += "=" + url.QueryEscape(*p.value)
		}
	}
	if a.Link != "" {
		text += "#" + a.Link
	}
	return text
}

// History is the browser's list of visited addresses.
type History interface {
	// Push opens an address, as a click on a link does.
	Push(Address)
	// Replace changes the address of what is on screen, and opens nothing.
	Replace(Address)
	// Back returns to the previous page of the site, or opens fallback if this is the first.
	Back(fallback Address)
}
