package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/stats"
	"quartet/app/ui"
)

// Props are the inputs of a game's component. go-app draws it again when they differ.
type Props[P session.Position[P], D any] struct {
	*session.Snapshot[P, D]
	Settings map[string]string // those that the view names
	Records  *stats.Records    // nil in a game without statistics
	Name     string            // the player's, for links; may be ""

	page *page[P, D]
}

// Session returns the session, for the component to send commands to.
func (p Props[P, D]) Session() *session.Session[P, D] { return p.page.entry.session }

// Set changes a setting.
func (p Props[P, D]) Set(name, value string) { p.Session().Env().Store.Set(name, value) }

// FocusBoard moves the focus to the board.
func (p Props[P, D]) FocusBoard() { p.page.focusBoard() }

// ToBoard closes the dialog and moves the focus to the board if a command
// succeeds. Off the buttons, a key pressed once too often can't start another game.
func (p Props[P, D]) ToBoard(c *session.Command) {
	c.Then(func() {
		ui.CloseDialog()
		p.page.focusBoard()
	})
}

// A page follows a session for the game's component, and holds the dialog.
type page[P session.Position[P], D any] struct {
	app.Compo

	entry *entry[P, D]
	key   string
	props Props[P, D]

	dialog  dialog
	ctx     app.Context
	results int // the version that the records were made from
	cleanup ui.Cleanup
}

func newPage[P session.Position[P], D any](e *entry[P, D]) *page[P, D] {
	p := &page[P, D]{entry: e, key: e.info.Name + i18n.Current()}
	p.props = Props[P, D]{Snapshot: e.session.Snapshot(), page: p}
	return p
}

func (p *page[P, D]) CompoID() string { return p.key }

func (p *page[P, D]) OnInit() { p.readStore() }

func (p *page[P, D]) OnMount(ctx app.Context) {
	s := p.entry.session
	p.ctx = ctx
	p.cleanup.Add(ui.Observe(ctx, p.readSession, s), ui.Observe(ctx, p.readStore, s.Env().Store))
	if s.Rules().CanUndo != nil {
		p.cleanup.Add(ui.OnUndoKey(p.undo, p.redo))
	}
}

func (p *page[P, D]) OnDismount() { p.cleanup.Run() }

func (p *page[P, D]) readSession() {
	before := p.props.Snapshot
	p.props.Snapshot = p.entry.session.Snapshot()
	ui.Announce(p.entry.narrate(before, p.props.Snapshot))
	if before.Game.Over && p.props.Change.Cause == session.Undone { // the result sheet has gone, with its menu
		ui.KeepFocus(p.ctx, "#undo")
	}
}

func (p *page[P, D]) readStore() {
	e, store := p.entry, p.entry.session.Env().Store
	p.props.Name, p.props.Settings = challenge.OwnName(store), map[string]string{}
	for _, name := range e.View.Settings {
		p.props.Settings[name] = store.Setting(name)
	}
	if version := store.ResultsVersion(); e.Measure != nil && version != p.results {
		p.props.Records, p.results = stats.NewRecords(store.Results(e.info.Name), e.Measure), version
	}
}

func (p *page[P, D]) focusBoard() { ui.Focus(p.ctx, `#board [tabindex="0"]`, "#board") }

func (p *page[P, D]) Render() app.UI {
	return app.Div().Class("contents").Body(
		p.entry.View.Page(p.props),
		ui.When(p.dialog.body != nil, p.drawDialog),
	)
}
