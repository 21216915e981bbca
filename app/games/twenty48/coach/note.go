package coach

import (
	"context"
	"strconv"

	"quartet/app/engine"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
)

type note = engine.Note[*model.Detail]

// A reviewer keeps the steps of a game and the notes on them.
type reviewer struct {
	steps []review.Step
	notes []review.Note
	moves []int // the number of each step's move; a move that shifts nothing is no step
	seen  int
}

// Judge passes over a move that shifts nothing.
func (r *reviewer) Judge(_ context.Context, before *model.Position, move string, after *model.Position) (*note, error) {
	r.seen++
	played, err := twenty48.ParseDirection(move)
	if err != nil || after.Moves() == before.Moves() {
		return nil, err
	}
	step := review.Step{Before: before.Grid(), Played: played, After: after.Grid()}
	n, err := review.Judge(player(), step)
	if err != nil {
		return nil, err
	}
	r.steps, r.notes, r.moves = append(r.steps, step), append(r.notes, n), append(r.moves, r.seen)

	told := &note{Verdict: n.Verdict, Reason: comment(played, n), Detail: &model.Detail{Worth: worths(n.Legal, n.Values)}}
	told.Skill = 1 - n.Loss // so that the key moments are the moves that gave most away
	if n.Forced() {
		told.Grade = ""
	}
	if n.Better != played {
		told.Better = n.Better.String()
	}
	if f := n.Fault; f != nil {
		if f.Kind != review.Unnamed {
			told.Kind = string(f.Kind)
		}
		told.Detail.Kind, told.Detail.Boxes = string(f.Kind), f.Before
		told.Detail.Slid = map[string][]int{played.String(): f.Played, told.Better: f.Better}
	}
	return told, nil
}

// comment is what the coach says of a move.
func comment(played twenty48.Direction, n review.Note) string {
	var text string
	switch {
	case n.Fault != nil:
		text = fault(played, n) + "."
	case n.Forced():
		text = i18n.T("twenty48.forced")
	case n.Grade == game.Best:
		text = i18n.T("twenty48.asCoach")
	default:
		text = i18n.T("twenty48.nearlyAsCoach", "better", name(n.Better))
	}
	if n.Uncornered > 0 && (n.Fault == nil || n.Fault.Kind != review.LeftCorner) {
		text += " " + i18n.T("twenty48.uncornered", "tile", tile(n.Uncornered))
	}
	return text
}

// fault says what a move did that the better one would not have, without a full stop.
func fault(played twenty48.Direction, n review.Note) string {
	f := n.Fault
	value := tile(f.Tile)
	if f.Kind == review.DeadEnd {
		value = fatalTiles(f.Chance)
	}
	return i18n.T("twenty48.fault."+string(f.Kind), "played", name(played), "better", name(n.Better),
		"tile", value, "second", tile(f.Second), "boxes", len(f.Played), "betterBoxes", len(f.Better),
		"worth", i18n.Percent(n.Values[played], 0), "betterWorth", i18n.Percent(n.Values[n.Better], 0))
}

// fatalTiles names the new tiles that end a game with this chance. Nine in ten are 2s.
func fatalTiles(chance float64) string {
	switch {
	case chance == 1:
		return i18n.T("twenty48.twoOrFour")
	case chance > 0.5:
		return tile(2)
	}
	return tile(4)
}

func name(d twenty48.Direction) string { return model.MoveName(d.String()) }

// tile writes a value as the board does, without a separator of thousands.
func tile(value int) string { return strconv.Itoa(value) }
