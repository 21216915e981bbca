package session

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"quartet/app/address"
	"quartet/app/store"
	"quartet/rules/game"
)

// The slot with the game's name holds the free game that was played last.
// Each other variant's free game waits in a slot named after the variant.

func (s *Session[P, D]) variantSlot(variant string) string { return s.rules.Name + "-" + variant }

// variantOf returns the variant that a mode belongs to, or "" in a game without variants.
func (s *Session[P, D]) variantOf(mode string) string {
	if variant, _, _ := strings.Cut(mode, "-"); s.rules.Variants[variant] != nil {
		return variant
	}
	return ""
}

// freeSlot returns the slot that holds a variant's free game.
func (s *Session[P, D]) freeSlot(variant string) string {
	if variant != "" {
		if last, _ := s.env.Store.Peek(s.env.Store.Slot(s.rules.Name)); last == nil || s.variantOf(last.Mode) != variant {
			return s.variantSlot(variant)
		}
	}
	return s.rules.Name
}

// FreeID returns the id of the free game of a mode's variant, or with "" of the one played last. It is "" if there is none.
func (s *Session[P, D]) FreeID(mode string) string {
	return s.env.Store.Slot(s.freeSlot(s.variantOf(mode)))
}

func (s *Session[P, D]) freeAddress() address.Address { return address.Address{Path: s.rules.Path} }

// openFree opens a variant's free game, or with "" the one played last. It starts one if there is none.
func (s *Session[P, D]) openFree(variant string) (task, error) {
	variant = s.variantOf(variant)
	start := s.create(Request{Options: encode(s.rules.Variants[variant])}, func(g *store.Game, line *Timeline[P]) (task, error) {
		last := s.env.Store.Current(s.rules.Name)
		if last != nil && last.Format == 1 && last.UnderWay() { // it was at this address before there were purposes
			g.Previous = last.ID
		}
		s.switchTo(g, line, Opened)
		s.setAddress(s.freeAddress(), false)
		return nil, nil
	})
	id := s.env.Store.Slot(s.freeSlot(variant))
	if id == "" {
		return start, nil
	}
	return s.find(id, func(g *store.Game, err error) (task, error) {
		if err == nil && g.Purpose != store.Free {
			return start, nil
		}
		if err == nil {
			err = s.resume(g, s.freeAddress())
		}
		if err == nil {
			return nil, nil
		}
		if errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNewer) {
			s.env.Store.SetAside(s.rules.Name, id, err)
		}
		return start, nil
	})
}

// takeFreeSlot readies the slots for g, and links g to the game of its variant
// that it replaces, so that New game can be taken back. It returns that game if it is at hand.
func (s *Session[P, D]) takeFreeSlot(g *store.Game) (replaced *store.Game) {
	slots, variant := s.env.Store, s.variantOf(g.Mode)
	id := slots.Slot(s.freeSlot(variant))
	if last, _ := slots.Peek(slots.Slot(s.rules.Name)); last != nil && s.variantOf(last.Mode) != variant {
		slots.SetSlot(s.variantSlot(s.variantOf(last.Mode)), last.ID)
	}
	if id == "" || id == g.ID {
		return nil
	}
	replaced, _ = slots.Peek(id)
	if replaced == nil {
		return nil
	}
	if g.Previous = id; replaced.Blank() { // a second press on New game loses nothing either
		g.Previous = cmp.Or(replaced.CopyOf, replaced.Previous)
	}
	if g.Previous == g.ID {
		g.Previous = ""
	}
	return replaced
}

// Start begins the game that a request asks for, and opens its page. A free
// game gets a fresh seed unless the request has one. A daily game that was
// begun before is taken up where it was left.
func (s *Session[P, D]) Start(request Request) *Command {
	return s.do(func() (task, error) {
		if request.Daily != nil {
			return s.startDaily(request)
		}
		return s.startFree(request, true), nil
	})
}

// NewGame begins a free game with options, as the console takes them.
func (s *Session[P, D]) NewGame(options any) *Command {
	return s.Start(Request{Options: encode(options)})
}

// Again begins a free game like the current one.
func (s *Session[P, D]) Again() *Command {
	return s.doInGame(func() (task, error) {
		return s.startFree(Request{Options: encode(s.position.Options())}, false), nil
	})
}

// OpenVariant goes to the free game of one of [Rules.Variants], or with "" to the one played last.
func (s *Session[P, D]) OpenVariant(variant string) {
	a := address.Address{Path: s.rules.Path, Mode: variant}
	if s.address == s.freeAddress() { // both variants are at this address, so Back has nowhere to go
		s.Open(a)
	} else {
		s.env.History.Push(a)
	}
}

