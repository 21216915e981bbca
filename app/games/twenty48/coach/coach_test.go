package coach_test

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quartet/app/engine"
	"quartet/app/games/twenty48/coach"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

var server engine.Server

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS("../../..")); err != nil {
		log.Fatal(err)
	}
	coach.Register(&server)
	m.Run()
}

var keys = []string{"up", "right", "down", "left"}

// play presses the keys that a player chooses, until the game ends or the player gives none.
func play(t *testing.T, grid [][]int, seed string, player func(at *model.Position, presses int) string) game.Record {
	t.Helper()
	setup, err := json.Marshal(twenty48.Setup{Grid: grid})
	if err != nil {
		t.Fatal(err)
	}
	record := game.Record{Game: model.Name, Setup: setup, Seed: seed}
	at, err := model.Begin(setup, seed)
	for presses := 0; err == nil && at.Status() != game.Lost; presses++ {
		move, before := player(at, presses), at.Moves()
		if move == "" {
			break
		}
		if at, err = at.Play(move); at.Moves() > before {
			record.Moves = append(record.Moves, move)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func random(seed string) func(*model.Position, int) string {
	chance := game.NewChance(seed + " keys")
	return func(*model.Position, int) string { return keys[chance.IntN(4)] }
}

func circling(string) func(*model.Position, int) string {
	return func(_ *model.Position, presses int) string { return keys[presses%4] }
}

func once(move string) func(*model.Position, int) string {
	return func(_ *model.Position, presses int) string { return []string{move, ""}[presses] }
}

func review(t *testing.T, record game.Record) (notes []*engine.Note[*model.Detail], summary *engine.Summary[*model.Detail]) {
	t.Helper()
	err := engine.ReviewJob[*model.Detail](model.Name).Stream(t.Context(), &server, record, func(r engine.Report[*model.Detail]) {
		notes, summary = append(notes, r.Notes...), r.Summary
	})
	if err != nil {
		t.Fatal(err)
	}
	return notes, summary
}

func TestAimlessPlayIsNearTheBottomAndIsToldWhyInEveryLanguage(t *testing.T) {
	defer i18n.Use(i18n.English)
	broken := regexp.MustCompile(`[{}]|twenty48|[^.]$`) // a placeholder, a key, or no full stop
	for n := range 10 {
		i18n.Use(i18n.Languages()[n%5])
		seed, player, most := fmt.Sprint(n), random, 0.15
		if n%2 == 1 {
			player, most = circling, 0.25
		}
		notes, s := review(t, play(t, nil, seed, player(seed)))
		if *s.Skill > most || len(s.Findings) < 2 || len(s.Findings) > 3 {
			t.Errorf("game %d: a skill of %.2f, and %+v", n, *s.Skill, s.Findings)
		}
		for _, f := range s.Findings {
			if broken.MatchString(f.Text) || f.Move < 1 || f.Move > len(notes) {
				t.Errorf("game %d: %+v", n, f)
			}
		}
		for _, note := range notes {
			if broken.MatchString(note.Reason) {
				t.Errorf("game %d: %q", n, note.Reason)
			}
		}
	}
}

var cornered = [][]int{{512, 64, 16, 4}, {8, 4, 2, 0}, {0, 2, 0, 0}, {0, 0, 0, 0}}

func TestLosingTheCornerIsNamedWithItsMove(t *testing.T) {
	record := play(t, cornered, "corner", once("down"))
	notes, s := review(t, record)
	want := "Down pulled your 512 out of its corner; "
	if n := notes[0]; !n.Faulty() || !strings.HasPrefix(n.Reason, want) || n.Detail.Kind != "left-corner" || len(n.Detail.Worth) != 3 {
		t.Errorf("got %+v with %+v", n, n.Detail)
	}
	if f := s.Findings[0]; f.Move != 1 || !strings.Contains(f.Text, want) {
		t.Errorf("got %+v", s.Findings)
	}
}

func TestTheStoryOfALossBeginsWhereTheCornerWasLost(t *testing.T) {
	record := play(t, cornered, "corner", func(at *model.Position, _ int) string {
		for _, move := range []string{"down", "right", "left", "up"} {
			if next, _ := at.Play(move); next.Moves() > at.Moves() {
				return move
			}
		}
		return ""
	})
	_, s := review(t, record)
	if f := s.Findings[0]; f.Move != 1 || !strings.HasPrefix(f.Text, "Down on move 1 pulled your 512 out of its corner, and it never got back") {
		t.Errorf("got %+v", s.Findings)
	}
}

func TestABlunderCanBeCheckedOnTheBoard(t *testing.T) {
	// Left makes the last row 16 8 4 0, and Right makes it 0 16 8 4, under an equal 16.
	notes, _ := review(t, play(t, [][]int{{128, 64, 32, 16}, {4, 32, 16, 8}, {2, 16, 8, 4}, {16, 8, 2, 2}}, "", once("left")))
	want := "Left leaves one empty box and nothing to merge, so a new 2 ends the game; Right was safer."
	if n := notes[0]; n.Reason != want || n.Grade != game.Blunder || n.Better != "right" || !slices.Equal(n.Detail.Slid["left"], []int{15}) {
		t.Errorf("got %+v with %+v", n, n.Detail)
	}
}

func TestAHintComesInSteps(t *testing.T) {
	got, err := model.HintJob.Call(t.Context(), &server, cornered)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"Look at the marked tiles.", "Keep your largest tile in its corner."}
	if !slices.Equal(got.Steps, want) || !slices.Equal(got.Detail.Boxes, []int{0}) || !strings.HasSuffix(got.Reason, "play "+model.MoveName(got.Move)+".") {
		t.Errorf("got %+v with %+v", got, got.Detail)
	}
}
