package mines

import (
	"slices"
	"testing"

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
