package mines_test

import (
	"fmt"
	"strings"
	"testing"

	"quartet/app/apptest"
	page "quartet/app/games/mines"
	"quartet/app/games/mines/model"
	"quartet/app/shell"
	"quartet/rules/mines"
)

func siteOf(tab *apptest.Tab) page.Site { return tab.Site.Entry("mines").(page.Site) }

// give gives inputs such as "right 0 3".
func give(tab *apptest.Tab, inputs ...string) *apptest.Tab {
	for _, text := range inputs {
		var name string
		var c mines.Cell
		_, err := fmt.Sscan(text, &name, &c.Row, &c.Column)
		tab.Device.Must(err)
		tab.Do("mines", func(s shell.Entry) { page.Input(s.(page.Site), name, c) })
	}
	return tab
}

// lastClick returns the last click of the only game, with "idle " before one that changed nothing.
func lastClick(d *apptest.Device) string {
	g := d.Exported()[0]
	start, err := model.Begin(g.Setup, g.Seed)
	d.Must(err)
	clicks := start.Clicks(g.Moves, g.Log)
	last := clicks[len(clicks)-1]
	if last.Idle {
		return "idle " + last.String()
	}
	return last.String()
}

func TestWhatEachInputDoes(t *testing.T) {
	for _, c := range []struct{ setting, input, click string }{
		{"", "left 0 4", "open 0 4"},
		{"", "left 0 2", "idle chord 0 2"},
		{"", "right 0 2", "idle flag 0 2"},
		{"", "both 0 4", "idle chord 0 4"},
		{"", "space 0 4", "flag 0 4"},
		{"", "space 0 2", "idle chord 0 2"},
		{"mines-click-chords off", "left 0 2", "idle open 0 2"},
		{"mines-click-chords off", "tap 0 2", "idle chord 0 2"},
		{"mines-click-chords off", "both 0 2", "idle chord 0 2"},
		{"flag mode", "tap 0 4", "flag 0 4"},
		{"flag mode", "tap 0 2", "idle chord 0 2"},
		{"flag mode", "enter 0 4", "open 0 4"},
	} {
		d := apptest.NewDevice(t)
		tab := d.Open("/mines")
		tab.Await("mines.start", wall)
		give(tab, "left 0 0")
		switch name, value, ok := strings.Cut(c.setting, " "); {
		case c.setting == "flag mode":
			page.ToggleFlagMode(siteOf(tab))
		case ok:
			tab.Store.Set(name, value)
		}
		give(tab, c.input)
		d.Check(c.input+" with "+c.setting, lastClick(d), c.click)
	}
}

func TestQuestionMarks(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/mines")
	tab.Await("mines.start", wall)
	marks := func() int { return strings.Count(tab.HTML(), `"question mark"`) }
	give(tab, "left 0 0", "right 0 3", "right 0 3")
	d.Check("by default", marks(), 0)

	tab.Store.Set("mines-questions", "on")
	tab = give(tab, "right 0 3", "right 0 3", "right 0 4", "right 0 4").Reload()
	d.Check("after two clicks on each of two cells, and a reload", marks(), 2)
	give(tab, "right 0 3")
	d.Check("after a third", []any{marks(), lastClick(d)}, []any{1, "idle flag 0 3"})
	give(tab, "right 0 3")
	d.Check("a fourth", lastClick(d), "flag 0 3")
	give(tab, "left 0 4")
	d.Check("a marked cell opens", []any{marks(), lastClick(d)}, []any{0, "open 0 4"})
	tab.Await("mines.start", wall)
	d.Check("in the next game", marks(), 0)
}

func TestFlagModeStaysWithItsGame(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/mines")
	tab.Await("mines.start", wall)
	page.ToggleFlagMode(siteOf(give(tab, "tap 0 0")))
	flags := func() int { return strings.Count(tab.HTML(), `aria-label="flag"`) }
	tab = give(tab.Reload(), "tap 0 3")
	tab.Device.Check("flags after a reload", flags(), 1)

	for _, next := range []func(){
		func() { tab.Visit(today) },
		func() { tab.Await("mines.start", wall) },
	} {
		next()
		give(tab, "tap 0 0")
		tab.Device.Check("flags at "+tab.Address(), flags(), 0)
		page.ToggleFlagMode(siteOf(tab))
	}
}
