package mines_test

import (
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/store"
)

// wall is a board with a 3BV of 3: the opening on the left, and the two cells behind the mines.
const wall = `{"mode": "classic", "layout": ["...*.", "...*."]}`

// clickThrough makes a click every 250 ms.
func clickThrough(tab *apptest.Tab, clicks ...string) *apptest.Tab {
	for _, click := range clicks {
		tab.Play("mines", click).Device.Wait(250 * time.Millisecond)
	}
	return tab
}

func TestEveryClickIsKeptAndTravels(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/mines")
	tab.Await("mines.start", wall)
	clickThrough(tab, "open 0 0", "chord 0 2", "flag 0 3", "open 0 3")
	tab.Await("mines.move", `"open 0 0"`) // a script's is not counted
	tab = clickThrough(tab.Reload(), "open 0 4", "flag 0 4", "open 1 4")
	d.Check("the console's moves", apptest.Decode[struct{ Moves int }](tab, "mines.state").Moves, 4)

	own := d.Exported()[0]
	d.Check("the log", own.Log, "{[0 500 750 1250] [{1 250 chord 0 2} {2 750 open 0 3} {3 1000 flag 0 4}] true}")
	d.Check("the history", d.Results("mines")[0].Effort, store.Effort{Work: 3, Clicks: 7, Flags: 1})

	friend := apptest.NewDevice(t)
	friend.Open(apptest.Decode[string](tab, "mines.link"))
	theirs := friend.Exported()[0]
	d.Check("the linked log", theirs.Log, own.Log)
	d.Check("its time and effort", []any{theirs.Millis, theirs.Effort}, []any{1250, own.Effort})
	d.Check("it is theirs, and counts", []bool{theirs.Friend().Theirs, theirs.Result().Counts()}, "[true false]")
}
