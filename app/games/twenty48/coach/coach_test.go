package coach_test

import (
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quartet/app/engine"
	"quartet/app/features/practice/exercise"
	"quartet/app/games/twenty48/coach"
	"quartet/app/games/twenty48/coach/course"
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
		if *s.Skill > most || len(s.Findings) > 3 {
			t.Errorf("game %d: a skill of %.2f, and %+v", n, *s.Skill, s.Findings)
		}
		for _, f := range s.Findings {
			if broken.MatchString(f.Text) || f.Move > len(notes) {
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
	want := "Down pulls your 512 out of its corner. "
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
	first := slices.IndexFunc(s.Findings, func(f engine.Finding) bool { return f.Move > 0 })
	if f := s.Findings[first]; f.Move != 1 || !strings.HasPrefix(f.Text, "You lost the corner for good on move 1. Down pulls your 512 out of its corner.") {
		t.Errorf("got %+v", s.Findings)
	}
}

func TestABlunderCanBeCheckedOnTheBoard(t *testing.T) {
	// Left makes the last row 16 8 4 0, and Right makes it 0 16 8 4, under an equal 16.
	notes, _ := review(t, play(t, [][]int{{128, 64, 32, 16}, {4, 32, 16, 8}, {2, 16, 8, 4}, {16, 8, 2, 2}}, "", once("left")))
	want := "Left leaves one empty box and nothing to merge, so a new 2 ends the game. Right is safer against the next tile."
	if n := notes[0]; n.Reason != want || n.Grade != game.Blunder || n.Better != "right" || !slices.Equal(n.Detail.Slid["left"], []int{15}) {
		t.Errorf("got %+v with %+v", n, n.Detail)
	}
}

func TestAHintComesInSteps(t *testing.T) {
	got, err := model.HintJob.Call(t.Context(), &server, model.Question{Grid: cornered})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"Look at the marked tiles.", "Keep your largest tile in its corner."}
	if !slices.Equal(got.Steps, want) || !slices.Equal(got.Detail.Boxes, []int{0}) || got.Free || got.Reason != model.MoveName(got.Move)+" keeps your largest tile in its corner." {
		t.Errorf("got %+v with %+v", got, got.Detail)
	}
}

func TestAHintMarksItsPlaceAtOnceOrIsFree(t *testing.T) {
	free, marked := 0, 0
	play(t, nil, "hints", func(at *model.Position, presses int) string {
		if presses%8 == 0 {
			got, err := model.HintJob.Call(t.Context(), &server, model.Question{Grid: at.Grid().Rows()})
			switch {
			case err != nil:
				t.Fatal(err)
			case got.Free && got.Steps == nil && got.Detail.Worth == nil:
				free++
			case !got.Free && len(got.Detail.Boxes) > 0:
				marked++
			default:
				t.Errorf("on %v: %+v with %+v", at.Grid().Rows(), got, got.Detail)
			}
		}
		return keys[presses%4]
	})
	if free == 0 || marked == 0 {
		t.Errorf("%d hints were free, and %d had marks", free, marked)
	}
}

func TestAWonGameIsToldAsAWin(t *testing.T) {
	won := [][]int{{1024, 1024, 16, 4}, {8, 4, 2, 0}, {0, 2, 0, 0}, {0, 0, 0, 0}}
	for n := range 5 {
		seed := fmt.Sprint(n)
		notes, s := review(t, play(t, won, seed, func(_ *model.Position, presses int) string {
			return keys[(presses+3)%4]
		}))
		if f := s.Findings[0]; f.Move != 0 || !strings.HasPrefix(f.Text, "You reached 2048 and won") {
			t.Errorf("game %d begins with %+v", n, f)
		}
		if f := s.Findings[1]; !strings.Contains(f.Text, "stood in the way of 4096") || notes[f.Move-1].Kind == "" {
			t.Errorf("game %d goes on with %+v", n, f)
		}
	}
}

// Statistics counts the kinds of the faulty notes.
func TestAFindingCountsTheMistakesThatStatisticsDoes(t *testing.T) {
	times, counted := regexp.MustCompile(`(\d+) times`), 0
	for n := range 12 {
		seed := fmt.Sprint(n)
		notes, s := review(t, play(t, nil, seed, random(seed)))
		kinds := map[string]int{}
		for _, note := range notes {
			if note.Faulty() && note.Kind != "" {
				kinds[note.Kind]++
			}
		}
		for _, f := range s.Findings {
			if f.Move > 0 && !notes[f.Move-1].Faulty() {
				t.Errorf("game %d: %q leads to a move graded %s", n, f.Text, notes[f.Move-1].Grade)
			}
			if count := times.FindStringSubmatch(f.Text); count != nil {
				counted++
				if count[1] != fmt.Sprint(slices.Max(slices.Collect(maps.Values(kinds)))) {
					t.Errorf("game %d: %q, but the notes have %v", n, f.Text, kinds)
				}
			}
		}
	}
	if counted == 0 {
		t.Error("no finding had a count")
	}
}

// tryAll returns the verdict on each legal direction of a grid, and whether a mistake there makes a puzzle.
func tryAll(t *testing.T, grid [][]int) (verdicts map[string]exercise.Verdict[*model.Detail], isPuzzle bool) {
	t.Helper()
	verdicts = map[string]exercise.Verdict[*model.Detail]{}
	for _, move := range keys {
		record := play(t, grid, "", once(move))
		if record.Moves == nil {
			continue
		}
		assessed := exercise.AssessedGame{Record: record, Assessment: engine.Assessment{Mistakes: []engine.Mistake{{}}}}
		puzzles, err := exercise.PuzzlesJob(model.Name).Call(t.Context(), &server, assessed)
		if err != nil {
			t.Fatal(err)
		}
		isPuzzle = isPuzzle || len(puzzles) > 0

		record.Moves = nil
		try := exercise.Try{Exercise: exercise.Exercise{Record: record}, Move: move}
		verdicts[move], err = exercise.JudgeJob[*model.Detail](model.Name).Call(t.Context(), &server, try)
		if err != nil {
			t.Fatal(err)
		}
	}
	return verdicts, isPuzzle
}

func TestWhereASoundMoveGivesUpTheCornerTheCoachSaysSoAndMakesNoPuzzle(t *testing.T) {
	for _, grid := range [][][]int{
		{{0, 0, 2, 0}, {2, 4, 32, 4}, {2, 64, 128, 64}, {1024, 16, 8, 8}},
		{{4, 0, 0, 2}, {2, 32, 0, 0}, {8, 256, 32, 0}, {2048, 16, 0, 0}},
	} {
		verdicts, isPuzzle := tryAll(t, grid)
		if isPuzzle {
			t.Errorf("%v makes a puzzle", grid)
		}
		if v := verdicts["right"]; !v.Right || !strings.Contains(v.Reason, "leaves its corner, but every move that keeps it there is worse") {
			t.Errorf("Right on %v: %+v", grid, v)
		}
		wrong := verdicts["up"]
		if wrong.Right || strings.Contains(wrong.Reason, "corner") {
			t.Errorf("Up on %v: %+v", grid, wrong)
		}
		for move, v := range verdicts {
			if v.Right && strings.Contains(v.Reason, strings.TrimPrefix(wrong.Reason, "Up")) {
				t.Errorf("%s on %v is right for the reason that Up is wrong: %q", move, grid, v.Reason)
			}
		}
	}
}

func TestAPuzzleTakesEveryMoveThatMendsTheMistake(t *testing.T) {
	verdicts, isPuzzle := tryAll(t, [][]int{{512, 64, 16, 0}, {8, 4, 0, 2}, {0, 2, 0, 0}, {2, 0, 0, 0}})
	for move, v := range verdicts {
		if keeps := move == "up" || move == "left"; v.Right != keeps || strings.Contains(v.Reason, "keeps") != keeps {
			t.Errorf("%s: %+v", move, v)
		}
	}
	if !isPuzzle {
		t.Error("it is no puzzle")
	}
}

func TestAReviewWouldPassTheAnswerOfEveryDrill(t *testing.T) {
	for n := range 49 {
		request := exercise.Request{Drill: course.Lesson(n / 7).String(), Seed: fmt.Sprint(n), Number: n % 7}
		question, err := exercise.DrillJob(model.Name).Call(t.Context(), &server, request)
		if err != nil {
			t.Fatal(err)
		}
		answer, err := exercise.SolveJob[*model.Detail](model.Name).Call(t.Context(), &server, question.Exercise)
		if err != nil {
			t.Fatal(err)
		}
		notes, _ := review(t, question.Exercise.After(answer.Move).Record)
		if notes[0].Faulty() {
			t.Errorf("%+v: %s", request, notes[0].Reason)
		}
	}
}

func TestHintSaysWhenItHardlyMatters(t *testing.T) {
	for want, grid := range map[string][][]int{
		"hint is free":  {{0, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 2, 0}, {0, 0, 0, 0}},
		"in its corner": {{1024, 512, 256, 128}, {8, 16, 32, 64}, {4, 2, 0, 0}, {0, 0, 0, 0}},
	} {
		got, err := model.HintJob.Call(t.Context(), &server, model.Question{Grid: grid})
		if err != nil || !strings.Contains(got.Reason, want) {
			t.Errorf("on %v the hint is %q, %v; want %q in it", grid, got.Reason, err, want)
		}
	}
}
