package coach_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/coach"
	"quartet/rules/word/solver"
)

func newCoach(t *testing.T, familiar string, others ...[]string) *coach.Coach {
	t.Helper()
	words := coach.Words{Others: func() [][]string { return others }}
	for w := range strings.FieldsSeq(familiar) {
		words.Plausible = append(words.Plausible, solver.Answer{Word: w, Weight: 1})
	}
	c, err := coach.New(words)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func play(t *testing.T, answer string, guesses ...string) word.Game {
	t.Helper()
	g, err := word.New(word.Setup{Answer: answer})
	if err == nil {
		g, err = game.Replay(g, guesses...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func review(t *testing.T, c *coach.Coach, g word.Game) coach.Review {
	t.Helper()
	r, err := c.Review(g)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

const atch = "BATCH CATCH HATCH LATCH MATCH PATCH WATCH BLIMP"

func TestHintsTurnToOtherWordsInOrder(t *testing.T) {
	c := newCoach(t, "MILK SILK", []string{"BILK"}, []string{"DILK"})
	guesses := []string{"MILK", "SILK", "BILK", "DILK"}
	for i, want := range guesses {
		hint, err := c.Hint(word.Normal, play(t, "ZILK", guesses[:i]...).Rows())
		if hint.Word != want || hint.Unusual != (i >= 2) || hint.Letters[0] != rune(want[0]) || err != nil {
			t.Errorf("hint %d: %+v, %v; want %s", i+1, hint, err, want)
		}
	}
	if _, err := c.Hint(word.Normal, play(t, "ZILK", guesses...).Rows()); !errors.Is(err, solver.ErrNothingFits) {
		t.Errorf("with no word left: %v", err)
	}
}

func TestLookAlikesAreATrap(t *testing.T) {
	r := review(t, newCoach(t, atch), play(t, "PATCH", "WATCH", "CATCH", "HATCH", "LATCH", "MATCH", "BATCH"))
	if key := r.Turns[r.Key]; r.Cause != coach.Trapped || key.Family() != "_ATCH" || key.Better.Word != "BLIMP" {
		t.Errorf("%s at turn %d: %+v", r.Cause, r.Key, key)
	}
}

func TestAnObviousGuessWeighsNothing(t *testing.T) {
	r := review(t, newCoach(t, "MILK SILK"), play(t, "SILK", "MILK", "SILK"))
	if skill, ok := r.Skill(); ok {
		t.Errorf("skill %v in a game without a decision", skill)
	}
}

func TestAGameUnderWayKeepsItsSecret(t *testing.T) {
	r := review(t, newCoach(t, atch), play(t, "NATCH", "WATCH"))
	if r.Unusual || slices.Contains(r.Turns[0].After, "NATCH") {
		t.Errorf("the review gives the answer away: %+v", r)
	}
}

// A checker tests a review's claims with nothing but the game's own rules.
type checker struct {
	*testing.T
	words  []solver.Answer // with the answer
	rows   []word.Row
	answer string
}

func (c checker) shown(guess, answer string) word.Row {
	row, err := word.Feedback(guess, answer)
	if err != nil {
		c.Fatal(err)
	}
	return row
}

func (c checker) fitting(rows []word.Row) (left []string) {
	for _, a := range c.words {
		if !slices.ContainsFunc(rows, func(row word.Row) bool { return !slices.Equal(row, c.shown(row.Word(), a.Word)) }) {
			left = append(left, a.Word)
		}
	}
	return left
}

func (c checker) weight(w string) int {
	return c.words[slices.IndexFunc(c.words, func(a solver.Answer) bool { return a.Word == w })].Weight
}

func sameWords(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// split checks a split, and returns its groups and the most words that it leaves.
func (c checker) split(s coach.Split, left []string) (groups, most int) {
	byRow := map[string][]string{}
	for _, w := range left {
		row := fmt.Sprint(c.shown(s.Word, w))
		if byRow[row] = append(byRow[row], w); w != s.Word {
			most = max(most, len(byRow[row]))
		}
	}
	wrong := slices.ContainsFunc(s.Groups, func(g []string) bool { return !sameWords(g, byRow[fmt.Sprint(c.shown(s.Word, g[0]))]) })
	if wrong || len(s.Groups) != len(byRow) || s.MostLeft() != most || s.Possible != slices.Contains(left, s.Word) {
		c.Errorf("%+v, want %v", s, byRow)
	}
	return len(byRow), most
}

// ignored checks that the guess breaks what the clue says, and that every word
// which would show the clue's row keeps to it.
func (c checker) ignored(clue coach.IgnoredClue, guess string) {
	keeps := func(w string) bool {
		count, there := strings.Count(w, string(clue.Letter)), []rune(w)[clue.Position] == clue.Letter
		return map[word.Fault]bool{
			word.TooMany: count <= clue.Count, word.TooFew: count >= clue.Count, word.Moved: there, word.NotHere: !there,
		}[clue.Fault]
	}
	breaks := func(w string) bool { return !keeps(w) }
	row := c.rows[clue.Row : clue.Row+1]
	if keeps(guess) || !strings.ContainsRune(row[0].Word(), clue.Letter) || slices.ContainsFunc(c.fitting(row), breaks) {
		c.Errorf("%s does not ignore %+v", guess, clue)
	}
}

func (c checker) turn(i int, t coach.Turn) {
	before, guess := c.fitting(c.rows[:i]), c.rows[i].Word()
	if !sameWords(t.Before, before) || !sameWords(t.After, c.fitting(c.rows[:i+1])) || len(t.After) == 0 {
		c.Errorf("turn %d goes from %v to %v", i, t.Before, t.After)
	}
	if agrees := word.Strict.Check(c.rows[:i], guess) == nil; agrees != (t.Ignored == nil) {
		c.Errorf("%s agrees with the clues: %t, but ignores %+v", guess, agrees, t.Ignored)
	} else if !agrees {
		c.ignored(*t.Ignored, guess)
	}
	groups, most := c.split(t.Played, before)
	if t.Skill < 0 || t.Skill > 1 || t.Stake < 0 {
		c.Errorf("%s has skill %v of %v", guess, t.Skill, t.Stake)
	}
	if guess == c.answer && (t.Better != nil || t.Skill < 1) {
		c.Errorf("%s won, but is judged %+v", guess, t)
	}
	if t.Better == nil {
		if t.Grade == game.Mistake || t.Grade == game.Blunder {
			c.Errorf("%s is a %s without a better guess", guess, t.Grade)
		}
		return
	}
	better := t.Better.Word
	betterGroups, betterMost := c.split(*t.Better, before)
	fits, betterFits := slices.Contains(before, guess), slices.Contains(before, better)
	if !map[coach.Edge]bool{
		coach.OnlyWord:    slices.Equal(before, []string{better}) && !fits,
		coach.CouldWin:    betterFits && !fits,
		coach.LeavesFewer: betterMost < most,
		coach.MoreGroups:  betterGroups > groups,
		coach.Likelier:    fits && betterFits && c.weight(better) > c.weight(guess),
	}[t.Edge] {
		c.Errorf("%s has no edge %q over %s among %v", better, t.Edge, guess, before)
	}
}

func (c checker) cause(r coach.Review, status game.Status) {
	key, last := r.Turns[r.Key], r.Key == len(r.Turns)-1
	isFault := func(t coach.Turn) bool { return t.Grade == game.Mistake || t.Grade == game.Blunder }
	flawless, guess := !slices.ContainsFunc(r.Turns, isFault), key.Played.Word
	outsideFamily := func(w string) bool {
		for i, letter := range key.Family() {
			if letter != '_' && letter != rune(w[i]) {
				return true
			}
		}
		return false
	}
	familiar := func(a solver.Answer) bool { return !a.Obscure && slices.Contains(key.Before, a.Word) }
	if !map[coach.Cause]bool{
		coach.Ignored:  isFault(key) && key.Ignored != nil,
		coach.Trapped:  isFault(key) && key.Family() != "" && key.Played.Possible && !slices.ContainsFunc(key.Before, outsideFamily),
		coach.Repeated: isFault(key) && strings.Count(guess, string(key.Doubled())) > 1,
		coach.Unlikely: isFault(key) && key.Ignored == nil && !slices.Contains(key.Before, guess),
		coach.Weak:     isFault(key),
		coach.Narrowed: flawless && status == game.Won && !last && len(key.After) < len(key.Before),
		coach.Lucky:    flawless && status == game.Won && last && len(key.Before) > 1,
		coach.Unlucky:  flawless && status == game.Lost && last && len(key.Before) > 1,
		coach.Obscure:  flawless && status == game.Lost && !slices.ContainsFunc(c.words, familiar),
	}[r.Cause] {
		c.Errorf("the cause is not %q at turn %d of %v: %+v", r.Cause, r.Key, c.rows, key)
	}
}

// randomWords returns a family of look-alikes, a word that tells them apart,
// and then words of a few letters, which resemble each other.
func randomWords(chance *game.Chance, count int) []string {
	words := strings.Fields("MNOP MAGH NAGH OAGH PAGH QAGH RAGH SAGH TAGH UAGH VAGH WAGH")
	for len(words) < count {
		var w []byte
		for range 4 {
			w = append(w, "ABCDEFGH"[chance.IntN(8)])
		}
		if !slices.Contains(words, string(w)) {
			words = append(words, string(w))
		}
	}
	return words
}

// randomGames returns a coach with its words, and finished games of players who are more or less careful.
func randomGames(t *testing.T, count int) (teacher *coach.Coach, plausible []solver.Answer, games []word.Game) {
	t.Helper()
	chance := game.NewChance("claims")
	accepted := randomWords(&chance, 52)
	for i, w := range accepted[:40] {
		weight := 4 - i%3 - i/20
		plausible = append(plausible, solver.Answer{Word: w, Weight: weight, Obscure: weight == 1})
	}
	teacher, err := coach.New(coach.Words{Plausible: plausible, Budget: 30_000})
	if err != nil {
		t.Fatal(err)
	}
	for trial := range count {
		rule := []word.Rule{word.Normal, word.Normal, word.Hard, word.Strict}[trial%4]
		g, err := word.New(word.Setup{Answer: accepted[chance.IntN(len(accepted))], Rule: rule})
		if err != nil {
			t.Fatal(err)
		}
		for care, heeds := chance.IntN(4), chance.IntN(2) == 0; g.Status() == game.Playing; {
			guess := accepted[chance.IntN(len(accepted))]
			if heeds && word.Strict.Check(g.Rows(), guess) != nil {
				continue
			}
			if chance.IntN(3) < care {
				hint, _ := teacher.Hint(rule, g.Rows()) // there is none once no plausible word fits
				guess = cmp.Or(hint.Word, guess)
			}
			g, _ = g.Play(guess) // a guess that the rule refuses costs nothing
		}
		games = append(games, g)
	}
	return teacher, plausible, games
}

func TestEveryClaimHolds(t *testing.T) {
	teacher, plausible, games := randomGames(t, 300)
	seen := map[string]bool{}
	for _, g := range games {
		r := review(t, teacher, g)
		c := checker{t, plausible, g.Rows(), g.Setup().Answer}
		if r.Unusual {
			c.words = append(slices.Clip(plausible), solver.Answer{Word: g.Setup().Answer, Weight: 1, Obscure: true})
		}
		for i, turn := range r.Turns {
			c.turn(i, turn)
			if seen[string(turn.Edge)] = true; turn.Ignored != nil {
				seen[string(turn.Ignored.Fault)] = true
			}
		}
		c.cause(r, g.Status())
		seen[string(r.Cause)] = true
	}
	for kind := range strings.FieldsSeq(`onlyWord couldWin leavesFewer moreGroups likelier moved tooFew notHere tooMany
		ignored trapped repeated unlikely weak narrowed lucky unlucky obscure`) {
		if !seen[kind] {
			t.Errorf("no game had the claim %q", kind)
		}
	}
}

func TestGradesAndSkillFollowFromTheLosses(t *testing.T) {
	teacher, _, games := randomGames(t, 150)
	losses := map[game.Grade][]float64{}
	for _, g := range games {
		r := review(t, teacher, g)
		for _, turn := range r.Turns {
			losses[turn.Grade] = append(losses[turn.Grade], 1-turn.Skill)
		}
		skill, rated := r.Skill()
		if rated && skill < 0.7 && !slices.ContainsFunc(r.Turns, coach.Turn.Faulty) {
			t.Errorf("skill %.2f without a mistake in %v", skill, g.Rows())
		}
	}
	grades := []game.Grade{game.Best, game.Good, game.Mistake, game.Blunder}
	for i, worse := range grades[1:] {
		if slices.Max(losses[grades[i]]) >= slices.Min(losses[worse]) {
			t.Errorf("a guess graded %s loses as much as one graded %s", grades[i], worse)
		}
	}
}

func TestTheCoachPlaysUntilItKnowsNoWord(t *testing.T) {
	c := newCoach(t, "MILK SILK")
	for answer, want := range map[string]game.Status{"SILK": game.Won, "BILK": game.Playing} {
		g, err := c.Play(word.Setup{Answer: answer})
		if err != nil || g.Status() != want || g.Moves() != 2 {
			t.Errorf("%s: %s after %v, %v", answer, g.Status(), g.Rows(), err)
		}
	}
}
