package rps

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/rps"
)

// The sides, as texts and styles know them.
const (
	playerSide   = "player"
	computerSide = "computer"
)

// shownRounds is how many of the latest rounds the page lists.
const shownRounds = 24

// arena draws the score and the latest round, which it acts out if Reveal is set.
type arena struct {
	app.Compo
	Reveal   bool
	Position *model.Position
	Player   string // the name of the friend whose match it is, or "" if it is the player's own
}

func (a *arena) Render() app.UI {
	g := a.Position
	round, played := g.Latest()
	result, headline, detail := "", i18n.T("rps.ready"), ""
	if played {
		result = model.ResultOf(round)
		headline, detail = say(g, "rps.result."+result), i18n.T("rps.beats."+decidedBy(round))
		if a.Player != "" && round.Result() > 0 {
			headline = i18n.T("rps.friend.result", "name", a.Player)
		}
	} else {
		round = rps.Round{Player: rps.Rock, Computer: rps.Rock}
	}
	player, computer := g.Score()
	duel := app.Div().Class("rps-duel").Body(arm(round.Player, playerSide), arm(round.Computer, computerSide))
	if played {
		duel.Role("img").Aria("label", describeRound(g, round))
	}
	scene := app.Div().Class("rps-arena").DataSet("result", result).DataSet("reveal", strconv.FormatBool(a.Reveal)).Body(
		app.Elem("table").Class("rps-score").Aria("label", i18n.T("rps.score")).Body(ui.Element("tbody",
			score(g, playerSide, cmp.Or(a.Player, i18n.T("rps.side.player")), player),
			score(g, computerSide, say(g, "rps.side.computer"), computer),
		)),
		duel,
		ui.Element("p.rps-verdict", ui.Text("strong", headline), app.Text(" "), ui.Text("span", detail)),
	)
	// Changing places each round makes the elements anew, which starts their animations again.
	draw := func() app.UI { return scene }
	return ui.Block("rps-scene", ui.When(g.Moves()%2 == 0, draw), ui.When(g.Moves()%2 == 1, draw))
}

// decidedBy names what settled a round: the winning throw, a forfeit, or nothing.
func decidedBy(round rps.Round) string {
	switch {
	case round.Result() == 0:
		return "nothing"
	case round.Result() > 0 || round.Player == rps.Forfeit:
		return model.NameOf(round.Player)
	}
	return model.NameOf(round.Computer)
}

// score draws the rounds that a side has won, with a pip for each that it needs.
func score(g *model.Position, side, name string, won int) app.UI {
	pips := make([]app.UI, g.Majority())
	for i := range pips {
		state := "empty"
		if i == won-1 {
			state = "latest"
		} else if i < won {
			state = "full"
		}
		pips[i] = app.Elem("span").DataSet("pip", state)
	}
	return app.Elem("tr").Class("rps-"+side).Body(
		app.Elem("th").Attr("scope", "row").Text(name),
		ui.Element("td",
			ui.Element("span.rps-pips", pips...),
			ui.Text("b", i18n.Number(won)),
		),
	)
}

// arm draws a throw, and the fist that it opens from.
func arm(throw rps.Throw, side string) app.UI {
	return ui.Block("rps-corner rps-"+side, ui.Block("rps-arm", hand(rps.Rock, side), hand(throw, side)))
}

// throwFace is what the card of a throw shows: its hand, its name, and perhaps a label.
func throwFace(throw rps.Throw, label string) []app.UI {
	return []app.UI{
		hand(throw, playerSide),
		ui.Text("span", i18n.T("rps.throw."+model.NameOf(throw))),
		ui.When(label != "", func() app.UI { return ui.Text("small", label) }),
	}
}

// history lists the latest rounds, oldest first.
type history struct {
	app.Compo
	Position *model.Position
}

func (h *history) Render() app.UI {
	g := h.Position
	rounds := g.Recent(shownRounds)
	first := g.RoundCount() - len(rounds) + 1
	items := make([]app.UI, len(rounds))
	for i, round := range rounds {
		items[i] = app.Elem("li").DataSet("result", model.ResultOf(round)).Body(
			hand(round.Player, playerSide),
			ui.Icon("rps-"+model.ResultOf(round)),
			hand(round.Computer, computerSide),
			ui.ScreenReaderText(i18n.T("rps.rounds.item", "number", first+i, "round", describeRound(g, round))),
		)
	}
	list := app.UI(app.Elem("ol").DataSet("parity", g.Moves()%2).Body(items...))
	if len(items) == 0 {
		list = ui.Text("p", i18n.T("rps.rounds.none"))
	}
	return app.Div().ID("rounds").Class("rps-rounds").TabIndex(0).
		Role("group").Aria("label", i18n.T("rps.rounds.title")).Body(list)
}

// hand draws a throw, upright, in the colours of a side.
func hand(throw rps.Throw, side string) app.UI {
	symbol := ui.SVG("use", "href", "#i-rps-"+model.NameOf(throw))
	return ui.SVG("svg", "class", "rps-hand rps-"+side, "aria-hidden", "true").Body(symbol)
}
