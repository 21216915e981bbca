package model

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/app/day"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
	"quartet/rules/mines"
)

func begin(t *testing.T, setup any, moves ...string) *Position {
	t.Helper()
	data, err := json.Marshal(setup)
	if err != nil {
		t.Fatal(err)
	}
	line, err := session.NewTimeline(Rules(), game.Record{Game: "mines", Setup: data, Seed: "seed", Moves: moves})
	if err != nil {
		t.Fatal(err)
	}
	return line.At(line.Len())
}

func newGame(t *testing.T, options string) *Position {
	t.Helper()
	setup, _, err := newSetup(t.Context(), session.Request{Options: []byte(options), Seed: "seed"})
	if err != nil {
		t.Fatalf("%s: %v", options, err)
	}
	return begin(t, setup)
}

func given(layout ...string) mines.Setup { return mines.Setup{Mode: mines.Classic, Layout: layout} }

func TestOptionsChooseAMode(t *testing.T) {
	for _, c := range []struct{ options, mode string }{
		{``, "campo-1"},
		{`{"level": 3}`, "campo-3"},
		{`{"mode": "campo", "layout": ["*.."]}`, "campo-3x1-1"},
		{`{"mode": "classic"}`, "classic-9x9-10-ng"},
		{`{"width": 30, "height": 16}`, "classic-30x16-99-ng"},
		{`{"width": 7, "height": 7, "mines": 16}`, "classic-7x7-16-ng"},
		{`{"width": 16, "height": 16, "noGuess": false}`, "classic-16x16-40"},
		{`{"width": 9, "height": 9, "mines": 11}`, "classic-9x9-11"},
		{`{"layout": ["*.", ".*"]}`, "classic-2x2-2"},
	} {
		if mode := newGame(t, c.options).Outcome().Mode; mode != c.mode {
			t.Errorf("%s: got %s, want %s", c.options, mode, c.mode)
		}
	}
}

func TestAnotherGameIsOfTheSameMode(t *testing.T) {
	for _, options := range []string{`{"level": 2}`, `{"mode": "classic"}`, `{"mode": "classic", "noGuess": false}`, `{"layout": ["*.."]}`} {
		first := newGame(t, options)
		again, _ := json.Marshal(first.Options())
		if got, want := newGame(t, string(again)).Outcome().Mode, first.Outcome().Mode; got != want {
			t.Errorf("%s: %s was followed by %s", options, want, got)
		}
	}
}

func TestBadOptionsNameTheCause(t *testing.T) {
	for options, cause := range map[string]string{
		`{"mode": "easy"}`:                         `"easy" is not a mode`,
		`{"level": 0}`:                             "level must be from 1 to 3",
		`{"mode": "classic", "level": 1}`:          `level goes with mode "campo"`,
		`{"mode": "campo", "width": 5}`:            "takes a level",
		`{"mode": "campo", "noGuess": true}`:       "no clues",
		`{"width": 0}`:                             "width must be from 1 to 100",
		`{"height": 101}`:                          "height must be from 1 to 100",
		`{"width": 3, "height": 3, "mines": 9}`:    "mines must be from 1 to 8",
		`{"width": 2.5}`:                           "width: expected a whole number",
		`{"layout": []}`:                           "no rows",
		`{"layout": ["*.", "."]}`:                  "row 1 of the layout",
		`{"layout": ["*."], "mines": 2}`:           "has 1 mines",
		`{"layout": ["*."], "noGuess": true}`:      "played as given",
		`{"bombs": 3}`:                             "unknown option",
		`{"width": 9000000000000, "height": 9000}`: "width must be from 1 to 100",
	} {
		if _, _, err := newSetup(t.Context(), session.Request{Options: []byte(options)}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error with %q", options, err, cause)
		}
	}
}

