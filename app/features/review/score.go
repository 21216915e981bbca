package review

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// diagnosis draws what stands above the board: the score, whose game it is, and how it went.
func (p *page[P, D]) diagnosis(s *Snapshot[P, D]) app.UI {
	headline, _ := s.story()
	if s.Exploring {
		headline = nil
	}
	return app.Div().ID("diagnosis").Class("diagnosis").TabIndex(-1).Role("group").Aria("label", i18n.T("review.diagnosis")).Body(
		ui.Block("scores",
			ui.Figures(p.score(s)...),
			ui.Button{ID: "review-close", Label: i18n.T("action.close"), Icon: "close", Look: ui.Bare, Do: p.review.Leave}.UI(),
		),
		ui.When(s.Friend.PlayedAll, func() app.UI { return ui.Text("p.muted", p.review.host.Byline(s.Friend)) }),
		ui.Block("headline", ui.Each(headline, func(f engine.Finding) app.UI { return ui.Text("p", f.Text) })...),
		ui.When(s.Err != nil, func() app.UI { return p.failure(s) }),
	)
}

func (p *page[P, D]) score(s *Snapshot[P, D]) (figures []ui.Figure) {
	if s.Summary == nil {
		return nil
	}
	if p.view.Score != nil {
		player := i18n.T("review.you")
		if s.Friend.PlayedAll {
			player = p.review.host.NameOf(s.Friend)
		}
		figures = p.view.Score(s, player)
	}
	if skill := s.Summary.Skill; skill != nil {
		figures = append(figures, ui.Figure{Label: i18n.T("review.skill"), Value: i18n.Points(*skill)})
	}
	if luck := s.Summary.Luck; luck != nil {
		figures = append(figures, ui.Figure{Label: i18n.T("review.luck"), Value: i18n.Points(*luck)})
	}
	return figures
}

// failure says why the review stopped short. Once the game has been read that is the coach's fault, and may pass.
func (p *page[P, D]) failure(s *Snapshot[P, D]) app.UI {
	return ui.Block("failure",
		ui.Text("p", p.review.host.Explain(s.Err)),
		ui.When(s.Game.ID != "", func() app.UI { return ui.Button{ID: "retry", Label: i18n.T("boot.retry"), Do: p.retry}.UI() }),
	)
}

func (p *page[P, D]) retry() {
	p.review.Retry()
	ui.Focus(p.ctx, "#diagnosis")
}

// Method draws how the coach of the game with that name judges.
func Method(name string) app.UI {
	return ui.Block("stack",
		ui.Text("p", i18n.T("help.skill")),
		ui.Text("p", i18n.T("help.luck")),
		ui.Text("p", i18n.T(name+".method")),
		ui.Text("p", i18n.T("help.assisted")),
	)
}
