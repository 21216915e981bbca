// Package parts is the form in which a game describes itself: its rules, its
// view, and its part of each feature. The shell joins them up.
package parts

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/console"
	"quartet/app/features"
	"quartet/app/features/ask"
	"quartet/app/features/daily"
	"quartet/app/features/free"
	"quartet/app/features/guide"
	"quartet/app/features/practice"
	"quartet/app/features/review"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/rules/game"
)

// A Game is all that the site knows of a game. P is its position, and D is what
// its coach gives the view to draw. Path, Rules and View are required.
//
// Its name is the prefix of its texts, of which every game has <name>.title,
// <name>.tagline and <name>.description, and one with a review <name>.method.
// Its picture is the symbol i-<name> in its sprite.svg.
type Game[P session.Position[P], D any] struct {
	Path  string // of its page, such as "/2048"
	Rules *session.Rules[P, D]
	View  stage.View[P, D]

	// ModeName puts an outcome's mode into words.
	ModeName func(mode string) string
	// Score writes a result in a word or two, such as "4/6". A game with a daily game must have it.
	Score func(r saved.Result) string

	Variants free.Variants
	// Cards are the variants that players know as games of their own, if any. The first is
	// what a first visit opens, and the last has the game's name.
	Cards []Card

	// Lesson gives the guided first game of a variant, which is "" in a game without any.
	Lesson func(variant string) guide.Lesson[D]

	Daily    *daily.Rules         // nil if it has no daily game
	Review   *review.View[P, D]   // nil if it has no review
	Practice *practice.View[P, D] // nil if it has no exercises, which need a review
	Ask      ask.View             // nil if its coach can't be asked about any position
	Stats    *Stats               // nil if it has no statistics
	Sealing  *Sealing[P, D]       // nil unless friends play against each other's moves

	Screens Screens

	// LateStarts has a mode such as "late-2048" open a late start, which the game's coach must deal.
	LateStarts bool

	// ShareText gives the result of a game that is won or lost.
	ShareText func(at P, r saved.Result, colourBlind bool) ShareText
	// Guesses, if set, draws a finished game small, to stand beside those of friends.
	Guesses func(end P) app.UI

	// Elsewhere draws the form that takes a game pasted from another site to its review.
	Elsewhere func(env features.Env, text string) app.UI
	// FromWordle has its daily streak carry on from Wordle's. It needs Daily and Stats.
	FromWordle bool

	Console console.Part[P]
	Credits func() []Credit
}

// Screens open the game's own screens, such as a timed drill, by the [address.Address.View] that names each.
type Screens map[string]func(features.Env, review.Host, address.Address) Screen

// A Screen stands on a game's page in place of the game, for as long as the address names it.
type Screen interface {
	Page() app.UI
	Close()
}

// A Card is a game as players know it: an entry on the home page, with its own title, tagline and picture.
type Card struct {
	Name    string        // the prefix of its texts, and the name of its picture
	Variant string        // "" in a game without variants
	Help    func() app.UI // if set, all of its help, in place of the view's and the coach's
}

// Stats is a game's part of the statistics. Only Measure is required.
type Stats struct {
	Measure func(mode string) saved.Measure
	Guesses bool // its moves are guesses, and few enough for wins to be charted by their number
	// Figures gives a result's further values to tally. A stored tally has only those that it gave at the time.
	Figures saved.Figures
	Section func(saved.Tally) app.UI    // under the records of a mode
	Line    func(r saved.Result) string // under a game in the history
	// Highest and Lowest name the figures that have a record, which travels to the player's other devices.
	Highest, Lowest []saved.Measure
	// Details, if set, names the setting that must be "on" for a mode's Section and Line to be drawn, or
	// gives "" if the mode has neither. The page has its switch, with the text <name>.details.
	Details func(mode string) (setting string)
}

// Sealing is how a game is played against moves that a friend has sealed in a link.
type Sealing[P session.Position[P], D any] struct {
	// Open shows the dialog in which the player seals moves.
	Open func(stage.Props[P, D])
	// Turn returns a game against sealed moves from the side of whoever sealed them, given the name of whoever played.
	Turn func(at P, name string) (record game.Record, sealed bool)
}

// ShareText is a game's result as a chat shows it. It spoils nothing.
type ShareText struct {
	Score    string // such as "4/6", a time or points, with any mark for a harder rule
	Squares  string // rows of emoji
	Sentence string // says what was won or lost
}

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
