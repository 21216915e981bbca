package predict

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/rps"
)

// A Review is what the coach makes of a match.
type Review struct {
	Verdicts []Verdict // one for each round
	Habits   []Habit

	// Cause is what decided the match. Rounds are those that it is about,
	// counted from 0, of which the player won Won and lost Lost. Key is the one
	// that shows it best.
	Cause     Cause
	Rounds    []int
	Won, Lost int
	Key       int

	// Skill is the mean of the verdicts': 1 for giving nothing away, as random
	// throws do. Against pure chance nothing is at stake, and Skill means nothing.
	Skill float64

	// Luck is how the rounds fell in which the computer threw at random, as a
	// percentile among matches of this length that are all chance.
	Luck float64
}

// A Cause is what decided a match. It is empty if no round was played.
type Cause string

// The causes, each with the rounds that it is about.
const (
	Forfeited  Cause = "forfeited"  // the player gave them away
	Punished   Cause = "punished"   // the player kept to the first of the Habits
	Foreseen   Cause = "foreseen"   // the computer planned its throw, and came out ahead
	Outguessed Cause = "outguessed" // it planned its throw, and the player came out ahead
	Chance     Cause = "chance"     // all of them, as nothing but chance stands out
)

// leastLead is the least lead in a cause's rounds that is worth telling.
const leastLead = 3

// ReviewMatch reviews rounds. Adaptive says whether the computer was an
// [Opponent] rather than pure chance.
func ReviewMatch(rounds []rps.Round, adaptive bool) Review {
	r := Review{Habits: Habits(rounds)}
	opponent := New()
	var loss float64
	var luck game.Verdict
	for _, round := range rounds {
		v := opponent.Judge(round, adaptive)
		loss += 1 - v.Skill
		luck.Luck, luck.Variance = luck.Luck+v.Luck, luck.Variance+2./hands
		r.Verdicts = append(r.Verdicts, v)
		opponent.Observe(round)
	}
	r.Skill = 1 - loss/float64(max(len(rounds), 1))
	_, r.Luck = game.Totals([]game.Verdict{luck})
	if len(rounds) > 0 {
		r.diagnose(rounds, adaptive)
	}
	return r
}

// diagnose settles on the first cause that the rounds bear out.
func (r *Review) diagnose(rounds []rps.Round, adaptive bool) {
	// try takes up a cause, and returns the player's lead in its rounds.
	try := func(cause Cause, about func(i int) bool) int {
		r.Cause, r.Rounds, r.Won, r.Lost = cause, nil, 0, 0
		for i, round := range rounds {
			if about(i) {
				r.Rounds = append(r.Rounds, i)
				r.Won, r.Lost = r.Won+max(round.Result(), 0), r.Lost+max(-round.Result(), 0)
			}
		}
		return r.Won - r.Lost
	}
	all := func(int) bool { return true }
	planned := func(i int) bool { return !r.Verdicts[i].Random }
	lead := try(Chance, all)
	r.Key = len(rounds) - 1
	switch {
	case lead < 0 && try(Forfeited, func(i int) bool { return !thrown(rounds[i]) }) <= lead:
		r.Key = r.Rounds[0]
	case lead < 0 && adaptive && len(r.Habits) > 0 && try(Punished, r.Habits[0].keptIn(rounds)) <= -leastLead:
		r.Key = r.plainest(rounds, -1)
	case lead < 0 && try(Foreseen, planned) < 0 && r.clearLead():
		r.Key = r.plainest(rounds, -1)
	case lead > 0 && try(Outguessed, planned) > 0 && r.clearLead():
		r.Key = r.plainest(rounds, 1)
	default:
		try(Chance, all)
	}
}

// clearLead reports whether the lead in the cause's rounds is over 1.7 times
// the standard deviation that chance would give it.
func (r *Review) clearLead() bool {
	lead := r.Won - r.Lost
	return lead*lead >= leastLead*(r.Won+r.Lost)
}

// plainest returns the first of the cause's rounds with a result in which the
// player's throw was foreseen, or else the first with that result.
func (r *Review) plainest(rounds []rps.Round, result int) int {
	those := slices.DeleteFunc(slices.Clone(r.Rounds), func(i int) bool { return rounds[i].Result() != result })
	foreseen := slices.IndexFunc(those, func(i int) bool { return !r.Verdicts[i].Random && r.Verdicts[i].Chance >= mistakeChance })
	return those[max(foreseen, 0)]
}

// keptIn returns a function that reports whether the player kept to the habit in a round.
func (h Habit) keptIn(rounds []rps.Round) func(round int) bool {
	var places []int // of the rounds that habits are counted in
	var counted []rps.Round
	for i, round := range rounds {
		if thrown(round) {
			places, counted = append(places, i), append(counted, round)
		}
	}
	kept := make([]bool, len(rounds))
	for _, q := range ask(counted) {
		if q.cue != h.Cue || q.acts != h.Acts {
			continue
		}
		for _, c := range q.cases {
			act := q.acts[handOf(counted[c.round].Player).from(c.origin)]
			kept[places[c.round]] = (act == h.Act) != h.Seldom
		}
	}
	return func(round int) bool { return kept[round] }
}
