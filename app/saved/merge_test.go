package saved_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/app/saved"
	"quartet/rules/game"
)

// A device plays, undoes, edits and merges at random, as a player's would.
type device struct {
	data   saved.Data
	now    int64
	chance *game.Chance
	shown  []saved.Attempt // every position that it has shown
}

var gameIDs = []string{"daily-a", "daily-b", "free-c"}

func pick[T any](c *game.Chance, from ...T) T { return from[c.IntN(len(from))] }

func (d *device) add(more saved.Data) { d.data = saved.Merge(d.data, more) }

func (d *device) addGame(g saved.Game) { d.add(saved.Data{Games: map[string]saved.Game{g.ID: g}}) }

// play takes a line of a game a few steps further.
func (d *device) play() {
	id := pick(d.chance, gameIDs...)
	a := saved.Attempt{ID: id, Record: game.Record{Game: "word", Setup: []byte(`{}`), Seed: id}}
	a.Progress = saved.Progress{Purpose: saved.Purpose(id[:len(id)-2]), Outcome: saved.OutcomeOf("en-5", game.Playing, 0), Began: "2026-03-01"}
	if lines := d.data.Games[id].Lines; len(lines) > 0 {
		a = lines[d.chance.IntN(len(lines))].Copy()
	}
	for steps := 1 + d.chance.IntN(4); steps > 0 && !a.Over; steps-- {
		switch action := d.chance.IntN(10); {
		case action < 2 && a.Played > 0:
			a.Played, a.Assisted = a.Played-1, true
		case action == 2:
			a.Draft = pick(d.chance, "", "A", "AB")
		default:
			a.Push(pick(d.chance, "x", "y"))
			a.Outcome = saved.OutcomeOf("en-5", pick(d.chance, game.Playing, game.Playing, game.Playing, game.Playing, game.Won, game.Lost), a.Played)
		}
		a.Updated = max(d.now, a.Updated+1)
		d.shown = append(d.shown, a.Copy())
		d.addGame(saved.GameOf(a.Copy()))
	}
}

func (d *device) stamp() saved.Stamp {
	return pick(d.chance, saved.Stamp{}, saved.Stamp{Edited: d.now}, saved.Stamp{Edited: d.now, Removed: true})
}

func (d *device) report() {
	r := saved.Result{ID: pick(d.chance, gameIDs...), Game: "word", Player: pick(d.chance, "", "ada", "bo"), Source: pick(d.chance, "link", "chat")}
	r.Progress = saved.Progress{Purpose: saved.Daily, Outcome: saved.OutcomeOf("en-5", game.Won, d.chance.IntN(3)), Began: "2026-03-01", Updated: d.now}
	d.addGame(saved.Game{ID: r.ID, Reports: []saved.Report{{Result: r, Stamp: d.stamp()}}})
}

func (d *device) edit() {
	key := pick(d.chance, "settings/theme", "settings/name", "puzzles/one", "puzzles/two")
	d.add(saved.Data{Entries: map[string]saved.Entry{key: {Value: saved.Encode(d.chance.IntN(3)), Stamp: d.stamp()}}})
}

// history returns three devices that have played and exchanged data. Their clocks differ, and often tie.
func history(seed int) []*device {
	chance := game.NewChance(strconv.Itoa(seed))
	devices := []*device{{chance: &chance}, {chance: &chance}, {chance: &chance}}
	for range 5 + chance.IntN(40) {
		d := pick(&chance, devices...)
		d.now += int64(chance.IntN(3))
		pick(&chance, d.play, d.play, d.play, d.report, d.edit, func() { d.add(pick(&chance, devices...).data) })()
	}
	return devices
}

func text(d saved.Data) string { return string(saved.Encode(saved.Merge(d, saved.Data{}))) }

const histories = 300

func TestMergeIsCommutativeAssociativeAndIdempotent(t *testing.T) {
	for seed := range histories {
		devices := history(seed)
		a, b, c := devices[0].data, devices[1].data, devices[2].data
		before := text(a) + text(b)
		for law, sides := range map[string][2]saved.Data{
			"commutative": {saved.Merge(a, b), saved.Merge(b, a)},
			"associative": {saved.Merge(saved.Merge(a, b), c), saved.Merge(a, saved.Merge(b, c))},
			"idempotent":  {saved.Merge(a, a), a},
			"absorbing":   {saved.Merge(saved.Merge(a, b), b), saved.Merge(a, b)},
		} {
			if text(sides[0]) != text(sides[1]) {
				t.Fatalf("seed %d: it is not %s:\n%s\n%s", seed, law, text(sides[0]), text(sides[1]))
			}
		}
		if text(a)+text(b) != before {
			t.Fatalf("seed %d: merging has changed what it was given", seed)
		}
	}
}

