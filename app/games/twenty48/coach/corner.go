package coach

import (
	"slices"

	"quartet/app/games/twenty48/coach/drill"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// A goal is what a grid asks for, in a set that is about the corner alone.
type goal string

const (
	keep    goal = "keep"    // the one move that keeps the corner
	hold    goal = "hold"    // of several that do, the one that is sure to keep it for another move
	regain  goal = "regain"  // the one move that reaches a corner
	prepare goal = "prepare" // the first of two moves that do
)

func goalOf(g twenty48.Grid) goal {
	switch moves := len(drill.MovesToCorner(g)); {
	case moves == 0:
		return prepare
	case !drill.Cornered(g):
		return regain
	case moves == 1:
		return keep
	}
	return hold
}

func solveCorner(g twenty48.Grid) (advice, error) {
	answer, ok := drill.Answer(g)
	if !ok {
		return advice{}, game.ErrOver
	}
	aim, largest := goalOf(g), drill.Largest(g)
	say := func(key string) string {
		chance := i18n.Percent(drill.NextChance(g, answer), 0)
		return i18n.T(key, "direction", name(answer), "tile", tile(g.Largest()), "chance", chance)
	}
	given := advice{Move: answer.String(), Detail: &model.Detail{Boxes: []int{largest.Row*g.Size() + largest.Column}}}
	switch {
	case aim == hold: // several moves keep the corner, so there is one that only seems safe
		traps := slices.DeleteFunc(drill.MovesToCorner(g), func(d twenty48.Direction) bool { return d == answer })
		trap := missedCorner(g, traps[0])
		given.Reason, given.Detail = sentences(trap.Reason, say("twenty48.drill.right.hold")), trap.Detail
	case aim == keep && drill.Away(g, answer):
		given.Reason, given.Detail.Boxes = say("twenty48.drill.fullLine"), drill.Line(g, answer)
	default:
		given.Reason = say("twenty48.drill.right." + string(aim))
	}
	return given, nil
}

// missedCorner says how a wrong direction falls short of a grid's goal.
func missedCorner(g twenty48.Grid, played twenty48.Direction) verdict {
	key, chance, detail := "twenty48.fault.left-corner", drill.NextChance(g, played), &model.Detail{}
	switch aim := goalOf(g); {
	case aim == regain:
		key = "twenty48.fault.stayed-out"
	case aim == prepare && chance == 0:
		key = "twenty48.drill.wrong.never"
	case aim == prepare:
		key = "twenty48.drill.wrong.seldom"
	case slices.Contains(drill.MovesToCorner(g), played):
		key, detail.Boxes = "twenty48.drill.wrong.forced", drill.Dangers(g, played)
	}
	reason := i18n.T(key, "direction", name(played), "tile", tile(g.Largest()), "chance", i18n.Percent(chance, 0))
	return verdict{Reason: reason, Detail: detail}
}
