package shell

import (
	"context"
	"fmt"

	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/link"
	"quartet/app/session"
	"quartet/app/task"
	"quartet/rules/game"
)

// Console returns the JavaScript API.
func (s *Site) Console() console.API {
	api := console.API{
		Funcs:   map[string]console.Func{"review": console.Call(s.review).Func(s.env.Env)},
		Globals: map[string]console.Global{},
		Runners: map[string]console.Runner{},
		Env:     s.env.Env,
	}
	api.Funcs["friends"] = console.Call(s.friendsResults).Func(s.env.Env)
	api.Funcs["receive"] = console.Call(s.receiveText).Func(s.env.Env)
	api.Funcs["transfer"] = console.Call(s.transfer).Func(s.env.Env)
	api.Funcs["daily"] = console.Call(s.dailyFigures).Func(s.env.Env)
	for _, entry := range s.entries {
		entry.addTo(&api)
	}
	return api
}

func (s *Site) review(ctx context.Context, _ engine.Engine, args console.Args) (any, error) {
	record, err := console.RecordArg(args)
	if err != nil {
		return nil, err
	}
	entry := s.Entry(record.Game)
	if entry == nil {
		return nil, fmt.Errorf("%q is not one of the games", record.Game)
	}
	return entry.reviewRecord(ctx, record)
}

func (e *entry[P, D]) addTo(api *console.API) {
	console.Add(api, e, e.game.Console)
	if e.game.ShareText != nil {
		api.Funcs[e.info.Name+".share"] = console.AfterCommands(e, e.resultText)
	}
}

func (e *entry[P, D]) reviewRecord(ctx context.Context, record game.Record) (*console.Review, error) {
	if e.game.Review == nil {
		return nil, session.ErrNoCoach
	}
	return console.ReviewOf(ctx, e.env.Engine, e.game.Rules, record)
}

// Prepare implements [console.Game].
func (e *entry[P, D]) Prepare() {
	e.resumeLast()
	e.followDate()
}

// Link implements [console.Game].
func (e *entry[P, D]) Link() (string, error) {
	a, err := e.session.Attempt()
	if err != nil {
		return "", err
	}
	return e.sender().PositionLink(a, link.Side{})
}

// SeedDaily implements [console.Game].
func (e *entry[P, D]) SeedDaily(request session.Request) (session.Request, error) {
	return e.info.Daily.Seeded(request)
}

// Random implements [console.Site].
func (e *entry[P, D]) Random() string { return e.env.Random() }

// WhenReady implements [console.Site].
func (e *entry[P, D]) WhenReady(f func()) {
	if e.env.Store.Started() {
		f()
		return
	}
	task.Run(e.env, e.env.Store.Ready).Then(func(struct{}, error) { f() })
}
