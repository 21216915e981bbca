package catalog_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/app/address"
	"quartet/app/apptest"
	"quartet/app/day"
	"quartet/app/features/devices/parcel"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/rules/game"
)

var dailyNames = []string{"word", "mines", "twenty48"}

// sampleGames plays each daily game to its different ends, for histories to be made of.
func sampleGames(t *testing.T) map[string][]saved.Attempt {
	samples := map[string][]saved.Attempt{}
	play := func(path string, moves func(*apptest.Tab)) {
		tab := newDevice(t).Open("/").Click(path)
		moves(tab)
		a := tab.Device.Exported()[0]
		samples[a.Game] = append(samples[a.Game], a)
	}
	wrong := []string{"xylem", "risks", "moody", "quaff", "jumpy"}
	for n := range len(wrong) + 1 {
		play("daily-word", func(tab *apptest.Tab) { winWord(tab, wrong[:n:n]...) })
	}
	play("daily-word", func(tab *apptest.Tab) { loseWord(tab) })
	play("daily-twenty48", func(tab *apptest.Tab) { lose2048(tab.Visit("/2048?daily&mode=4")) })
	play("daily-twenty48", sprint)
	play("daily-mines", func(tab *apptest.Tab) { sweep(tab, "*") })
	play("daily-mines", func(tab *apptest.Tab) { sweep(tab, ".") })
	return samples
}

// sprint plays the coach's moves as the player's own, until the game is won or lost.
func sprint(tab *apptest.Tab) {
	for {
		state := apptest.Decode[struct {
			Status game.Status
			Grid   json.RawMessage
		}](tab, "twenty48.state")
		if state.Status != game.Playing {
			return
		}
		tab.Play("twenty48", apptest.Decode[string](tab, "twenty48.best", string(state.Grid)))
	}
}

// sweep opens the cells that have a mark in the layout, until the game is over.
func sweep(tab *apptest.Tab, mark string) {
	var setup struct{ Layout []string }
	tab.Device.Must(json.Unmarshal(recordOf(tab, "mines").Setup, &setup))
	for row, cells := range setup.Layout {
		for column := range cells {
			if cells[column:column+1] == mark {
				tab.Play("mines", fmt.Sprintf("open %d %d", row, column))
			}
		}
	}
}

// A life draws the games of one player.
type life struct {
	*rand.Rand
	samples map[string][]saved.Attempt
}

// game returns a try at a day's game. A few are helped, and a few late.
func (l life) game(name string, d day.Day) saved.Attempt {
	a := l.samples[name][l.IntN(len(l.samples[name]))]
	a.Daily, a.Millis = d.String(), 20_000+l.IntN(200_000)
	switch l.IntN(40) {
	case 0:
		a.Assisted, a.UnaidedStatus = true, game.Playing
	case 1:
		d++
	}
	a.Began, a.Updated = d.String(), d.Time().UnixMilli()+l.Int64N(aDay.Milliseconds())
	a.ID = a.Start().ID()
	return a
}

// deviceOn returns a device on a day that has some games.
func deviceOn(t *testing.T, today day.Day, lines []saved.Attempt) *apptest.Tab {
	d := newDevice(t)
	d.SetClock(today.Time().Add(23 * time.Hour))
	tab := d.Open("/credits")
	var batch store.Batch
	for _, a := range lines {
		batch.Games = append(batch.Games, saved.GameOf(a))
	}
	tab.Wait(func(ctx context.Context) {
		_, err := tab.Store.Merge(batch).Wait(ctx)
		d.Must(err)
		d.Must(tab.Store.FinishMerging(ctx))
	})
	return tab
}

// allFigures returns a tab's streaks, totals, distribution of guesses and records.
func allFigures(tab *apptest.Tab) string {
	var figures strings.Builder
	for _, name := range dailyNames {
		fmt.Fprintln(&figures, name, dailyFigures(tab, name))
		for _, mode := range slices.Sorted(slices.Values(tab.Store.Modes(name))) {
			tally, measure := tab.Store.Tally(name, mode), tab.Site.Entry(name).Info().Stats.Measure(mode)
			best, _ := tally.Best(measure)
			fmt.Fprintln(&figures, mode, tally.Played, tally.Won, best)
			if name == "word" {
				fmt.Fprintln(&figures, tally.WinsByMoves)
			}
		}
	}
	return figures.String()
}

func TestThreeYearsOfDailyGamesTravelInOneLink(t *testing.T) {
	l, today := life{rand.New(rand.NewPCG(1, 0)), sampleGames(t)}, day.Day(3*365)
	var lines []saved.Attempt
	for d := range today + 1 {
		for _, name := range dailyNames {
			lines = append(lines, l.game(name, d))
		}
	}
	old, fresh := deviceOn(t, today, lines), deviceOn(t, today, nil)
	url := transferLink(old.Visit("/devices").Lacks("only by file"))
	if len(url) > parcel.MaxLink {
		t.Errorf("the link has %d characters", len(url))
	}
	fresh.Device.Check("the figures", allFigures(scan(fresh, url)), allFigures(old))
	fresh.Visit("/stats?game=mines&show=60").Shows("Played on another device").Lacks("· 0.0").Lacks("· 0 moves")
	fresh.Visit("/stats?game=twenty48&mode=4&show=60").Lacks("· 0 points")
	fresh.Visit("/stats?game=twenty48&mode=sprint&show=60").Shows("Won").Lacks("· 0 moves")
	fresh.Device.Check("taken back", allFigures(takeBack(fresh)), allFigures(deviceOn(t, today, nil)))
}

