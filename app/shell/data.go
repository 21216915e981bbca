package shell

import (
	"context"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/backup"
	"quartet/app/browser"
	"quartet/app/day"
	"quartet/app/i18n"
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
	erase := ui.Button{ID: "erase", Label: i18n.T("data.erase"), Icon: "erase"}
	return ui.Card(i18n.T("data.title"),
		ui.Paragraph("muted", i18n.T("data.about")),
		ui.Text("p#data-safety.muted", c.safety()),
		ui.Block("row",
			ui.Button{ID: "export", Label: i18n.T("data.export"), Icon: "download", Do: b.Export}.UI(),
			ui.FilePicker("import", i18n.T("data.import"), importFile),
			ui.DialogButton(erase, i18n.T("erase.title"), func() app.UI { return &eraseQuestion{backup: b} }),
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
		app.Elem("p").ID("data-report").Role("status").Text(b.status()),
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
		warning = b.status()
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
	confirm := ui.Button{
		ID:       "erase-confirm",
		Label:    i18n.T("erase.confirm"),
		Look:     ui.Danger,
		Disabled: b.partial || b.busy(),
		Do:       erase,
	}
	return ui.Block("stack",
		ui.Paragraph("", i18n.T("erase.about")),
		ui.Block("row",
			ui.Button{ID: "erase-keep", Label: i18n.T("erase.keep"), Do: ui.CloseDialog}.UI(),
			ui.Button{ID: "erase-export", Label: i18n.T("data.export"), Do: export}.UI(),
			confirm.UI(),
		),
		app.Elem("p").ID("erase-warning").Role("status").Text(warning),
	)
}
