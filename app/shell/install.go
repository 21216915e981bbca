package shell

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/features/daily"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/ui"
)

// Installed says that the player has just installed the site, which changes a browser's mind.
func (s *Site) Installed() {
	s.persistenceSought = false
	s.seekPersistence()
}

// SetInstallable says whether the browser would install the site if asked.
func (s *Site) SetInstallable(installable bool) {
	s.installable = installable
	s.listeners.Notify()
}

// canInstall reports whether there is a way to the Home Screen from here.
func (s *Site) canInstall() bool {
	t := s.host.Traits
	return !t.Installed && !t.InChat && (t.IPhone || s.installable)
}

// streakWorthKeeping is the number of days at which installing is offered.
const streakWorthKeeping = 3

// adviseOnApp has the home page offer once to install the site. In an iPhone's new app it says how to bring the games.
func (s *Site) adviseOnApp() {
	st, t := s.env.Store, s.host.Traits
	if s.route == nil || s.route.path != "/" || !st.Started() || st.Health() != store.Sound || s.note(toldOfApp) != "" {
		return
	}
	worthKeeping := func(g *daily.Game) bool {
		streak, _ := g.Days(s.env).Streaks(s.env.Today())
		return streak >= streakWorthKeeping
	}
	switch {
	case t.IPhone && t.Installed && st.Count() == 0:
		s.notices.add(emptyAppNotice)
	case s.canInstall() && slices.ContainsFunc(s.dailies, worthKeeping):
		s.notices.dismiss(storageNotice)
		s.notices.add(installNotice)
		st.Notes().Put(toldOfApp, "yes")
	}
}

// installSteps is the part of the settings that leads an iPhone's player into the app.
var installSteps = address.Address{Path: "/settings", View: "install"}

// installButton has the browser install the site, or on an iPhone leads to the steps.
func (s *Site) installButton(id string) app.UI {
	button := ui.Button{ID: id, Label: i18n.T("install.title")}
	if s.host.Traits.IPhone {
		return button.Link(installSteps)
	}
	button.Do = func() {
		s.notices.dismiss(installNotice)
		browser.Host().Call("install")
	}
	return button.UI()
}

func (s *Site) installCard() app.UI {
	steps := []string{i18n.T("install.export"), i18n.T("install.add"), i18n.T("install.import")}
	return ui.Card(i18n.T("install.title"),
		ui.Paragraph("", i18n.T("install.about")),
		ui.Element("ol.steps", ui.Each(steps, ui.Item)...),
	)
}
