package mines

import (
	"slices"
	"strings"
	"testing"

	"quartet/rules/mines"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// go-app draws a component again only if its exported fields differ, and those are what [app.Match] compares.
func TestAMoveDrawsOnlyTheRowsThatItChanges(t *testing.T) {
	before := marksOf(begin(t, corners, "open 0 1"))
	for move, want := range map[string][]int{"flag 3 4": {3}, "open 1 0": {1}, "open 1 2": {0, 1, 2, 3}} {
		after := (&board{At: begin(t, corners, "open 0 1", move), Live: true}).Render()
		var drawn []int
		for i, marks := range before {
			if app.Match(&row{Index: i, Marks: marks, Live: true}, after, 0, 0, i) != nil {
				drawn = append(drawn, i)
			}
		}
		if !slices.Equal(drawn, want) {
			t.Errorf("%s draws the rows %v, want %v", move, drawn, want)
		}
	}
}

func TestAWaveSpreadsOverTheCellsThatAMoveOpens(t *testing.T) {
	r := &row{Index: 3, Marks: "1..........."}
	r.Render()
	r.Marks, r.Origin = "11000000001.", &mines.Cell{Row: 1, Column: 0}
	var rings []int
	for column := range r.Marks {
		rings = append(rings, r.ring(column, r.look(column)))
	}
	if want := []int{0, 2, 2, 3, 4, 5, 6, 7, 8, 9, 9, 0}; !slices.Equal(rings, want) {
		t.Errorf("the rings are %v, want %v", rings, want)
	}
}

func TestALargeFloodHasOneAnimationAndASmallOneAWave(t *testing.T) {
	for width, wantsWave := range map[int]bool{8: true, 30: false} {
		empty := strings.Repeat(".", width)
		layout := given(empty, empty, empty, empty[2:]+"*.")
		b := &board{Before: begin(t, layout), At: begin(t, layout, "open 0 0"), Live: true}
		drawn := b.Render()
		changed := &row{Marks: marksOf(b.At)[0], Live: true, Origin: &b.Origin}
		hasWave, hasVeil := app.Match(changed, drawn, 0, 0, 0) == nil, strings.Contains(b.classes(), "flooded")
		if hasWave != wantsWave || hasVeil == wantsWave {
			t.Errorf("%d cells open with a wave: %t, with a veil: %t", b.At.Score(), hasWave, hasVeil)
		}
	}
}
