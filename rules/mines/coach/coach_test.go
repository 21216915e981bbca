package coach_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/odds"
)

func Example() {
	position, _ := odds.Parse([]string{
		"11o",
		"...",
		"...",
	}, 2)
	hint, _ := coach.Coach{}.Hint(position, nil)
	fmt.Println("cell", hint.Cell, "is safe by the", hint.Reason, "in cells", hint.Clues)

	review, _ := coach.Coach{}.Judge(position, []int{3}, true, nil)
	fmt.Println("opening cell 3 was a", review.Grade, "with a risk of", review.Risk)
	// Output:
	// cell 5 is safe by the pattern in cells [0 1]
	// opening cell 3 was a blunder with a risk of 0.5
}

// parse reads a position whose rows are separated by spaces.
func parse(t testing.TB, rows string, mines int) odds.Position {
	t.Helper()
	p, err := odds.Parse(strings.Fields(rows), mines)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestHint(t *testing.T) {
	classic, campo := coach.Coach{SafeStart: true}, coach.Coach{NoClues: true}
	for _, test := range []struct {
		name  string
		coach coach.Coach
		rows  string
		mines int
		want  coach.Hint
	}{
		{"first click", classic, "... ...", 2, coach.Hint{Reason: coach.FirstClick}},
		{"first click on a given layout", coach.Coach{}, ".... .... ....", 3, coach.Hint{Reason: coach.Guess, Risk: 0.25}},
		{"no clues", campo, "oo. ...", 1, coach.Hint{Cell: 2, Reason: coach.PureLuck, Risk: 0.25}},
		{"a 0", classic, "0...", 1, coach.Hint{Cell: 1, Reason: coach.Simple, Clues: []int{0}}},
		{"a proven mine, and a wrong flag", classic, "1.1F..", 2, coach.Hint{Cell: 3, Reason: coach.Simple, Clues: []int{0, 2}, Mines: []int{1}}},
		{"1-2", classic, "o12o ....", 2, coach.Hint{Cell: 4, Reason: coach.Pattern, Clues: []int{1, 2}, Mines: []int{7}}},
		{"the count", classic, "1.. ...", 1, coach.Hint{Cell: 2, Reason: coach.MineCount, Clues: []int{0}}},
		{"a coin toss", classic, "1. 1.", 1, coach.Hint{Cell: 1, Reason: coach.Guess, Risk: 0.5}},
	} {
		got, err := test.coach.Hint(parse(t, test.rows, test.mines), nil)
		if err != nil || fmt.Sprintf("%.9v", got) != fmt.Sprintf("%.9v", test.want) {
			t.Errorf("%s: got %+v, %v; want %+v", test.name, got, err, test.want)
		}
	}
}

// These positions have far too many layouts for an exact search.
func TestGuessesOnAnExpertBoard(t *testing.T) {
	for _, test := range []struct {
		name   string
		corner []string
		want   []int
	}{
		{"another corner, as the likeliest to open up", []string{"1"}, []int{29, 450, 479}},
		{"a coin toss that no clue can settle, before any safer cell", []string{".1o", ".3o", "..o", "2oo", "ooo"}, []int{0, 30}},
	} {
		rows := slices.Repeat([]string{strings.Repeat(".", 30)}, 16)
		for i, start := range test.corner {
			rows[i] = start + rows[i][len(start):]
		}
		hint, err := coach.Coach{}.Hint(parse(t, strings.Join(rows, " "), 99), nil)
		if err != nil || hint.Reason != coach.Guess || !slices.Contains(test.want, hint.Cell) {
			t.Errorf("%s: got %+v, %v; want one of %v", test.name, hint, err, test.want)
		}
	}
}

func TestHintErrors(t *testing.T) {
	for rows, want := range map[string]error{"1.": game.ErrOver, "2.": odds.ErrImpossible} {
		if _, err := (coach.Coach{}).Hint(parse(t, rows, 1), nil); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", rows, err, want)
		}
	}
}