// PlayFree leads from a game of another purpose to the free game, and to a new one if that is over.
func (s *Session[P, D]) PlayFree() {
	s.OpenVariant(s.variantOf(s.snapshot.Game.Mode))
	s.doInGame(func() (task, error) {
		if s.game.Purpose == store.Free && s.game.Over {
			s.Again()
		}
		return nil, nil
	})
}

// ChangeOptions begins a game with the options that change returns for the current
// position, which is nil if there is none. From a daily game it leads to that day's game in the new mode.
func (s *Session[P, D]) ChangeOptions(change func(at P) (options any)) *Command {
	return s.do(func() (task, error) {
		s.refresh()
		request := Request{Options: encode(change(s.position))}
		if s.game != nil && s.game.Purpose == store.Daily && s.rules.Daily.Options != nil {
			return s.changeDaily(request)
		}
		return s.startFree(request, true), nil
	})
}

// startFree replaces the free game. With chosen, its options become the player's own.
func (s *Session[P, D]) startFree(request Request, chosen bool) task {
	return s.create(request, func(g *store.Game, line *Timeline[P]) (task, error) {
		if chosen && !g.Assisted {
			s.setOwnOptions(encode(line.At(0).Options()))
		}
		s.switchTo(g, line, Started)
		s.setAddress(s.freeAddress(), true)
		return nil, nil
	})
}

// PlayOn begins an assisted game from a record that was made from a game of some purpose.
func (s *Session[P, D]) PlayOn(record game.Record, from store.Purpose) *Command {
	return s.do(func() (task, error) {
		g, line, err := s.newGame(record, purposeAfter(from))
		if err != nil {
			return nil, err
		}
		g.Assisted = true
		s.switchTo(g, line, Started)
		s.setAddress(s.rules.AddressOf(g.Result()), true)
		return nil, nil
	})
}

// Archive adds a finished free game that was played away from the page, and
// leaves the session as it is. It takes effect at once.
func (s *Session[P, D]) Archive(record game.Record) error {
	g, _, err := s.newGame(record, store.Free)
	if err == nil {
		s.archive(g)
	}
	return err
}

// create returns the task of making a free game, which it hands to created.
func (s *Session[P, D]) create(request Request, created func(*store.Game, *Timeline[P]) (task, error)) task {
	request.Seed, request.Fresh = cmp.Or(request.Seed, s.env.Random()), request.Seed == ""
	began := s.env.Today() // the wait may last past midnight
	return func(ctx context.Context) step {
		setup, given, err := s.rules.New(ctx, request)
		if err != nil {
			return fail(err)
		}
		g, line, err := s.newGame(game.Record{Game: s.rules.Name, Setup: encode(setup), Seed: request.Seed}, store.Free)
		if err != nil {
			return fail(err)
		}
		g.Assisted, g.Began = given, began.String()
		return func() (task, error) { return created(g, line) }
	}
}

func (s *Session[P, D]) newGame(record game.Record, purpose store.Purpose) (*store.Game, *Timeline[P], error) {
	if err := s.rules.CheckLimits(record); err != nil {
		return nil, nil, err
	}
	line, err := NewTimeline(s.rules, record)
	if err != nil {
		return nil, nil, err
	}
	record.Moves = slices.Clone(record.Moves)
	return &store.Game{
		ID: s.env.Random(), Purpose: purpose, Record: record, Played: line.Len(), Outcome: line.At(line.Len()).Outcome(),
		Began: s.env.Today().String(), Updated: s.env.Now().UnixMilli(),
	}, line, nil
}

// optionsSetting names the setting that holds the options which the player last chose.
func (s *Session[P, D]) optionsSetting() string { return s.rules.Name + "-options" }

// setOwnOptions keeps options for the daily game, if that depends on them.
func (s *Session[P, D]) setOwnOptions(options json.RawMessage) {
	if s.rules.Daily != nil && s.rules.Daily.Options != nil {
		s.env.Store.Set(s.optionsSetting(), string(options))
	}
}

// keepFormat1Options makes the options of the game that format 1 had open the
// player's own, since they chose the daily game there.
func (s *Session[P, D]) keepFormat1Options() {
	if g := s.game; g != nil && g.Format == 1 && !g.Linked && s.env.Store.Setting(s.optionsSetting()) == "" {
		s.setOwnOptions(encode(s.position.Options()))
	}
}
