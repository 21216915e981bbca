package coach

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

// A Review is what the coach makes of a game.
type Review struct {
	Turns []Turn // one for each guess

	// Cause is what decided the game, and Key the turn at which it did.
	Cause Cause
	Key   int

	// Unusual is set if the game is over and its answer is not a plausible
	// word. The turns then count it as one more word that fits.
	Unusual bool
}

// A Turn is the review of one guess. It has no Grade if no familiar word
// fitted the clues, so that the coach had nothing to go by.
type Turn struct {
	game.Verdict

	// Stake is how many more guesses than the best one a careless guess takes.
	// It is 0 where the guess was obvious. Skill is the share of it that was kept.
	Stake float64

	Before, After []string // the words that fitted, the likeliest first
	Played        Split
	Ignored       *IgnoredClue
	Cause         Cause // of a mistake or a blunder; otherwise empty

	// Better is a guess that has the Edge over the one played. It is nil if
	// there is none that a player could see.
	Better *Split
	Edge   Edge
}

// Faulty reports whether the guess was a mistake or a blunder.
func (t Turn) Faulty() bool { return t.Grade == game.Mistake || t.Grade == game.Blunder }

// A Split is how a guess divides the words that fit, by the row it would show of each.
type Split struct {
	Word     string
	Possible bool       // it is one of those words
	Groups   [][]string // the largest first
}

// MostLeft returns how many words the guess leaves at worst. A right guess leaves none.
func (s Split) MostLeft() int {
	if len(s.Groups) == 0 || s.Possible && len(s.Groups) == 1 {
		return 0
	}
	return len(s.Groups[0])
}

// An Edge is what one guess has over another.
type Edge string

// The edges.
const (
	OnlyWord    Edge = "onlyWord"    // it was the only word that fitted
	CouldWin    Edge = "couldWin"    // it was one of the words that fitted, and the other was not
	LeavesFewer Edge = "leavesFewer" // it leaves fewer words at worst
	MoreGroups  Edge = "moreGroups"  // it divides them into more groups
	Likelier    Edge = "likelier"    // both fitted, and it is the commoner word
)

// Skill returns the share of all that was at stake which the player kept, and
// whether anything was.
func (r Review) Skill() (skill float64, ok bool) {
	var kept, stake float64
	for _, t := range r.Turns {
		kept, stake = kept+t.Stake*t.Skill, stake+t.Stake
	}
	if stake == 0 {
		return 0, false
	}
	return kept / stake, true
}

// Luck returns the share of games with these guesses that would have gone worse.
func (r Review) Luck() float64 {
	verdicts := make([]game.Verdict, len(r.Turns))
	for i, t := range r.Turns {
		verdicts[i] = t.Verdict
	}
	_, luck := game.Totals(verdicts)
	return luck
}

// Review reviews the guesses made so far. It tells nothing of the answer until the game is over.
func (c *Coach) Review(g word.Game) (Review, error) {
	r := reviewer{solver: c.solver, options: c.options(g.Setup().Rule), known: map[string]solver.Answer{}}
	for _, a := range c.words.Plausible {
		r.known[a.Word] = a
	}
	answer := g.Setup().Answer
	_, plausible := r.known[answer]
	review := Review{Unusual: !plausible && g.Status() != game.Playing}
	if review.Unusual {
		r.unusual, r.known[answer] = true, solver.Answer{Word: answer, Weight: 1, Obscure: true}
		var err error
		if r.solver, err = solver.NewWeighted(nil, append(slices.Clip(c.words.Plausible), r.known[answer])); err != nil {
			return Review{}, err
		}
	}
	rows := g.Rows()
	for i, row := range rows {
		turn, err := r.turn(rows[:i+1], row.Word() == answer)
		if err != nil {
			return Review{}, err
		}
		review.Turns = append(review.Turns, turn)
	}
	review.diagnose(g.Status())
	return review, nil
}

type reviewer struct {
	solver  *solver.Solver
	options solver.Options
	known   map[string]solver.Answer
	unusual bool // the answer is not a plausible word
}

