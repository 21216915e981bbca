package rps

import (
	"log"
	"os"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/rules/rps/predict"
)

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS("../..")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// Records from links and from play() hold moves that the page never makes.
func TestEveryMoveOfARecordIsDrawnAndNamed(t *testing.T) {
	at, err := model.Begin([]byte(`{"endless": true, "adaptive": true}`), "")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{{" 1  2 ", "Scissors"}, {"forfeit 3", "No throw"}, {"3 3", "Rock"}, {"2 3", "Paper"}, {" stop", "Finish"}} {
		move, name := c[0], c[1]
		next, err := at.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		if got := model.MoveName(move); got != name {
			t.Errorf("%q is named %q, want %q", move, got, name)
		}
		shown := app.HTMLString(picture(&snapshot{Position: at, Move: move, Next: next}, nil)) + narrate(at, move, next) + caption(next, 0)
		if strings.Contains(shown, "rps.") {
			t.Errorf("%q shows a key in place of a text: %s", move, shown)
		}
		at = next
	}
	if got := shareText(at, saved.Result{}, false); got.Score != "2–1" || got.Squares != "🟩🟥⬜🟩" || got.Sentence != "I beat the computer 2–1." {
		t.Errorf("the result is shared as %q", got)
	}
}

func TestHabitInWords(t *testing.T) {
	habit := predict.Habit{Cue: predict.AfterLoss, Act: predict.ThrowPaper, Times: 22, Of: 36}
	if got, want := model.DescribeHabit(habit), "After a loss you throw paper 61% of the time (22 of 36)."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
