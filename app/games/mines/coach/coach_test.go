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
	"quartet/app/games/mines/coach"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/mines"
)

var server engine.Server

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS("../../..")); err != nil {
		log.Fatal(err)
	}
	coach.Register(&server)
	m.Run()
}

func begin(t *testing.T, setup mines.Setup, seed string) (*model.Position, game.Record) {
	t.Helper()
	data, err := json.Marshal(setup)
	if err != nil {
		t.Fatal(err)
	}
	at, err := model.Begin(data, seed)
	if err != nil {
		t.Fatal(err)
	}
	return at, game.Record{Game: model.Name, Setup: data, Seed: seed}
}

// play plays moves, separated by commas, on a layout whose rows are separated by spaces.
func play(t *testing.T, mode mines.Mode, layout, moves string) (*model.Position, game.Record) {
	t.Helper()
	at, record := begin(t, mines.Setup{Mode: mode, Layout: strings.Fields(layout)}, "")
	record.Moves = strings.Split(moves, ", ")
	at, err := at.Play(record.Moves...)
	if err != nil {
		t.Fatal(err)
	}
	return at, record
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

func hint(t *testing.T, at *model.Position) engine.Advice[*model.Detail] {
	t.Helper()
	advice, err := model.HintJob.Call(t.Context(), &server, at.Visible())
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

// wall has a 1-2-1 on its second row once the top is open.
const wall = "..... ..... .*.*. *...*"

func TestALossIsToldByItsCause(t *testing.T) {
	const why = "A 1-2-1 fits only one way: a mine by each end, and the other cells safe."
	for _, test := range []struct {
		layout, moves string
		want          []string
	}{
		{wall, "open 0 0, open 3 0", []string{
			"You lost on a guess, while the marked 1-2-1 showed a safe cell.", why,
			"Guessing while a cell was safe cost 100 of your points. Next time, check the whole edge of the open area first.",
		}},
		{wall, "open 0 0, open 2 1", []string{"You opened a cell where the marked 1-2-1 showed a mine.", why}},
		{wall, "open 0 0, flag 2 2, chord 1 1", []string{"The crossed-out flag had no mine, so pressing the number beside it opened the real one.", why}},
	} {
		// The first click is free on a board with a marked start.
		_, record := begin(t, mines.Setup{Mode: mines.Classic, Layout: strings.Fields(test.layout), Start: &mines.Cell{}}, "")
		record.Moves = strings.Split(test.moves, ", ")
		_, summary := review(t, record)
		for i, want := range test.want {
			if got := summary.Findings[i]; got.Text != want || got.Move != len(record.Moves) {
				t.Errorf("%s: got %+v, want %q", test.moves, got, want)
			}
		}
	}
}

func TestABetterGuessHasFiguresThatAgree(t *testing.T) {
	_, record := play(t, mines.Classic, "....**. *.*...* .*..... .*..... *.....* **..**. ..**.*.",
		"open 3 3, open 5 2, open 0 2, open 0 1, open 0 3, open 1 1, open 4 1, open 2 0, open 5 3, open 6 5")
	notes, _ := review(t, record)
	if got := notes[len(notes)-1].Reason; !strings.Contains(got, "of the 45 ways the mines could lie, it wins in 17, and yours in 14") || strings.Contains(got, "%") {
		t.Errorf("got %q", got)
	}
}

func TestCampoMinatoHasNoSkill(t *testing.T) {
	_, record := play(t, mines.Campo, "..* ...", "open 0 0, open 1 1, open 0 2")
	if notes, s := review(t, record); notes[0].Grade != "" || s.Skill != nil || s.Luck == nil || !strings.Contains(s.Findings[0].Text, "all luck") {
		t.Errorf("got %+v", s)
	}
}

func TestARashClickLateInAGoodGameLeadsTheReviewAndWeighsOnTheSkill(t *testing.T) {
	for seed := range 50 {
		at, record := begin(t, mines.Setup{Mode: mines.Classic, Width: 16, Height: 16, Mines: 50}, fmt.Sprint(seed))
		for !at.Over() {
			advice := hint(t, at)
			move, rash := advice.Move, -1
			if 4*at.Score() > 3*at.SafeCells() && advice.Detail.Safe != nil {
				chances, err := model.OddsJob.Call(t.Context(), &server, at.Visible())
				if err != nil {
					t.Fatal(err)
				}
				rash = slices.IndexFunc(chances, func(chance float64) bool { return chance > 0.8 && chance < 0.9 })
			}
			if rash >= 0 {
				move = mines.Move{Action: mines.Open, Cell: at.Cell(rash)}.String()
			}
			record.Moves = append(record.Moves, move)
			if at, _ = at.Play(move); rash < 0 {
				continue
			}
			_, s := review(t, record)
			if first := s.Findings[0]; first.Move != len(record.Moves) || !strings.Contains(first.Text, "showed a safe cell") || *s.Skill > 0.85 {
				t.Errorf("got %+v, and a skill of %.2f", s.Findings, *s.Skill)
			}
			return
		}
	}
	t.Fatal("no game had such a click to make")
}

func TestAHintComesInSteps(t *testing.T) {
	at, _ := play(t, mines.Classic, wall, "open 0 0")
	got := hint(t, at)
	want := []string{
		"Look at the marked numbers.",
		"A 1-2-1 fits only one way: a mine by each end, and the other cells safe.",
		"Open the circled cell: the marked 1-2-1 proves it safe.",
	}
	if said := slices.Concat(got.Steps, []string{got.Reason}); !slices.Equal(said, want) || got.Move != "open 2 0" {
		t.Errorf("got %q and %q", said, got.Move)
	}
	where, why := got.Detail.AtStep(0, 2), got.Detail.AtStep(1, 2)
	if !slices.Equal(where.Clues, []int{6, 7, 8}) || where.Mines != nil || !slices.Equal(why.Mines, []int{11, 13}) || why.Safe != nil || why.Better != nil {
		t.Errorf("the steps mark %+v and %+v", where, why)
	}
}

func TestAFlagInTheWayOfAHintComesOffFirst(t *testing.T) {
	at, _ := play(t, mines.Classic, wall, "open 0 0, flag 2 0")
	if got := hint(t, at); got.Move != "flag 2 0" || !strings.HasPrefix(got.Reason, "Take the flag off") {
		t.Errorf("got %+v", got)
	}
}

// flawed plays a game by the hints, but for one move in ten and every guess, and passes on what the hints say.
func flawed(t *testing.T, seed string, said func(...string)) game.Record {
	t.Helper()
	at, record := begin(t, mines.Setup{Mode: mines.Classic, Width: 9, Height: 9, Mines: 15}, seed)
	for chance := game.NewChance(seed + " clicks"); !at.Over(); {
		advice := hint(t, at)
		said(append(advice.Steps, advice.Reason)...)
		move := advice.Move
		if chance.IntN(10) == 0 || advice.Detail.Safe == nil {
			cell := at.Cell(chance.IntN(81))
			random, _ := at.MoveFor(mines.Open, cell)
			if chance.IntN(3) == 0 {
				random.Action = mines.Flag
			}
			move = random.String()
		}
		record.Moves = append(record.Moves, move)
		at, _ = at.Play(move)
	}
	return record
}

func TestEverySentenceIsWholeInEveryLanguage(t *testing.T) {
	defer i18n.Use(i18n.English)
	broken := regexp.MustCompile(`[{}]|mines\.\w|[^.]$`) // a placeholder, a key, or no full stop
	said := func(sentences ...string) {
		for _, s := range sentences {
			if broken.MatchString(s) {
				t.Errorf("%s: %q", i18n.Current(), s)
			}
		}
	}
	for seed := range 30 {
		i18n.Use(i18n.Languages()[seed%5])
		record := flawed(t, fmt.Sprint(seed), said)
		notes, summary := review(t, record)
		for _, note := range notes {
			if note != nil {
				said(note.Reason)
			}
		}
		for _, f := range summary.Findings {
			if said(f.Text); f.Move > len(record.Moves) || len(summary.Findings) > 3 {
				t.Errorf("game %d: %+v", seed, summary.Findings)
			}
		}
	}
}
