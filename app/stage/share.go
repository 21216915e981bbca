package stage

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
)

// Share hands text to the share sheet or the clipboard, and shows it in the
// dialog for a player whose browser has neither. If err is set, it shows that instead.
func (p Props[P, D]) Share(text string, err error) { p.page.share(text, err) }

func (p *page[P, D]) share(text string, err error) {
	if err != nil {
		p.entry.session.Refuse(err)
		return
	}
	p.openDialog(i18n.T("action.share"), func() app.UI {
		return app.Textarea().ID("shared").Class("shared").ReadOnly(true).Rows(8).Aria("label", i18n.T("share.text")).Text(text)
	})
	ui.Focus(p.ctx, "#shared")
	p.ctx.Async(func() {
		copied, err := browser.Share(text)
		p.ctx.Dispatch(func(app.Context) {
			switch {
			case err != nil:
				p.dialog.status = i18n.T("share.byHand")
			case copied:
				p.dialog.status = i18n.T("share.copied")
			default:
				ui.CloseDialog()
			}
		})
	})
}

func (p *page[P, D]) openShare() {
	s := p.entry.session
	p.openDialog(i18n.T("action.share"), func() app.UI {
		return app.Div().Class("stack").Body(
			ui.When(p.props.Game.Over && p.entry.View.ShareText != nil, p.offerResult),
			p.offerLink("share-puzzle", i18n.T("share.puzzle"), i18n.T("share.puzzleAbout"), s.Puzzle),
			p.offerLink("share-game", i18n.T("share.game"), i18n.T("share.gameAbout"), s.Record),
		)
	})
}

func (p *page[P, D]) offerLink(id, label, about string, record func() (game.Record, error)) app.UI {
	return app.Div().Class("offer").Body(
		ui.Button{ID: id, Label: label, Icon: "link", Do: func() { p.share(p.entry.session.LinkTo(record())) }}.UI(),
		app.P().Class("muted").Text(about),
	)
}

func (p *page[P, D]) offerResult() app.UI {
	squares, _ := p.resultText()
	return app.Div().Class("offer").Body(
		app.Pre().Class("share-preview").Aria("hidden", "true").Text(squares),
		app.Div().Class("row").Body(
			ui.Button{ID: "share-squares", Label: i18n.T("share.squares"), Look: ui.Primary, Do: func() {
				squares, _ := p.resultText()
				p.share(squares, nil)
			}}.UI(),
			ui.Button{ID: "share-sentence", Label: i18n.T("share.sentence"), Do: func() {
				_, sentence := p.resultText()
				p.share(sentence, nil)
			}}.UI(),
		),
	)
}

// resultText returns the result under a heading that says which game it was.
func (p *page[P, D]) resultText() (squares, sentence string) {
	e, g := p.entry, p.props.Game
	heading := []string{"Quartet", i18n.T(e.info.Name + ".title"), e.View.modeName(g.Mode)}
	if g.Daily != "" {
		heading = append(heading, g.Daily)
	}
	if g.Assisted {
		heading = append(heading, i18n.T("stage.assisted"))
	}
	squares, sentence = e.View.ShareText(p.props.Position, g.Millis)
	head, foot := strings.Join(heading, " · ")+"\n", "\n"+e.session.Env().Origin+e.info.Path
	return head + squares + foot, head + sentence + foot
}
