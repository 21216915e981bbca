package review

import (
	"cmp"
	"math"
	"slices"

	"quartet/rules/game"
)

const (
	none = -1 // no move

	settled = 10  // the moves for which a tile holds its corner before losing it is a story
	healthy = 0.9 // the share of a game's usual value down to which it is going well
	ending  = 10  // the moves that count as a game's last
)

// A Summary is what a game's notes add up to. A move is an index into the
// notes, or -1 if there is no such move.
type Summary struct {
	// Skill is 0 for play that gives up as much as random directions would, and
	// 1 for play that gives up nothing. Rated is false if nothing was at stake.
	Skill float64
	Rated bool

	// These tell the story of a lost game, and are -1 in any other.
	//
	// CornerLost took the largest tile out of a corner that it had held, for
	// good. Decline is the last move from a position that was going well. Began
	// is the first fault of the loss: CornerLost, the move that forced it, or
	// else the first from Decline on. Ended is a later mistake among the last moves.
	CornerLost, Decline, Began, Ended int

	// Worst is the mistake or blunder that gave up most.
	Worst int

	// Habit is the fault that cost most of those that came more than once.
	// Times counts it, and Example is its costliest move.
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
	s.Worst = costliest(notes, Note.mistaken)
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
		s.tellLoss(steps, notes)
	}
	return s
}

// skill compares each loss with its stake, so it holds for any scale of
// values. A move weighs the square root of its stake: by the stake itself, the
// last few moves of a game would outweigh all the others. The result is squared,
// which leaves most of the scale to players who are well above random.
func skill(notes []Note) (skill float64, rated bool) {
	var lost, weights float64
	for _, n := range notes {
		if n.Stake > 0 {
			weight := math.Sqrt(n.Stake)
			lost += weight * n.Loss / n.Stake
			weights += weight
		}
	}
	if weights == 0 {
		return 0, false
	}
	kept := max(1-lost/weights, 0)
	return kept * kept, true
}

func (n Note) mistaken() bool { return n.Grade == game.Mistake || n.Grade == game.Blunder }

func (n Note) is(kind Kind) bool { return n.Fault != nil && n.Fault.Kind == kind }

// costliest returns the wanted move that gave up most.
func costliest(notes []Note, wanted func(Note) bool) int {
	worst := none
	for i, n := range notes {
		if wanted(n) && (worst == none || n.Loss > notes[worst].Loss) {
			worst = i
		}
	}
	return worst
}

func (s *Summary) findHabit(notes []Note) {
	times, cost := map[Kind]int{}, map[Kind]float64{}
	for _, n := range notes {
		if n.Fault == nil || n.is(Unnamed) {
			continue
		}
		kind := n.Fault.Kind
		times[kind]++
		cost[kind] += max(n.Loss, slip)
		if times[kind] > 1 && cost[kind] > cost[s.Habit] {
			s.Habit = kind
		}
	}
	if s.Habit != "" {
		s.Times, s.Example = times[s.Habit], costliest(notes, func(n Note) bool { return n.is(s.Habit) })
	}
}

func (s *Summary) tellLoss(steps []Step, notes []Note) {
	s.CornerLost, s.Decline = cornerLost(steps, notes), decline(notes)
	switch lost := s.CornerLost; {
	case lost != none && notes[lost].is(LeftCorner):
		s.Began = lost
	case lost > 0 && notes[lost].Forced() && notes[lost-1].is(OneMove):
		s.Began = lost - 1
	default:
		rest := notes[s.Decline:]
		first := slices.IndexFunc(rest, Note.mistaken)
		if first < 0 {
			first = costliest(rest, func(n Note) bool { return n.Fault != nil })
		}
		if first >= 0 {
			s.Began = s.Decline + first
		}
	}
	for i := max(len(notes)-ending, s.Began+1); i < len(notes); i++ {
		if notes[i].mistaken() {
			s.Ended = i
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
