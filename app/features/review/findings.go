package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// findingCard draws the finding that is being told, or how far the coach has come.
func (p *page[P, D]) findingCard(s *Snapshot[P, D]) app.UI {
	f, ok := s.Finding()
	if !ok {
		return ui.Element("div#verdict.verdict",
			ui.Block("verdict-head", p.heading(s)),
			ui.When(s.Summary == nil && s.Err == nil, func() app.UI { return p.working(s) }),
		)
	}
	_, told := s.story()
	return app.Div().ID("verdict").Class("verdict").DataSet("grade", string(s.grade())).Body(
		ui.Block("verdict-head",
			p.heading(s),
			judgement(s),
			ui.When(len(told) > 1, func() app.UI { return p.pager(s.Told, len(told)) }),
		),
		ui.Text("p#finding", f.Text),
		p.evidence(s),
	)
}

// pager leads from the finding with an index to those before and after it.
func (p *page[P, D]) pager(index, count int) app.UI {
	turn := func(id, icon, label string, by int) app.UI {
		outside := index+by < 0 || index+by >= count
		do := func() { p.tell(p.review.Snapshot().Told + by) }
		return ui.Button{ID: id, Label: label, Icon: icon, Look: ui.Bare, Disabled: outside, Do: do}.UI()
	}
	return ui.Block("pager",
		turn("finding-back", "left", i18n.T("review.previous"), -1),
		ui.Text("span", i18n.T("review.of", "number", index+1, "total", count)),
		turn("finding-next", "right", i18n.T("review.next"), 1),
	)
}

func (p *page[P, D]) tell(index int) {
	p.review.Tell(index)
	p.announceStep()
}

// working draws how far the coach has come.
func (p *page[P, D]) working(s *Snapshot[P, D]) app.UI {
	text := i18n.T("review.working", "done", len(s.Notes), "total", len(s.Moves))
	if !p.env.Engine.Ready() {
		text = i18n.T("coach.loading")
	}
	return ui.Block("working",
		ui.Text("p.muted", text),
		app.Elem("progress").Attr("max", max(len(s.Moves), 1)).Attr("value", len(s.Notes)).Aria("label", i18n.T("action.review")),
	)
}

// storyActions draws the way to all the moves, and those into practice. The drill is for what decided the game.
func (p *page[P, D]) storyActions(s *Snapshot[P, D]) app.UI {
	_, telling := s.Finding()
	practise := telling && p.drills != nil
	try := practise && s.Note.Faulty()
	drill := ui.Button{ID: "review-drill", Label: i18n.T("review.drill")}
	drilling := practise && s.Told == 0 && s.Summary.Drill != ""
	furtherLook := ui.Primary
	if try || drilling {
		furtherLook = ""
	}
	if !try {
		drill.Look = ui.Primary
	}
	return ui.Block("story-actions",
		ui.Button{ID: "review-moves", Label: i18n.T("review.moves"), Do: p.explore}.UI(),
		ui.When(!try || !drilling, func() app.UI { return p.furtherLink(s, furtherLook) }), // a phone has room for three
		ui.When(drilling, func() app.UI { return drill.Link(p.drills(s.Summary.Drill, s.Last)) }),
		ui.When(try, func() app.UI { return p.tryLink("try-it", ui.Primary, s.At+1) }),
	)
}

func (p *page[P, D]) furtherLink(s *Snapshot[P, D], look ui.Look) app.UI {
	var to address.Address
	button := ui.Button{ID: "review-further", Look: look}
	if p.view.Further != nil {
		button.Label, to = p.view.Further(s, p.review.address)
	}
	return ui.When(button.Label != "", func() app.UI { return button.Link(to) })
}

// tryLink leads to the position before a move, with the answer hidden.
func (p *page[P, D]) tryLink(id string, look ui.Look, move int) app.UI {
	to := p.review.address
	to.View, to.Show, to.Try = "", "", strconv.Itoa(move)
	return ui.Button{ID: id, Label: i18n.T("review.try"), Look: look}.Link(to).Title(i18n.T("review.tryMove", "number", move))
}
