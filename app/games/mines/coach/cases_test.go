package coach_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/app/features/practice/exercise"
	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// tossUp has a 50/50 in its top left corner, and a safe cell at 8 7 once the middle is open.
var tossUp = "*.*...... ..*...... " + strings.Repeat("......... ", 6) + "......*.*"

// wordOnLoss returns the result sheet's sentence on a lost game, which must be the review's first.
func wordOnLoss(t *testing.T, layout, moves string) (string, *model.Detail) {
	t.Helper()
	at, record := play(t, mines.Classic, layout, moves)
	word, err := model.LossJob.Call(t.Context(), &server, at.FatalMove())
	if err != nil {
		t.Fatal(err)
	}
	_, summary := review(t, record)
	if first := summary.Findings[0]; first.Text != word.Reason || first.Move != len(record.Moves) {
		t.Errorf("the sheet says %q, and the review %+v", word.Reason, first)
	}
	return word.Reason, word.Detail
}

func TestAnEarlyCoinTossIsNotSaidToHaveHadNoSafeCell(t *testing.T) {
	got, _ := wordOnLoss(t, tossUp, "open 4 4, open 0 0")
	if want := "Bad luck. No clue could ever have settled this: the risk was 50%."; got != want {
		t.Errorf("got %q", got)
	}
}

func TestAChordNamesAndMarksItsUnprovedFlag(t *testing.T) {
	got, marks := wordOnLoss(t, tossUp, "open 4 4, open 8 7, flag 0 1, chord 1 0")
	if !strings.HasPrefix(got, "The marked flag was a guess: no number proved it.") || !slices.Equal(marks.Unproved, []int{1}) {
		t.Errorf("a loss: got %q, with %+v", got, marks)
	}

	_, record := play(t, mines.Classic, "*.. ... ... ..*", "open 1 1, flag 0 0, chord 1 1")
	notes, _ := review(t, record)
	if n := notes[2]; !strings.Contains(n.Reason, "marked flag") || !slices.Equal(n.Detail.Unproved, []int{0}) {
		t.Errorf("a flag that was right by luck: got %q, with %+v", n.Reason, n.Detail)
	}
}

func TestAQuickWinWithTwoRisksIsFarFromRandom(t *testing.T) {
	wins := 0
	for seed := range 40 {
		at, record := begin(t, mines.Setup{Mode: mines.Classic, Width: 11, Height: 11, Mines: 20}, fmt.Sprint(seed))
		for risks := 0; !at.Over(); {
			move := hint(t, at).Move
			if risks < 2 && len(record.Moves)%5 == 4 {
				chances, err := model.OddsJob.Call(t.Context(), &server, at.Visible())
				if err != nil {
					t.Fatal(err)
				}
				if cell := slices.IndexFunc(chances, func(chance float64) bool { return chance > 0 && chance < 0.25 }); cell >= 0 {
					move = mines.Move{Action: mines.Open, Cell: at.Cell(cell)}.String()
					risks++
				}
			}
			record.Moves = append(record.Moves, move)
			at, _ = at.Play(move)
		}
		if at.Status() != game.Won || len(record.Moves) < 25 {
			continue
		}
		wins++
		_, s := review(t, record)
		if first := s.Findings[0]; *s.Skill < 0.55 || first.Move != 0 || !strings.HasPrefix(first.Text, "You cleared the board") {
			t.Errorf("game %d has the skill %.2f, and %+v", seed, *s.Skill, s.Findings)
		}
	}
	if wins < 10 {
		t.Errorf("only %d games were won", wins)
	}
}

func TestAMineWithoutANamedProofIsShownStepByStep(t *testing.T) {
	got, marks := wordOnLoss(t, "..... ..... .*.*. *...*", "open 0 0, open 2 0, open 2 2, open 3 1, open 3 0")
	if !strings.Contains(got, "showed a mine") || !slices.Contains(marks.Mines, 15) {
		t.Errorf("got %q, with %+v", got, marks)
	}
}

func TestEveryCertainMineInADrillHasItsProof(t *testing.T) {
	carriedOn := 0
	for _, set := range []string{"satisfied", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduce", "count"} {
		for number := range 9 {
			q, err := exercise.DrillJob(model.Name).Call(t.Context(), &server, exercise.Request{Drill: set, Seed: "mines", Number: number})
			if err != nil {
				t.Fatal(err)
			}
			at, err := model.Begin(q.Exercise.Setup, "")
			if err != nil {
				t.Fatal(err)
			}
			at, _ = at.Play(q.Exercise.Moves...)
			chances, err := model.OddsJob.Call(t.Context(), &server, at.Visible())
			if err != nil {
				t.Fatal(err)
			}
			for cell, chance := range chances {
				if chance < 1 {
					continue
				}
				try := exercise.Try{Exercise: q.Exercise, Move: mines.Move{Action: mines.Open, Cell: at.Cell(cell)}.String()}
				v, err := exercise.JudgeJob[*model.Detail](model.Name).Call(t.Context(), &server, try)
				if err != nil {
					t.Fatal(err)
				}
				if v.Right || !strings.HasPrefix(v.Reason, "That is a mine") || !slices.Contains(v.Detail.Mines, cell) || v.Detail.Safe != nil {
					t.Fatalf("%s %d, %s: got %q, with %+v", set, number, try.Move, v.Reason, v.Detail)
				}
				if v.Detail.Then != nil {
					carriedOn++
				}
			}
		}
	}
	if carriedOn == 0 {
		t.Error("no mine took more than a named proof")
	}
}

func TestAHintMarksAGuessAtOnce(t *testing.T) {
	at, _ := play(t, mines.Classic, "..* ...", "open 0 0")
	got := hint(t, at)
	if got.Steps != nil || got.Free || len(got.Detail.AtStep(0, 0).Better) != 1 || !strings.HasPrefix(got.Reason, "No cell is safe") {
		t.Errorf("got %+v", got)
	}
}

func TestAHintWithNothingToTellIsFree(t *testing.T) {
	for _, mode := range []mines.Mode{mines.Campo, mines.Classic} {
		at, _ := begin(t, mines.Setup{Mode: mode, Width: 9, Height: 9, Mines: 10}, "1")
		if offered := model.Rules().CanHint(at); !hint(t, at).Free || offered == at.Campo() {
			t.Errorf("%s: got %+v; offered: %t", mode, hint(t, at), offered)
		}
	}
}
