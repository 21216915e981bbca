package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
)

// Share sends text through [ui.Share]. If err is set, it shows that instead.
func (p Props[P, D]) Share(text string, err error) { p.page.share(text, err) }

// ShareLink sends a link to a record, from the player by name. If err is set, it shows that instead.
func (p Props[P, D]) ShareLink(record game.Record, err error) {
	url := ""
	if err == nil {
		url, err = challenge.Link(p.Session(), record)
	}
	p.Share(url, err)
}

func (p *page[P, D]) share(text string, err error) {
	if err != nil {
		p.entry.session.Refuse(err)
		return
	}
	p.openDialog(i18n.T("action.share"), func() app.UI { return ui.Share(text) })
}

func (p *page[P, D]) shareResult() { p.share(p.entry.shareText(asSquares)) }

// openShare offers the other ways to share a game.
func (p *page[P, D]) openShare() {
	s := p.entry.session
	p.openDialog(i18n.T("action.share"), func() app.UI {
		return app.Div().Class("stack").Body(
			challenge.NameField(s.Env().Store),
			ui.When(p.props.Game.ID != "" && p.props.Game.Status != game.Playing && p.entry.View.ShareText != nil, p.offerResult),
			p.offerLink("share-puzzle", i18n.T("share.puzzle"), i18n.T("share.puzzleAbout"), func() { p.props.ShareLink(s.Puzzle()) }),
			p.offerLink("share-game", i18n.T("share.game"), i18n.T("share.gameAbout"), func() { p.share(challenge.GameLink(s)) }),
		)
	})
}

func (p *page[P, D]) offerLink(id, label, about string, share func()) app.UI {
	return app.Div().Class("offer").Body(
		ui.Button{ID: id, Label: label, Icon: "link", Do: share}.UI(),
		app.P().Class("muted").Text(about),
	)
}

func (p *page[P, D]) offerResult() app.UI {
	return app.Div().Class("offer").Body(app.Div().Class("row").Body(
		ui.Button{ID: "share-squares", Label: i18n.T("share.squares"), Look: ui.Primary, Do: p.shareResult}.UI(),
		ui.Button{ID: "share-sentence", Label: i18n.T("share.sentence"), Do: func() { p.share(p.entry.shareText(asSentence)) }}.UI(),
	))
}
