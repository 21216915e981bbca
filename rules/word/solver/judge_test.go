package solver

import (
	"math"
	"slices"
	"testing"

	"quartet/rules/game"
)

var atch = []string{"BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH"}

func judge(t *testing.T, s *Solver, answer string, guesses ...string) Verdict {
	t.Helper()
	v, err := s.Judge(play(t, answer, guesses...), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestGrades(t *testing.T) {
	s := mustNew(t, []string{"BLIMP", "BLAME", "WATCH"}, atch)
	for _, c := range []struct {
		guesses []string
		grade   game.Grade
		loss    float64
		best    string
	}{
		{[]string{"BLIMP"}, game.Best, 0, "BLIMP"},
		{[]string{"BLAME"}, game.Mistake, 2. / 6, "BLIMP"},
		{[]string{"CATCH"}, game.Mistake, 3. / 6, "BLIMP"},
		{[]string{"BLIMP", "HATCH"}, game.Best, 0, "HATCH"},
		{[]string{"BLIMP", "BLAME"}, game.Blunder, 1, "CATCH"},
		{[]string{"BLIMP", "WATCH"}, game.Mistake, 1, "CATCH"},
	} {
		v := judge(t, s, "HATCH", c.guesses...)
		if v.Grade != c.grade || math.Abs(v.Loss-c.loss) > 1e-9 || v.Best.Word != c.best || v.Skill != 1-v.Loss {
			t.Errorf("%v: %+v, want %s, loss %.2f, best %s", c.guesses, v, c.grade, c.loss, c.best)
		}
	}
}

func TestVerdictCounts(t *testing.T) {
	v := judge(t, mustNew(t, []string{"BLIMP"}, atch), "HATCH", "BLIMP")
	want := Guess{Word: "BLIMP", Patterns: 5, MeanLeft: v.Played.MeanLeft, MostLeft: 2, Guesses: 13. / 6}
	if v.Played != want || math.Abs(want.MeanLeft-8./6) > 1e-9 {
		t.Errorf("played %+v, want %+v leaving 8/6", v.Played, want)
	}
	if v.Before != 6 || !slices.Equal(v.Left, []string{"CATCH", "HATCH"}) || v.Unlisted {
		t.Errorf("%d before, then %v, unlisted %t", v.Before, v.Left, v.Unlisted)
	}
}

func TestLuckEvensOutOverTheAnswers(t *testing.T) {
	chance := game.NewChance("luck")
	answers := randomWords(&chance, "ABCDEFGH", 4, 40)
	s := mustNew(t, nil, answers)
	var sum, squares float64
	for _, answer := range answers {
		luck := judge(t, s, answer, answers[0]).Luck
		sum, squares = sum+luck, squares+luck*luck
	}
	won := judge(t, s, answers[0], answers[0])
	if math.Abs(sum) > 1e-9 || math.Abs(squares/40-won.Variance) > 1e-9 || won.Luck < 1 || won.Outlook != 1 {
		t.Errorf("luck sums to %v with variance %v; a first-guess win is %+v", sum, squares/40, won.Verdict)
	}
}

func TestAnswerOutsideTheLists(t *testing.T) {
	s := mustNew(t, []string{"BLIMP", "WATCH"}, atch)
	guesses := []string{"BLIMP", "CATCH", "HATCH", "WATCH", "RATCH", "NATCH"}
	for i, want := range []struct {
		before, left int
		unlisted     bool
	}{{6, 2, false}, {2, 1, false}, {1, 1, true}, {1, 0, true}, {0, 0, true}, {0, 0, true}} {
		v := judge(t, s, "NATCH", guesses[:i+1]...)
		if v.Before != want.before || len(v.Left) != want.left || v.Unlisted != want.unlisted || math.IsNaN(v.Skill+v.Luck+v.Outlook) {
			t.Errorf("%s: %+v, want %+v", guesses[i], v, want)
		}
	}
}

func TestJudgeNeedsAGuess(t *testing.T) {
	if _, err := mustNew(t, nil, atch).Judge(nil, Options{}); err == nil {
		t.Error("no error")
	}
}
