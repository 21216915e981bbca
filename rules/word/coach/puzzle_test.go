package coach_test

import (
	"slices"
	"testing"

	"quartet/rules/word"
	"quartet/rules/word/coach"
)

func puzzleAt(t *testing.T, c *coach.Coach, at word.Game) coach.Puzzle {
	t.Helper()
	p, err := c.Puzzle(at)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func isRight(t *testing.T, p coach.Puzzle, guess string) bool {
	t.Helper()
	_, right, err := p.Try(guess)
	if err != nil {
		t.Fatal(err)
	}
	return right
}

func TestAPuzzleAgreesWithTheReviewAndWithItsGoal(t *testing.T) {
	teacher, _, games := randomGames(t, 40)
	goals := map[coach.Goal]bool{}
	for _, g := range games {
		at, err := word.New(g.Setup())
		for _, turn := range review(t, teacher, g).Turns {
			if err != nil {
				t.Fatal(err)
			}
			p := puzzleAt(t, teacher, at)
			goals[p.Goal()] = true
			checkPuzzle(t, p, turn, turn.Played.Word == g.Setup().Answer)
			at, err = at.Play(turn.Played.Word)
		}
	}
	if len(goals) != 4 {
		t.Errorf("the only goals were %v", goals)
	}
}

// checkPuzzle checks the puzzle at the position of a turn.
func checkPuzzle(t *testing.T, p coach.Puzzle, turn coach.Turn, won bool) {
	t.Helper()
	goal := p.Goal()
	answer, err := p.Solve(goal)
	if err != nil {
		t.Fatal(err)
	}
	right := []string{answer.Word}
	if turn.Faulty() {
		right = append(right, turn.Better.Word)
	}
	if goal == coach.Fit || goal == coach.Everyday {
		right = append(right, p.Words...)
	}
	for _, guess := range right {
		if !isRight(t, p, guess) {
			t.Errorf("%s is wrong among %v, with the goal %q", guess, p.Words, goal)
		}
	}
	if turn.Grade != "" && !won && isRight(t, p, turn.Played.Word) == turn.Faulty() {
		t.Errorf("%s is graded %s among %v, but a try is judged otherwise", turn.Played.Word, turn.Grade, p.Words)
	}
}

func TestATrapIsAPuzzleOnlyIfSeveralWordsLeadOut(t *testing.T) {
	for words, want := range map[string]bool{atch: false, atch + " PLUMB CLIMB CLUMP CLOMP CLAMP": true} {
		p := puzzleAt(t, newCoach(t, words), play(t, "PATCH", "WATCH"))
		if p.Goal() != coach.Separate || !slices.Contains(p.Words, "PATCH") || p.Teaches("CATCH") != want {
			t.Errorf("with %s the goal is %q, and it teaches: %t", words, p.Goal(), !want)
		}
	}
}
