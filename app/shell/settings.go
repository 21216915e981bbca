package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/features/friends"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// The site's settings. The boot script reads them too.
const (
	languageSetting = "language"
	themeSetting    = "theme"
)

const systemTheme = "system"

// applyLook makes the page follow the theme and the palette.
func (s *Site) applyLook() {
	dataset := browser.Root().Get("dataset")
	dataset.Set("theme", s.theme())
	dataset.Set("palette", s.env.Store.Setting(ui.PaletteSetting))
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

// settings is the page of the language, the look, and the player's data.
type settings struct {
	app.Compo
	Language string

	site    *Site
	cleanup ui.Cleanup
}

func (p *settings) OnMount(ctx app.Context) {
	p.cleanup.Add(ui.Observe(ctx, nil, p.site, p.site.env.Store))
}

func (p *settings) OnDismount() { p.cleanup.Run() }

func (p *settings) Render() app.UI {
	s := p.site
	data := &dataCard{Language: p.Language, site: s}
	if s.address == installSteps {
		return ui.Article(i18n.T("settings.title"), s.installCard(), data)
	}

	var languages, themes []ui.Option
	for _, language := range i18n.Languages() {
		languages = append(languages, ui.Option{Value: language, Label: i18n.Name(language), Lang: language})
	}
	for _, theme := range []string{systemTheme, "light", "dark"} {
		themes = append(themes, ui.Option{Value: theme, Label: i18n.T("theme." + theme)})
	}
	language := ui.Choice{
		ID:      "language",
		Label:   i18n.T("settings.language"),
		Options: languages,
		Value:   i18n.Current(),
		Choose:  s.setter(languageSetting),
	}
	theme := ui.Choice{
		ID:      "theme",
		Label:   i18n.T("settings.theme"),
		Options: themes,
		Value:   s.theme(),
		Choose:  s.setter(themeSetting),
	}
	colourBlind := s.env.Store.Setting(ui.PaletteSetting) == ui.ColourBlind
	toFriends := ui.Button{ID: "settings-friends", Label: i18n.T("friends.open"), Icon: "friends"}
	return ui.Article(i18n.T("settings.title"),
		ui.Card(i18n.T("settings.look"),
			language.Segments(),
			theme.Segments(),
			ui.Switch("palette", i18n.T("settings.palette"), colourBlind, p.setPalette),
			ui.SoundSwitch(i18n.T("settings.sound"), s.env.Store.Setting(ui.SoundSetting), s.env.Store.Set),
		),
		ui.Card(i18n.T("friends.title"),
			s.env.NameField(),
			toFriends.Link(address.Address{Path: friends.Path}),
		),
		s.devicesCard(),
		data,
		pasteLink("settings-paste", ""),
	)
}

func (p *settings) setPalette(on bool) {
	palette := "standard"
	if on {
		palette = ui.ColourBlind
	}
	p.site.env.Store.Set(ui.PaletteSetting, palette)
}