func TestABoardTooHardForOdds(t *testing.T) {
	p := parse(t, strings.Repeat(strings.Repeat("..", 20)+" "+strings.Repeat(".3", 20)+" ", 20), 450)
	stop := func() bool { return true }
	if _, err := (coach.Coach{}).Hint(p, stop); !errors.Is(err, odds.ErrTooHard) {
		t.Errorf("with no simple proof: got %v, want ErrTooHard", err)
	}
	p.Cells[41] = 0
	if hint, err := (coach.Coach{}).Hint(p, stop); err != nil || !slices.Equal(hint.Clues, []int{41}) {
		t.Errorf("with a 0: got %+v, %v", hint, err)
	}
	if review, err := (coach.Coach{}).Judge(p, []int{0}, false, stop); err != nil || review.Grade != game.Best {
		t.Errorf("a move beside the 0: got %+v, %v", review, err)
	}
	if _, err := (coach.Coach{}).Judge(p, []int{20}, false, stop); !errors.Is(err, odds.ErrTooHard) {
		t.Errorf("a guess: got %v, want ErrTooHard", err)
	}
}

// around returns a cell and its neighbours.
func around(p odds.Position, cell int) (cells []int) {
	for r := max(cell/p.Width-1, 0); r <= min(cell/p.Width+1, p.Height-1); r++ {
		for c := max(cell%p.Width-1, 0); c <= min(cell%p.Width+1, p.Width-1); c++ {
			cells = append(cells, r*p.Width+c)
		}
	}
	return cells
}

// follow plays a random game by the hints, and shows each to watch.
func follow(t testing.TB, seed, width, height, mines int, watch func(p odds.Position, hint coach.Hint, hit bool)) {
	t.Helper()
	p := parse(t, strings.Repeat(strings.Repeat(".", width)+" ", height), mines)
	chance, mined := game.NewChance(fmt.Sprint(seed)), map[int]int8{}
	for len(mined) < mines {
		mined[1+chance.IntN(len(p.Cells)-1)] = 1
	}
	for range len(p.Cells) - mines {
		hint, err := coach.Coach{SafeStart: true}.Hint(p, nil)
		if err != nil {
			t.Fatal(err)
		}
		if watch(p, hint, mined[hint.Cell] == 1); mined[hint.Cell] == 1 {
			return
		}
		p.Cells[hint.Cell] = 0
		for _, n := range around(p, hint.Cell) {
			p.Cells[hint.Cell] += mined[n]
		}
	}
}

// proves reports whether some of a position's clues prove a cell safe: with
// the position's number of mines if counted, or else with any number.
func proves(p odds.Position, clues []int, cell int, counted bool) bool {
	p.Cells = slices.Clone(p.Cells)
	for i := range p.Cells {
		if p.Cells[i] >= 0 && !slices.Contains(clues, i) {
			p.Cells[i] = odds.Blank
		}
	}
	least, most := 0, len(p.Cells)
	if counted {
		least, most = p.Mines, p.Mines
	}
	for p.Mines = least; p.Mines <= most; p.Mines++ {
		if chances, err := odds.Chances(p, nil); err == nil && chances[cell] > 0 {
			return false
		}
	}
	return true
}

func TestHintsInPlay(t *testing.T) {
	reasons, longest := map[coach.Reason]int{}, 0
	for seed := range 60 {
		follow(t, seed, 7, 6, 9, func(p odds.Position, hint coach.Hint, hit bool) {
			reasons[hint.Reason]++
			longest = max(longest, len(hint.Clues))
			review, err := coach.Coach{SafeStart: true}.Judge(p, []int{hint.Cell}, hit, nil)
			if err != nil || review.Grade != game.Best || review.Skill != 1 || review.Risk != hint.Risk || review.Forced != (hint.Risk > 0) {
				t.Fatalf("%+v: the hint %+v is judged %+v, %v", p, hint, review, err)
			}
			if hint.Reason != coach.FirstClick {
				checkHint(t, p, hint)
			}
		})
	}
	if len(reasons) != 5 || longest < 5 {
		t.Errorf("the games had only the reasons %v, and proofs of up to %d clues", reasons, longest)
	}
}

