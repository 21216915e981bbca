package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
)

// How many of a game's mistakes get a button, and how many a mark on the graph.
const (
	listedMoments = 5
	markedMoments = 40
)

// more draws what there is to explore: the key moments, the game's details, the graph and the moves.
func (p *page[P, D]) more(s *Snapshot[P, D]) app.UI {
	name, over := s.Game.Game, s.Position.Outcome().Over
	method := ui.Button{ID: "review-method", Label: i18n.T("help.coach"), Icon: "help"}
	return app.Div().Class("replay-more stack").TabIndex(0).Role("group").Aria("label", i18n.T("review.more")).Body(
		ui.Block("row", ui.Each(s.keyMoments(listedMoments), p.keyMoment)...),
		p.graph(s),
		ui.When(s.Timed, func() app.UI { return p.timing(s) }),
		ui.When(p.view.Details != nil, func() app.UI { return p.view.Details(s, p.env) }),
		ui.When(len(s.Remarks) > 0, func() app.UI { return p.remarks(s) }),
		p.furtherLink(s, ""),
		p.moveList(s),
		ui.Button{ID: "play-on", Label: i18n.T("review.playOn"), Disabled: over, Do: p.review.PlayFromHere}.UI(),
		ui.DialogButton(method, method.Label, func() app.UI { return Method(name) }),
	)
}

func (p *page[P, D]) keyMoment(i int) app.UI {
	grade := p.snapshot.Notes[i].Grade
	label := i18n.T("review.jump", "number", i+1, "grade", gradeName(grade))
	button := ui.Button{ID: "jump-" + strconv.Itoa(i), Label: label, Look: "chip", Do: func() { p.jumpTo(i) }}
	return button.UI().Body(gradeBadge(grade, label))
}

// listedMoves is how many moves the list shows at a time, since a game may have tens of thousands.
const listedMoves = 60

// moveList draws the moves around the one shown, once the player has opened the list.
func (p *page[P, D]) moveList(s *Snapshot[P, D]) app.UI {
	var items []app.UI
	first := max(min(s.At-listedMoves/2, len(s.Moves)-listedMoves), 0)
	for i := first; p.listing && i < min(first+listedMoves, len(s.Moves)); i++ {
		label := i18n.Number(i+1) + ". " + p.view.MoveName(s.Moves[i])
		button := ui.Button{Label: label, Look: "listed-move", Do: func() { p.jumpTo(i) }}.UI()
		if i < len(s.Notes) && s.Notes[i] != nil && s.Notes[i].Grade != "" {
			cost := app.Elem("span").Class("muted").Text(costText(s.Summary.Cost(i)))
			button.Body(ui.Text("span", label), cost, gradeBadge(s.Notes[i].Grade, gradeName(s.Notes[i].Grade)))
		}
		if i == s.At {
			button.Aria("current", "step")
		}
		items = append(items, ui.Element("li", button))
	}
	onToggle := func(ctx app.Context, _ app.Event) { p.listing = ctx.JSSrc().Get("open").Bool() }
	return app.Elem("details").ID("move-list").On("toggle", onToggle).Body(
		ui.Text("summary", i18n.T("review.list")),
		ui.Element("ol", items...),
	)
}
