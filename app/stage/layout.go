package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
)

// Parts are what a game puts on its page. Each should be a component whose
// inputs are only what it shows, so that a move draws only those that it changes.
type Parts struct {
	Status   []app.UI // above the board: the score, and [Props.NewGameButton]
	Board    app.UI   // fits itself to its container, by cqw and cqh units
	Controls app.UI   // under the caption, such as a keyboard; may be nil
	Comment  string   // the coach's, in place of the view's caption, or on the result sheet; may be ""

	// Menu draws the game's own items of the menu, as [MenuItem] buttons. It may be nil.
	Menu func() app.UI
}

// Layout draws a game's page.
func (p Props[P, D]) Layout(parts Parts) app.UI {
	foot := p.tools(parts.Menu)
	if p.Game.Over {
		foot = &resultSheet[P, D]{Props: p, Comment: parts.Comment, menu: parts.Menu}
	}
	return app.Div().Class("stage").Body(
		app.Div().Class("stage-status").Body(parts.Status...),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(parts.Board),
		ui.When(!p.Game.Over, func() app.UI { return p.caption(parts.Comment) }),
		app.Div().Class("stage-controls").Body(ui.When(parts.Controls != nil, func() app.UI { return parts.Controls })),
		foot,
	)
}

// NewGameButton draws the button that starts a game like the current one. From
// a game of another purpose it leads to the free game, and replaces nothing.
func (p Props[P, D]) NewGameButton() app.UI {
	button := ui.Button{ID: "new-game", Label: i18n.T("action.new"), Do: func() { p.ToBoard(p.Site.Again()) }}
	if p.Game.ID != "" && p.Game.Purpose != saved.Free {
		button.Label, button.Do = i18n.T("action.free"), p.Site.PlayFree
	}
	return button.UI()
}
