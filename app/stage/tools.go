package stage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

// The shortcuts, as aria-keyshortcuts has them.
const (
	undoKeys = "Control+Z Meta+Z"
	redoKeys = "Control+Shift+Z Meta+Shift+Z Control+Y"
)

// tools is the row of buttons under a game that is not over. It has three at
// most, which leaves room for one of the game's own.
type tools[P session.Position[P], D any] struct {
	app.Compo
	Undoable, CanUndo, NoHint, Thinking bool
	Unplayed                            int // before the first move, a count of the changes to the slots; afterwards 0

	page *page[P, D]
	menu func() app.UI
}

func (p Props[P, D]) tools(menu func() app.UI) app.UI {
	t := &tools[P, D]{
		Undoable: p.Undoable, CanUndo: p.CanUndo, NoHint: p.NoHint, Thinking: p.Thinking != session.Idle,
		page: p.page, menu: menu,
	}
	if p.Game.Played == 0 {
		t.Unplayed = 1 + p.Revision + p.Change.Count
	}
	return t
}

func (t *tools[P, D]) Render() app.UI {
	p := t.page
	return ui.Block("stage-tools",
		ui.When(t.Unplayed > 0, func() app.UI { return p.slots.Guide(p.props) }),
		ui.When(t.Undoable, func() app.UI {
			return tool("undo", i18n.T("action.undo"), t.CanUndo, p.undo).Aria("keyshortcuts", undoKeys)
		}),
		ui.When(!t.NoHint, func() app.UI {
			return tool("hint", i18n.T("action.hint"), true, p.hint).Aria("busy", strconv.FormatBool(t.Thinking))
		}),
		p.menuTool(t.menu),
	)
}

func tool(name, label string, enabled bool, do func()) app.HTMLButton {
	return ui.Button{ID: name, Label: label, Icon: name, Look: ui.Tool, Disabled: !enabled, Do: do}.UI()
}

// hint consults the coach before it asks the player to pay for help, since the coach may have nothing to tell.
func (p *page[P, D]) hint() {
	next := func() { p.session.NextHint() }
	now := p.session.Snapshot()
	_, question := p.slots.HelpWarning(next)
	if question == nil || now.Hint != nil || now.Thinking != session.Idle {
		next()
		return
	}
	p.session.PrepareHint(func(assists bool) {
		if assists {
			p.askBeforeHelp(next)
		} else {
			next()
		}
	})
}

// undo and redo pass over a key that finds nothing to do.
func (p *page[P, D]) undo() {
	undo := func() { p.session.Undo().Finally(func(session.Result) {}) }
	if p.props.CanUndo {
		p.askBeforeHelp(undo)
	} else {
		undo() // a move may be on its way
	}
}

func (p *page[P, D]) redo() { p.session.Redo().Finally(func(session.Result) {}) }
