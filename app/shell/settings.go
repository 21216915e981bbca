package shell

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/ui"
)

// The site's settings. The boot script reads them too.
const (
	languageSetting = "language"
	themeSetting    = "theme"
	paletteSetting  = "palette"
)

const (
	systemTheme     = "system"
	contrastPalette = "contrast"
)

// applyLook makes the page follow the theme and the palette.
func (s *Site) applyLook() {
	dataset := browser.Root().Get("dataset")
	dataset.Set("theme", s.theme())
	dataset.Set("palette", s.env.Store.Setting(paletteSetting))
}

func (s *Site) theme() string {
	if theme := s.env.Store.Setting(themeSetting); theme == "light" || theme == "dark" {
		return theme
	}
	return systemTheme
}

func (s *Site) setter(name string) func(value string) {
	return func(value string) {
		s.env.Store.Set(name, value)
	}
}

// export offers everything that is stored as a file, or as several if one would be too large to import.
func (s *Site) export() {
	go func() {
		files := s.env.Store.ExportWithin(store.MaxFile)
		for i, data := range files {
			name := "quartet-" + s.env.Today().String()
			if len(files) > 1 {
				name += fmt.Sprintf("-%d-of-%d", i+1, len(files))
			}
			browser.Download(name+".json", "application/json", data)
		}
	}()
}

// settings is the page of the language, the look, and the player's data.
type settings struct {
	app.Compo
	Language string

	site    *Site
	ctx     app.Context
	report  string // on the last import or erasure
	cleanup ui.Cleanup
}

func (p *settings) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.cleanup.Add(ui.Observe(ctx, nil, p.site.env.Store))
}

func (p *settings) OnDismount() { p.cleanup.Run() }

func (p *settings) Render() app.UI {
	s := p.site
	var languages, themes []ui.Option
	for _, language := range i18n.Languages() {
		languages = append(languages, ui.Option{Value: language, Label: i18n.Name(language), Lang: language})
	}
	for _, theme := range []string{systemTheme, "light", "dark"} {
		themes = append(themes, ui.Option{Value: theme, Label: i18n.T("theme." + theme)})
	}
	return ui.Article(i18n.T("settings.title"),
		ui.Card(i18n.T("settings.look"),
			ui.Choice{ID: "language", Label: i18n.T("settings.language"), Options: languages, Value: i18n.Current(), Choose: s.setter(languageSetting)}.Segments(),
			ui.Choice{ID: "theme", Label: i18n.T("settings.theme"), Options: themes, Value: s.theme(), Choose: s.setter(themeSetting)}.Segments(),
			ui.Switch("palette", i18n.T("settings.palette"), s.env.Store.Setting(paletteSetting) == contrastPalette, p.setPalette),
		),
		ui.Card(i18n.T("data.title"),
			app.P().Class("muted").Text(i18n.T("data.about")),
			app.Div().Class("row").Body(
				ui.Button{ID: "export", Label: i18n.T("data.export"), Icon: "download", Do: s.export}.UI(),
				ui.FilePicker("import", i18n.T("data.import"), ".json,application/json", p.importFile),
				ui.DialogButton(ui.Button{ID: "erase", Label: i18n.T("data.erase"), Icon: "erase"}, i18n.T("erase.title"), p.askToErase),
			),
			app.P().ID("data-report").Text(p.report),
		),
	)
}

func (p *settings) setPalette(on bool) {
	palette := "standard"
	if on {
		palette = contrastPalette
	}
	p.site.setter(paletteSetting)(palette)
}

func (p *settings) tell(report string) {
	p.ctx.Dispatch(func(app.Context) { p.report = report })
	ui.Announce(report)
}

func (p *settings) importFile(file app.Value) {
	var report store.Report
	text, err := browser.ReadText(file, store.MaxFile)
	if err == nil {
		report, err = p.site.env.Store.Import(text, p.site.Verify)
	}
	if err != nil {
		p.tell(i18n.T(refusalKey(err)) + " " + i18n.T("import.unchanged"))
		return
	}
	sentence := i18n.T("import.nothing")
	if report.Added > 0 {
		sentence = i18n.T("import.added", "count", report.Added)
	}
	if report.Aside > 0 {
		sentence += " " + i18n.T("import.aside", "count", report.Aside)
	}
	p.tell(sentence)
	browser.AskToPersist()
}

func refusalKey(err error) string {
	switch {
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

func (p *settings) askToErase() app.UI {
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("erase.about")),
		app.Div().Class("row").Body(
			ui.Button{ID: "erase-keep", Label: i18n.T("erase.keep"), Do: ui.CloseDialog}.UI(),
			ui.Button{ID: "erase-export", Label: i18n.T("data.export"), Do: p.site.export}.UI(),
			ui.Button{ID: "erase-confirm", Label: i18n.T("erase.confirm"), Look: ui.Danger, Do: p.erase}.UI(),
		),
	)
}

func (p *settings) erase() {
	ui.CloseDialog()
	go func() {
		if p.site.env.Store.Erase() != nil {
			p.tell(i18n.T("erase.failed"))
			return
		}
		p.tell(i18n.T("erase.done"))
	}()
}
