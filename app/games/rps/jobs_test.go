package rps

import (
	"errors"
	"testing"

	"quartet/rules/game"
	"quartet/rules/rps"
	"quartet/rules/rps/predict"
)

func TestASureTipWinsWhateverTheSeed(t *testing.T) {
	for _, seed := range []string{"a", "b", "c"} {
		r, at, sure := new(rules), begin(t, `{"endless": true, "opponent": "adaptive"}`, seed), 0
		for range 20 {
			tip, err := adviseJob.Run(gameAt(at).Rounds())
			if err != nil {
				t.Fatal(err)
			}
			if round, _ := latest(gameAt(throwAt(t, r, at, seed, moveOf(tip.Throw)))); tip.Sure {
				sure++
				if round.Result() != 1 {
					t.Errorf("seed %s: a sure tip gives the round %+v", seed, round)
				}
			}
			at = throwAt(t, r, at, seed, "3")
		}
		if sure == 0 {
			t.Errorf("seed %s: no tip is sure in 20 rounds of rock", seed)
		}
	}
}

func TestJudgingStepByStepSurvivesARestart(t *testing.T) {
	const restart = 25
	var earlier []rps.Round
	plain, chance := predict.New(), game.NewChance("steps")
	for i := range 2 * restart {
		s := step{Round: rps.Round{Player: throws[i%2], Computer: throws[chance.IntN(len(throws))]}, Adaptive: true, Index: i}
		if i == restart {
			reviewer = learner{}
			if _, err := judgeJob.Run(s); !errors.Is(err, errLostTrack) {
				t.Fatalf("after a restart the error is %v", err)
			}
			s.Earlier = earlier
		}
		got, err := judgeJob.Run(s)
		if want := plain.Judge(s.Round, true); err != nil || got != want {
			t.Fatalf("round %d: %+v, %v; want %+v", i, got, err, want)
		}
		plain.Observe(s.Round)
		earlier = append(earlier, s.Round)
	}
}

func TestHabitInWords(t *testing.T) {
	habit := predict.Habit{Cue: predict.AfterLoss, Act: predict.ThrowPaper, Times: 22, Of: 36}
	if got, want := describeHabit(habit), "After a loss you throw paper 61% of the time (22 of 36)."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
