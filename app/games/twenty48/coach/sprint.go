package coach

import (
	"slices"

	"quartet/app/engine"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
)

// The search plays to survive, and knows nothing of a target or of the player who sets a sprint's par.
// This file amends its hints and grades in a game that has a target: a sprint or a late start.

// finishes reports whether a direction makes the target. With a target of 0 none does.
func finishes(grid twenty48.Grid, target int, d twenty48.Direction) bool {
	next, _, _ := grid.Slide(d)
	return target > 0 && next.Largest() >= target
}

// finish returns a direction that makes the target, if there is one.
func finish(grid twenty48.Grid, target int) (d twenty48.Direction, ok bool) {
	if target == 0 {
		return d, false
	}
	d = twenty48.Pace(grid, target)
	return d, finishes(grid, target, d)
}

func finishing(key string, d twenty48.Direction, target int) string {
	return i18n.T(key, "direction", name(d), "tile", tile(target))
}

// aboveBlame says why a direction is right for the target, whatever the search makes of it, or returns "".
func aboveBlame(at *model.Position, d twenty48.Direction) string {
	switch {
	case finishes(at.Grid(), at.Target(), d):
		return finishing("twenty48.sprint.finish", d, at.Target())
	case at.IsSprint() && d == twenty48.Pace(at.Grid(), at.Target()):
		return i18n.T("twenty48.asCoach")
	}
	return ""
}

// delayLoss is the loss of a sound move which puts off the finish.
const delayLoss = 0.1

// amendForTarget amends the search's note on a move in a game with a target. reason is "" if the note stands.
func amendForTarget(at *model.Position, played twenty48.Direction, n review.Note) (amended review.Note, reason string) {
	reason = aboveBlame(at, played)
	winning, canFinish := finish(at.Grid(), at.Target())
	switch {
	case n.Forced():
		return n, ""
	case reason != "":
		n.Grade, n.Loss, n.Better, n.Fault = game.Best, 0, played, nil
	case canFinish && n.Fault == nil:
		n.Grade, n.Loss, n.Better = game.Good, max(n.Loss, delayLoss), winning
		reason = finishing("twenty48.sprint.missed", winning, at.Target())
	}
	n.Skill, n.Losses[played] = 1-n.Loss, n.Loss
	return n, reason
}

// againstPar tells how a won sprint compares with the coach's.
func (d *diagnosis) againstPar() string {
	key := "twenty48.story.made"
	switch moves, par := d.last.Moves(), d.last.Par(); {
	case par == 0:
	case moves < par:
		key = "twenty48.story.underPar"
	case moves == par:
		key = "twenty48.story.atPar"
	default:
		key = "twenty48.story.overPar"
	}
	return i18n.T(key, "tile", tile(d.last.Target()), "count", d.last.Moves(), "par", d.last.Par())
}

// nearPar is by how many moves a win may miss par before the review says why.
const nearPar = 5

// leftOver says where the moves of a slow win went. Each brings a tile, and all players get the same values in the same order.
func (d *diagnosis) leftOver() []engine.Finding {
	if !d.won() || d.last.Par() == 0 || d.last.Moves() <= d.last.Par()+nearPar {
		return nil
	}
	rest := -d.last.Target()
	for _, value := range slices.Concat(d.last.Grid().Rows()...) {
		rest += value
	}
	return []engine.Finding{{Text: i18n.T("twenty48.story.leftOver", "sum", rest, "tile", tile(d.last.Target()))}}
}
