package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
)

// MenuItem is the look of a button in the menu.
const MenuItem ui.Look = "menu-item"

// menuTool draws the button that opens the menu. own draws the game's own items, and may be nil.
func (p *page[P, D]) menuTool(own func() app.UI) app.UI {
	open := func() { p.openDialog(i18n.T("action.menu"), func() app.UI { return p.menu(own) }) }
	return tool("menu", i18n.T("action.menu"), true, open).Aria("haspopup", "dialog")
}

func (p *page[P, D]) menu(own func() app.UI) app.UI {
	e, props := p.entry, p.props
	item := func(name, label string, enabled bool, do func()) app.HTMLButton {
		return ui.Button{ID: name, Label: label, Icon: name, Look: MenuItem, Disabled: !enabled, Do: do}.UI()
	}
	redo := func() {
		ui.CloseDialog()
		p.redo()
	}
	return app.Div().Class("menu").Body(
		ui.When(props.Undoable && props.Game.Over, func() app.UI { // the result sheet has taken the place of the tools
			return item("undo", i18n.T("action.undo"), props.CanUndo, p.undo).Aria("keyshortcuts", undoKeys)
		}),
		ui.When(props.Undoable, func() app.UI {
			return item("redo", i18n.T("action.redo"), props.CanRedo, redo).Aria("keyshortcuts", redoKeys)
		}),
		ui.When(own != nil, own),
		ui.When(props.Linked && !props.Game.Over && e.Game.Review != nil, func() app.UI { return p.reviewLink(MenuItem) }),
		ui.When(e.View.Options != nil, func() app.UI { return item("options", i18n.T("action.options"), true, p.openOptions) }),
		ui.When(e.info.Daily != nil, func() app.UI { return item("daily", i18n.T("daily.title"), true, p.openDaily) }),
		item("share", i18n.T("share.ways"), true, p.openShare),
	)
}
