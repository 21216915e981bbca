package mines

import (
	"encoding/json"
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
	"quartet/rules/mines"
)

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS("../..")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func begin(t *testing.T, setup mines.Setup, moves ...string) *model.Position {
	t.Helper()
	data, err := json.Marshal(setup)
	if err != nil {
		t.Fatal(err)
	}
	line, err := session.NewTimeline(model.Rules(), game.Record{Game: model.Name, Setup: data, Seed: "seed", Moves: moves})
	if err != nil {
		t.Fatal(err)
	}
	return line.At(line.Len())
}

func given(layout ...string) mines.Setup { return mines.Setup{Mode: mines.Classic, Layout: layout} }

var corners = given(
	"*...*",
	".....",
	".....",
	"*...*",
)

func TestMarksAtTheEnd(t *testing.T) {
	lost := begin(t, corners, "flag 0 0", "flag 1 0", "open 0 4")
	if got, want := marksOf(lost), []string{"F...X", "W....", ".....", "*...*"}; !slices.Equal(got, want) {
		t.Errorf("after a loss: %q, want %q", got, want)
	}
	if got, want := marksOf(begin(t, given("*.."), "open 0 2")), []string{"V10"}; !slices.Equal(got, want) {
		t.Errorf("after a win: %q, want %q", got, want)
	}
}

func TestNarration(t *testing.T) {
	at := begin(t, corners)
	for _, step := range []struct{ move, said string }{
		{"open 1 0", "1 at row 2, column 1."},
		{"flag 0 0", "Flag on row 1, column 1. Mines left: 3."},
		{"chord 1 0", "Opened 4 safe cells around row 2, column 1."},
		{"flag 0 0", "Flag off row 1, column 1. Mines left: 4."},
		{"open 0 2", "Opened 9 cells from row 1, column 3."},
		{"open 3 4", "Mine at row 4, column 5."},
	} {
		next, err := at.Play(step.move)
		if err != nil {
			t.Fatal(err)
		}
		if got := narrate(at, step.move, next); got != step.said {
			t.Errorf("%s: said %q, want %q", step.move, got, step.said)
		}
		at = next
	}
}

func TestResults(t *testing.T) {
	lost := begin(t, corners, "open 0 2", "flag 0 0", "open 1 0", "open 3 0")
	for want, r := range map[string]saved.Progress{
		"0.505 s, 2/5, 3.96, 8, 25%": {Millis: 505, Detail: "2-8-0"},
		"0.505 s, 2/5, 3.96":         {Millis: 505}, // from before clicks were counted
		"0.000 s, 2/5, –":            {},
	} {
		var got []string
		for _, figure := range results(lost, saved.Result{Progress: r}) {
			got = append(got, figure.Value)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("the figures are %q, want %s", got, want)
		}
	}
	if got, want := projection(lost, 600), "On pace for 1.5 s."; got != want {
		t.Errorf("the projection is %q, want %q", got, want)
	}
}

func TestALossTellsHowFarThePlayerCame(t *testing.T) {
	for want, moves := range map[string][]string{
		"You hit a mine at once. It happens!": {"open 0 0"},
		"You hit a mine, with 6% cleared.":    {"open 1 0", "open 0 0"},
		"So close! A mine, with 81% cleared.": {"open 0 2", "open 1 0", "open 0 0"},
	} {
		if got := caption(begin(t, corners, moves...), 0); got != want {
			t.Errorf("after %q the caption is %q, want %q", moves, got, want)
		}
	}
}

func TestACustomBoardIsCheckedAtItsField(t *testing.T) {
	for _, c := range []struct {
		size        string
		noGuess     bool
		field, text string
	}{
		{"9x9-75", true, "mines", "too many mines for a board without guessing"},
		{"3x3-1", true, "mines", "a larger board"},
		{"9x9-81", true, "mines", "from 1 to 80"},
		{"0x9-10", true, "width", "from 1 to 100"},
		{"9x101-10", false, "height", "from 1 to 100"},
		{"9x9-75", false, "", ""},
		{"9x9-20", true, "", ""},
	} {
		size, _ := model.ParseSize(c.size)
		if got := faultOf(size.Check(t.Context(), c.noGuess)); got.field != c.field || !strings.Contains(got.text, c.text) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestOnlyCertaintyIsZeroOrAHundred(t *testing.T) {
	for chance, want := range map[float64]int{0: 0, 1e-9: 1, 0.125: 13, 0.9999: 99, 1: 100} {
		if got := model.Percent(chance); got != want {
			t.Errorf("percent(%g) = %d, want %d", chance, got, want)
		}
	}
}

// A link may carry any setup that the rules accept, and not only those that the page deals.
func TestViewsBearUnusualRecords(t *testing.T) {
	for _, at := range []*model.Position{
		begin(t, mines.Setup{Mode: mines.Campo, Width: 100, Height: 1, Mines: 99}),
		begin(t, mines.Setup{Mode: mines.Campo, Layout: []string{"*."}, Start: &mines.Cell{Column: 1}, Opened: true}),
		begin(t, mines.Setup{Mode: mines.Classic, Layout: []string{"*."}, Start: &mines.Cell{Column: 1}, Opened: true}),
		begin(t, mines.Setup{Mode: mines.Classic, Width: 1, Height: 9, Mines: 4}, "flag 0 0", "open 4 0"),
		begin(t, mines.Setup{Mode: mines.Classic, Width: 2, Height: 2, Mines: 1, NoGuess: true}, "flag 0 0", "flag 0 1"),
	} {
		html := app.HTMLString(newBoard(at))
		if got, want := strings.Count(html, `role="cell"`), at.Board.Width*at.Board.Height; got != want {
			t.Errorf("%+v is drawn with %d cells, want %d", at.Board, got, want)
		}
		shared := shareText(at, saved.Result{Progress: saved.Progress{Outcome: at.Outcome()}}, false)
		words := shared.Score + shared.Squares + shared.Sentence + caption(at, 0) + modeName(at.Outcome().Mode) + results(at, saved.Result{})[2].Value
		if strings.Contains(words, "{") || strings.Contains(words, "mines.") || strings.Contains(words, "NaN") {
			t.Errorf("%+v is put as %q", at.Board, words)
		}
	}
}

func TestModeNames(t *testing.T) {
	for mode, want := range map[string]string{
		"campo-1":             "Campo Minato · Level 1 · 10×10",
		"campo-3":             "Campo Minato · Level 3 · 7×7",
		"campo-3x1-1":         "Campo Minato · 3×1 · 1 mine",
		"classic-9x9-10-ng":   "Beginner · 9×9 · no guessing",
		"classic-30x16-99-ng": "Expert · 30×16 · no guessing",
		"classic-7x7-16-ng":   "7×7 · 16 mines · no guessing",
		"classic-8x8-10":      "Beginner · 8×8",
		"classic-16x16-40":    "Intermediate · 16×16",
		"classic-9x9-11":      "9×9 · 11 mines",
		"classic-2x2-2":       "2×2 · 2 mines",
	} {
		if got := modeName(mode); got != want {
			t.Errorf("%s is called %q, want %q", mode, got, want)
		}
	}
}

func TestOddModesKeepTheirNames(t *testing.T) {
	for _, mode := range []string{"", "-", "campo", "campo-0", "campo-9", "classic-x-", "classic--ng", "4"} {
		if got := modeName(mode); got != mode {
			t.Errorf("%q is called %q", mode, got)
		}
	}
}
