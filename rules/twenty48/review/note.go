// Package review tells a 2048 player what was wrong with a move, in terms that
// show on the board, and how the game was lost. It gives findings, and no wording.
package review

import (
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// slip is the least loss of value for which a move that is graded good has its fault named.
const slip = 0.02

// A Step is a move with the grids around it. After has the new tile.
type Step struct {
	Before twenty48.Grid
	Played twenty48.Direction
	After  twenty48.Grid
}

// A Note is the judgement of one step. Its Skill places the move between a
// random direction (0) and the best (1).
type Note struct {
	game.Verdict

	// Values are the worths of the legal directions, as in [search.Advice].
	Values [4]float64
	Legal  [4]bool

	// Better is the direction to learn from: the one played, if that is graded best.
	Better twenty48.Direction

	// Fault is what Better would have avoided. Every mistake and blunder has
	// one, and so has a good move that gives up a little for a plain reason.
	Fault *Fault

	// Uncornered is the largest tile if the move took it out of its corner,
	// whether or not there was a better move, and otherwise 0.
	Uncornered int

	// Stake is the value that a random direction would give up, and Loss what
	// the move did. Both are 0 if the move was forced.
	Stake, Loss float64
}

// Forced reports whether there was only one legal direction.
func (n Note) Forced() bool { return count(n.Legal) == 1 }

// Judge reviews a step. The errors are those of [search.Player.Judge].
func Judge(player *search.Player, step Step) (Note, error) {
	j, err := player.Judge(step.Before, step.Played, step.After)
	if err != nil {
		return Note{}, err
	}
	n := Note{Verdict: j.Verdict, Better: j.Better}
	glance, _ := player.Advise(step.Before, shortly(step.Before))
	n.Legal, n.Values = glance.Legal, values(j, step.Played, glance)
	n.weigh(step.Played)

	if before := shapeOf(step.Before); leavesCorner(before, slid(step.Before, step.Played)) {
		n.Uncornered = before.largest()
	}
	if n.Grade == game.Best && n.Uncornered > 0 && compare(step.Before, step.Played, glance.Best, false).Kind == LeftCorner {
		// The search can hardly tell the two apart, but a person should keep the corner.
		n.Grade, n.Better = game.Good, glance.Best
	}
	n.blame(step)
	return n, nil
}

// blame names the move's fault, if it has one that is worth telling.
func (n *Note) blame(step Step) {
	if n.Grade == game.Best {
		return
	}
	cramped := shapeOf(step.After).moves() == 1
	if n.Grade == game.Good && n.Loss < slip && n.Uncornered == 0 && !cramped {
		return
	}
	fault := compare(step.Before, step.Played, n.Better, cramped)
	switch {
	case n.Grade != game.Good:
		n.Fault = &fault
	case fault.Kind == LeftCorner:
		// The search finds its way back to a corner far more easily than a person does.
		n.Fault = &fault
		if n.Loss > 0 {
			n.Grade = game.Mistake
		}
	case fault.Kind == OneMove, n.Loss >= slip && fault.Kind != Unnamed:
		n.Fault = &fault
	}
}

// shortly returns a stop function that ends a search at once or, where a grid is
// crowded enough to end within a few moves, the second time it asks. It needs
// no clock, so a step is always judged alike.
func shortly(g twenty48.Grid) func() bool {
	const crowded = 2 // empty boxes
	patient := len(shapeOf(g).boxes(0)) <= crowded
	return func() (stop bool) {
		stop, patient = !patient, false
		return stop
	}
}

// values gives the move played and the best one the worths that they were
// graded by. The others stand as far below the best as a glance puts them.
func values(j search.Judgement, played twenty48.Direction, glance search.Advice) (values [4]float64) {
	for d, legal := range glance.Legal {
		if legal {
			values[d] = max(j.BetterWorth-max(glance.Worth[j.Better]-glance.Worth[d], 0), 0)
		}
	}
	values[played] = j.Worth
	return values
}

// weigh sets the stake, the loss and the skill.
func (n *Note) weigh(played twenty48.Direction) {
	var losses, directions float64
	for d, legal := range n.Legal {
		if legal {
			losses += n.Values[n.Better] - n.Values[d]
			directions++
		}
	}
	n.Stake, n.Loss, n.Skill = losses/directions, n.Values[n.Better]-n.Values[played], 1
	if n.Stake > 0 {
		n.Skill = max(1-n.Loss/n.Stake, 0)
	}
}
