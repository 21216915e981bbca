package coach

import (
	"cmp"
	"context"
	"strconv"
	"strings"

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
	n, reason := amendForTarget(before, played, n)
	r.steps = append(r.steps, step)
	r.notes = append(r.notes, n)
	r.moves = append(r.moves, r.seen)

	told := &note{Verdict: n.Verdict, Reason: cmp.Or(reason, comment(played, n)), Detail: detailOf(played, n)}
	if n.Forced() {
		told.Grade = ""
	}
	if n.Better != played {
		told.Better = n.Better.String()
	}
	if n.Fault != nil && n.Fault.Kind != review.Unnamed {
		told.Kind = string(n.Fault.Kind)
	}
	return told, nil
}

// detailOf rates each direction on the scale of the grades, and marks the move's fault.
func detailOf(played twenty48.Direction, n review.Note) *model.Detail {
	var skills [4]float64
	for d, loss := range n.Losses {
		skills[d] = 1 - loss
	}
	skills[n.Better] = 1
	detail := &model.Detail{Worth: worths(n.Legal, skills)}
	if f := n.Fault; f != nil {
		detail.Kind, detail.Boxes = string(f.Kind), f.Before
		detail.Slid = map[string][]int{played.String(): f.Played, n.Better.String(): f.Better}
	}
	return detail
}

// comment is what the coach says of a move.
func comment(played twenty48.Direction, n review.Note) string {
	switch {
	case n.Fault != nil:
		return blame(played, n)
	case n.Forced():
		return i18n.T("twenty48.forced")
	case n.Grade == game.Best:
		return sentences(i18n.T("twenty48.asCoach"), excuse(played, n))
	}
	return sentences(i18n.T("twenty48.nearlyAsCoach", "better", name(n.Better)), excuse(played, n))
}

// blame says what a mistake does, and what the better move does instead.
func blame(played twenty48.Direction, n review.Note) string {
	text := sentences(fault(played, n.Fault), merit(n.Better, n.Fault))
	if n.Uncorners[n.Better] && !n.Uncorners[played] {
		return sentences(text, i18n.T("twenty48.corner.worthLess"))
	}
	return text
}

// excuse says why a sound move may take the largest tile out of its corner. It is "" if the move doesn't.
func excuse(played twenty48.Direction, n review.Note) string {
	if !n.Uncorners[played] {
		return ""
	}
	key := "twenty48.corner.mustLeave"
	for d, legal := range n.Legal {
		switch {
		case !legal || n.Uncorners[d]:
		case n.Losses[d] <= n.Loss:
			return i18n.T("twenty48.corner.mayLeave", "tile", tile(n.Uncornered))
		default:
			key = "twenty48.corner.betterLeft"
		}
	}
	return i18n.T(key, "tile", tile(n.Uncornered))
}

// fault says what is wrong with a direction, and names no other.
func fault(d twenty48.Direction, f *review.Fault) string {
	return i18n.T("twenty48.fault."+string(f.Kind), facts(d, f)...)
}

// merit says what a direction does that is free of a fault.
func merit(d twenty48.Direction, f *review.Fault) string {
	return i18n.T("twenty48.merit."+string(f.Kind), facts(d, f)...)
}

// facts are what a sentence about a direction and a fault may name.
func facts(d twenty48.Direction, f *review.Fault) []any {
	value := tile(f.Tile)
	if f.Kind == review.DeadEnd {
		value = fatalTiles(f.Chance)
	}
	return []any{"direction", name(d), "tile", value, "second", tile(f.Second)}
}

// sentences joins some, of which the last may be "".
func sentences(texts ...string) string { return strings.TrimSpace(strings.Join(texts, " ")) }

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
