package shell_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

// commit lets the tabs commit their moves, and hear of each other's.
func (d device) commit() { d.Wait(store.CommitDelay) }

func TestTabFollowsAnother(t *testing.T) {
	d := newDevice(t)
	first, second := d.open().play("a"), d.open().play("b")
	d.commit()
	d.Check("the first tab", first.word(), "ab")
	first.play("c").show(false)
	d.Check("the second tab, as soon as the first is left", second.word(), "abc")
}

func TestTabThatWasFrozenCatchesUpWhenItIsShown(t *testing.T) {
	d := newDevice(t)
	first := d.open().play("a").show(false)
	first.Asleep = true
	d.open().play("b").show(false)
	d.Check("the first tab", first.show(true).play("c").word(), "abc")
	d.Check("history", d.history(), "abc")
}

func TestTabsThatMoveAtOnceEachKeepTheirLine(t *testing.T) {
	d := newDevice(t)
	first := d.open().play("a")
	second := d.open()
	first.play("y")
	second.play("x")
	d.commit()
	d.Check("the tabs", first.play("1").word()+" "+second.play("2").word(), "ay1 ax2")
	d.commit()
	d.Check("history", d.history(), "ax2 ay1")

	for _, own := range []tab{first, second} {
		d.Check("its address", d.reloaded("/spelling?game="+own.Snapshot().Game.ID).Position.word, own.word())
	}
	earlier := first.Snapshot().Game.ID
	first.play(".") // which makes its line the first, with another id
	d.Check("an earlier id", d.reloaded("/spelling?game="+earlier).Position.word, "ay1.")
}

func TestSlowMoveGivesWayToAnotherTabs(t *testing.T) {
	d := newDevice(t)
	first := d.open().play("a")
	second := d.open()
	d.Hanging = "move-x"
	first.Tab.Play(spelling, "x")
	second.play("d")
	d.commit()
	d.Wait(time.Second)
	d.Hanging = ""
	d.Settle()
	d.Check("the first tab", first.word(), "ad")
	d.Check("history", d.history(), "ad")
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
	second.show(false)
	d.Check("time", first.play(".").Millis(), 5000)
}

func TestErasingInOneTabGivesAnotherANewGame(t *testing.T) {
	d := newDevice(t)
	free, daily := d.open().play("a"), d.openAt(today).play("b")
	d.openAt("/settings").Site.Backup().Erase()
	d.Settle()
	d.Check("the games", []any{free.word(), daily.word(), daily.Snapshot().Game.Purpose}, []any{"", "", saved.Daily})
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
		t := tabs[i]
		_, replaced := t.entry.Previous()
		switch action := chance.IntN(11); {
		case action == 0:
			t.Close()
			tabs[i] = d.openAt(t.Address())
		case action == 1:
			t.start("")
		case action == 2 && replaced:
			t.takeBack()
		case action == 3:
			t.visit(addresses[chance.IntN(len(addresses))])
		default:
			t.Session.Play(string("abcdw."[chance.IntN(6)]), session.Player).Finally(func(r session.Result) {
				if record, _ := t.Attempt(); r.Err == nil {
					seen = append(seen, record.Seed+":"+t.word())
				} else if !errors.Is(r.Err, game.ErrOver) {
					d.Error(r.Err)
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
