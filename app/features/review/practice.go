package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
)

// practise draws the ways from the diagnosis into practice: the mistake that
// decided the game, or else the worst one, and the drill for what went wrong.
func (p *page[P, D]) practise(s *Snapshot[P, D]) app.UI {
	move := s.Summary.Decisive(func(move int) bool { return move <= len(s.Notes) && s.Notes[move-1].Faulty() })
	if worst := s.keyMoments(1); move == 0 && len(worst) > 0 {
		move = worst[0] + 1
	}
	drill := s.Summary.Drill
	return ui.When(p.drills != nil && (move > 0 || drill != ""), func() app.UI {
		return app.Div().Class("row").Body(
			ui.When(move > 0, func() app.UI { return p.tryLink("try-it", ui.Primary, move) }),
			ui.When(drill != "", func() app.UI {
				to := p.drills(drill, s.Last)
				return ui.Button{ID: "review-drill", Label: i18n.T("review.drill")}.Link(to)
			}),
		)
	})
}

// tryLink leads to the position before a move, with the answer hidden.
func (p *page[P, D]) tryLink(id string, look ui.Look, move int) app.UI {
	to := p.review.address
	to.Show, to.Try = "", strconv.Itoa(move)
	return ui.Button{ID: id, Label: i18n.T("review.try"), Look: look}.Link(to).Title(i18n.T("review.tryMove", "number", move))
}
