package twenty48

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

func help() app.UI {
	tiles := func(values ...int) app.UI {
		var boxes []app.UI
		for _, value := range values {
			box := app.Span()
			if value > 0 {
				box.DataSet("rank", rankOf(value)).Text(value)
			}
			boxes = append(boxes, box)
		}
		return app.Div().Class("tile-line").Body(boxes...)
	}
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("twenty48.help.slide")),
		app.Div().Class("help-picture").Role("img").Aria("label", i18n.T("twenty48.help.picture")).Body(
			tiles(2, 2, 4, 0), ui.Icon("arrow-right"), tiles(0, 0, 4, 4),
		),
		app.P().Text(i18n.T("twenty48.help.insert")),
		app.P().Text(i18n.T("twenty48.help.goal")),
	)
}

func caption(g *model.Position, _ int) string {
	switch status := g.Status(); {
	case status == game.Lost && g.Grid().Largest() >= twenty48.Goal:
		return i18n.T("twenty48.overWon", "score", g.Score())
	case status == game.Lost:
		return i18n.T("twenty48.over", "score", g.Score(), "tile", strconv.Itoa(g.Grid().Largest()))
	case status == game.Won:
		return i18n.T("twenty48.won")
	case g.Moves() == 0:
		return i18n.T("twenty48.begin")
	}
	return ""
}

// narrate says what merged, and where the new tile is.
func narrate(_ *model.Position, move string, g *model.Position) string {
	grid := g.Grid()
	var merged []string
	for i := range grid.Size() * grid.Size() {
		if at := (twenty48.Place{Row: i / grid.Size(), Column: i % grid.Size()}); len(g.Origins(at)) > 1 {
			merged = append(merged, strconv.Itoa(grid.At(at.Row, at.Column).Value))
		}
	}
	key := "twenty48.said.merged"
	if merged == nil {
		key = "twenty48.said.moved"
	}
	last := g.Newest()
	return i18n.T(key, "direction", model.MoveName(move), "tiles", strings.Join(merged, ", "),
		"value", grid.At(last.Row, last.Column).Value, "row", last.Row+1, "column", last.Column+1)
}

func modeName(size string) string { return size + "×" + size }

func score(r saved.Result) string { return i18n.T("stats.points", "count", r.Score) }

// shareText shows the last grid by the size of its tiles.
func shareText(g *model.Position, r saved.Result, colourBlind bool) parts.ShareText {
	shades := []rune("⬜🟨🟩🟦🟪")
	if colourBlind {
		shades = []rune("⬜🟨🟧🟦⬛")
	}
	var squares strings.Builder
	for _, row := range g.Grid().Rows() {
		for _, value := range row {
			squares.WriteRune(shades[min(bits.Len(uint(value))/3, len(shades)-1)])
		}
		squares.WriteString("\n")
	}
	sentence := i18n.T("twenty48.shareText", "score", g.Score(), "tile", strconv.Itoa(g.Grid().Largest()))
	return parts.ShareText{Score: score(r), Squares: strings.TrimSpace(squares.String()), Sentence: sentence}
}
