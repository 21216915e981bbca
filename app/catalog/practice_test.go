package catalog_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"quartet/app/address"
	"quartet/app/apptest"
	"quartet/app/features/practice/exercise"
	"quartet/app/features/review"
	"quartet/app/link"
	"quartet/app/store"
	"quartet/rules/game"
)

// A loss is a game that a clear mistake decides.
type loss struct {
	options string
	moves   []string
	wrong   string // a try at the deciding position that is wrong too
	why     string // a part of what it is told
}

var losses = map[string]loss{
	"word": {`{"lang":"en","answer":"light"}`, []string{"night", "might", "sight", "right", "fight", "tight"}, "tight", "TIGHT"},
	"mines": {
		`{"mode":"classic","layout":["........*",".*.......","......*..","........*","..*......",".....*...","*........","......**.","...*....."]}`,
		[]string{"open 0 3", "open 2 6"}, "open 2 6", "That is a mine",
	},
	"twenty48": {`{"seed":1,"grid":[[2,8,4,2],[128,4,32,16],[4,16,64,4],[4,32,8,2]]}`, []string{"up"}, "up", "ends the game"},
}

// lose loses a game, and gives the coach time to assess it.
func lose(d *apptest.Device, name string) *apptest.Tab {
	tab := d.Open("/")
	tab.Await(name+".start", losses[name].options)
	tab.Play(name, losses[name].moves...)
	d.Wait(time.Second)
	return tab
}

func try(tab *apptest.Tab, name, move string) *apptest.Tab {
	tab.Site.Entry(name).Trainer().Try(move)
	tab.Device.Settle()
	return tab
}

func showLine(tab *apptest.Tab, name string, step int) *apptest.Tab {
	tab.Site.Entry(name).Trainer().Show(step)
	tab.Device.Settle()
	return tab
}

// solution returns the coach's answer to an exercise.
func solution(d *apptest.Device, e exercise.Exercise) string {
	advice, err := exercise.SolveJob[json.RawMessage](e.Game).Call(d.Context(), d.Coaches, e)
	d.Must(err)
	return advice.Move
}

func solve(tab *apptest.Tab, p *exercise.Puzzle) *apptest.Tab {
	return try(tab, p.Game, solution(tab.Device, exercise.Exercise{Record: p.Record})).Shows("Correct!")
}

// onlyPuzzle returns the one puzzle that a tab has.
func onlyPuzzle(tab *apptest.Tab) *exercise.Puzzle {
	tab.Device.Helper()
	if n := len(tab.Site.Practice().Puzzles()); n != 1 {
		tab.Device.Fatalf("there are %d puzzles, want 1", n)
	}
	return tab.Site.Practice().Puzzles()[0]
}

func TestDecidingPositionIsTwoTapsAwayAndReturnsOnALaterDay(t *testing.T) {
	for name, l := range losses {
		t.Run(name, func(t *testing.T) {
			d := newDevice(t)
			tab := lose(d, name)
			games := fmt.Sprint(d.Exported()[0])
			tab.Click("review").Click("try-it").Shows("Try again")
			p := onlyPuzzle(tab)
			d.Check("the move that is tried", address.Parse(tab.Address()).Try, p.Move)

			try(tab, name, l.wrong).Shows(l.why).Shows("Try another")
			solve(tab, p).Shows("returns in 1 day")
			first := showLine(tab, name, 0).Text()
			if second := showLine(tab, name, 1).Text(); second == first || showLine(tab, name, 0).Text() != first {
				t.Errorf("the coach's line goes from %s to %s", first, second)
			}
			d.EngineDown = true
			tab.Back().Shows("Try it") // the review is not made again
			d.EngineDown = false

			tab.Visit("/").Lacks("puzzle")
			d.Wait(oneDay)
			tab = tab.Reload().Shows("1 puzzle is waiting").Click("home-practice").Shows("Puzzle 1 of 1")
			solve(tab, p).Shows("returns in 2 days").Click("exercise-next").Shows("You have done today’s puzzles")
			d.Check("the games", len(d.Exported()), 1)
			d.Check("the game", fmt.Sprint(d.Exported()[0]), games)
		})
	}
}

