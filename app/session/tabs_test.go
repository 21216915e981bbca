package session_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

func TestTabFollowsAnother(t *testing.T) {
	d := newDevice(t)
	first, second := d.open().play("a"), d.open().play("b")
	d.Check("the first tab", first.word(), "ab")
	first.play("c")
	d.Check("the second tab", second.word(), "abc")
}

func TestStaleTabIsShownTheNewerPosition(t *testing.T) {
	d := newDevice(t)
	first := d.open().play("a")
	second := d.open()
	first.Asleep, second.Asleep = true, true
	first.play("b")
	second.Tab.Play(spelling, "x").Shows("another tab")
	d.Check("after the refusal", second.play("c").word(), "abc")

	d.refuses(first.errorOf(first.Undo()), session.ErrStale)
	d.Hanging = "move-x"
	first.Tab.Play(spelling, "x")
	second.play("d")
	d.Hanging = ""
	d.Settle()
	d.Check("after a slow move", d.open().word(), "abcd")
}

func TestWinCountsOnceWhenAnotherTabStartsAGame(t *testing.T) {
	d := newDevice(t)
	first := d.open().play("w")
	d.open().start("").play("b.")
	first.play("a.")
	d.Check("history", d.history(), "b.* wa.*")
}

func TestTwoTabsCountTheSameTimeOnce(t *testing.T) {
	d := newDevice(t)
	first := d.open().play("a")
	second := d.open()
	d.Wait(5 * time.Second)
	second.must(second.SetVisible(false))
	d.Check("time", first.play(".").Millis(), 5000)
}

func TestErasingInOneTabGivesAnotherANewGame(t *testing.T) {
	d := newDevice(t)
	free, daily := d.open().play("a"), d.openAt(today).play("b")
	d.Must(d.openAt("/settings").Store.Erase())
	d.Settle()
	d.Check("the games", []any{free.word(), daily.word(), daily.Snapshot().Game.Purpose}, []any{"", "", store.Daily})
	d.Check("history", d.history(), "")
}

// jostle has three tabs play, start, take back, change purpose and reload at random. It
// returns every position that a player saw accepted, and every game that is kept, each
// as its seed and moves. Tabs that are asleep hear of the others late, or never.
func jostle(d device, chance game.Chance, asleep bool) (seen, kept []string) {
	tabs := []tab{d.open(), d.open(), d.open()}
	addresses := []string{"/spelling", today, d.linkTo(recordOf(""))}
	for range 60 {
		for _, t := range tabs {
			t.Asleep = asleep && chance.IntN(8) > 0
		}
		d.Wait(time.Second)
		i := chance.IntN(len(tabs))
		switch t, action := tabs[i], chance.IntN(11); {
		case action == 0:
			t.Tab.Close()
			tabs[i] = d.openAt(t.Address())
		case action == 1:
			t.start("")
		case action == 2 && t.Snapshot().Previous != "":
			t.takeBack()
		case action == 3:
			t.visit(addresses[chance.IntN(len(addresses))])
		default:
			t.Session.Play(string("abcdw."[chance.IntN(6)]), session.Player).Finally(func(err error) {
				if record, _ := t.Record(); err == nil {
					seen = append(seen, record.Seed+":"+t.word())
				} else if !errors.Is(err, session.ErrStale) && !errors.Is(err, game.ErrOver) {
					d.Error(err)
				}
			})
			d.Settle()
		}
	}
	for _, g := range d.Exported() {
		kept = append(kept, g.Seed+":"+strings.Join(g.Moves, ""))
	}
	return seen, kept
}

func TestJostlingTabsLoseNoMove(t *testing.T) {
	for seed := range 100 {
		seen, kept := jostle(newDevice(t), game.NewChance(strconv.Itoa(seed)), true)
		for _, position := range seen {
			if !slices.ContainsFunc(kept, func(g string) bool { return strings.HasPrefix(g, position) }) {
				t.Fatalf("seed %d: %s is not in %v", seed, position, kept)
			}
		}
	}
}

func TestJostlingTabsKeepEachGameOnce(t *testing.T) {
	for seed := range 100 {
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