// turn reviews the last of rows.
func (r reviewer) turn(rows []word.Row, won bool) (t Turn, err error) {
	earlier, guess := rows[:len(rows)-1], rows[len(rows)-1].Word()
	v, err := r.solver.Judge(rows, r.options)
	if err != nil {
		return Turn{}, err
	}
	t = Turn{Verdict: v.Verdict, After: v.Left, Ignored: ignoredClue(earlier, guess)}
	if t.Before, err = r.solver.Left(earlier); err != nil {
		return Turn{}, err
	}
	if t.Played, err = r.split(earlier, guess); err != nil {
		return Turn{}, err
	}
	if !slices.ContainsFunc(t.Before, func(w string) bool { return !r.known[w].Obscure }) {
		t.Verdict = game.Verdict{Outlook: v.Outlook}
		return t, nil
	}
	if v.Grade != game.Best {
		if err := r.findBetter(&t, earlier, v.Best.Word); err != nil {
			return Turn{}, err
		}
	}

	t.Skill = 1
	obvious := t.Played.Possible && len(t.Before) <= 2
	_, listed := r.known[guess]
	// Whoever finds the word, or rightly suspects a rare one, knew better than the list.
	vindicated := won || r.unusual && t.Ignored == nil && !listed && len(earlier) > 0
	// Nor can players know which of two familiar words the list takes for commoner.
	unseen := t.Better == nil || t.Edge == Likelier && !r.known[guess].Obscure
	switch {
	case t.Faulty() && (obvious || vindicated || unseen):
		t.Grade = game.Good
	case !obvious && v.Stake > 0:
		t.Stake, t.Skill = v.Stake, 1-v.Loss/v.Stake
	}
	return t, nil
}

func (r reviewer) split(rows []word.Row, guess string) (Split, error) {
	groups, err := r.solver.Split(rows, guess)
	possible := slices.ContainsFunc(groups, func(group []string) bool { return group[0] == guess })
	return Split{guess, possible, groups}, err
}

// findBetter offers best in place of the turn's guess, if it has an edge. For a
// guess that ignored a clue it first tries the best word that ignores none.
func (r reviewer) findBetter(t *Turn, earlier []word.Row, best string) error {
	words := []string{best}
	if t.Ignored != nil && t.Ignored.Wasteful() && ignoredClue(earlier, best) != nil {
		fitting, err := r.solver.Best(earlier, solver.Options{Rule: word.Strict, Budget: r.options.Budget})
		if err != nil {
			return err
		}
		words = []string{fitting.Word, best}
	}
	for _, w := range words {
		better, err := r.split(earlier, w)
		if err != nil {
			return err
		}
		edge := r.edge(better, t.Played, len(earlier)+1 == word.MaxGuesses)
		if edge != "" && (t.Faulty() || !slight(edge, better, t.Played)) {
			t.Better, t.Edge = &better, edge
			break
		}
	}
	return nil
}

// slight reports whether a's edge over b is a count that differs by less than a fifth.
func slight(edge Edge, a, b Split) bool {
	return edge == LeavesFewer && 5*a.MostLeft() > 4*b.MostLeft() || edge == MoreGroups && 5*len(b.Groups) > 4*len(a.Groups)
}

// edge returns what a has over b, or "". On the last try, how they split the words no longer counts.
func (r reviewer) edge(a, b Split, lastTry bool) Edge {
	couldWin := a.Possible && !b.Possible
	switch {
	case couldWin && len(a.Groups) == 1:
		return OnlyWord
	case couldWin && (lastTry || a.MostLeft() <= b.MostLeft() && b.MostLeft() <= a.MostLeft()+1):
		return CouldWin
	case !lastTry && a.MostLeft() < b.MostLeft():
		return LeavesFewer
	case !lastTry && len(a.Groups) > len(b.Groups):
		return MoreGroups
	case a.Possible && b.Possible && r.known[a.Word].Weight > r.known[b.Word].Weight:
		return Likelier
	}
	return ""
}
