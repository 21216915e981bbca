package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

// Props are the inputs of a game's component. go-app draws it again when they differ.
type Props[P session.Position[P], D any] struct {
	*session.Snapshot[P, D]
	Site     Site[P, D]
	Settings map[string]string // those that the view names
	Revision int               // counts the changes to what the site and the slots give

	page *page[P, D]
}

// Session returns the session, for the component to send commands to.
func (p Props[P, D]) Session() *session.Session[P, D] { return p.page.session }

// Setting returns one of the player's settings.
func (p Props[P, D]) Setting(name string) string { return p.Site.Setting(name) }

// FocusBoard moves the focus to the board.
func (p Props[P, D]) FocusBoard() { p.page.focusBoard() }

// ToBoard closes the dialog and moves the focus to the board if a command
// succeeds. Off the buttons, a key pressed once too often can't start another game.
func (p Props[P, D]) ToBoard(c *session.Command) {
	c.Then(func(session.Result) {
		ui.CloseDialog()
		p.page.focusBoard()
	})
}

// A page follows a session for the game's component, and holds the dialog.
type page[P session.Position[P], D any] struct {
	app.Compo

	session *session.Session[P, D]
	view    *View[P, D]
	slots   Slots[P, D]
	key     string
	props   Props[P, D]

	dialog  dialog
	ctx     app.Context
	cleanup ui.Cleanup
}

// Page returns the component of a game's page.
func Page[P session.Position[P], D any](view *View[P, D], site Site[P, D], slots Slots[P, D]) app.UI {
	s := site.Session()
	p := &page[P, D]{session: s, view: view, slots: slots, key: s.Rules().Name + i18n.Current()}
	p.props = Props[P, D]{Snapshot: s.Snapshot(), Site: site, page: p}
	return p
}

func (p *page[P, D]) CompoID() string { return p.key }

func (p *page[P, D]) OnInit() { p.readSite() }

func (p *page[P, D]) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.cleanup.Add(ui.Observe(ctx, p.readSession, p.session), ui.Observe(ctx, p.readSite, p.slots))
	if p.session.Rules().Undo {
		p.cleanup.Add(ui.OnUndoKey(p.undo, p.redo))
	}
}

func (p *page[P, D]) OnDismount() { p.cleanup.Run() }

func (p *page[P, D]) readSession() {
	before, now := p.props.Snapshot, p.session.Snapshot()
	p.props.Snapshot = now
	ui.AnnounceWith(func() string { return p.narrate(before, now) })
	if cue := cueOf(before, now); cue.Notes != nil && p.props.Setting(ui.SoundSetting) == "on" {
		p.session.Env().AfterPaint(cue.Play)
	}
	if before.Game.Over && now.Change.Cause == session.Undone { // the result sheet has gone, with its menu
		ui.KeepFocus(p.ctx, "#undo")
	}
}

func (p *page[P, D]) readSite() {
	p.props.Revision++
	p.props.Settings = map[string]string{}
	for _, name := range p.view.Settings {
		p.props.Settings[name] = p.props.Setting(name)
	}
}

func (p *page[P, D]) focusBoard() { ui.Focus(p.ctx, `#board [tabindex="0"]`, "#board") }

func (p *page[P, D]) Render() app.UI {
	return ui.Block("contents",
		p.view.Page(p.props),
		ui.When(p.dialog.body != nil, p.drawDialog),
	)
}