func TestPuzzleFollowsLeitnersSchedule(t *testing.T) {
	d := newDevice(t)
	tab := lose(d, "mines")
	p := onlyPuzzle(tab)
	returnsAfter := func(days int) *apptest.Tab {
		t.Helper()
		d.Wait(time.Duration(days-1) * oneDay)
		tab.Visit("/").Lacks("puzzle")
		solve(tab.Visit("/practice").Click("puzzle-"), p) // too early to count
		d.Wait(oneDay)
		return tab.Visit("/practice").Click("next-step")
	}
	solve(tab.Visit("/practice").Click("next-step"), p)
	solve(returnsAfter(1), p)
	showLine(returnsAfter(2), "mines", 0)
	solve(tab.Visit("/practice").Click("puzzle-"), p) // not a first try
	for _, days := range []int{1, 2, 4, 8, 16} {
		solve(returnsAfter(days), p)
	}
	tab.Shows("You have learned this one")
	d.Wait(100 * oneDay)
	tab.Visit("/practice").Shows("No puzzle is due")
}

func TestADayOffersFivePuzzlesAndThoseThatReturnFirst(t *testing.T) {
	d := newDevice(t)
	tab := lose(d, "mines")
	p := onlyPuzzle(tab)
	for i := range 7 {
		another := *p
		another.ID = fmt.Sprint("another-", i)
		store.NewBucket[*exercise.Puzzle](tab.Store, store.PuzzlesBucket).Offer(another.ID, &another)
	}
	tab.Visit("/").Shows("5 puzzles").Click("home-practice")
	first := tab.Address()
	for i := range 5 {
		solve(tab.Shows(fmt.Sprintf("Puzzle %d of 5", i+1)), p).Click("exercise-next")
	}
	tab.Shows("You have done today’s puzzles").Shows("All puzzles (8)")
	d.Wait(oneDay)
	d.Check("the next day's first", tab.Visit("/").Click("home-practice").Address(), first)
}

func TestForcedGuessMakesNoPuzzle(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/")
	tab.Await("mines.start", `{"mode":"classic","layout":["*...","....","...*"]}`)
	tab.Play("mines", "open 1 1", "open 0 0").Shows("You hit")
	d.Wait(time.Second)
	tab.Visit("/practice").Shows("None yet")
}

func TestPuzzlesTravelByExportAndByLink(t *testing.T) {
	tab := lose(newDevice(t), "twenty48")
	p := onlyPuzzle(tab)
	solve(tab.Visit("/").Click("home-practice"), p)

	other := newDevice(t).Open("/practice")
	other.Device.Must(importInto(other, tab.Export()))
	other.Device.Wait(time.Minute) // the game is assessed again here
	other.Shows("All puzzles (1)").Shows("In 1 day")

	fragment, err := link.Encode(p.Record)
	tab.Device.Must(err)
	friend := newDevice(t).Open("/2048?puzzle=shared#" + fragment).Shows("A shared puzzle")
	solve(friend, p).Visit("/practice").Shows("None yet")
	friend.Visit("/word?puzzle=shared#" + fragment).Shows("link")
	friend.Visit("/2048?puzzle=shared#" + fragment[:len(fragment)/2]).Shows("link").Lacks("Show the answer")
}

func TestGamePlayedElsewhereCanBeTriedAgain(t *testing.T) {
	d := newDevice(t)
	record := game.Record{Game: "word", Setup: []byte(`{"lang":"en","answer":"LIGHT","rule":"normal"}`), Moves: losses["word"].moves}
	to, err := review.Elsewhere("/word", link.Link{Record: record})
	d.Must(err)
	tab := d.Open(to.String()).Click("try-it").Reload()
	try(tab, "word", "zzzzz").Shows("ZZZZZ").Lacks("Try another")
	try(tab, "word", "light").Shows("only by luck")
}

func TestExerciseThatCannotOpenSaysWhy(t *testing.T) {
	d := newDevice(t)
	tab := lose(d, "mines")
	reviewed := "/mines?review=" + d.Results("mines")[0].ID
	tab.Await("word.start", `{"lang":"en"}`)
	tab.Play("word", "crane")
	for at, why := range map[string]string{
		reviewed + "&try=3": "no such move", reviewed + "&try=x": "no such move", "/mines?review=unknown&try=1": "not stored",
		"/word?review=" + d.Results("word")[0].ID + "&try=1": "once it is over",
		"/mines?puzzle=unknown":                              "not stored", "/word?puzzle=" + onlyPuzzle(tab).ID: "not stored",
		"/mines?drill=unknown": "no such drill",
	} {
		tab.Visit(at).Shows(why).Lacks("Show the answer")
	}

	d.EngineDown = true
	tab.Visit("/").Click("home-practice")
	showLine(try(tab, "mines", "open 8 8"), "mines", 0).Shows("could not be loaded")
	d.Check("the box after tries that were not judged", onlyPuzzle(tab).Box, 0)
	tab.Visit("/practice").Reload().Shows("1 puzzle is waiting").Shows("could not be loaded")
}

