package daily

import (
	"context"
	"encoding/json"
	"errors"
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
	return features.OnlyTry(ctx, env, rules, fresh), nil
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
	env.Store.Results(store.Dailies(g.Name)) // has them read by the time that the streak is needed
	fresh, err := features.NewGame(ctx, env, rules, request, saved.Daily)
	if err != nil {
		return nil, err
	}
	fresh.Daily = request.Daily.String()
	fresh.ID = fresh.Start().ID()
	return fresh, nil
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
	switch {
	case !g.HasModes():
		return nil, true
	case mode == "":
		return json.RawMessage(env.Store.Setting(g.OptionsSetting())), true
	}
	chosen := g.Options(mode)
	return saved.Encode(chosen), chosen != nil
}

// HasModes reports whether the daily game depends on the player's options. g may be nil.
func (g *Game) HasModes() bool { return g != nil && g.Options != nil }

// OptionsSetting names the setting that holds the options which the player last chose.
func (g *Game) OptionsSetting() string { return g.Name + "-options" }

// Prefer makes options the player's own, if the daily game depends on them. g may be nil.
func (g *Game) Prefer(env features.Env, options any) {
	text := string(saved.Encode(options))
	if g.HasModes() && env.Store.Setting(g.OptionsSetting()) != text {
		env.Store.Set(g.OptionsSetting(), text)
	}
}
