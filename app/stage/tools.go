package stage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

// tools is the row of buttons under the board.
type tools[P session.Position[P], D any] struct {
	app.Compo
	Undoable, CanUndo, CanRedo     bool
	NoHint, Thinking, Over, Linked bool

	page *page[P, D]
}

func (p Props[P, D]) tools() app.UI {
	return &tools[P, D]{
		Undoable: p.Undoable, CanUndo: p.CanUndo, CanRedo: p.CanRedo,
		NoHint: p.NoHint, Thinking: p.Thinking != session.Idle, Over: p.Game.Over, Linked: p.Linked, page: p.page,
	}
}

func tool(name, label string, enabled bool, do func()) app.HTMLButton {
	return ui.Button{ID: name, Label: label, Icon: name, Look: ui.Tool, Disabled: !enabled, Do: do}.UI()
}

func (t *tools[P, D]) Render() app.UI {
	p, e := t.page, t.page.entry
	reviewable := e.Game.Review != nil
	review := func() app.UI { return tool("review", i18n.T("action.review"), true, p.openReview) }
	// Review takes the place of Hint, and so keeps the focus if Hint had it.
	coach := ui.When(t.Over && reviewable, review)
	if !t.Over && !t.NoHint {
		coach = tool("hint", i18n.T("action.hint"), true, func() { e.session.NextHint() }).Aria("busy", strconv.FormatBool(t.Thinking))
	}
	return app.Div().Class("stage-tools").Body(
		ui.When(t.Undoable, func() app.UI {
			return tool("undo", i18n.T("action.undo"), t.CanUndo, p.undo).Aria("keyshortcuts", "Control+Z Meta+Z")
		}),
		ui.When(t.Undoable, func() app.UI {
			return tool("redo", i18n.T("action.redo"), t.CanRedo, p.redo).Aria("keyshortcuts", "Control+Shift+Z Meta+Shift+Z Control+Y")
		}),
		coach,
		ui.When(t.Linked && !t.Over && reviewable, review),
		ui.When(e.info.Daily != nil, func() app.UI { return tool("daily", i18n.T("action.daily"), true, p.openDaily) }),
		tool("share", i18n.T("action.share"), true, p.openShare),
		ui.When(e.View.Options != nil, func() app.UI { return tool("options", i18n.T("action.options"), true, p.openOptions) }),
	)
}

func (p *page[P, D]) openReview() {
	s := p.entry.session
	s.Refresh().Then(func() { s.Env().History.Push(address.Address{Path: s.Rules().Path, Review: s.Snapshot().Game.ID}) })
}
