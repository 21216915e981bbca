package review

import (
	"cmp"
	"slices"

	"quartet/rules/twenty48"
)

const (
	none = -1 // no move

	settled = 10  // the moves for which a tile holds its corner before losing it is a story
	healthy = 0.9 // the share of a game's usual value down to which it is going well
	ending  = 10  // the moves that count as a game's last

	faultlessSkill = 0.7 // the least that a game without a mistake gets
)

// A Summary is what a game's notes add up to. A move is an index into the
// notes, or -1 if there is no such move.
type Summary struct {
	// Skill is 0 for play that gives up as much as random directions would, and
	// 1 for play that gives up nothing. Rated is false if nothing was at stake.
	Skill float64
	Rated bool

	// These tell how a game ran out of moves, and are -1 in one that has not.
	//
	// CornerLost took the largest tile out of a corner that it had held, for
	// good. Decline is the last move from a position that was going well. Began
	// is the named mistake that decided the game: CornerLost, or else the worst
	// from Decline on. It never comes before the largest tile of a won game was
	// made. Ended is the last mistake, if it is a later one, named, and among the last moves.
	CornerLost, Decline, Began, Ended int

	// Worst is the named mistake that gave up most.
	Worst int

	// Habit is the commonest named mistake, if it came more than once.
	// Times counts it, and Example is its worst move.
	Habit          Kind
	Times, Example int

	// Anchored counts the positions whose largest tile was worth a corner, and
	// Cornered those in which it had one. Adrift is the middle one of the others.
	Anchored, Cornered, Adrift int
}

// Summarize sums up the steps of a game and the notes on them.
func Summarize(steps []Step, notes []Note) Summary {
	s := Summary{CornerLost: none, Decline: none, Began: none, Ended: none, Example: none, Adrift: none}
	s.Skill, s.Rated = skill(notes)
	s.Worst = worst(notes, 0, Note.named)
	s.findHabit(notes)
	var adrift []int
	for i, step := range steps {
		switch before := shapeOf(step.Before); {
		case before.largest() < anchorTile:
		case before.cornered():
			s.Cornered++
		default:
			adrift = append(adrift, i)
		}
	}
	s.Anchored = s.Cornered + len(adrift)
	if adrift != nil {
		s.Adrift = adrift[len(adrift)/2]
	}
	if len(steps) > 0 && shapeOf(steps[len(steps)-1].After).moves() == 0 {
		s.tellEnd(steps, notes)
	}
	return s
}

// skill compares what the moves gave up with what random directions would have.
// The result is squared, which leaves most of the scale to players who are well above random.
func skill(notes []Note) (skill float64, rated bool) {
	var losses, stakes float64
	for _, n := range notes {
		losses += n.Loss
		stakes += n.Stake
	}
	if stakes == 0 {
		return 0, false
	}
	kept := max(1-losses/stakes, 0)
	if slices.ContainsFunc(notes, Note.mistaken) {
		return kept * kept, true
	}
	return max(kept*kept, faultlessSkill), true
}

// worst returns the wanted move that gave up most, from some move on.
func worst(notes []Note, from int, wanted func(Note) bool) int {
	found := none
	for i := from; i < len(notes); i++ {
		if wanted(notes[i]) && (found == none || notes[i].share > notes[found].share) {
			found = i
		}
	}
	return found
}

// findHabit settles a tie by what the mistakes cost.
func (s *Summary) findHabit(notes []Note) {
	times, cost := map[Kind]int{}, map[Kind]float64{}
	for _, n := range notes {
		if !n.named() {
			continue
		}
		kind := n.Fault.Kind
		times[kind]++
		cost[kind] += n.Loss
		if times[kind] > 1 && cmp.Or(cmp.Compare(times[kind], times[s.Habit]), cmp.Compare(cost[kind], cost[s.Habit])) > 0 {
			s.Habit = kind
		}
	}
	if s.Habit != "" {
		s.Times = times[s.Habit]
		s.Example = worst(notes, 0, func(n Note) bool { return n.is(s.Habit) })
	}
}

func (s *Summary) tellEnd(steps []Step, notes []Note) {
	s.CornerLost, s.Decline = cornerLost(steps, notes), decline(notes)
	from := 0
	if largest := steps[len(steps)-1].After.Largest(); largest >= twenty48.Goal {
		from = slices.IndexFunc(steps, func(step Step) bool { return step.After.Largest() == largest })
	}
	s.Began = worst(notes, max(from, s.Decline), Note.named)
	if s.CornerLost != none && notes[s.CornerLost].is(LeftCorner) {
		s.Began = s.CornerLost
	}
	for i := max(len(notes)-ending, s.Began+1, from); i < len(notes); i++ {
		switch {
		case notes[i].named():
			s.Ended = i
		case notes[i].mistaken():
			s.Ended = none
		}
	}
}

// cornerLost returns the move after which the game's largest tile was never in a corner again.
func cornerLost(steps []Step, notes []Note) int {
	last := shapeOf(steps[len(steps)-1].After)
	lost := len(steps) - 1
	for lost >= 0 && !shapeOf(steps[lost].Before).cornered() {
		lost--
	}
	if lost < 0 || notes[lost].Uncornered != last.largest() || last.cornered() {
		return none
	}
	if slices.ContainsFunc(steps[max(lost-settled, 0):lost], func(step Step) bool { return !shapeOf(step.Before).cornered() }) {
		return none
	}
	return lost
}

// decline returns the last move from a position that was nearly as good as the game's median.
func decline(notes []Note) int {
	value := func(n Note) float64 { return n.Values[n.Better] }
	sorted := slices.SortedFunc(slices.Values(notes), func(a, b Note) int { return cmp.Compare(value(a), value(b)) })
	last := len(notes) - 1
	for value(notes[last]) < healthy*value(sorted[len(sorted)/2]) {
		last--
	}
	return last
}
