package daily

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
)

// The reasons for which a daily game is refused.
var (
	ErrNoDaily   = errors.New("this game has no daily game")
	ErrNoSuchDay = errors.New("there is no daily game for that date and mode yet")
)

// earliestZone is where each day begins. A friend there may send today's game to a player for whom it is still yesterday.
var earliestZone = time.FixedZone("", 14*60*60)

// Open returns the player's try at the daily game that an address names. g may be nil.
func Open[P session.Position[P], D any](
	ctx context.Context, env features.Env, g *Game, rules *session.Rules[P, D], a address.Address,
) (*session.Game[P, D], error) {
	if g == nil {
		return nil, ErrNoSuchDay
	}
	if err := env.Store.Ready(ctx); err != nil {
		return nil, err
	}
	d, err := dayAt(env, a.Daily)
	if err != nil {
		return nil, err
	}
	options, known := g.optionsFor(env, a.Mode)
	if !known {
		return nil, ErrNoSuchDay
	}
	fresh, err := newGame(ctx, env, g, rules, session.Request{Options: options, Daily: &d})
	if err != nil {
		return nil, err
	}
	if a.Daily != address.Today && !g.isOwn(env, fresh.Mode) { // a friend's link has a date
		fresh.Extra = true
	}
	try := features.OnlyTry(ctx, env, rules, fresh)
	if try.Blank() && try.Extra != fresh.Extra {
		try.Extra, try.Updated = fresh.Extra, max(fresh.Updated, try.Updated+1)
	}
	return try, nil
}

// Start returns the player's try at the daily game that a request asks for.
// Options that leave the mode as it is apply until the first move. g may be nil.
func Start[P session.Position[P], D any](
	ctx context.Context, env features.Env, g *Game, rules *session.Rules[P, D], request session.Request,
) (*session.Game[P, D], error) {
	fresh, err := newGame(ctx, env, g, rules, request)
	if err != nil {
		return nil, err
	}
	try := features.OnlyTry(ctx, env, rules, fresh)
	if !try.Blank() || try.Draft != "" {
		return try, nil
	}
	fresh.Updated = max(fresh.Updated, try.Updated+1)
	return fresh, nil
}

func newGame[P session.Position[P], D any](
	ctx context.Context, env features.Env, g *Game, rules *session.Rules[P, D], request session.Request,
) (*session.Game[P, D], error) {
	request, err := g.Seeded(request)
	if err != nil {
		return nil, err
	}
	fresh, err := features.NewGame(ctx, env, rules, request, saved.Daily)
	if err != nil {
		return nil, err
	}
	fresh.Daily = request.Daily.String()
	fresh.ID = fresh.Start().ID()
	fresh.Extra = g.begunInAnotherMode(ctx, env, fresh.Result())
	return fresh, nil
}

// isOwn reports whether a mode is one that keeps the player's streak.
func (g *Game) isOwn(env features.Env, mode string) bool {
	return !g.FollowsOptions() || mode == g.Featured || mode == g.OwnMode(g.ownOptions(env))
}

// begunInAnotherMode reports whether the player has had their first try at r's day in a mode other than r's.
func (g *Game) begunInAnotherMode(ctx context.Context, env features.Env, r saved.Result) bool {
	tries, _ := env.Store.ReadResults(ctx, store.Dailies(g.Name)) // without the database, this tab's own are all there is
	return slices.ContainsFunc(tries, func(try saved.Result) bool {
		return try.Daily == r.Daily && try.Mode != r.Mode && !try.Extra
	})
}

func (g *Game) ownOptions(env features.Env) json.RawMessage {
	if !g.FollowsOptions() {
		return nil
	}
	return json.RawMessage(env.Store.Setting(g.OptionsSetting()))
}

// Seeded returns a request for a daily game with the day's seed. g may be nil.
func (g *Game) Seeded(request session.Request) (session.Request, error) {
	switch {
	case g == nil:
		return request, ErrNoDaily
	case request.Seed != "":
		return request, errors.New("a daily game takes no seed")
	}
	request.Seed = "daily " + request.Daily.String()
	return request, nil
}

// dayAt reads the date in an address, which must be one that has begun somewhere.
func dayAt(env features.Env, date string) (day.Day, error) {
	if date == address.Today {
		return env.Today(), nil
	}
	d, err := day.Parse(date)
	if err != nil || d < day.First || d > day.Of(env.Now().In(earliestZone)) {
		return 0, ErrNoSuchDay
	}
	return d, nil
}

// optionsFor returns the options of a mode, or with "" the player's own.
func (g *Game) optionsFor(env features.Env, mode string) (options json.RawMessage, known bool) {
	if !g.HasModes() || mode == "" || g.FollowsOptions() && mode == g.OwnMode(g.ownOptions(env)) {
		return g.ownOptions(env), true // with the player's rule, such as hard
	}
	chosen := g.Options(mode)
	return saved.Encode(chosen), chosen != nil
}

// HasModes reports whether an address can choose among daily games. g may be nil.
func (g *Game) HasModes() bool { return g != nil && g.Options != nil }

// FollowsOptions reports whether the daily game depends on the player's options. g may be nil.
func (g *Game) FollowsOptions() bool { return g != nil && g.OwnMode != nil }

// OptionsSetting names the setting that holds the options which the player last chose.
func (g *Game) OptionsSetting() string { return g.Name + "-options" }

// Prefer makes options the player's own, if the daily game depends on them. g may be nil.
func (g *Game) Prefer(env features.Env, options any) {
	text := saved.Encode(options)
	if !g.FollowsOptions() || g.Featured != "" && g.OwnMode(text) == g.Featured { // only its name opens that mode
		return
	}
	if env.Store.Setting(g.OptionsSetting()) != string(text) {
		env.Store.Set(g.OptionsSetting(), string(text))
	}
}
