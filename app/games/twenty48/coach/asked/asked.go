// Package asked answers a player who asks about any grid of 2048.
package asked

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"quartet/app/engine"
	"quartet/app/features/ask/coach"
	"quartet/app/features/ask/question"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/twenty48"
)

// Register has a server answer questions. It must answer [model.HintJob] too.
func Register(s *engine.Server) { coach.Register(s, model.Name, game{s}) }

// game is a [coach.Game].
type game struct{ engine engine.Engine }

func (game) Blank(string) question.Position {
	return question.Position{}.Resized(twenty48.DefaultSize, twenty48.DefaultSize, model.EmptyBox)
}

func (game) Drawable(p question.Position) bool {
	size := len(p.Rows)
	return coach.IsGrid(p.Rows, model.TileCodes) && len(p.Rows[0]) == size && size >= twenty48.MinSize && size <= twenty48.MaxSize
}

func (g game) Answer(ctx context.Context, p question.Position) (question.Answer, error) {
	values := model.GridOf(p.Rows)
	grid, err := twenty48.NewGrid(values)
	if err != nil {
		return question.Answer{}, err
	}
	if grid.Largest() == 0 {
		return coach.Advice("", nil, i18n.T("twenty48.ask.empty"))
	}
	if boxes, least := tooLarge(p.Rows); boxes != nil {
		sentence := i18n.T("twenty48.ask.tooLarge", "count", len(boxes), "tile", strconv.Itoa(least), "size", grid.Size())
		return coach.Refusal(model.Detail{Boxes: boxes}, sentence)
	}
	ways := legalMoves(grid)
	if ways == 0 {
		return coach.Advice("", nil, i18n.T("twenty48.ask.over"))
	}

	advice, err := model.HintJob.Call(ctx, g.engine, model.Question{Grid: values})
	if err != nil {
		return question.Answer{}, err
	}
	if advice.Free && ways > 1 {
		advice.Reason = i18n.T("twenty48.ask.alike", "direction", model.MoveName(advice.Move))
	}
	answer, err := coach.Advice(advice.Move, advice.Detail, advice.Reason)
	if err != nil {
		return answer, err
	}
	answer.Setup, err = json.Marshal(twenty48.Setup{Grid: values})
	return answer, err
}

func legalMoves(grid twenty48.Grid) (count int) {
	for _, d := range []twenty48.Direction{twenty48.Left, twenty48.Right, twenty48.Up, twenty48.Down} {
		if _, _, moved := grid.Slide(d); moved {
			count++
		}
	}
	return count
}

// tooLarge returns the boxes of some tiles that no game could have made together, and the least of
// those. To make 2ⁿ from 4s takes n−1 boxes, beside those that the tiles made before it fill.
func tooLarge(rows []string) (boxes []int, least int) {
	codes := []byte(strings.Join(rows, ""))
	sorted := slices.Sorted(slices.Values(codes))
	slices.Reverse(sorted)
	for larger, code := range sorted {
		if strings.IndexByte(model.TileCodes, code)-1 <= len(codes)-larger {
			continue
		}
		for box, other := range codes {
			if other >= code {
				boxes = append(boxes, box)
			}
		}
		return boxes, model.TileOf(code)
	}
	return nil, 0
}
