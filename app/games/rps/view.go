package rps

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/rps"
)

func help() app.UI {
	var pairs []app.UI
	for _, throw := range model.Throws {
		beaten := throw.Counter().Counter()
		pairs = append(pairs, ui.Element("li",
			ui.Element("div", hand(throw, playerSide), hand(beaten, computerSide)),
			ui.Text("span", i18n.T("rps.beats."+model.NameOf(throw))),
		))
	}
	return ui.Block("stack",
		ui.Text("p", i18n.T("rps.help.throw")),
		ui.Element("ul.help-picture.rps-rules", pairs...),
		ui.Text("p", i18n.T("rps.help.match")),
		ui.Text("p", i18n.T("rps.help.opponent")),
	)
}

func caption(g *model.Position, _ int) string {
	player, computer := g.Score()
	last := g.Majority() - 1
	switch {
	case g.Status() != game.Playing:
		return say(g, "rps.match."+string(g.Status()), "player", player, "computer", computer)
	case g.Moves() == 0:
		return i18n.T("rps.begin")
	case g.Setup().Endless:
		return i18n.T("rps.standing.endless")
	case player == last && computer == last:
		return i18n.T("rps.standing.decider")
	case player == last:
		return i18n.T("rps.standing.ahead")
	case computer == last:
		return say(g, "rps.standing.behind")
	}
	return i18n.T("rps.standing.open", "count", g.Majority())
}

// narrate gives both throws, how the round went, and the score.
func narrate(_ *model.Position, move string, g *model.Position) string {
	if _, isRound := model.ThrowOf(move); !isRound {
		return i18n.T("rps.said.stopped")
	}
	round, _ := g.Latest()
	player, computer := g.Score()
	return describeRound(g, round) + " " + say(g, "rps.play.score", "player", player, "computer", computer)
}

func describeRound(g *model.Position, round rps.Round) string {
	return i18n.T("rps.play.you."+model.NameOf(round.Player)) + " " +
		say(g, "rps.play.computer."+model.NameOf(round.Computer)) + " " +
		say(g, "rps.play.round."+model.ResultOf(round))
}

func explain(err error) string {
	if errors.Is(err, rps.ErrLevel) {
		return i18n.T("rps.level")
	}
	return ""
}

func modeName(mode string) string {
	opponent := strings.TrimPrefix(mode, model.EndlessPrefix)
	if mode != model.Friend && opponent != model.Random && opponent != model.Adaptive {
		return mode
	}
	return i18n.T("rps.mode." + mode)
}

// How many of the latest rounds a shared result shows, and how many to a row.
const (
	sharedRounds = 50
	sharedWidth  = 10
)

// shareText shows how each round went, but not the throws.
func shareText(g *model.Position, _ saved.Result, colourBlind bool) parts.ShareText {
	shapes := [...]string{"🟥", "⬜", "🟩"}
	if colourBlind {
		shapes = [...]string{"⬛", "⬜", "🟧"}
	}
	var squares strings.Builder
	rounds := g.Recent(sharedRounds)
	for i, round := range rounds {
		squares.WriteString(shapes[round.Result()+1])
		if (i+1)%sharedWidth == 0 || i == len(rounds)-1 {
			squares.WriteString("\n")
		}
	}
	player, computer := g.Score()
	sentence := say(g, "rps.shareText."+string(g.Status()), "player", player, "computer", computer)
	return parts.ShareText{
		Score:    i18n.Number(player) + "–" + i18n.Number(computer),
		Squares:  strings.TrimSpace(squares.String()),
		Sentence: sentence,
	}
}
