package predict

import (
	"math"
	"slices"

	"quartet/rules/rps"
)

// A Cue picks out the rounds that a habit is about, by what came just before.
type Cue string

// The cues. All are about the player.
const (
	Always        Cue = "always"
	AfterWin      Cue = "afterWin"
	AfterLoss     Cue = "afterLoss"
	AfterDraw     Cue = "afterDraw"
	AfterScissors Cue = "afterScissors"
	AfterPaper    Cue = "afterPaper"
	AfterRock     Cue = "afterRock"
	AfterRepeat   Cue = "afterRepeat"
	AfterStepDown Cue = "afterStepDown"
	AfterStepUp   Cue = "afterStepUp"
)

// An Act is a way to describe a throw.
type Act string

// The acts come in threes, of which every throw is exactly one.
const (
	ThrowScissors Act = "scissors"
	ThrowPaper    Act = "paper"
	ThrowRock     Act = "rock"

	Repeat   Act = "repeat"   // the player's last throw again
	StepDown Act = "stepDown" // what the player's last throw beats
	StepUp   Act = "stepUp"   // what beats the player's last throw

	CopyLast   Act = "copyLast"   // the computer's last throw
	LoseToLast Act = "loseToLast" // what the computer's last throw beats
	BeatLast   Act = "beatLast"   // what beats the computer's last throw
)

// A Habit is an act that follows a cue too often, or too seldom, for chance.
type Habit struct {
	Cue    Cue
	Act    Act
	Seldom bool

	// The player did so Times times in the Of rounds with the cue.
	Times, Of int

	// Acts and Counts divide those rounds among the act and its alternatives.
	Acts   [3]Act
	Counts [3]int
}

const (
	maxHabits = 4

	// falseAlarms bounds the share of random players who are told of any habit.
	falseAlarms = 0.05

	// plainness is how many times clearer a habit with a cue must be than one
	// without, to be told first.
	plainness = 10
)

// Habits returns up to four habits that the rounds bear out, the clearest
// first. None merely follows from those before it. A player who throws at
// random is told of one in fewer than one match in twenty.
func Habits(rounds []rps.Round) []Habit {
	rounds = slices.DeleteFunc(slices.Clone(rounds), func(r rps.Round) bool { return !thrown(r) })
	questions := ask(rounds)
	// Each question is tested for each act, both for too often and too seldom.
	level := math.Log(falseAlarms / float64(len(questions)*hands*2))

	expected := slices.Repeat([]spread{even()}, len(rounds))
	var habits []Habit
	for len(habits) < maxHabits {
		clearest, habit, least := -1, Habit{}, 0.0
		for i, q := range questions {
			h, logChance := q.oddest(expected)
			if logChance >= level {
				continue
			}
			if q.cue == Always {
				logChance -= math.Log(plainness)
			}
			if logChance < least {
				clearest, habit, least = i, h, logChance
			}
		}
		if clearest < 0 {
			break
		}
		habits = append(habits, habit)
		questions[clearest].explain(expected)
		questions = slices.Delete(questions, clearest, clearest+1)
	}
	return habits
}

// A question asks which of three acts follows a cue.
type question struct {
	cue    Cue
	acts   [hands]Act
	counts [hands]int
	cases  []instance
}

// An instance is a round with a question's cue. Its acts lie each way from origin.
type instance struct {
	round  int
	origin hand
}

// ask returns every question with its answers in rounds.
func ask(rounds []rps.Round) []*question {
	throws := [hands]Act{ThrowScissors, ThrowPaper, ThrowRock}
	steps := [hands]Act{stay: Repeat, down: StepDown, up: StepUp}
	replies := [hands]Act{stay: CopyLast, down: LoseToLast, up: BeatLast}
	results := []Cue{stay: AfterDraw, down: AfterLoss, up: AfterWin}

	var questions []*question
	// about adds a question for each of cues. From round first on, situation
	// says which of them applies, and what its acts are counted from.
	about := func(acts [hands]Act, cues []Cue, first int, situation func(p past) (cue, origin hand)) {
		start := len(questions)
		for _, cue := range cues {
			questions = append(questions, &question{cue: cue, acts: acts})
		}
		var p past
		for i, round := range rounds {
			if cue, origin := situation(p); i >= first {
				q := questions[start+int(cue)]
				q.counts[handOf(round.Player).from(origin)]++
				q.cases = append(q.cases, instance{i, origin})
			}
			p.push(handOf(round.Player), handOf(round.Computer))
		}
	}
	about(throws, []Cue{Always}, 0, func(past) (_, _ hand) { return 0, 0 })
	about(steps, []Cue{Always}, 1, func(p past) (_, _ hand) { return 0, p.own.last() })
	about(replies, []Cue{Always}, 1, func(p past) (_, _ hand) { return 0, p.other.last() })
	about(throws, results, 1, func(p past) (_, _ hand) { return p.results.last(), 0 })
	about(steps, results, 1, func(p past) (_, _ hand) { return p.results.last(), p.own.last() })
	about(throws, []Cue{AfterScissors, AfterPaper, AfterRock}, 1, func(p past) (_, _ hand) { return p.own.last(), 0 })
	about(steps, []Cue{AfterRepeat, AfterStepDown, AfterStepUp}, 2, func(p past) (_, _ hand) { return p.steps.last(), p.own.last() })
	return questions
}

// oddest returns the act whose count is hardest to put down either to chance
// or to what is expected in each round, with the logarithm of how likely so
// extreme a count is.
func (q *question) oddest(expected []spread) (habit Habit, logChance float64) {
	n, shares := len(q.cases), q.shares(expected)
	for way, times := range q.counts {
		seldom := times*hands < n
		odd := max(logTail(times, n, 1./hands), logTail(times, n, shares[way]))
		if seldom {
			odd = max(logTail(n-times, n, 1-1./hands), logTail(n-times, n, 1-shares[way]))
		}
		if odd < logChance {
			habit, logChance = Habit{q.cue, q.acts[way], seldom, times, n, q.acts, q.counts}, odd
		}
	}
	return habit, logChance
}

// shares returns how the question's rounds are expected to divide among its acts.
func (q *question) shares(expected []spread) (shares spread) {
	for _, c := range q.cases {
		for way := range hand(hands) {
			shares[way] += expected[c.round][c.origin.turn(way)] / float64(len(q.cases))
		}
	}
	return shares
}

// explain adjusts what is expected in each round to the question's counts.
func (q *question) explain(expected []spread) {
	shares := q.shares(expected)
	for _, c := range q.cases {
		e := expected[c.round]
		for way, times := range q.counts {
			e[c.origin.turn(hand(way))] *= (float64(times) + 0.5) / shares[way]
		}
		expected[c.round] = e.normalized()
	}
}

// logTail returns the logarithm of the chance of k or more successes in n
// trials of chance p. Where k is no more than the mean, it returns 0.
func logTail(k, n int, p float64) float64 {
	if float64(k) <= float64(n)*p {
		return 0
	}
	logFirst := float64(k) * math.Log(p) // of exactly k successes
	for i := 1; i <= n-k; i++ {
		logFirst += math.Log((1 - p) * float64(k+i) / float64(i))
	}
	sum, term := 1.0, 1.0
	for i := k; i < n; i++ {
		term *= float64(n-i) / float64(i+1) * p / (1 - p)
		sum += term
	}
	return logFirst + math.Log(sum)
}
