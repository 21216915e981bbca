package stage

import (
	"slices"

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

// MenuButton draws an item of the menu, whose name is also that of its icon.
func MenuButton(name, label string, enabled bool, do func()) app.HTMLButton {
	return ui.Button{ID: name, Label: label, Icon: name, Look: MenuItem, Disabled: !enabled, Do: do}.UI()
}

func (p *page[P, D]) menu(own func() app.UI) app.UI {
	props := p.props
	redo := func() {
		ui.CloseDialog()
		p.redo()
	}
	items := []app.UI{
		ui.When(props.Undoable && props.Game.Over, func() app.UI { // the result sheet has taken the place of the tools
			return MenuButton("undo", i18n.T("action.undo"), props.CanUndo, p.undo).Aria("keyshortcuts", undoKeys)
		}),
		ui.When(props.Undoable, func() app.UI {
			return MenuButton("redo", i18n.T("action.redo"), props.CanRedo, redo).Aria("keyshortcuts", redoKeys)
		}),
		ui.When(own != nil, own),
	}
	hasOptions := p.view.Options != nil && (p.view.HasOptions == nil || p.view.HasOptions(props.Position))
	options := ui.When(hasOptions, func() app.UI { return MenuButton("options", i18n.T("action.options"), true, p.openOptions) })
	before, after := p.slots.Menu(props)
	return ui.Block("stack",
		ui.Block("menu", slices.Concat(items, before, []app.UI{options}, after)...),
		ui.SoundSwitch(i18n.T("settings.sound"), props.Setting(ui.SoundSetting), props.Site.Set),
	)
}
