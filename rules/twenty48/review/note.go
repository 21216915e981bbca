// Package review tells a 2048 player what was wrong with a move, in terms that
// show on the board, and how the game ended. It gives findings, and no wording.
package review

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/internal/grade"
	"quartet/rules/twenty48/search"
)

// A Step is a move with the grids around it. After has the new tile.
type Step struct {
	Before twenty48.Grid
	Played twenty48.Direction
	After  twenty48.Grid
}

// A Note is the judgement of one step. Its Skill is 1 less its Loss, and its Grade follows from that.
type Note struct {
	game.Verdict

	// Values are the worths of the legal directions, as in [search.Advice].
	Values [4]float64
	Legal  [4]bool

	// Better is the direction to learn from: the one played, if that is graded best.
	Better twenty48.Direction

	// Fault is what Better would have avoided. Every mistake and blunder has one, and no other move.
	Fault *Fault

	// Uncornered is the largest tile if the move took it out of its corner,
	// whether or not there was a better move, and otherwise 0.
	Uncornered int

	// Uncorners says, for each direction, whether it would do that.
	Uncorners [4]bool

	// Loss runs from 0 for the best direction to 1 for a blunder. Losses has that
	// of each legal direction, and Stake is their mean. All are 0 if the move was forced.
	Stake, Loss float64
	Losses      [4]float64

	share float64 // of the best worth that the move gives up, which tells one blunder from another
}

// Forced reports whether there was only one legal direction.
func (n Note) Forced() bool { return len(legal(n.Legal)) == 1 }

func (n Note) mistaken() bool { return n.Fault != nil }

func (n Note) named() bool { return n.mistaken() && n.Fault.Kind != Unnamed }

func (n Note) is(kind Kind) bool { return n.mistaken() && n.Fault.Kind == kind }

// Judge reviews a step. The errors are those of [search.Player.Judge].
func Judge(player *search.Player, step Step) (Note, error) {
	j, err := player.Judge(step.Before, step.Played, step.After)
	if err != nil {
		return Note{}, err
	}
	at := newPosition(player, step.Before)
	n := at.note(step.Played, j.Rating)
	n.Luck, n.Variance, n.Outlook = j.Luck, j.Variance, j.Outlook
	return n, nil
}

// Try judges a direction as [Judge] would, before any tile has come, and so
// without luck. It returns false if the direction shifts nothing.
func Try(player *search.Player, g twenty48.Grid, d twenty48.Direction) (Note, bool) {
	return newPosition(player, g).try(d)
}

// A position is a grid under review.
type position struct {
	grid  twenty48.Grid
	moves [4]move

	// Each of these is searched for once, and only if it is asked for.
	ratings [4]func() search.Rating
	choice  func() twenty48.Direction // the coach's own
}

func newPosition(player *search.Player, g twenty48.Grid) *position {
	p := &position{grid: g}
	p.choice = lazy(func() twenty48.Direction {
		advice, _ := player.Choose(g)
		return advice.Best
	})
	before := shapeOf(g)
	for d := range twenty48.Right + 1 {
		p.moves[d] = moveOn(before, d)
		p.ratings[d] = lazy(func() search.Rating { return player.Rate(g, d) })
	}
	return p
}

func (p *position) try(d twenty48.Direction) (Note, bool) {
	_, _, moved := p.grid.Slide(d)
	if !moved {
		return Note{}, false
	}
	return p.note(d, p.ratings[d]()), true
}

func (p *position) note(played twenty48.Direction, rating search.Rating) Note {
	shares := p.shares(played, rating)
	n := Note{Values: rating.Worth, Legal: rating.Legal, Better: played, share: shares[played]}
	directions := legal(n.Legal)
	for _, d := range directions {
		n.Losses[d], n.Uncorners[d] = lossOf(shares[d]), p.leavesCorner(d)
		n.Stake += n.Losses[d] / float64(len(directions))
	}
	n.Loss = n.Losses[played]
	n.Grade, n.Skill = grade.Of(n.share), 1-n.Loss
	if n.Uncorners[played] {
		n.Uncornered = p.grid.Largest()
	}
	if n.Grade != game.Best {
		n.Better = p.better(rating)
	}
	if n.share >= grade.Mistake {
		n.Fault = new(p.fault(played, n.Better, rating))
	}
	return n
}

func (p *position) leavesCorner(d twenty48.Direction) bool {
	return leavesCorner(p.moves[d].before, p.moves[d].after)
}

// better returns a search's best direction, unless the review would itself blame that for doing without a corner.
func (p *position) better(rating search.Rating) twenty48.Direction {
	best := rating.Best
	strays := slices.ContainsFunc(legal(rating.Legal), func(other twenty48.Direction) bool { return p.strays(best, other) })
	if strays && !p.sound(best) {
		return p.ratings[best]().Best
	}
	return best
}

// fault returns the plainest way in which a mistake is worse than the better
// move. What a sound direction does as badly can't be the reason.
func (p *position) fault(played, better twenty48.Direction, rating search.Rating) Fault {
	c := compare(p.moves[played], p.moves[better])
	if rating.Loss[played] < grade.Mistake {
		return c.first(cornerChecks) // only that makes it a mistake
	}
	others := slices.DeleteFunc(legal(rating.Legal), func(d twenty48.Direction) bool { return d == played || d == better })
	for _, check := range allChecks {
		fault, found := check.find(c)
		asBad := func(d twenty48.Direction) bool {
			its, alike := check.find(compare(p.moves[d], p.moves[better]))
			further, worse := check.find(compare(p.moves[played], p.moves[d]))
			return alike && its.Tile == fault.Tile && (!worse || further.Tile != fault.Tile) && p.sound(d)
		}
		if found && !slices.ContainsFunc(others, asBad) {
			return fault
		}
	}
	return Fault{Kind: Unnamed}
}

// sound reports whether a direction would be graded best or good.
func (p *position) sound(d twenty48.Direction) bool {
	return p.shares(d, p.ratings[d]())[d] < grade.Mistake
}
