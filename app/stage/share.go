package stage

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/ui"
	"quartet/rules/game"
)

// Link returns the URL that opens a record.
func (s *Seat) Link(record game.Record) (string, error) {
	fragment, err := link.Encode(record)
	return browser.Origin() + s.Path + "#" + fragment, err
}

// Share hands text to the share sheet or the clipboard, and shows it in the
// dialog for a player whose browser has neither.
func Share(text string) {
	ui.OpenDialog(i18n.T("action.share"), func() app.UI {
		return app.Textarea().ID("shared").Class("shared").ReadOnly(true).Rows(8).Aria("label", i18n.T("share.text")).Text(text)
	})
	ui.Focus("#shared")
	go func() {
		switch copied, err := browser.Share(text); {
		case err != nil:
			ui.SayInDialog(i18n.T("share.byHand"))
		case copied:
			ui.SayInDialog(i18n.T("share.copied"))
		default:
			ui.CloseDialog()
		}
	}()
}

func (s *Seat) openShare() {
	if s.Position() == nil {
		return
	}
	ui.OpenDialog(i18n.T("action.share"), func() app.UI {
		return app.Div().Class("stack").Body(
			ui.When(s.Over(), s.shareResult),
			s.shareLink("share-puzzle", i18n.T("share.puzzle"), i18n.T("share.puzzleAbout"), s.Table.Puzzle),
			s.shareLink("share-game", i18n.T("share.game"), i18n.T("share.gameAbout"), s.Table.Record),
		)
	})
}

func (s *Seat) shareLink(id, label, about string, record func() (game.Record, error)) app.UI {
	share := func() error {
		r, err := record()
		if err != nil {
			return err
		}
		url, err := s.Link(r)
		if err == nil {
			Share(url)
		}
		return err
	}
	return app.Div().Class("offer").Body(
		ui.Button{ID: id, Label: label, Icon: "link", Do: func() { s.Do(share) }}.UI(),
		app.P().Class("muted").Text(about),
	)
}

func (s *Seat) shareResult() app.UI {
	squares, _ := s.brag()
	return app.Div().Class("offer").Body(
		app.Pre().Class("brag").Aria("hidden", "true").Text(squares),
		app.Div().Class("row").Body(
			ui.Button{ID: "share-squares", Label: i18n.T("share.squares"), Look: ui.Primary, Do: func() {
				squares, _ := s.brag()
				Share(squares)
			}}.UI(),
			ui.Button{ID: "share-sentence", Label: i18n.T("share.sentence"), Do: func() {
				_, sentence := s.brag()
				Share(sentence)
			}}.UI(),
		),
	)
}

// brag returns the result under a heading that says which game it was.
func (s *Seat) brag() (squares, sentence string) {
	g := s.Table.Game()
	heading := []string{"Quartet", i18n.T(s.Name() + ".title"), s.View.ModeName(g.Mode)}
	if d, err := day.Parse(g.Daily); err == nil {
		heading = append(heading, d.String())
	}
	if g.Assisted {
		heading = append(heading, i18n.T("stage.assisted"))
	}
	squares, sentence = s.View.Brag(s.Position(), s.Desk())
	head, foot := strings.Join(heading, " · ")+"\n", "\n"+browser.Origin()+s.Path
	return head + squares + foot, head + sentence + foot
}
