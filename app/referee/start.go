package referee

import (
	"encoding/json"
	"errors"
	"slices"

	"quartet/app/day"
	"quartet/app/store"
	"quartet/rules/game"
)

// Today returns the player's date.
func (t *Table) Today() day.Day { return day.Of(t.world.Now()) }

// Start begins a new game, with a fresh seed unless the request has one. A
// daily game that was begun before is taken up where it was left.
func (t *Table) Start(request Request) error {
	traits, today := t.rules.Traits(), t.Today() // dealing may last past midnight
	switch {
	case request.Daily != nil && !traits.Daily:
		return errors.New("this game has no daily game")
	case request.Daily != nil && request.Seed != "":
		return errors.New("a daily game takes no seed")
	case request.Daily != nil:
		request.Seed = "daily " + request.Daily.String()
	case request.Seed == "":
		request.Seed = t.world.Random()
	}
	setup, given, err := t.rules.Deal(request)
	if err != nil {
		return err
	}
	record := game.Record{Game: traits.Name, Seed: request.Seed}
	if record.Setup, err = json.Marshal(setup); err != nil {
		return err
	}
	g, line, err := t.newGame(record)
	if err != nil {
		return err
	}
	g.Assisted, g.Began = given, today.String()
	if request.Daily != nil {
		g.Daily = request.Daily.String()
		if id := t.begunDaily(g); id != "" && t.Continue(id) == nil {
			return nil
		}
	}
	t.replace(g, line)
	return nil
}

// begunDaily returns the id of the player's first try at the same daily game, or "".
func (t *Table) begunDaily(g *store.Game) string {
	t.world.Store.LoadResults()
	t.Refresh()
	if t.game != nil && t.game.Daily == g.Daily && t.game.Mode == g.Mode {
		return t.game.ID
	}
	for _, r := range t.world.Store.Results(g.Game) {
		if r.Daily == g.Daily && r.Mode == g.Mode {
			return r.ID
		}
	}
	return ""
}

// Open begins an assisted game from a record that was not played here: a
// link's, or part of an earlier game.
func (t *Table) Open(record game.Record, linked bool) error {
	g, line, err := t.newGame(record)
	if err != nil {
		return err
	}
	if t.Refresh(); t.game != nil && samePlay(g, t.game) && (linked || t.game.Assisted) {
		return nil
	}
	g.Assisted, g.Linked = true, linked && g.Played > 0
	t.replace(g, line)
	return nil
}

// Continue takes up a stored game again.
func (t *Table) Continue(id string) error {
	g, err := t.world.Store.Find(id)
	if err != nil {
		return err
	}
	if t.Refresh(); t.game != nil && t.game.ID == id {
		t.OnChange(Change{Cause: Started, Before: t.position})
		return nil
	}
	line, err := Resume(t.rules, g)
	if err != nil {
		return err
	}
	t.replace(g, line)
	return nil
}

// Enter files a finished game that was played away from the table, which
// stays as it is. It does not wait.
func (t *Table) Enter(record game.Record) error {
	g, _, err := t.newGame(record)
	if err == nil {
		t.file(g)
	}
	return err
}

func (t *Table) newGame(record game.Record) (*store.Game, *Timeline, error) {
	line, err := NewTimeline(t.rules, record)
	if err != nil {
		return nil, nil, err
	}
	record.Moves = slices.Clone(record.Moves)
	return &store.Game{
		ID: t.world.Random(), Record: record, Played: line.Len(), Outcome: line.At(line.Len()).Outcome(),
		Began: t.Today().String(), Updated: t.world.Now().UnixMilli(),
	}, line, nil
}

// replace puts g on the table, and files the game that was there.
func (t *Table) replace(g *store.Game, line *Timeline) {
	t.Refresh()
	old := t.game
	g.Previous = ""
	if old != nil && old.UnderWay() {
		if t.clock.running {
			t.save()
		}
		g.Previous = old.ID
	} else if old != nil && (len(old.Moves) == 0 || old.Linked) && old.Previous != g.ID {
		g.Previous = old.Previous // a second click on "New game", or a look at a link, loses nothing either
	}
	t.world.Store.Save(g)
	if old != nil {
		t.file(old)
	}
	if g.Over {
		t.file(g)
	}
	t.seat(g, line, Started)
}

// Record returns the game up to the current position.
func (t *Table) Record() (game.Record, error) {
	if t.Refresh(); t.game == nil {
		return game.Record{}, ErrNoGame
	}
	record := t.game.Record
	record.Moves = slices.Clone(record.Moves[:t.game.Played])
	return record, nil
}

// Puzzle returns the game's start, for someone else to try.
func (t *Table) Puzzle() (game.Record, error) {
	record, err := t.Record()
	record.Moves = nil
	if puzzler, ok := t.position.(Puzzler); ok {
		record.Setup, err = json.Marshal(puzzler.Puzzle())
	}
	return record, err
}
