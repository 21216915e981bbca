package store_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/rules/game"
)

// Games begin, go on, end, go two ways and arrive late. The tally and the lists, which
// are kept up as that happens, must be what adding up every exported result gives.
func TestTalliesAndListsMatchASlowCount(t *testing.T) {
	for seed := range 25 {
		d, chance := apptest.NewDevice(t), game.NewChance(strconv.Itoa(seed))
		tab := d.Open("/credits")
		var played []saved.Attempt
		for step := range 120 {
			a := saved.Attempt{ID: d.NewID(), Record: game.Record{Game: "word", Setup: []byte(`{}`)}}
			a.Purpose, a.Began = []saved.Purpose{saved.Free, saved.Daily, saved.Challenge}[chance.IntN(3)], "2026-03-01"
			if len(played) > 0 && chance.IntN(2) == 0 {
				a = played[chance.IntN(len(played))].Copy()
			}
			if a.Over {
				continue
			}
			a.Push(strconv.Itoa(chance.IntN(2)))
			a.Outcome = saved.OutcomeOf("en-5", []game.Status{game.Playing, game.Won, game.Lost}[chance.IntN(3)], a.Played)
			a.Updated = max(a.Updated+1, int64(1000+10*step-chance.IntN(2)*chance.IntN(300)))
			played = append(played, a)
			tab.Store.Save(a.Copy())

			d.Wait(time.Duration(chance.IntN(2)) * store.CommitDelay)
			if chance.IntN(20) == 0 {
				tab = tab.Reload()
			}
			if chance.IntN(15) == 0 {
				checkCounts(tab)
			}
		}
		checkCounts(tab)
	}
}

func checkCounts(tab *apptest.Tab) {
	d := tab.Device
	d.Helper()
	d.Wait(store.CommitDelay) // for the commit
	d.Wait(store.CommitDelay) // and for any recount
	var all []saved.Result
	for _, line := range d.Exported() {
		all = append(all, line.Result())
	}
	slices.SortFunc(all, func(a, b saved.Result) int { return cmp.Or(cmp.Compare(b.Updated, a.Updated), cmp.Compare(a.ID, b.ID)) })

	var want saved.Tally
	for _, r := range slices.Backward(all) {
		want.Add(r, nil)
	}
	got := tab.Store.Tally("word", "en-5")
	for _, t := range []saved.Tally{got, want} { // a game's score on its way up leaves a low that nothing shows
		if s, ok := t.Series[saved.HighScore]; ok {
			s.Low = 0
			t.Series[saved.HighScore] = s
		}
	}
	d.Check("the tally", got, want)

	only := func(keep func(saved.Result) bool) []saved.Result {
		return slices.DeleteFunc(slices.Clone(all), func(r saved.Result) bool { return !keep(r) })
	}
	for list, want := range map[store.List][]saved.Result{
		store.History("word", "en-5", 10):  all[:min(len(all), 10)],
		store.Dailies("word"):              only(func(r saved.Result) bool { return r.Purpose == saved.Daily }),
		store.OpenChallenges("word", 1000): only(func(r saved.Result) bool { return r.Purpose == saved.Challenge && r.UnderWay() }),
	} {
		tab.Wait(func(ctx context.Context) {
			got, err := tab.Store.ReadResults(ctx, list)
			d.Check(fmt.Sprint(list), []any{got, err}, []any{want, nil})
		})
	}
}
