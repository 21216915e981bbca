package rps

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/rules/game"
	"quartet/rules/rps"
)

// throws stand in the order of their keys.
var throws = []rps.Throw{rps.Scissors, rps.Paper, rps.Rock}

// nameOf and resultOf give the words by which texts, pictures and styles know a throw and a result.
func nameOf(throw rps.Throw) string {
	return [...]string{rps.Forfeit: "forfeit", rps.Scissors: "scissors", rps.Paper: "paper", rps.Rock: "rock"}[throw]
}

func resultOf(round rps.Round) string { return [...]string{"lost", "drawn", "won"}[round.Result()+1] }

// view draws the game and puts it into words.
type view struct{}

func (view) Page(props stage.Props) app.UI { return &page{Props: props} }

// Picture shows the round that the scene's move plays.
func (view) Picture(scene stage.Scene) app.UI {
	shown := scene.Position
	if scene.Next != nil {
		shown = scene.Next
	}
	played, _ := throwOf(scene.Move)
	var cards []app.UI
	for _, throw := range throws {
		var mark, label string
		switch {
		case throw == played:
			mark, label = "played", i18n.T("rps.mark.played")
		case scene.Note != nil && scene.Note.Move == moveOf(throw):
			mark, label = "advised", i18n.T("rps.mark.better")
		}
		cards = append(cards, app.Div().Class("rps-throw").DataSet("mark", mark).Body(throwFace(throw, label)...))
	}
	return board(arena(gameAt(shown), false), cards)
}

func (view) Help() app.UI {
	var pairs []app.UI
	for _, throw := range throws {
		beaten := throw.Counter().Counter()
		pairs = append(pairs, app.Li().Body(
			app.Div().Body(hand(throw, playerSide), hand(beaten, computerSide)),
			app.Span().Text(i18n.T("rps.beats."+nameOf(throw))),
		))
	}
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("rps.help.throw")),
		app.Ul().Class("help-picture rps-rules").Body(pairs...),
		app.P().Text(i18n.T("rps.help.match")),
		app.P().Text(i18n.T("rps.help.opponent")),
	)
}

func (view) Options(seat *stage.Seat) app.UI {
	opponent := opponentChoice("options-opponent", seat)
	var lines []app.UI
	for _, line := range tallyOf(seat.Store.Results(gameName)).lines(i18n.Current()) {
		lines = append(lines, app.P().Text(line))
	}
	return app.Div().Class("stack").Body(
		lengthChoice("options-length", seat, i18n.Number).Segments(),
		opponent.Segments(),
		app.P().Class("muted").Text(i18n.T("rps.about."+opponent.Value)),
		app.Div().Class("rps-tally").Body(lines...),
		app.P().Class("muted").Text(i18n.T("rps.tally.about")),
	)
}

func (view) Caption(at referee.Position, _ referee.Desk) string {
	g := gameAt(at)
	player, computer := g.Score()
	last := majority(g) - 1
	switch {
	case g.Status() != game.Playing:
		return i18n.T("rps.match."+string(g.Status()), "player", player, "computer", computer)
	case g.Moves() == 0:
		return i18n.T("rps.begin")
	case g.Setup().Endless:
		return i18n.T("rps.standing.endless")
	case player == last && computer == last:
		return i18n.T("rps.standing.decider")
	case player == last:
		return i18n.T("rps.standing.ahead")
	case computer == last:
		return i18n.T("rps.standing.behind")
	}
	return i18n.T("rps.standing.open", "count", majority(g))
}

// Narrate gives both throws, how the round went, and the score.
func (view) Narrate(_ referee.Position, move string, after referee.Position) string {
	if _, isRound := throwOf(move); !isRound {
		return i18n.T("rps.said.stopped")
	}
	g := gameAt(after)
	round, _ := latest(g)
	player, computer := g.Score()
	return describeRound(round) + " " + i18n.T("rps.play.score", "player", player, "computer", computer)
}

func describeRound(round rps.Round) string {
	return i18n.T("rps.play.you."+nameOf(round.Player)) + " " + i18n.T("rps.play.computer."+nameOf(round.Computer)) + " " +
		i18n.T("rps.play.round."+resultOf(round))
}

func (view) Explain(err error) string {
	if errors.Is(err, rps.ErrLevel) {
		return i18n.T("rps.level")
	}
	return ""
}

func (view) MoveName(move string) string {
	if throw, isRound := throwOf(move); isRound {
		return i18n.T("rps.throw." + nameOf(throw))
	}
	return i18n.T("rps.stop")
}

func (view) ModeName(mode string) string {
	if opponent := strings.TrimPrefix(mode, endlessPrefix); opponent != random && opponent != adaptive {
		return mode
	}
	return i18n.T("rps.mode." + mode)
}

func (view) Measure(string) stage.Measure { return stage.Wins }

// How many of the latest rounds a shared result shows, and how many to a row.
const (
	braggedRounds = 50
	bragWidth     = 10
)

// Brag shows how each round went, but not the throws.
func (view) Brag(at referee.Position, _ referee.Desk) (squares, sentence string) {
	g := gameAt(at)
	rounds := g.Recent(braggedRounds)
	for i, round := range rounds {
		squares += [...]string{"⬛", "⬜", "🟧"}[round.Result()+1]
		if (i+1)%bragWidth == 0 || i == len(rounds)-1 {
			squares += "\n"
		}
	}
	player, computer := g.Score()
	sentence = i18n.T("rps.brag."+string(g.Status()), "player", player, "computer", computer)
	return squares + sentence, sentence
}
