package practice

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/session"
	"quartet/app/ui"
)

// A View is a game's part of the page of an exercise.
type View[P session.Position[P], D any] struct {
	// Page returns the game's component, which draws itself with [Props.Layout]. It is called only with a position.
	Page func(Props[P, D]) app.UI
	// Task says what to do, unless the coach or a drill has words for the position.
	Task func(at P) string
	// Language, if set, returns that of a game's words, in which its drills are then made.
	Language func(at P) string
	// Links, if set, returns the few further ways to practise that stand under the game's course.
	Links func(features.Env) []Link
}

// DrillAddress returns the address of a drill for a player of the game at a position, whose page is at path.
func (v *View[P, D]) DrillAddress(path, drill string, at P) address.Address {
	a := address.Address{Path: path, Drill: drill}
	if v.Language != nil {
		a.Mode = v.Language(at)
	}
	return a
}

// Props are the inputs of a game's component.
type Props[P session.Position[P], D any] struct {
	*Snapshot[P, D]

	page *page[P, D]
}

// Try has the coach judge a move.
func (p Props[P, D]) Try(move string) { p.page.trainer.Try(move) }

// Refuse shows why the player's input was not taken.
func (p Props[P, D]) Refuse(err error) { p.page.trainer.refuse(err) }

// Setting returns one of the player's settings.
func (p Props[P, D]) Setting(name string) string { return p.page.env().Store.Setting(name) }

// Layout draws the page around a board and its controls, which are shown only while it takes a try.
func (p Props[P, D]) Layout(board, controls app.UI) app.UI {
	text, tone := p.page.caption(p.Snapshot)
	return ui.Block("stage exercise",
		p.page.head(p.Problem),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(board),
		app.Div().ID("caption").Class("stage-caption").DataSet("tone", tone).Body(
			ui.When(p.rule() != "", func() app.UI { return ui.Text("p.lesson-rule", p.rule()) }),
			ui.Text("p", text),
		),
		ui.Block("stage-controls", ui.When(p.Phase == Asking, func() app.UI { return controls })),
		ui.Block("exercise-actions", p.page.actions(p.Snapshot)...),
	)
}
