// Package late has late starts: the last stretch of a game, played for practice from a position
// that the engine deals. It keeps how the latest tries went. They count for no record or streak.
package late

import (
	"context"
	"encoding/json"
	"sort"
	"strings"

	"quartet/app/features"
	"quartet/app/features/late/deal"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

// Bucket names the bucket that has the tries, by the ids of their games.
const Bucket = "late-starts"

// kept is how many tries at each mode are remembered.
const kept = 10

// IsMode reports whether a mode is that of a late start: "late-" and what is to be reached.
func IsMode(mode string) bool { return strings.HasPrefix(mode, "late-") }

// A try is how a late start stands.
type try struct {
	Game  string `json:"game"`
	Mode  string `json:"mode"`
	Began int64  `json:"began"` // Unix milliseconds
	Over  bool   `json:"over,omitempty"`
	Won   bool   `json:"won,omitempty"` // without help

	id string
}

// Accepts reports whether a value from outside belongs in the [Bucket].
func Accepts(value json.RawMessage) bool {
	const longest = 200
	var t try
	return len(value) <= longest && json.Unmarshal(value, &t) == nil && IsMode(t.Mode)
}

func bucket(env features.Env) store.Bucket[try] { return store.NewBucket[try](env.Store, Bucket) }

// tries returns the finished or the unfinished tries at a game's mode, the newest first.
func tries(env features.Env, name, mode string, over bool) (found []try) {
	for id, t := range bucket(env).All() {
		if t.Game == name && t.Mode == mode && t.Over == over {
			t.id = id
			found = append(found, t)
		}
	}
	sort.Slice(found, func(i, j int) bool { return found[i].Began > found[j].Began })
	return found
}

// Open returns the late start of a mode that is under way, or else a new one.
func Open[P session.Position[P], D any](
	ctx context.Context, env features.Env, rules *session.Rules[P, D], mode string,
) (*session.Game[P, D], error) {
	err := env.Store.Ready(ctx)
	if err != nil {
		return nil, err
	}
	for _, t := range tries(env, rules.Name, mode, false) {
		g, err := features.Resume(ctx, env, rules, t.id)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err == nil && !g.Over:
			return g, nil
		}
		bucket(env).Evict(t.id) // its moves have gone, or are on another device
	}

	record := game.Record{Game: rules.Name, Seed: env.Random(), Moves: []string{}}
	record.Setup, err = deal.Job(rules.Name).Call(ctx, env.Engine, deal.Request{Mode: mode, Seed: record.Seed})
	if err != nil {
		return nil, err
	}
	g, err := features.FromRecord(env, rules, record, saved.Practice)
	if err != nil {
		return nil, err
	}
	bucket(env).Put(g.ID, try{Game: rules.Name, Mode: mode, Began: g.Updated})
	return g, nil
}

// Note keeps how a late start first ended, and ignores any other game. A helped try
// counts as one that was not won: left out, every undo of a bad move would raise the rate.
func Note(env features.Env, a *saved.Attempt) {
	if !a.Over {
		return
	}
	id := saved.Root(a.ID)
	t, known := bucket(env).Get(id)
	if !known || t.Over {
		return
	}
	t.Over, t.Won = true, a.Status == game.Won && !a.Assisted
	bucket(env).Put(id, t)
	for i, old := range tries(env, t.Game, t.Mode, true) {
		if i >= kept {
			bucket(env).Evict(old.id)
		}
	}
}

// rate returns how many of the latest finished tries at a game's mode were won without help.
func rate(env features.Env, name, mode string) (won, played int) {
	latest := tries(env, name, mode, true)
	played = min(len(latest), kept) // an import may have brought more
	for _, t := range latest[:played] {
		if t.Won {
			won++
		}
	}
	return won, played
}
