package mines_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"quartet/rules/mines"
)

func classic(width, height, count int) mines.Setup {
	return mines.Setup{Mode: mines.Classic, Width: width, Height: height, Mines: count}
}

func TestLevels(t *testing.T) {
	for level, side := range map[int]int{1: 10, 2: 9, 3: 7} {
		if s, err := mines.Level(level); err != nil || s.Mode != mines.Campo || s.Width != side || s.Height != side || s.Mines != 16 {
			t.Errorf("level %d is %+v, %v", level, s, err)
		}
	}
	for _, level := range []int{0, 4} {
		if _, err := mines.Level(level); err == nil || !strings.Contains(err.Error(), "level must be from 1 to 3") {
			t.Errorf("level %d gives %v", level, err)
		}
	}
}

func TestAnImpossibleSizeOrCountGivesTheRange(t *testing.T) {
	for want, setup := range map[string]mines.Setup{
		"width must be from 1 to 100, not 0":    classic(0, 9, 10),
		"width must be from 1 to 100, not 101":  classic(101, 9, 10),
		"height must be from 1 to 100, not -1":  classic(9, -1, 10),
		"height must be from 1 to 100, not 101": classic(9, 101, 10),
		"height must be from 2 to 100, not 1":   classic(1, 1, 1),
		"mines must be from 1 to 80, not 0":     classic(9, 9, 0),
		"mines must be from 1 to 80, not 81":    classic(9, 9, 81),
		"mines must be from 1 to 3, not 0":      given(mines.Classic, ".. .."),
		"mines must be from 1 to 3, not 4":      given(mines.Classic, "** **"),
	} {
		_, err := mines.New(setup, "")
		if _, ok := errors.AsType[*mines.RangeError](err); !ok || err.Error() != want {
			t.Errorf("%+v gives %v, want the RangeError %q", setup, err, want)
		}
	}
}

func TestABadSetupNamesItsFault(t *testing.T) {
	const badStart = "the start must be a safe cell"
	layout := []string{"*..", "..."}
	for _, test := range []struct {
		setup mines.Setup
		want  string
	}{
		{mines.Setup{}, `"" is not a mode`},
		{mines.Setup{Mode: mines.Campo, Layout: layout, NoGuess: true}, "no no-guess board in Campo Minato"},
		{given(mines.Classic, "*.. .."), "row 1 of the layout has 2 cells, not 3"},
		{given(mines.Classic, "*.. .x."), "row 1 of the layout has 'x'"},
		{given(mines.Classic, "*å. ..."), "row 0 of the layout has 'å'"},
		{mines.Setup{Mode: mines.Classic, Layout: []string{}}, "width must be"},
		{mines.Setup{Mode: mines.Classic, Layout: layout, Height: 3}, "has 2 rows, not 3"},
		{mines.Setup{Mode: mines.Classic, Layout: layout, Width: 4}, "has 3 cells, not 4"},
		{mines.Setup{Mode: mines.Classic, Layout: layout, Mines: 2}, "has 1 mines, not 2"},
		{mines.Setup{Mode: mines.Classic, Layout: layout, Height: 3, Start: &mines.Cell{Row: 2}}, "has 2 rows, not 3"},
		{mines.Setup{Mode: mines.Classic, Layout: layout, Opened: true}, badStart},
		{mines.Setup{Mode: mines.Classic, Layout: layout, Start: &mines.Cell{}}, badStart},
		{mines.Setup{Mode: mines.Classic, Layout: layout, Start: &mines.Cell{Row: 2}}, badStart},
		{mines.Setup{Mode: mines.Classic, Width: 3, Height: 3, Mines: 1, Start: &mines.Cell{}}, badStart},
	} {
		if _, err := mines.New(test.setup, ""); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%+v gives %v, want %q", test.setup, err, test.want)
		}
	}
}

func TestALayoutGivesTheSizeAndCount(t *testing.T) {
	g := play(t, given(mines.Classic, yard), "")
	if s := g.Setup(); s.Width != 5 || s.Height != 4 || s.Mines != 3 || !slices.Equal(g.Layout(), strings.Fields(yard)) {
		t.Errorf("the setup is %+v, laid as %v", s, g.Layout())
	}
}

func TestAGameCanBeginWithItsStartOpen(t *testing.T) {
	for opened, want := range map[bool]int{false: 0, true: 6} {
		setup := given(mines.Classic, yard)
		setup.NoGuess, setup.Start, setup.Opened = true, &mines.Cell{Column: 4}, opened
		if g := play(t, setup, ""); g.Score() != want || g.Moves() != 0 {
			t.Errorf("opened %t: %d cells are open at move %d, want %d at move 0", opened, g.Score(), g.Moves(), want)
		}
	}
}

func TestAGameSharesNoMemoryWithItsCaller(t *testing.T) {
	setup := given(mines.Classic, "*..")
	setup.Start = &mines.Cell{Column: 2}
	g := play(t, setup, "")
	for _, s := range []mines.Setup{setup, g.Setup()} {
		s.Layout[0], s.Start.Column = "..*", 0
	}
	if s := g.Setup(); s.Layout[0] != "*.." || s.Start.Column != 2 {
		t.Errorf("the setup became %v from %v", s.Layout, s.Start)
	}
}