// everyLine returns the moves of a line as they stood before each replacement and at the end, the slow and obvious way.
func everyLine(a saved.Attempt) []string {
	moves := a.Moves
	lines := []string{strings.Join(moves, "")}
	for _, r := range slices.Backward(a.Replaced) {
		moves = slices.Concat(moves[:r.After], r.Moves)
		lines = append(lines, strings.Join(moves, ""))
	}
	return lines
}

func TestMergeLosesNoMoveAndKeepsNoLineTwice(t *testing.T) {
	forks := 0
	for seed := range histories {
		devices := history(seed)
		all := saved.Merge(saved.Merge(devices[0].data, devices[1].data), devices[2].data)
		for _, shown := range slices.Concat(devices[0].shown, devices[1].shown, devices[2].shown) {
			line, _ := all.Games[saved.Root(shown.ID)].Line(shown.LastingID())
			has := func(moves string) bool { return strings.HasPrefix(moves, strings.Join(shown.Moves, "")) }
			if !slices.ContainsFunc(everyLine(line), has) {
				t.Fatalf("seed %d: %v was shown, but its id opens %v", seed, shown.Moves, everyLine(line))
			}
		}
		for _, g := range all.Games {
			ids := map[string]bool{}
			for _, line := range g.Lines {
				ids[line.ID] = true
			}
			if err := g.Check(); err != nil || len(ids) != len(g.Lines) {
				t.Fatalf("seed %d: %v, with the ids %v", seed, err, ids)
			}
			forks += max(len(g.Lines)-1, 0)
		}
	}
	if forks < histories {
		t.Errorf("only %d lines went another way, which tests little", forks)
	}
}

func TestOneDeviceNeverForksItsOwnGame(t *testing.T) {
	for seed := range histories {
		d := &device{chance: new(game.NewChance(strconv.Itoa(seed)))}
		for range 30 {
			d.play()
		}
		for _, g := range d.data.Games {
			if len(g.Lines) != 1 {
				t.Fatalf("seed %d: %s has %d lines", seed, g.ID, len(g.Lines))
			}
		}
	}
}

func TestDailyGameCountsOnceAndForTheTryFinishedFirst(t *testing.T) {
	for seed := range histories {
		devices := history(seed)
		all := saved.Merge(saved.Merge(devices[0].data, devices[1].data), devices[2].data)
		g := all.Games["daily-a"]
		results := g.Results()
		first := slices.DeleteFunc(slices.Clone(results), func(r saved.Result) bool { return !r.First() })
		if len(first) > 1 {
			t.Fatalf("seed %d: %v all count", seed, first)
		}
		for _, line := range g.Lines {
			if line.Over && (!first[0].Over || first[0].Source != "" || first[0].Updated > line.Updated) {
				t.Fatalf("seed %d: %+v counts before %+v", seed, first[0], line.Result())
			}
		}
	}
}

func TestLaterEditStandsAndARemovalIsNotUndoneByAnOlderCopy(t *testing.T) {
	entry := func(value string, edited int64, removed bool) saved.Entry {
		return saved.Entry{Value: saved.Encode(value), Stamp: saved.Stamp{Edited: edited, Removed: removed}}
	}
	for _, c := range []struct{ loser, winner saved.Entry }{
		{entry("z", 1, false), entry("a", 2, false)},
		{entry("z", 1, false), entry("", 2, true)},
		{entry("z", 2, false), entry("", 2, true)},
		{entry("", 2, true), entry("a", 3, false)},
	} {
		if got := saved.MergeEntries(c.loser, c.winner); !reflect.DeepEqual(got, c.winner) {
			t.Errorf("%+v and %+v give %+v", c.loser, c.winner, got)
		}
	}
}

func TestIDsNeverChange(t *testing.T) {
	if got := (saved.Start{Game: "word", Daily: "2026-03-01", Mode: "en-5", Seed: "any"}).ID(); got != "daily-2izw9dsmekybo" {
		t.Errorf("the daily game of format 2's samples has the id %s", got)
	}
	one, other := saved.Start{Game: "word", Setup: []byte(`{}`), Seed: "1"}, saved.Start{Game: "word", Setup: []byte(`{}`), Seed: "2"}
	if one.ID() == other.ID() {
		t.Errorf("two seeds have the id %s", one.ID())
	}
}
