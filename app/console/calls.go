package console

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"time"

	"quartet/app/browser"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
)

// calls returns the functions of quartet.<game>.
func calls(seat *stage.Seat) map[string]stage.Call {
	g := gameCalls{seat}
	all := map[string]stage.Call{
		"start": g.start, "move": g.move, "state": g.state, "undo": g.undo, "link": g.link, "hint": g.hint,
	}
	maps.Copy(all, seat.Calls)
	return all
}

// gameCalls are the functions that every game has.
type gameCalls struct {
	seat *stage.Seat
}

// change acts on the table in its turn, and returns the state once the page shows it.
func (g gameCalls) change(act func(*referee.Table) error) (state any, err error) {
	err = g.seat.Await(func() error {
		return guard(func() error {
			g.seat.Table.Refresh()
			err := act(g.seat.Table)
			state = g.seat.Table.State()
			return err
		})
	})
	ui.Settle()
	if !browser.Hidden() {
		time.Sleep(time.Millisecond) // or a script's loop would never let the browser paint
	}
	return state, err
}

func (g gameCalls) start(args stage.Args) (any, error) {
	var options map[string]json.RawMessage
	if err := args.Allow(0, "options", &options); err != nil {
		return nil, err
	}
	var request referee.Request
	if seed, given := options["seed"]; given {
		text, ok := textOf(seed)
		if !ok {
			return nil, errors.New("seed: expected a string or a whole number")
		}
		request.Seed = cmp.Or(text, string(seed)) // "" is a seed like any other
	}
	var daily bool
	if err := (stage.Args{options["daily"]}).Allow(0, "daily", &daily); err != nil {
		return nil, err
	}
	if daily {
		request.Daily = new(g.seat.Table.Today())
	}
	delete(options, "seed")
	delete(options, "daily")
	request.Options, _ = json.Marshal(options) // it came from JSON

	state, err := g.change(func(table *referee.Table) error {
		err := table.Start(request)
		if err == nil {
			ui.CloseDialog()
			ui.Navigate(g.seat.Path)
		}
		return err
	})
	ui.Settle() // the new page mounts a frame after the address changes
	return state, err
}

func (g gameCalls) move(args stage.Args) (any, error) {
	var value json.RawMessage
	if err := args.Need(0, "the move", &value); err != nil {
		return nil, err
	}
	move, ok := textOf(value)
	if !ok {
		return nil, errors.New("the move: expected a string")
	}
	return g.change(func(table *referee.Table) error { return table.Play(move, true) })
}

// textOf reads a string, or a whole number as its digits.
func textOf(value json.RawMessage) (text string, ok bool) {
	if json.Unmarshal(value, &text) == nil {
		return text, true
	}
	return string(value), strings.Trim(string(value), "-0123456789") == ""
}

func (g gameCalls) state(stage.Args) (any, error) {
	return g.change(func(*referee.Table) error { return nil })
}

func (g gameCalls) undo(stage.Args) (any, error) {
	return g.change((*referee.Table).Undo)
}

func (g gameCalls) link(stage.Args) (any, error) {
	var url string
	_, err := g.change(func(table *referee.Table) error {
		record, err := table.Record()
		if err == nil {
			url, err = g.seat.Link(record)
		}
		return err
	})
	return url, err
}

func (g gameCalls) hint(stage.Args) (any, error) {
	advice, err := g.seat.Hint()
	ui.Settle()
	return map[string]string{"move": advice.Move, "reason": advice.Reason}, err
}