func TestTheRecordCarriesTheLayout(t *testing.T) {
	if campo := newGame(t, ""); strings.Count(strings.Join(campo.Board.Layout, ""), "*") != 16 {
		t.Errorf("Campo Minato begins with the layout %q", campo.Board.Layout)
	}

	at := newGame(t, `{"mode": "classic", "noGuess": false}`)
	if flag, setup, err := Rules().Validate(t.Context(), at, "seed", "FLAG 0  0"); err != nil || setup != nil || flag != "flag 0 0" {
		t.Errorf("a flag is validated as %+v, %v", flag, err)
	}
	if _, _, err := Rules().Validate(t.Context(), at, "seed", "open 9 0"); err == nil {
		t.Error("a first click outside the board is validated")
	}
	first, laid, err := Rules().Validate(t.Context(), at, "seed", "open 2 5")
	if err != nil {
		t.Fatal(err)
	}
	undone, start := begin(t, laid), mines.Cell{Row: 2, Column: 5}
	if marked := undone.MarkedStart(); marked == nil || *marked != start || undone.Board.Layout == nil {
		t.Errorf("the first click settles %+v", undone.Board)
	}
	if _, again, _ := Rules().Validate(t.Context(), undone, "seed", "open 0 0"); again != nil {
		t.Error("undo has the mines laid again")
	}
	played := begin(t, laid, first)
	if got := begin(t, played.setupToShare()); !slices.Equal(got.Rows(), played.Rows()) || got.Moves() != 0 {
		t.Errorf("the shared start begins as %q, want %q", got.Rows(), played.Rows())
	}
}

func TestAPuzzleIsNeverWonAtItsStart(t *testing.T) {
	setup := given("*.")
	setup.Start = &mines.Cell{Column: 1}
	if begin(t, begin(t, setup, "open 0 1").setupToShare()).Over() {
		t.Error("the shared start is over before its first move")
	}
}

// A day's board must never change: players compare their times on it.
func TestDailyBoardIsPinned(t *testing.T) {
	want := []string{
		"..*.....*.......",
		"..*.....*.......",
		".*...*..........",
		"....*...*.......",
		"*.....*......**.",
		"..........*.....",
		".....*.*..**...*",
		"................",
		".*.....**..**...",
		"............*...",
		".....***......**",
		"*.............*.",
		"..*...........*.",
		"...***..........",
		".....*...**.....",
		"*...............",
	}
	for _, options := range []string{``, `{"level": 3}`, `{"width": 30, "height": 16, "noGuess": false}`} {
		setup, assisted, err := newSetup(t.Context(), session.Request{Options: []byte(options), Seed: "daily 2026-01-01", Daily: new(day.First)})
		if err != nil || assisted {
			t.Fatalf("%s: assisted %v, error %v", options, assisted, err)
		}
		at := begin(t, setup)
		if !slices.Equal(at.Layout(), want) || *at.Board.Start != (mines.Cell{Row: 9, Column: 3}) {
			t.Errorf("%s: the board is %#v from %#v", options, at.Layout(), *at.Board.Start)
		}
		if at.Outcome().Mode != "classic-16x16-40-ng" || at.Score() == 0 {
			t.Errorf("%s: the game begins as %+v", options, at.Outcome())
		}
	}
}

func TestPortraitDailyIsPinned(t *testing.T) {
	// The sum covers the start and the layout of each day of a year.
	year := sha256.New()
	var first mines.Setup
	for d := day.First + 364; d >= day.First; d-- {
		setup, _, err := newSetup(t.Context(), session.Request{Options: saved.Encode(DailyOptions(PortraitDaily)), Seed: "daily " + d.String(), Daily: &d})
		if err != nil {
			t.Fatal(err)
		}
		at := begin(t, setup)
		if got := at.Outcome(); got.Mode != PortraitDaily || got.Score == 0 || got.Over {
			t.Errorf("%s begins as %+v", d, got)
		}
		first = at.Board
		fmt.Fprintln(year, *first.Start, first.Layout)
	}
	want := []string{
		"..........",
		"..*.......",
		"*.*.......",
		"**.*..**.*",
		".........*",
		".*..*.....",
		"...**....*",
		"..**......",
		".......***",
		"....*....*",
		"..........",
		".*..*.....",
		"..........",
		"..........",
	}
	if !slices.Equal(first.Layout, want) || *first.Start != (mines.Cell{Row: 8, Column: 0}) {
		t.Errorf("the first day is %#v from %#v", first.Layout, *first.Start)
	}
	if got := fmt.Sprintf("%.8x", year.Sum(nil)); got != "deb727aed8f8a367" {
		t.Errorf("the first year sums to %s", got)
	}
}

func TestStateShowsTheClockAsThePageDoes(t *testing.T) {
	seconds := func(at *Position) any { return at.State("", 12_349)["seconds"] }
	if got := seconds(begin(t, given("*.."))); got != 12 {
		t.Errorf("under way: %v", got)
	}
	if got := seconds(begin(t, given("*.."), "open 0 0")); got != 12.349 {
		t.Errorf("over: %v", got)
	}
	if got := seconds(newGame(t, "")); got != nil {
		t.Errorf("in Campo Minato: %v", got)
	}
}
