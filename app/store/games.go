package store

import (
	"cmp"
	"context"
	"slices"

	"quartet/app/saved"
)

// unplayed keeps the last blank attempt of each game, purpose and mode, so that
// a reload finds it. Among the games they would pile up.
func (s *Store) unplayed() Bucket[saved.Attempt] {
	return NewBucket[saved.Attempt](s, DevicePrefix+"unplayed")
}

// Save keeps an attempt, which the caller must not change. It never waits, and
// it replaces only earlier copies: one that went on differently is kept beside it.
func (s *Store) Save(a saved.Attempt) {
	if a.Blank() {
		s.saveBlank(a)
		return
	}
	known := s.known(saved.Root(a.ID))
	if slices.ContainsFunc(known.Lines, func(line saved.Attempt) bool { return line.Supersedes(&a) }) {
		return
	}
	s.change(gamePrefix+known.ID, change{Game: new(saved.GameOf(a))}, a.Over)
	if a.Over {
		s.Finished.Notify()
	}
	if len(known.Lines) != 1 || known.Lines[0].Status != a.Status || a.Over {
		s.Notify()
	}
}

func (s *Store) saveBlank(a saved.Attempt) {
	key := a.Game + "." + string(a.Purpose) + "." + a.Mode
	if old, ok := s.unplayed().Get(key); !ok || old.ID != a.ID || !old.Supersedes(&a) {
		s.unplayed().putQuietly(key, a)
	}
}

// Add merges games into the store as [Store.Save] does.
func (s *Store) Add(games ...saved.Game) {
	for _, g := range games {
		s.change(gamePrefix+g.ID, change{Game: &g}, true)
	}
	s.Reloaded.Notify()
	s.Notify()
}

// Game returns all that is known under an attempt's id, which may be nothing.
// If the database fails, it returns what this tab has too.
func (s *Store) Game(ctx context.Context, id string) (saved.Game, error) {
	id = saved.Root(id)
	err := s.Ready(ctx)
	if held := s.games[id]; err == nil && (held == nil || !held.current) {
		err = s.readGame(ctx, id)
	}
	g := s.known(id)
	for _, blank := range s.unplayed().All() {
		if blank.ID == id && blank.Check() == nil {
			g = saved.MergeGames(g, saved.GameOf(blank))
		}
	}
	return g, err
}

func (s *Store) readGame(ctx context.Context, id string) error {
	var damage error
	err := s.read(ctx, func(tx Tx) error {
		texts, err := tx.Get(gamePrefix + id)
		if err != nil {
			return err
		}
		if held := s.games[id]; held != nil && held.text == texts[0] {
			held.current = true
			return nil
		}
		g, err := decodeGame(id, texts[0])
		if err == nil {
			s.hold(g, texts[0])
		}
		damage = err
		return nil
	})
	if damage != nil {
		s.OnDamage(damage)
	}
	return cmp.Or(err, damage)
}

// Find returns the line of an attempt that an id names, or once named.
func (s *Store) Find(ctx context.Context, id string) (saved.Attempt, error) {
	g, err := s.Game(ctx, id)
	if err == nil && !slices.ContainsFunc(g.Lines, func(line saved.Attempt) bool { return line.ID == id }) {
		if present := s.alias(ctx, id); present != "" {
			id = present
			g, err = s.Game(ctx, id)
		}
	}
	if line, ok := g.Line(id); ok && ctx.Err() == nil {
		return line, nil
	}
	return saved.Attempt{}, cmp.Or(ctx.Err(), err, ErrNotFound)
}

// alias returns the present id of a game that had another in an earlier format, or "".
func (s *Store) alias(ctx context.Context, id string) string {
	texts := []string{""}
	_ = s.read(ctx, func(tx Tx) error { // without it, the id stands for itself
		found, err := tx.Get(aliasPrefix + id)
		copy(texts, found)
		return err
	})
	return texts[0]
}

// Result returns the result of the attempt with an id, if that has been read and
// has a move. Otherwise it is read in the background, and listeners hear of it.
func (s *Store) Result(id string) (r saved.Result, ok bool) {
	line, ok := s.Known(id).Line(id)
	return line.Result(), ok && line.InHistory()
}

// Known is like [Store.Result] for all that lies under an id.
func (s *Store) Known(id string) saved.Game {
	root := saved.Root(id)
	held := s.games[root]
	if id != "" && (held == nil || !held.current) && s.Started() && !s.unreadable && !s.reading[root] {
		s.reading[root] = true
		s.readLater(func(ctx context.Context) error {
			err := s.readGame(ctx, root)
			if err == nil {
				delete(s.reading, root) // one that failed is asked for again after a reload
			}
			return err
		})
	}
	return s.known(root)
}

// SetAside takes a line that the rules refuse out of the player's games. It is kept as a text, and exported.
func (s *Store) SetAside(ctx context.Context, a saved.Attempt, cause error) {
	s.OnDamage(cause)
	id := saved.Root(a.ID)
	for key, blank := range s.unplayed().All() {
		if blank.ID == id {
			s.unplayed().Remove(key)
		}
	}
	if a.Blank() {
		return
	}
	if err := s.Flush(ctx); err != nil {
		return // it is found again the next time
	}
	_, _ = s.write(ctx, false, func(w *writer) error { // likewise
		w.setAside(string(saved.Encode(a)))
		return w.update([]string{id}, func(_ int, g saved.Game) saved.Game {
			g.Lines = slices.DeleteFunc(slices.Clone(g.Lines), func(line saved.Attempt) bool { return a.Supersedes(&line) })
			return saved.MergeGames(g, saved.Game{})
		})
	})
}
