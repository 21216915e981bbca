package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/ui"
)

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
