package referee_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/referee"
	"quartet/app/store"
	"quartet/rules/game"
)

// jostle has three tabs play, start, take back and reload at random. It returns
// every position that a player saw accepted, and every game that is kept, each
// as its seed and moves. Tabs that are asleep hear of the others late, or never.
func jostle(d *device, chance game.Chance, asleep bool) (seen, kept []string) {
	text := func(g *store.Game) string { return g.Seed + ":" + strings.Join(g.Moves, "") }
	tabs := []*tab{d.open(), d.open(), d.open()}
	for range 80 {
		d.wait(time.Second)
		for _, t := range tabs {
			if !asleep || chance.IntN(8) == 0 {
				t.store.Listen()
			}
		}
		i := chance.IntN(len(tabs))
		switch t, action := tabs[i], chance.IntN(10); {
		case action == 0:
			tabs[i] = d.open()
			tabs[i].store.Tidy()
		case action == 1 || t.Game() == nil:
			t.start("")
		case action == 2 && t.Game().Previous != "":
			t.takeBack()
		default:
			err := t.Play(string("abcdw."[chance.IntN(6)]), false)
			if err == nil {
				seen = append(seen, text(t.Game()))
			} else if !errors.Is(err, referee.ErrStale) && !errors.Is(err, game.ErrOver) {
				d.Fatal(err)
			}
		}
	}
	var export struct{ Games []*store.Game }
	d.must(json.Unmarshal(d.Open().Export(), &export))
	for _, g := range export.Games {
		kept = append(kept, text(g))
	}
	return seen, kept
}

func TestJostlingTabsLoseNoMove(t *testing.T) {
	for seed := range 150 {
		seen, kept := jostle(newDevice(t), game.NewChance(strconv.Itoa(seed)), true)
		for _, position := range seen {
			if !slices.ContainsFunc(kept, func(g string) bool { return strings.HasPrefix(g, position) }) {
				t.Fatalf("seed %d: %s is not in %v", seed, position, kept)
			}
		}
	}
}

func TestJostlingTabsKeepEachGameOnce(t *testing.T) {
	for seed := range 150 {
		_, kept := jostle(newDevice(t), game.NewChance(strconv.Itoa(seed)), false)
		seeds := map[string]bool{}
		for _, g := range kept {
			name, _, _ := strings.Cut(g, ":")
			if seeds[name] {
				t.Fatalf("seed %d: %s is twice in %v", seed, name, kept)
			}
			seeds[name] = true
		}
	}
}
