package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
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
	foot, hasSheet := p.tools(parts.Menu), p.Game.Over && !p.Guided
	switch {
	case p.Guided:
		foot, parts.Status = p.page.slots.Guide(p), nil
	case hasSheet:
		foot = &resultSheet[P, D]{Props: p, Comment: parts.Comment, menu: parts.Menu}
	}
	return app.Div().Class("stage").DataSet("guided", p.Guided).DataSet("finish", p.finish()).Body(
		ui.Block("stage-status", parts.Status...),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(parts.Board),
		ui.When(!hasSheet, func() app.UI { return p.caption(parts.Comment) }),
		ui.Block("stage-controls", ui.When(parts.Controls != nil, func() app.UI { return parts.Controls })),
		foot,
		ui.When(app.IsServer && p.Change.Count == 0, p.page.slots.Rules),
	)
}

// finish tells the style sheet that the last move has won or lost the game.
func (p Props[P, D]) finish() string {
	if p.Game.Over && p.Change.Cause == session.Moved {
		return string(p.Game.Status)
	}
	return ""
}

// NewGameButton draws the button that starts a game like the current one. From
// a game of another purpose it leads to the free game, and replaces nothing. A daily game has that in its menu.
func (p Props[P, D]) NewGameButton() app.UI {
	button := ui.Button{ID: "new-game", Label: i18n.T("action.new"), Do: func() { p.ToBoard(p.Site.Again()) }}
	if p.Game.ID != "" && p.Game.Purpose != saved.Free {
		button.Label, button.Do = i18n.T("action.free"), p.Site.PlayFree
	}
	return ui.When(p.Game.Purpose != saved.Daily, func() app.UI { return button.UI() })
}
