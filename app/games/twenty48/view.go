package twenty48

import (
	"math/bits"
	"strconv"
	"strings"

	"quartet/app/features/late"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

func caption(g *model.Position, _ int) string {
	if g.Target() > 0 {
		return targetCaption(g)
	}
	switch status := g.Status(); {
	case status == game.Lost && g.Grid().Largest() >= twenty48.Goal:
		return i18n.T("twenty48.overWon", "score", g.Score())
	case status == game.Lost:
		return i18n.T("twenty48.over", "score", g.Score(), "tile", strconv.Itoa(g.Grid().Largest()))
	case status == game.Won:
		return i18n.T("twenty48.won", "tile", strconv.Itoa(g.Grid().Largest()))
	case g.Moves() == 0:
		return i18n.T("twenty48.begin")
	}
	return ""
}

// targetCaption is that of a sprint or a late start.
func targetCaption(g *model.Position) string {
	var key string
	switch status := g.Status(); {
	case status == game.Lost:
		key = "twenty48.sprint.lost"
	case status == game.Won && g.Moves() < g.Par():
		key = "twenty48.sprint.underPar"
	case status == game.Won:
		key = "twenty48.sprint.won"
	case g.Moves() == 0 && g.IsLate():
		key = "twenty48.late.begin"
	case g.Moves() == 0:
		key = "twenty48.sprint.begin"
	default:
		return ""
	}
	return i18n.T(key, "tile", strconv.Itoa(g.Target()), "under", g.Par()-g.Moves())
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

func modeName(mode string) string {
	if mode == model.Sprint {
		return i18n.T("twenty48.sprint")
	}
	if late.IsMode(mode) {
		return i18n.T("twenty48.late", "tile", strings.TrimPrefix(mode, model.Late))
	}
	return mode + "×" + mode
}

// score never lets the few moves of a lost sprint pass for a good result.
func score(r saved.Result) string {
	moves := i18n.T("stats.moves", "count", r.Played)
	switch {
	case r.Mode != model.Sprint:
		return i18n.T("stats.points", "count", r.Score)
	case r.Status == game.Lost:
		return i18n.T("twenty48.sprint.stuck", "moves", moves)
	}
	return moves
}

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
	text := parts.ShareText{Score: score(r), Squares: strings.TrimSpace(squares.String())}
	if g.IsSprint() {
		text.Score += " · " + i18n.T("twenty48.par") + " " + i18n.Number(g.Par())
		text.Sentence = i18n.T("twenty48.sprint.shareText", "tile", strconv.Itoa(g.Target()), "score", text.Score)
	} else {
		text.Sentence = i18n.T("twenty48.shareText", "score", g.Score(), "tile", strconv.Itoa(g.Grid().Largest()))
	}
	return text
}