func checkHint(t *testing.T, p odds.Position, hint coach.Hint) {
	t.Helper()
	chances, err := odds.Chances(p, nil)
	if err != nil || p.Cells[hint.Cell] != odds.Covered || chances[hint.Cell] != hint.Risk {
		t.Fatalf("%+v: %+v disagrees with the odds %v, %v", p, hint, chances, err)
	}
	if hint.Reason == coach.Guess {
		for i, chance := range chances {
			if chance == 0 && p.Cells[i] == odds.Covered {
				t.Fatalf("%+v: a guess, though cell %d is safe", p, i)
			}
		}
		return
	}
	counted := hint.Reason == coach.MineCount
	if !proves(p, hint.Clues, hint.Cell, counted) || counted && proves(p, hint.Clues, hint.Cell, false) {
		t.Fatalf("%+v: %+v is not that kind of proof", p, hint)
	}
	for i := range hint.Clues {
		// A simple proof may be longer than a harder one.
		if hint.Reason != coach.Simple && proves(p, slices.Delete(slices.Clone(hint.Clues), i, i+1), hint.Cell, counted) {
			t.Fatalf("%+v: %+v does not need clue %d", p, hint, hint.Clues[i])
		}
	}
	if slices.ContainsFunc(hint.Mines, func(i int) bool { return chances[i] != 1 }) {
		t.Fatalf("%+v: %+v names a mine that is not certain", p, hint)
	}
}

func TestJudge(t *testing.T) {
	classic, campo := coach.Coach{SafeStart: true}, coach.Coach{NoClues: true}
	for _, test := range []struct {
		name       string
		coach      coach.Coach
		rows       string
		mines      int
		cells      []int
		hit        bool
		grade      game.Grade
		risk, luck float64
		forced     bool
	}{
		{"first click", classic, "... ...", 2, []int{4}, false, game.Best, 0, 0, false},
		{"first click without clues", campo, ".. ..", 1, []int{3}, true, game.Best, 0.25, -0.75, true},
		{"later click without clues", campo, "oo. ...", 1, []int{4}, false, game.Best, 0.25, 0.25, true},
		{"safe cell", classic, "0....", 1, []int{1}, false, game.Best, 0, 0, false},
		{"small needless risk", classic, "0......", 1, []int{4}, false, game.Mistake, 0.2, 0.2, false},
		{"large needless risk", classic, "0...", 1, []int{2}, true, game.Blunder, 0.5, -0.5, false},
		{"certain mine", classic, "1...", 2, []int{1}, true, game.Blunder, 1, 0, true},
		{"lost coin toss", classic, "1. 1.", 1, []int{3}, true, game.Best, 0.5, -0.5, true},
		{"coin toss made early", classic, ".1o0. .1o0.", 1, []int{0}, true, game.Good, 0.5, -0.5, false},
		{"the middle cannot tell the ends apart", coach.Coach{}, "...", 1, []int{1}, false, game.Blunder, 1.0 / 3, 1.0 / 3, true},
		{"safe chord", classic, "0... ....", 1, []int{1, 4, 5}, false, game.Best, 0, 0, false},
		{"chord on a guessed flag", classic, "1F.. ....", 2, []int{4, 5}, false, game.Blunder, 2.0 / 3, 2.0 / 3, true},
		{"chord that cannot miss", classic, "2F.. ....", 3, []int{4, 5}, true, game.Blunder, 1, 0, true},
	} {
		r, err := test.coach.Judge(parse(t, test.rows, test.mines), test.cells, test.hit, nil)
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }
		if err != nil || r.Grade != test.grade || r.Forced != test.forced || (r.Better == nil) != (r.Grade == game.Best) ||
			!near(r.Risk, test.risk) || !near(r.Luck, test.luck) || !near(r.Variance, test.risk*(1-test.risk)) || (r.Outlook == 0) != test.hit {
			t.Errorf("%s: got %+v, %v", test.name, r, err)
		}
	}
}

func TestJudgeNamesTheFault(t *testing.T) {
	p := parse(t, "1.1...", 2)
	for _, test := range []struct {
		cells []int
		hit   bool
		want  string
	}{
		{nil, false, "opens no cell"},
		{[]int{6}, false, "cell 6 is outside"},
		{[]int{-1}, false, "cell -1 is outside"},
		{[]int{2}, false, "column 2 is already open"},
		{[]int{3}, true, "cannot have found a mine"},
		{[]int{1}, false, "must have found a mine"},
	} {
		if _, err := (coach.Coach{}).Judge(p, test.cells, test.hit, nil); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%v: got %v, want %q", test.cells, err, test.want)
		}
	}
}

func BenchmarkExpertGameByHints(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		follow(b, seed, 30, 16, 99, func(odds.Position, coach.Hint, bool) {})
	}
}