// A message is a link or a file, as a device sent it at some time.
type message struct {
	url  string
	file []byte
}

func send(tab *apptest.Tab, byFile bool) message {
	if byFile {
		return message{file: tab.Export()}
	}
	return message{url: transferLink(tab)}
}

func (m message) deliver(tab *apptest.Tab) {
	if m.file != nil {
		tab.Device.Must(importInto(tab, m.file))
		return
	}
	tab.Wait(func(ctx context.Context) {
		_, err := tab.Site.ReceiveDevice(ctx, address.Parse(m.url).Link)
		tab.Device.Must(err)
	})
}

// histories deals a player's games out to three devices. With clashes, some days are played on two of them.
func (l life) histories(days day.Day, clashes bool) (on [3][]saved.Attempt) {
	for d := range days {
		for _, name := range dailyNames {
			device := l.IntN(3)
			if l.IntN(12) > 0 {
				on[device] = append(on[device], l.game(name, d))
			}
			if clashes && l.IntN(8) == 0 {
				on[(device+1)%3] = append(on[(device+1)%3], l.game(name, d))
			}
		}
	}
	for device := range on { // and a free game that holds a record
		a := l.game("mines", 0)
		a.ID, a.Purpose, a.Daily, a.Millis = fmt.Sprint("free", device), saved.Free, "", 1000+device
		if a.Status == game.Won && !a.Assisted {
			on[device] = append(on[device], a)
		}
	}
	return on
}

func TestThreeDevicesEndAlikeByLinksAndFilesInAnyOrder(t *testing.T) {
	samples := sampleGames(t)
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			l := life{rand.New(rand.NewPCG(seed, 0)), samples}
			days, clashes := day.Day(5+l.IntN(10)), seed%2 == 1
			if seed < 2 { // so long that most days lose their detail
				days = 90
			}
			histories := l.histories(days, clashes)
			whole := deviceOn(t, days, slices.Concat(histories[:]...))
			var tabs []*apptest.Tab
			for _, lines := range histories {
				tabs = append(tabs, deviceOn(t, days, lines))
			}

			sent := gossip(l, tabs)
			checkOrderDoesNotMatter(t, l, days, histories[0], sent)

			exchangeAll(tabs, false)
			for _, tab := range tabs {
				if !clashes { // then each device keeps its own game until a file settles it
					tab.Device.Check("by links", dailyTotals(tab), dailyTotals(whole))
				}
			}
			exchangeAll(tabs, true)
			for _, tab := range tabs {
				sent[l.IntN(len(sent))].deliver(tab)
				tab.Device.Check("by files", allFigures(tab), allFigures(whole))
				tab.Device.Check("after a reload", allFigures(tab.Reload()), allFigures(whole))
			}
		})
	}
}

func dailyTotals(tab *apptest.Tab) (all string) {
	for _, name := range dailyNames {
		all += dailyFigures(tab, name)
	}
	return all + fmt.Sprint(tab.Store.Tally("word", "en-5").WinsByMoves)
}

// gossip has devices send, and take old and new messages at random. No link may lower a figure.
func gossip(l life, tabs []*apptest.Tab) (sent []message) {
	for range 8 {
		sent = append(sent, send(tabs[l.IntN(3)], l.IntN(3) == 0))
		tab, m := tabs[l.IntN(3)], sent[l.IntN(len(sent))]
		before := apptest.Decode[map[string]int](tab, "daily", `"word"`)
		m.deliver(tab)
		for name, after := range apptest.Decode[map[string]int](tab, "daily", `"word"`) {
			if m.file == nil && after < before[name] {
				tab.Device.Errorf("a link has lowered %s from %d to %d", name, before[name], after)
			}
		}
	}
	return sent
}

func checkOrderDoesNotMatter(t *testing.T, l life, today day.Day, own []saved.Attempt, sent []message) {
	inOrder, shuffled := deviceOn(t, today, own), deviceOn(t, today, own)
	for _, m := range sent {
		m.deliver(inOrder)
	}
	for _, i := range append(l.Perm(len(sent)), l.IntN(len(sent))) {
		sent[i].deliver(shuffled)
	}
	shuffled.Device.Check("in another order", allFigures(shuffled), allFigures(inOrder))
}

// exchangeAll has the news go round, from device to device.
func exchangeAll(tabs []*apptest.Tab, byFile bool) {
	for i := range 4 {
		send(tabs[i%3], byFile).deliver(tabs[(i+1)%3])
	}
}
