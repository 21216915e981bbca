// Package stage is the page that every game is played on: its layout, tools,
// dialogs and announcements. A game draws itself there by a [View], and the
// features put their parts into its [Slots].
package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/ui"
	"quartet/rules/game"
)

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
	// Aim ends that card with how the game on the page is won, if that depends on it. at may be nil.
	Aim func(at P) string
	// Options draws the body of the options dialog.
	Options func(Props[P, D]) app.UI
	// HasOptions limits the options to some games. Without it, all have them.
	HasOptions func(at P) bool
	// Overlay draws a component that stays while the page goes between games and reviews.
	Overlay func(Site[P, D]) app.UI

	// Narrate is the sentence that screen readers hear for a move.
	Narrate func(before P, move string, after P) string
	// Explain says why a move or a start was refused, or "" for an error that is not the game's own.
	Explain func(error) string
}

// Site is the rest of the site, as a game's components use it.
type Site[P session.Position[P], D any] interface {
	// Session returns the session, to send commands to.
	Session() *session.Session[P, D]
	// Visit opens an address, as a click on a link does.
	Visit(address.Address)

	// Setting returns a setting, or "" if the player never chose, and Set changes one.
	Setting(name string) string
	Set(name, value string)
	// Tally sums up the player's results in a mode. It may lack the latest moves of the game on the page.
	Tally(mode string) saved.Tally

	// NewGame begins a free game with options, as the console takes them.
	NewGame(options any) *session.Command
	// Again begins a free game like the current one.
	Again() *session.Command
	// ChangeOptions begins a game with the options that change returns for the current position,
	// which is nil if there is none. From a daily game it leads to that day's game in the new mode.
	ChangeOptions(change func(at P) (options any)) *session.Command
	// Restart begins an assisted game from a record, in place of the current one if that is the free game.
	Restart(record game.Record) *session.Command
	// Practise begins a game from a record, which counts for nothing and replaces none.
	Practise(record game.Record) *session.Command
	// PlayFree leads from a game of another purpose to the free game, and to a new one if that is over.
	PlayFree()

	// Invitation returns the sharing of a start that the player has made up, under a line of text. start is given the player's name.
	Invitation(line string, start func(name string) game.Record, sent func()) ui.Sharing
}

// Slots are what the features put on a game's page.
type Slots[P session.Position[P], D any] interface {
	// Subscribe calls listener whenever a slot, a setting or a tally may have changed.
	Subscribe(listener func()) (unsubscribe func())

	// Caption returns the line under the board, given the game's own. If advice, it speaks of a friend.
	Caption(now *session.Snapshot[P, D], own string) (text string, advice bool)
	// Verdict returns what screen readers hear after the caption of a finished game, or "".
	Verdict(now *session.Snapshot[P, D]) string
	// Previous returns the address of the game that the current one replaced, if there is one.
	Previous() (a address.Address, ok bool)
	// Menu draws the items that stand before and after the options.
	Menu(Props[P, D]) (before, after []app.UI)
	// Sheet fills the sheet of a finished game. comment is the game's own word on it, or "".
	Sheet(p Props[P, D], comment string) Sheet
	// Guide draws the way out of a guided game, or before the first move of any other the offer of one.
	Guide(Props[P, D]) app.UI
	// Rules draws how to play, for a page whose program is still downloading.
	Rules() app.UI
	// HelpWarning draws the question to ask before help in the current game, or nil if none is needed.
	HelpWarning(accept func()) (title string, body func() app.UI)

	// Explain puts an error into the player's language.
	Explain(error) string
	// Overdue says what a command that is slow is waiting for.
	Overdue() string
}

// A Sheet is what stands under the caption of a finished game.
type Sheet struct {
	News    []News        // leads the sheet
	Coach   func() app.UI // nil if the game has none
	Details []app.UI
	Buttons []app.UI
}

// News is a record, a milestone or a first.
type News struct {
	Title, Value string
	Before       string // the figure that it has beaten, or ""
}
