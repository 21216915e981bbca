package catalog_test

import (
	"fmt"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/shell"
)

func TestStatisticsKeepModesApart(t *testing.T) {
	tab := newDevice(t).Open("/2048")
	tab.Await("twenty48.start", `{"size":3,"seed":1}`)
	lose2048(tab)
	score := apptest.Decode[struct{ Score int }](tab, "twenty48.state").Score
	tab.Await("twenty48.undo") // the result stands, and play goes on in an assisted copy
	lose2048(tab.Shows("Assisted"))
	tab.Await("twenty48.start", `{"size":4,"seed":1}`)
	tab.Play("twenty48", "left", "down").Do("twenty48", func(e shell.Entry) { e.Again() })

	tab.Visit("/stats?game=twenty48&mode=4").Shows("Played 0")
	tab.Visit("/stats?game=twenty48&mode=3").Shows(fmt.Sprint("Played 1 Best ", score))
	tab.Device.Check("rows, as the copy made the same last move", strings.Count(tab.HTML(), `id="about-`), 1)
}
