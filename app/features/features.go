// Package features holds what the features in its folders share. Each has its
// own way to open games, its own bucket and its own views. None imports
// another: they meet through addresses, and through what the shell hands them.
package features

import (
	"cmp"
	"context"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

// Env is what a feature needs from outside.
type Env struct {
	session.Env
	Store   *store.Store
	History address.History
	Origin  string // the site's scheme and host, for links
}

// Today returns the player's date.
func (e Env) Today() day.Day { return day.Of(e.Now()) }

// Wins returns up to n of the player's latest unaided wins in a mode of a game, with their moves.
func (e Env) Wins(ctx context.Context, name, mode string, n int) (wins []saved.Attempt, err error) {
	const searched = 500 // far more than n, since most games on a large board are lost
	results, err := e.Store.ReadResults(ctx, store.History(name, mode, searched))
	for _, r := range results {
		if len(wins) == n || r.Status != game.Won || r.Assisted || !r.Counts() {
			continue
		}
		a, err := e.Store.Find(ctx, r.ID)
		if err == nil { // a result from another device has no moves
			wins = append(wins, a)
		}
	}
	return wins, err
}

// begin gives a new attempt its id, its purpose and its dates.
func (e Env) begin(a *saved.Attempt, purpose saved.Purpose) {
	a.ID, a.Purpose = e.Random(), purpose
	a.Began, a.Updated = e.Today().String(), e.Now().UnixMilli()
}

// NewGame returns the game that a request asks for. It gets a fresh seed unless the request has one.
func NewGame[P session.Position[P], D any](
	ctx context.Context, env Env, rules *session.Rules[P, D], request session.Request, purpose saved.Purpose,
) (*session.Game[P, D], error) {
	request.Fresh = request.Seed == ""
	request.Seed = cmp.Or(request.Seed, env.Random())
	began := env.Today() // making the game may last past midnight
	g, err := rules.NewGame(ctx, request)
	if err != nil {
		return nil, err
	}
	env.begin(&g.Attempt, purpose)
	g.Began = began.String()
	return g, nil
}

// FromRecord returns a new game that has a record's moves made.
func FromRecord[P session.Position[P], D any](
	env Env, rules *session.Rules[P, D], record game.Record, purpose saved.Purpose,
) (*session.Game[P, D], error) {
	g, err := rules.FromRecord(record)
	if err == nil {
		env.begin(&g.Attempt, purpose)
	}
	return g, err
}

// Resume returns the stored game with an id. One that the rules refuse is set aside.
func Resume[P session.Position[P], D any](
	ctx context.Context, env Env, rules *session.Rules[P, D], id string,
) (*session.Game[P, D], error) {
	a, err := env.Store.Find(ctx, id)
	if err != nil {
		return nil, err
	}
	if a.Game != rules.Name {
		return nil, store.ErrNotFound
	}
	g, err := rules.Resume(a)
	if err != nil {
		env.Store.SetAside(ctx, a, err)
	}
	return g, err
}

// OnlyTry returns the player's try at a game that has only one: the stored game with fresh's id, or else fresh.
func OnlyTry[P session.Position[P], D any](
	ctx context.Context, env Env, rules *session.Rules[P, D], fresh *session.Game[P, D],
) *session.Game[P, D] {
	if begun, err := Resume(ctx, env, rules, fresh.ID); err == nil {
		return begun
	}
	return fresh // if the database was only out of reach, the two are merged when it returns
}