func TestDiagnosisLeadsToADrillThatCanBePlayedThrough(t *testing.T) {
	for name, want := range map[string]string{"word": "trap", "mines": "full"} {
		t.Run(name, func(t *testing.T) {
			d := newDevice(t)
			tab := lose(d, name).Click("review").Click("review-drill").Shows("Example").Shows("Your turn")
			d.Check("the drill", address.Parse(tab.Address()).Drill, want)
			for number, length := 1, 1; number <= length; number++ {
				at := address.Parse(tab.Click("exercise-next").Address())
				request := exercise.Request{Drill: at.Drill, Seed: at.Seed, Number: number, Language: "en"}
				q, err := exercise.DrillJob(name).Call(d.Context(), d.Coaches, request)
				d.Must(err)
				length = q.Length
				try(tab.Shows(fmt.Sprint(number, " of ", length)), name, solution(d, q.Exercise)).Shows("Correct!")
			}
			tab.Shows("Lesson passed.").Shows("Another set")
			d.Check("the games", len(d.Exported()), 1)
		})
	}
}

func TestAtTheLimitPuzzlesUnderWayGoLast(t *testing.T) {
	tab := lose(newDevice(t), "twenty48")
	bucket := store.NewBucket[*exercise.Puzzle](tab.Store, store.PuzzlesBucket)
	add := func(id string, made, box int) {
		p := *tab.Site.Practice().Puzzles()[0]
		p.ID, p.Made, p.Box, p.Tried = id, int64(made), box, ""
		if box > 0 {
			p.Tried = "2026-02-01"
		}
		bucket.Offer(id, &p)
	}
	add("under-way", 1, 2)
	add("learned", 5000, exercise.Boxes+1)
	for i := range 100 {
		add(fmt.Sprint("new-", i), 10+i, 0)
	}
	tab.Site.Practice().Trim()
	tab.Device.Settle()

	kept := store.NewBucket[*exercise.Puzzle](tab.Reload().Store, store.PuzzlesBucket).All()
	has := func(id string) bool { return kept[id] != nil }
	tab.Device.Check("what is kept", []any{len(kept), has("under-way"), has("learned"), has("new-1"), has("new-2")}, "[100 true false false true]")
}

func TestImportTakesThePuzzleThatWasTriedLater(t *testing.T) {
	there := lose(newDevice(t), "twenty48")
	here := newDevice(t).Open("/")
	untried := there.Export()
	solve(there.Visit("/").Click("home-practice"), onlyPuzzle(there))
	for i, c := range []struct {
		file         []byte
		puzzles, box int
	}{{untried, 1, 0}, {there.Export(), 1, 1}, {untried, 0, 1}} {
		report, err := here.Import(c.file)
		here.Device.Check(fmt.Sprint("import ", i), []any{report.Puzzles, onlyPuzzle(here).Box, err}, []any{c.puzzles, c.box, nil})
	}
}

func TestDroppedPuzzleNeverComesBack(t *testing.T) {
	d := newDevice(t)
	tab := lose(d, "mines")
	earlier := tab.Export()
	lose(d, "twenty48")
	drop := func(name string) {
		tab.Site.Entry(name).Trainer().Drop()
		d.Settle()
	}
	tab.Visit("/").Click("home-practice").Shows("Puzzle 1 of 2")
	drop("twenty48")
	tab.Shows("Minesweeper").Shows("Puzzle 1 of 1")
	drop("mines")
	tab.Shows("None yet")

	d.Must(importInto(tab, earlier))
	d.Wait(time.Minute)
	tab.Reload().Shows("None yet")
}

func TestPuzzleThatIsNoLongerClearSaysSoAndReturnsNoMore(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/")
	tab.Await("mines.start", `{"mode":"classic","layout":["*...","....","...*"]}`)
	tab.Play("mines", "open 1 1", "open 0 0")
	p := &exercise.Puzzle{ID: "guess", Record: d.Exported()[0].Record, Move: 2, Mistake: "open 0 0"}
	p.Moves = p.Moves[:1]
	store.NewBucket[*exercise.Puzzle](tab.Store, store.PuzzlesBucket).Offer(p.ID, p)

	tab.Visit("/mines?puzzle=guess").Shows("no longer sees a clear mistake")
	solve(tab, p).Shows("will not return")
	d.Wait(100 * oneDay)
	tab.Visit("/practice").Shows("No puzzle is due")
}
