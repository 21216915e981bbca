package twenty48_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"quartet/rules/twenty48"
)

// drawn reads a board: rows apart by line breaks or slashes, and a dot for an empty box.
func drawn(picture string) (rows [][]int) {
	for _, line := range strings.FieldsFunc(strings.TrimSpace(picture), func(r rune) bool { return r == '\n' || r == '/' }) {
		var row []int
		for box := range strings.FieldsSeq(line) {
			value, _ := strconv.Atoi(box)
			row = append(row, value)
		}
		rows = append(rows, row)
	}
	return rows
}

func newGrid(t *testing.T, rows [][]int) twenty48.Grid {
	grid, err := twenty48.NewGrid(rows)
	if err != nil {
		t.Fatalf("%v: %v", rows, err)
	}
	return grid
}

func TestAGridHoldsItsRows(t *testing.T) {
	rows := drawn(`
		2  .  131072
		4  8  .
		.  .  16`)
	grid := newGrid(t, rows)
	if !reflect.DeepEqual(grid.Rows(), rows) || grid.Size() != 3 || grid.Largest() != 131072 {
		t.Errorf("the grid is %v, of size %d, with largest tile %d", grid.Rows(), grid.Size(), grid.Largest())
	}
	if got := grid.At(1, 0); got != (twenty48.Box{Value: 4}) {
		t.Errorf("row 1, column 0 has %+v", got)
	}
	for _, outside := range [][2]int{{0, 3}, {1, -1}, {-1, 0}, {3, 0}, {99, 99}} {
		if got := grid.At(outside[0], outside[1]); got != (twenty48.Box{}) {
			t.Errorf("%v is outside, but has %+v", outside, got)
		}
	}
}

func TestABadGridNamesItsFault(t *testing.T) {
	for picture, want := range map[string]string{
		"":                                  "from 3 to 6, not 0",
		"2 . / . .":                         "from 3 to 6, not 2",
		"2/2/2/2/2/2/2":                     "from 3 to 6, not 7",
		"2 . . / . . / . . .":               "row 1 has 2 boxes, not 3",
		"2 . . / . . . / . . . .":           "row 2 has 4 boxes, not 3",
		". . . / . . 6 / . . .":             "has 6 at row 1, column 2",
		"1 . . / . . . / . . .":             "has 1 at row 0, column 0",
		"-2 . . / . . . / . . .":            "has -2 at row 0, column 0",
		"2199023255552 . . / . . . / . . .": "from 2 to 2^40",
	} {
		if _, err := twenty48.NewGrid(drawn(picture)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", picture, err, want)
		}
	}
}
