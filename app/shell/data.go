package shell

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/limit"
	"quartet/app/store"
	"quartet/app/ui"
)

// dataCard is the part of the settings about the player's games: how safe they are, and their [Backup].
type dataCard struct {
	app.Compo
	Language string

	site       *Site
	persistent bool
	cleanup    ui.Cleanup
}

func (c *dataCard) OnMount(ctx app.Context) {
	c.cleanup.Add(ui.Observe(ctx, nil, c.site.env.Store, c.site.Backup()))
	c.site.env.Go(func() {
		c.persistent = c.site.host.Persistent(false)
		ctx.Dispatch(nil)
	})
}

func (c *dataCard) OnDismount() { c.cleanup.Run() }

func (c *dataCard) Render() app.UI {
	b := c.site.Backup()
	importFile := func(file app.Value) {
		b.Import(func() (string, error) { return browser.ReadText(file, store.MaxFile) })
	}
	return ui.Card(i18n.T("data.title"),
		app.P().Class("muted").Text(i18n.T("data.about")),
		app.P().ID("data-safety").Class("muted").Text(c.safety()),
		app.Div().Class("row").Body(
			ui.Button{ID: "export", Label: i18n.T("data.export"), Icon: "download", Do: b.Export}.UI(),
			ui.FilePicker("import", i18n.T("data.import"), importFile),
			ui.DialogButton(ui.Button{ID: "erase", Label: i18n.T("data.erase"), Icon: "erase"}, i18n.T("erase.title"), func() app.UI {
				return &eraseQuestion{backup: b}
			}),
		),
		ui.When(b.cancel != nil, func() app.UI {
			return app.Div().Class("row transfer").Body(
				app.Progress().Value(b.progress).Aria("label", i18n.T("data.working")),
				ui.Button{ID: "data-cancel", Label: i18n.T("data.cancel"), Do: b.Cancel}.UI(),
			)
		}),
		app.P().ID("data-report").Role("status").Text(b.said()),
		ui.When(len(b.settings) > 0, func() app.UI {
			return app.Div().Class("row").Body(ui.Button{ID: "import-settings", Label: i18n.T("import.takeSettings"), Do: b.TakeSettings}.UI())
		}),
	)
}

// safety says whether the browser keeps the games for good, and when they were last exported.
func (c *dataCard) safety() string {
	storage := i18n.T("data.notPersistent")
	if c.persistent {
		storage = i18n.T("data.persistent")
	}
	exported, err := day.Parse(c.site.env.Store.DeviceValue(lastExport))
	if err != nil {
		return storage + " " + i18n.T("data.neverExported")
	}
	return storage + " " + i18n.T("data.exported", "date", i18n.Date(exported.Time()))
}

func (b *Backup) said() string {
	if b.outcome == nil {
		return ""
	}
	return b.outcome()
}

func importOutcome(report store.Report, err error) string {
	sentence := i18n.T("import.added", "count", report.Added)
	switch tooLarge, pastLimit := errors.AsType[*limit.Error](err); {
	case pastLimit:
		return tooLarge.Sentence() + " " + i18n.T("import.unchanged")
	case err != nil && report.Added == 0:
		return i18n.T(refusalKey(err)) + " " + i18n.T("import.unchanged")
	case err != nil:
		return i18n.T(refusalKey(err)) + " " + sentence + " " + i18n.T("import.again")
	case report.Added == 0:
		sentence = i18n.T("import.nothing")
	}
	if report.Puzzles > 0 {
		sentence += " " + i18n.T("import.puzzles", "count", report.Puzzles)
	}
	if report.Aside > 0 {
		sentence += " " + i18n.T("import.aside", "count", report.Aside)
	}
	if len(report.Settings) > 0 {
		sentence += " " + i18n.T("import.settings")
	}
	return sentence
}

func refusalKey(err error) string {
	switch {
	case errors.Is(err, context.Canceled):
		return "import.cancelled"
	case errors.Is(err, browser.ErrTooLarge):
		return "import.tooLarge"
	case errors.Is(err, store.ErrNotExport):
		return "import.notExport"
	case errors.Is(err, store.ErrCutFile):
		return "import.cut"
	case errors.Is(err, store.ErrNewerFile):
		return "import.newer"
	case errors.Is(err, store.ErrUnsaved):
		return "import.unsaved"
	}
	return "import.unreadable"
}

// eraseQuestion is the body of the dialog that asks before erasing.
type eraseQuestion struct {
	app.Compo

	backup  *Backup
	cleanup ui.Cleanup
}

func (q *eraseQuestion) OnMount(ctx app.Context) { q.cleanup.Add(ui.Observe(ctx, nil, q.backup)) }
func (q *eraseQuestion) OnDismount()             { q.cleanup.Run() }

func (q *eraseQuestion) Render() app.UI {
	b, warning := q.backup, ""
	if b.partial {
		warning = i18n.T(partialNotice) + " " + i18n.T("erase.refused")
	}
	erase := func() {
		ui.CloseDialog()
		b.Erase()
	}
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("erase.about")),
		app.Div().Class("row").Body(
			ui.Button{ID: "erase-keep", Label: i18n.T("erase.keep"), Do: ui.CloseDialog}.UI(),
			ui.Button{ID: "erase-export", Label: i18n.T("data.export"), Do: b.Export}.UI(),
			ui.Button{ID: "erase-confirm", Label: i18n.T("erase.confirm"), Look: ui.Danger, Disabled: b.partial || b.cancel != nil, Do: erase}.UI(),
		),
		app.P().ID("erase-warning").Role("status").Text(warning),
	)
}
