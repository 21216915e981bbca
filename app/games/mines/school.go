package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/features/practice"
	"quartet/app/features/rush"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// schoolLinks are the ways from the Practice page into the speed school.
func schoolLinks(env features.Env) []practice.Link {
	toRush := practice.Link{ID: "practice-rush", Title: i18n.T("mines.rush.title"), To: address.Address{Path: model.Path, View: rushView}}
	if record := rush.Record(env); record > 0 {
		toRush.Note = i18n.T("mines.best") + " " + i18n.Number(record)
	}
	return []practice.Link{
		toRush,
		{ID: "practice-speed", Title: i18n.T("mines.account.title"), To: recentAccount("")},
	}
}

// screenPage is the component of a screen whose state lies outside it.
type screenPage struct {
	app.Compo

	key     string // tells one screen from the next, and one language from another
	sources []ui.Source
	draw    func() app.UI
	news    func() (said, focus string) // whenever said changes, it is announced and the focus moves

	said    string
	cleanup ui.Cleanup
}

func (p *screenPage) CompoID() string { return p.key }
func (p *screenPage) OnDismount()     { p.cleanup.Run() }
func (p *screenPage) Render() app.UI  { return p.draw() }

func (p *screenPage) OnMount(ctx app.Context) {
	follow := func() {
		said, focus := p.news()
		if said != p.said && said != "" {
			ui.Announce(said)
			ui.Focus(ctx, focus)
		}
		p.said = said
	}
	p.cleanup.Add(ui.Observe(ctx, follow, p.sources...))
}
