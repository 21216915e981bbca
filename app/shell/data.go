package shell

import (
	"context"
	"errors"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/backup"
	"quartet/app/browser"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/task"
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
	c.cleanup.Add(ui.Observe(ctx, nil, c.site, c.site.env.Store, c.site.Backup()))
	task.Start(c.site.env, func(ctx context.Context) (bool, error) {
		return c.site.host.Persistent(ctx, false), nil
	}).Then(func(persistent bool, _ error) {
		c.persistent = persistent
		ctx.Dispatch(nil)
	})
}

func (c *dataCard) OnDismount() { c.cleanup.Run() }

func (c *dataCard) Render() app.UI {
	b := c.site.Backup()
	importFile := func(file app.Value) {
		b.Import(func(ctx context.Context) (*io.SectionReader, error) {
			return browser.ReadText(ctx, file, backup.MaxFile)
		})
	}
	return ui.Card(i18n.T("data.title"),
		ui.Paragraph("muted", i18n.T("data.about")),
		ui.Text("p#data-safety.muted", c.safety()),
		ui.Block("row",
			ui.Button{ID: "export", Label: i18n.T("data.export"), Icon: "download", Do: b.Export}.UI(),
			ui.FilePicker("import", i18n.T("data.import"), importFile),
			ui.DialogButton(ui.Button{ID: "erase", Label: i18n.T("data.erase"), Icon: "erase"}, i18n.T("erase.title"), func() app.UI {
				return &eraseQuestion{backup: b}
			}),
		),
		ui.When(c.site.host.Traits.InChat, func() app.UI {
			return ui.Block("stack", ui.Paragraph("", i18n.T(chatNotice)), ui.Block("row", wayOut("way-out")))
		}),
		ui.When(b.busy(), func() app.UI {
			return ui.Block("row transfer",
				app.Elem("progress").Attr("value", b.progress).Aria("label", i18n.T("data.working")),
				ui.Button{ID: "data-cancel", Label: i18n.T("data.cancel"), Do: b.Cancel}.UI(),
			)
		}),
		app.Elem("p").ID("data-report").Role("status").Text(b.said()),
		ui.When(len(b.settings) > 0, func() app.UI {
			return ui.Block("row", ui.Button{ID: "import-settings", Label: i18n.T("import.takeSettings"), Do: b.TakeSettings}.UI())
		}),
	)
}

// safety says whether the browser keeps the games for good, and when they were last exported.
func (c *dataCard) safety() string {
	storage := i18n.T("data.notPersistent")
	if c.persistent {
		storage = i18n.T("data.persistent")
	}
	exported, err := day.Parse(c.site.note(lastExport))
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

func (s *Site) importOutcome(report backup.Report, err error) string {
	sentence := i18n.T("import.added", "count", report.Added)
	switch {
	case err != nil && report.Added == 0:
		return i18n.T(refusalKey(err)) + " " + i18n.T("import.unchanged")
	case err != nil:
		return i18n.T(refusalKey(err)) + " " + sentence + " " + i18n.T("import.again")
	case report.Added == 0 && report.TooLarge == nil:
		sentence = i18n.T("import.nothing")
	}
	sentence += s.leftOut(report.TooLarge)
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

// mostNamed is how many of the games that an import has left out are named.
const mostNamed = 3

// leftOut names the games that are past a limit, each with its limit and after a space.
func (s *Site) leftOut(games []backup.TooLarge) (sentences string) {
	for _, g := range games[:min(len(games), mostNamed)] {
		title, date := saved.CleanName(g.Game), saved.CleanName(g.Began)
		if s.Entry(g.Game) != nil {
			title = i18n.T(g.Game + ".title")
		}
		if d, err := day.Parse(g.Began); err == nil {
			date = i18n.Date(d.Time())
		}
		sentences += " " + i18n.T("import.leftOut", "game", title, "date", date, "id", saved.CleanName(g.ID)) + " " + g.Limit.Sentence()
	}
	if more := len(games) - mostNamed; more > 0 {
		sentences += " " + i18n.T("import.moreLeftOut", "count", more)
	}
	return sentences
}

func refusalKey(err error) string {
	switch {
	case errors.Is(err, context.Canceled):
		return "import.cancelled"
	case errors.Is(err, browser.ErrTooLarge):
		return "import.tooLarge"
	case errors.Is(err, backup.ErrNotExport):
		return "import.notExport"
	case errors.Is(err, backup.ErrCutFile):
		return "import.cut"
	case errors.Is(err, backup.ErrNewerFile):
		return "import.newer"
	case errors.Is(err, store.ErrUnavailable):
		return "import.unavailable"
	case errors.Is(err, store.ErrUnsaved):
		return "import.unsaved"
	}
	return "import.unreadable"
}

// eraseQuestion is the body of the dialog that asks before erasing.
type eraseQuestion struct {
	app.Compo

	backup   *Backup
	exported bool // the player has pressed its Export
	cleanup  ui.Cleanup
}

func (q *eraseQuestion) OnMount(ctx app.Context) { q.cleanup.Add(ui.Observe(ctx, nil, q.backup)) }
func (q *eraseQuestion) OnDismount()             { q.cleanup.Run() }

func (q *eraseQuestion) Render() app.UI {
	b, warning := q.backup, ""
	if q.exported {
		warning = b.said()
	}
	if b.partial {
		warning = i18n.T(partialNotice) + " " + i18n.T("erase.refused")
	}
	export := func() {
		q.exported = true
		b.Export()
	}
	erase := func() {
		ui.CloseDialog()
		b.Erase()
	}
	return ui.Block("stack",
		ui.Paragraph("", i18n.T("erase.about")),
		ui.Block("row",
			ui.Button{ID: "erase-keep", Label: i18n.T("erase.keep"), Do: ui.CloseDialog}.UI(),
			ui.Button{ID: "erase-export", Label: i18n.T("data.export"), Do: export}.UI(),
			ui.Button{ID: "erase-confirm", Label: i18n.T("erase.confirm"), Look: ui.Danger, Disabled: b.partial || b.busy(), Do: erase}.UI(),
		),
		app.Elem("p").ID("erase-warning").Role("status").Text(warning),
	)
}
