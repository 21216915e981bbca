package shell

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/referee"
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

// applySettings makes the page follow the settings.
func (s *Site) applySettings() {
	i18n.Use(cmp.Or(i18n.Match(s.store.Setting(languageSetting)), i18n.Match(browser.Languages()...), i18n.English))
	root := browser.Root()
	root.Set("lang", i18n.Current())
	root.Get("dataset").Set("theme", s.theme())
	root.Get("dataset").Set("palette", s.store.Setting(paletteSetting))
	if s.route != nil {
		s.describePage()
	}
	ui.Redraw()
}

func (s *Site) theme() string {
	if theme := s.store.Setting(themeSetting); theme == "light" || theme == "dark" {
		return theme
	}
	return systemTheme
}

func (s *Site) setter(name string) func(value string) {
	return func(value string) {
		s.store.Set(name, value)
		s.applySettings()
	}
}

// export offers everything that is stored as a file, or as several if one would be too large to import.
func (s *Site) export() {
	go func() {
		files := s.store.ExportWithin(store.MaxFile)
		for i, data := range files {
			name := "quartet-" + s.lastSeat.Table.Today().String()
			if len(files) > 1 {
				name += fmt.Sprintf("-%d-of-%d", i+1, len(files))
			}
			browser.Download(name+".json", "application/json", data)
		}
	}()
}

// verify replays an imported game by the rules of the game that it names.
func (s *Site) verify(g *store.Game) error {
	for _, seat := range s.seats {
		if seat.Name() == g.Game {
			return referee.Verify(seat.Rules, g)
		}
	}
	return store.ErrNewer
}

// settings is the page of the language, the look, and the player's data.
type settings struct {
	app.Compo
	Revision int

	site   *Site
	report string // on the last import or erasure
}

func (p *settings) Render() app.UI {
	s := p.site
	var languages, themes []ui.Option
	for _, language := range i18n.Languages() {
		languages = append(languages, ui.Option{Value: language, Label: i18n.Name(language), Lang: language})
	}
	for _, theme := range []string{systemTheme, "light", "dark"} {
		themes = append(themes, ui.Option{Value: theme, Label: i18n.T("theme." + theme)})
	}
	return article(i18n.T("settings.title"),
		card(i18n.T("settings.look"),
			ui.Choice{ID: "language", Label: i18n.T("settings.language"), Options: languages, Value: i18n.Current(), Choose: s.setter(languageSetting)}.Segments(),
			ui.Choice{ID: "theme", Label: i18n.T("settings.theme"), Options: themes, Value: s.theme(), Choose: s.setter(themeSetting)}.Segments(),
			ui.Switch("palette", i18n.T("settings.palette"), s.store.Setting(paletteSetting) == contrastPalette, p.setPalette),
		),
		card(i18n.T("data.title"),
			app.P().Class("muted").Text(i18n.T("data.about")),
			app.Div().Class("row").Body(
				ui.Button{ID: "export", Label: i18n.T("data.export"), Icon: "download", Do: s.export}.UI(),
				ui.FilePicker("import", i18n.T("data.import"), ".json,application/json", p.importFile),
				ui.Button{ID: "erase", Label: i18n.T("data.erase"), Icon: "erase", Do: p.askToErase}.UI(),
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
	p.site.applySettings()
	p.report = report
	ui.Announce(report)
}

func (p *settings) importFile(file app.Value) {
	var report store.Report
	data, err := browser.ReadFile(file, store.MaxFile)
	if err == nil {
		report, err = p.site.store.Import(data, p.site.verify)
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
	p.site.keepIfWorthIt()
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

func (p *settings) askToErase() {
	ui.OpenDialog(i18n.T("erase.title"), func() app.UI {
		return app.Div().Class("stack").Body(
			app.P().Text(i18n.T("erase.about")),
			app.Div().Class("row").Body(
				ui.Button{ID: "erase-keep", Label: i18n.T("erase.keep"), Do: ui.CloseDialog}.UI(),
				ui.Button{ID: "erase-export", Label: i18n.T("data.export"), Do: p.site.export}.UI(),
				ui.Button{ID: "erase-confirm", Label: i18n.T("erase.confirm"), Look: ui.Danger, Do: p.erase}.UI(),
			),
		)
	})
}

func (p *settings) erase() {
	ui.CloseDialog()
	go func() {
		if p.site.store.Erase() != nil {
			p.tell(i18n.T("erase.failed"))
			return
		}
		p.tell(i18n.T("erase.done"))
	}()
}
