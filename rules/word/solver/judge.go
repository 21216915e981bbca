package solver

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"quartet/rules/game"
	"quartet/rules/word"
)

// A Verdict judges a guess.
//
// Skill is 1 less the Loss, and at least 0. Luck is how many guesses the row
// that came saves, against the mean over the rows that might have. Outlook is
// the share of the information that has been found.
type Verdict struct {
	game.Verdict

	Before int      // how many answers were left before the guess
	Left   []string // those left after it, as [Solver.Left] gives them

	// Unlisted is set once no listed answer fits the clues, so that Left holds
	// other accepted guesses, or nothing.
	Unlisted bool

	// Played is the player's guess. Best is the coach's, or the player's again
	// if that is as good. Where Before is 0, both hold just the player's word.
	Played, Best Guess

	// Loss is how many more guesses Played takes than Best, on average. A lost
	// game counts as three more.
	Loss float64

	// Stake is the Loss of a careless guess, by estimate, or that of Played if
	// it is greater.
	Stake float64

	// Agrees is set if the guess agrees with every earlier clue. As players
	// cannot know the list of answers, such a guess is never a blunder.
	Agrees bool
}

// lossInGuesses is what a lost game adds to a verdict's Loss.
const lossInGuesses = 3

// The least Loss of each grade.
const (
	goodLoss    = 0.005
	mistakeLoss = 0.25
	blunderLoss = 0.6
)

// Judge returns the verdict on the last of rows. Its guess need not be listed.
// It works up to half as much again as [Solver.Best].
func (s *Solver) Judge(rows []word.Row, options Options) (Verdict, error) {
	if len(rows) == 0 {
		return Verdict{}, errors.New("there is no guess to judge")
	}
	clues, err := s.read(rows)
	if err != nil {
		return Verdict{}, err
	}
	earlier, last := clues[:len(clues)-1], clues[len(clues)-1]
	search, now, err := s.begin(earlier, options)
	if err != nil {
		return Verdict{}, err
	}

	text, left := rows[len(rows)-1].Word(), s.fitting(clues)
	v := Verdict{
		Before:   len(now.answers),
		Left:     s.textsOf(left),
		Unlisted: len(left) == 0 || int(left[0]) >= s.answers,
		Played:   Guess{Word: text},
		Best:     Guess{Word: text},
		Agrees:   word.Strict.Check(rows[:len(rows)-1], text) == nil,
	}
	if v.Before > 0 {
		best := search.choose(now)
		search.budget = cmp.Or(options.Budget, defaultBudget) / 2
		played, best := search.against(text, best, now)
		v.Played, v.Best = search.describe(played, now), search.describe(best, now)
		v.Luck, v.Variance = search.luck(last, now)
		v.Stake = search.stake(best.text, now)
	}
	v.grade()
	v.Stake = max(v.Stake, v.Loss)
	switch {
	case last.pattern == s.solved():
		v.Outlook = 1
	case len(rows) < word.MaxGuesses:
		v.Outlook = max(0, 1-math.Log(float64(max(len(left), 1)+1))/math.Log(float64(s.answers+1)))
	}
	return v, nil
}

// against returns the costs of the player's guess and of the best one, found
// alike: both by search, or both by estimate.
func (s *search) against(text string, best choice, now position) (_, _ choice) {
	if text == best.text {
		return best, best
	}
	guess, played := s.spell(text), choice{text: text, cost: infinite}
	for s.width = 1; best.searched; s.width *= 2 {
		s.cuts = 0
		found := s.after(&guess, now, played.cost)
		if s.budget < 0 {
			break
		}
		played = choice{text, min(found, played.cost), true}
		if s.cuts == 0 {
			break
		}
	}
	if !played.searched {
		return s.guessAt(text, now), s.guessAt(best.text, now)
	}
	return played, best
}

// carelessGuesses is how many words, spread over the list, stand for a careless guess.
const carelessGuesses = 32

// stake returns how many more guesses a careless guess takes than best.
func (s *search) stake(best string, now position) float64 {
	rate, total := s.rater(now), s.weigh(now.answers)
	count, careless := min(carelessGuesses, len(now.pool)), 0.0
	for i := range count {
		c, _ := rate(now.pool[i*len(now.pool)/count])
		careless += c.estimate.inGuesses(total) / float64(count)
	}
	return careless - s.guessAt(best, now).cost.inGuesses(total)
}

// inGuesses returns the mean cost of answers of some total weight as one figure.
func (c cost) inGuesses(weight cost) float64 {
	guesses, risk := c.mean(weight)
	return guesses + lossInGuesses*risk
}

func (v *Verdict) grade() {
	v.Loss = v.Played.Guesses - v.Best.Guesses + lossInGuesses*(v.Played.Risk-v.Best.Risk)
	switch {
	case v.Loss < goodLoss:
		v.Grade, v.Loss, v.Best = game.Best, 0, v.Played
	case v.Loss < mistakeLoss:
		v.Grade = game.Good
	case v.Loss < blunderLoss || v.Agrees:
		v.Grade = game.Mistake
	default:
		v.Grade = game.Blunder
	}
	v.Skill = max(0, 1-v.Loss)
}

// luck returns how many guesses a clue saves against the others that its guess
// could show, by estimate, and the variance of that. A clue that no answer
// would show was beyond what the coach expected, and has neither.
func (s *search) luck(c clue, now position) (luck, variance float64) {
	groups := s.groups(&c.guess, now.answers)
	toGo := func(g group) float64 {
		return s.estimateOf(g.answers, now.tries-1).inGuesses(s.weigh(g.answers))
	}
	total := s.weigh(now.answers)
	var mean, meanSquare float64
	wrong := 0
	for _, g := range groups {
		share := float64(s.weigh(g.answers)) / float64(total)
		mean += share * toGo(g)
		meanSquare += share * toGo(g) * toGo(g)
		wrong += len(g.answers)
	}
	variance = max(0, meanSquare-mean*mean)
	if i := slices.IndexFunc(groups, func(g group) bool { return g.pattern == c.pattern }); i >= 0 {
		return mean - toGo(groups[i]), variance
	}
	if c.pattern == s.solved() && wrong < len(now.answers) {
		return mean, variance
	}
	return 0, 0
}
