// Package stage is the page that every game is played on: its layout, tools,
// dialogs and announcements. A game describes itself in a [Game].
package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/console"
	"quartet/app/features/practice"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/stats"
	"quartet/app/store"
)

// A Game is all that the site knows of a game. P is its position, and D is what
// its coach gives the view to draw. Rules and View are required.
//
// Its name is the prefix of its texts, of which every game has <name>.title,
// <name>.tagline and <name>.description, and one with a review <name>.method.
// Its picture is the symbol i-<name> in its sprite.svg.
type Game[P session.Position[P], D any] struct {
	Rules *session.Rules[P, D]
	View  View[P, D]

	HomeVariant string // which of [session.Rules.Variants] its card on the home page opens

	Review   *review.View[P, D]              // nil if it has no review
	Practice *practice.View[P, D]            // nil if it has no exercises, which need a review
	Measure  func(mode string) stats.Measure // nil if it has no statistics
	Stats    stats.Extras                    // optional

	Calls   map[string]console.Call // quartet.<name>.<key>, beside those that every game has
	Globals map[string]Global[P, D] // window.<key>
	Usage   string                  // its part of quartet.help()
	Credits func() []Credit         // optional
}

// A View draws a game and puts it into words, in the player's language. Only Page and Caption are required.
type View[P session.Position[P], D any] struct {
	// Page returns the game's component, which draws itself with [Props.Layout].
	Page func(Props[P, D]) app.UI
	// Caption is the line under the board: what to do, or how the game ended.
	Caption func(at P, millis int) string

	// Settings names the settings that Page and Options draw.
	Settings []string
	// Help draws the rules as one illustrated card.
	Help func() app.UI
	// Options draws the body of the options dialog.
	Options func(Props[P, D]) app.UI
	// Overlay draws a component that stays while the page goes between games and reviews.
	Overlay func(*session.Session[P, D]) app.UI
	// Narrate is the sentence that screen readers hear for a move.
	Narrate func(before P, move string, after P) string
	// Explain says why a move or a start was refused, or "" for an error that is not the game's own.
	Explain func(error) string
	// ModeName puts an outcome's mode into words.
	ModeName func(mode string) string
	// Score writes a result in a word or two, such as "4/6". A game with a daily game must have it.
	Score func(r store.Result) string
	// ShareText gives the result of a game that is won or lost.
	ShareText func(at P, r store.Result, colourBlind bool) ShareText
	// Sealing lets friends play against each other's moves.
	Sealing *Sealing[P, D]
}

// A Global is a [console.Global] that is given the game's session.
type Global[P session.Position[P], D any] func(*session.Session[P, D], console.Args) error

// A Credit is about something that the site ships, and that is made from the work of others.
type Credit struct {
	Title   string
	Terms   string // on which it may be passed on, if its sources do not say all
	Sources []Source
}

// A Source is one work by others.
type Source struct {
	Name, By, Home      string
	Gives               string // what it contributes, as a sentence
	Licence, LicenceURL string
}

func (v *View[P, D]) modeName(mode string) string {
	if v.ModeName == nil {
		return mode
	}
	return v.ModeName(mode)
}

func (v *View[P, D]) score(r store.Result) string {
	if v.Score == nil {
		return i18n.T("status." + string(r.Status))
	}
	return v.Score(r)
}
