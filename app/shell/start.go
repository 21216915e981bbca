package shell

import (
	"cmp"
	"context"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/features/challenge"
	"quartet/app/features/daily"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
)

// The ways to begin a game. Each loads it into the session, and then opens its page.

// load has the session take over the game that create gives.
func (e *entry[P, D]) load(create func(context.Context) (*session.Game[P, D], error)) *session.Command {
	return e.session.Load(session.Started, func(ctx context.Context) (opening session.Opening[P, D], err error) {
		if err := e.env.Store.Ready(ctx); err != nil {
			return opening, err
		}
		opening.Game, err = create(ctx)
		return opening, cmp.Or(err, e.refuseReplay(ctx, opening.Game))
	}).Then(func(session.Result) { e.showOtherDevice(saved.Result{}) })
}

// begin loads the game that create gives, and goes to its address.
func (e *entry[P, D]) begin(create func(context.Context) (*session.Game[P, D], error)) *session.Command {
	return e.load(create).Then(func(session.Result) { e.setAddress(e.AddressOf(e.session.Snapshot().Game), true) })
}

// create returns the game that a request asks for. A daily game that was begun before is as it was left.
func (e *entry[P, D]) create(ctx context.Context, request session.Request) (*session.Game[P, D], error) {
	if request.Daily != nil {
		return daily.Start(ctx, e.env, e.info.Daily, e.game.Rules, request)
	}
	return features.NewGame(ctx, e.env, e.game.Rules, request, saved.Free)
}

func requestFor(options any) session.Request { return session.Request{Options: saved.Encode(options)} }

// Start implements [console.Game]. The options of a free game become those of the player's daily game.
func (e *entry[P, D]) Start(request session.Request) *session.Command {
	return e.begin(func(ctx context.Context) (*session.Game[P, D], error) {
		return e.create(ctx, request)
	}).Then(func(session.Result) {
		if now := e.session.Snapshot(); request.Daily == nil && !now.Game.Assisted {
			e.info.Daily.Prefer(e.env, now.Position.Options())
		}
	})
}

// NewGame implements [stage.Site].
func (e *entry[P, D]) NewGame(options any) *session.Command { return e.Start(requestFor(options)) }

// Again implements [stage.Site].
func (e *entry[P, D]) Again() *session.Command { return e.begin(e.likeCurrent) }

func (e *entry[P, D]) likeCurrent(ctx context.Context) (*session.Game[P, D], error) {
	now := e.session.Snapshot()
	if now.Game.ID == "" {
		return nil, session.ErrNoGame
	}
	return e.create(ctx, requestFor(now.Position.Options()))
}

// ChangeOptions implements [stage.Site].
func (e *entry[P, D]) ChangeOptions(change func(at P) (options any)) *session.Command {
	return e.load(func(ctx context.Context) (*session.Game[P, D], error) {
		now := e.session.Snapshot()
		options := change(now.Position)
		request := requestFor(options)
		if d, err := day.Parse(now.Game.Daily); err == nil && e.info.Daily.FollowsOptions() {
			request.Daily = &d
		}
		g, err := e.create(ctx, request)
		if err == nil && ctx.Err() == nil {
			e.info.Daily.Prefer(e.env, options)
		}
		return g, err
	}).Then(func(session.Result) {
		asked := address.Address{Path: e.info.Path, Daily: e.address.Daily} // the new mode is the player's own
		e.setAddress(e.addressAfter(asked), true)
	})
}

// fromRecord returns an assisted game with a record's moves made.
func (e *entry[P, D]) fromRecord(record game.Record, purpose saved.Purpose) (*session.Game[P, D], error) {
	g, err := features.FromRecord(e.env, e.game.Rules, record, purpose)
	if err == nil {
		g.Assisted = true
	}
	return g, err
}

// Practise implements [stage.Site].
func (e *entry[P, D]) Practise(record game.Record) *session.Command {
	return e.begin(func(context.Context) (*session.Game[P, D], error) { return e.fromRecord(record, saved.Practice) })
}

// Restart implements [stage.Site].
func (e *entry[P, D]) Restart(record game.Record) *session.Command {
	return e.begin(func(context.Context) (*session.Game[P, D], error) {
		if e.session.Snapshot().Game.Purpose == saved.Free {
			return e.fromRecord(record, saved.Free)
		}
		return e.fromRecord(record, saved.Practice)
	})
}

// PlayOn implements [review.Host]. The new game is the free one only if that replaces none under way.
func (e *entry[P, D]) PlayOn(record game.Record, from saved.Purpose) *session.Command {
	return e.begin(func(ctx context.Context) (*session.Game[P, D], error) {
		g, err := e.fromRecord(record, saved.Practice)
		if err == nil && from == saved.Free && !e.info.Free.UnderWay(ctx, g.Mode) {
			g.Purpose = saved.Free
		}
		return g, err
	})
}

// Rematch begins a new game like the current challenge, for the player to send back. It replaces no game.
func (e *entry[P, D]) Rematch() *session.Command {
	return e.begin(func(ctx context.Context) (*session.Game[P, D], error) {
		now := e.session.Snapshot()
		if now.Game.ID == "" {
			return nil, session.ErrNoGame
		}
		return challenge.Rematch(ctx, e.env, e.game.Rules, now.Position.Options(), now.Friend.Name)
	})
}

// OpenVariant implements [stage.Site].
func (e *entry[P, D]) OpenVariant(variant string) {
	a := address.Address{Path: e.info.Path, Mode: variant}
	// All variants are at the bare path, so a change from there leaves Back nowhere to go.
	if e.shown && e.address == (address.Address{Path: e.info.Path}) {
		e.showGame(a)
	} else {
		e.env.History.Push(a)
	}
}

// PlayFree implements [stage.Site].
func (e *entry[P, D]) PlayFree() {
	e.OpenVariant(e.info.Free.VariantOf(e.session.Snapshot().Game.Mode))
	e.session.Sync().Then(func(session.Result) {
		if r := e.session.Snapshot().Game; r.Purpose == saved.Free && r.Over {
			e.Again()
		}
	})
}

// Keep implements [console.Site].
func (e *entry[P, D]) Keep(record game.Record) error {
	g, err := features.FromRecord(e.env, e.game.Rules, record, saved.Free)
	if err == nil {
		e.env.Store.Save(g.Copy())
	}
	return err
}
