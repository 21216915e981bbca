package shell

import (
	"context"
	"errors"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/features/daily"
	"quartet/app/features/free"
	"quartet/app/features/guide"
	"quartet/app/features/late"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

// showGame has the session load the game at an address. That never replaces a game of another purpose.
func (e *entry[P, D]) showGame(a address.Address) {
	e.shown = true
	if e.pushing {
		return
	}
	if a != e.address {
		e.session.Clear()
		e.showOtherDevice(saved.Result{})
	}
	e.address, e.visited = a, ""
	e.requested++
	request := e.requested
	var result saved.Result // from another device
	open := func(ctx context.Context) (session.Opening[P, D], error) {
		found, err := e.openOrFree(ctx, a)
		result = e.findOtherDeviceResult(ctx, found.Game)
		if result.ID != "" {
			found.Game = nil
		}
		return found, err
	}
	e.session.Load(session.Opened, open).Then(func(session.Result) {
		if request != e.requested {
			return
		}
		e.loaded = request
		e.showOtherDevice(result)
		e.setAddress(e.addressAfter(a), false)
		if r := e.session.Snapshot().Game; a.View == address.NewGame && r.Purpose == saved.Free && r.Over {
			e.Again()
		}
	})
}

// openOrFree returns the game at an address. If that is refused, the reason comes
// with another game: the day's for a daily link, and otherwise the free one.
func (e *entry[P, D]) openOrFree(ctx context.Context, a address.Address) (session.Opening[P, D], error) {
	g, err := e.find(ctx, a)
	if err == nil || ctx.Err() != nil || errors.Is(err, session.ErrNotLoaded) {
		return session.Opening[P, D]{Game: g}, err
	}
	if g != nil {
		return session.Opening[P, D]{Game: g, Instead: err}, nil
	}
	g, freeErr := free.Open(ctx, e.env, e.game.Rules, e.info.Free, "")
	return session.Opening[P, D]{Game: g, Instead: err}, freeErr
}

// find has the feature that an address belongs to open its game.
func (e *entry[P, D]) find(ctx context.Context, a address.Address) (*session.Game[P, D], error) {
	rules := e.game.Rules
	switch {
	case a.Link != "":
		g, _, err := e.receive(ctx, a)
		if err == nil && g.Purpose == saved.Free && g.Status != game.Playing {
			e.visited = saved.Root(g.ID)
		}
		return g, err
	case a.Daily != "":
		return daily.Open(ctx, e.env, e.info.Daily, rules, a)
	case a.Game == guide.ID && e.game.Lesson != nil:
		return e.openGuide(ctx, a.Mode)
	case a.Game != "":
		return features.Resume(ctx, e.env, rules, a.Game)
	case e.isLate(a.Mode):
		return late.Open(ctx, e.env, rules, a.Mode)
	}
	return free.Open(ctx, e.env, rules, e.info.Free, a.Mode)
}

func (e *entry[P, D]) isLate(mode string) bool { return e.game.LateStarts && late.IsMode(mode) }

// addressAfter returns the address to show once a game has loaded: the one that was asked for if
// that still names the game, and otherwise the game's own.
func (e *entry[P, D]) addressAfter(asked address.Address) address.Address {
	r := e.session.Snapshot().Game
	switch {
	case asked.Daily != "" && r.Purpose == saved.Daily || e.otherDevice.ID != "":
		asked.Link = "" // a friend's result is kept by now, and is not the player's to pass on
		return asked
	case r.ID == guide.ID:
		return asked
	case asked.Link != "" && (r.Purpose != saved.Free || saved.Root(r.ID) == e.visited):
		return asked
	}
	return e.AddressOf(r)
}

// AddressOf returns the address at which a game is played.
func (e *entry[P, D]) AddressOf(r saved.Result) address.Address {
	switch {
	case r.Purpose == saved.Free:
		return address.Address{Path: e.info.Path}
	case r.Purpose == saved.Daily && r.First() && e.info.Daily != nil:
		return e.info.Daily.Address(r.Daily, r.Mode)
	}
	return address.Address{Path: e.info.Path, Game: r.ID}
}

// setAddress records where the session's game is. With push the browser goes
// there, as after a click on a link. Without, the address bar is only corrected.
func (e *entry[P, D]) setAddress(a address.Address, push bool) {
	changed := a != e.address
	e.address = a
	switch {
	case push:
		e.pushing = true
		e.env.History.Push(a)
		e.pushing = false
	case changed && e.shown:
		e.env.History.Replace(a)
	}
}

// resumeLast has the session load the game that was last shown in any tab, unless
// this one has shown any. It is for the console, which works on every page.
func (e *entry[P, D]) resumeLast() {
	if e.address.Path != "" {
		return
	}
	request := e.requested
	e.session.Load(session.Opened, func(ctx context.Context) (session.Opening[P, D], error) {
		var last session.Opening[P, D]
		if err := e.env.Store.Ready(ctx); err != nil || e.session.Snapshot().Game.ID != "" {
			return last, err
		}
		if slot, ok := e.env.Store.Slots().Get(store.ShownSlot(e.info.Name)); ok {
			last.Game, _ = features.Resume(ctx, e.env, e.game.Rules, slot.ID) // if it has gone, there is no game
		}
		if e.refuseReplay(ctx, last.Game) != nil {
			last.Game = nil
		}
		return last, nil
	}).Then(func(r session.Result) {
		if r.Changed && request == e.requested {
			e.address = e.AddressOf(e.session.Snapshot().Game)
		}
	})
}
