package shell

import (
	"context"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/console"
	"quartet/app/day"
	"quartet/app/engine"
	"quartet/app/features/friends"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/rules/game"
)

// Tables returns the games that the Friends page has.
func (s *Site) Tables() friends.Games { return s.tables }

// table describes a game that has a daily game to the Friends page.
func (e *entry[P, D]) table() *friends.Game {
	g := &friends.Game{
		Name:     e.info.Name,
		Title:    func() string { return i18n.T(e.info.Name + ".title") },
		Score:    e.score,
		Measure:  e.measure,
		ModeName: e.modeName,
		Address:  e.info.Daily.Address,
	}
	if e.game.Guesses != nil {
		g.Replay = e.replay
	}
	return g
}

// replay is [friends.Game.Replay].
func (e *entry[P, D]) replay(own saved.Attempt, friend *saved.Report) (record game.Record, picture app.UI, ok bool) {
	g, err := e.game.Rules.Resume(own)
	if err == nil && friend != nil {
		g, err = e.game.Rules.FromRecord(e.game.Rules.RecordOf(g.StartToShare(), *friend))
	}
	if err != nil || !g.Over || friend != nil && g.Status != friend.Status { // a chat's links are kept unchecked
		return record, nil, false
	}
	return g.PlayedRecord(), e.game.Guesses(g.Position()), true
}

// friendsResults is quartet.friends.
func (s *Site) friendsResults(ctx context.Context, _ engine.Engine, args console.Args) (any, error) {
	name, date := "", s.env.Today().String()
	if err := args.Need(0, "name", &name); err != nil {
		return nil, err
	}
	if err := args.Allow(1, "day", &date); err != nil {
		return nil, err
	}
	if _, err := day.Parse(date); err != nil {
		return nil, fmt.Errorf("day: %w", err)
	}
	g := s.tables.Find(name)
	if g == nil {
		return nil, fmt.Errorf("name: %q is neither a game with a daily game nor \"wordle\"", name)
	}
	return g.Plain(ctx, s.env, date)
}
