package store

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"quartet/app/saved"
	"quartet/app/task"
)

// Merge begins to merge a batch into the database. Its outcome is how many lines and reports
// were new or further on. After the last batch, [Store.FinishMerging] must be called.
func (s *Store) Merge(b Batch) *task.Task[int] {
	return task.Start(s.host.Scheduler, func(ctx context.Context) (int, error) {
		if !s.loaded {
			return 0, ErrUnavailable
		}
		w, err := s.write(ctx, b.Durable, func(w *writer) error { return w.merge(b) })
		if err != nil {
			return 0, err
		}
		return w.added, nil
	})
}

// FinishMerging brings the tallies up to date, tells every tab, and returns once all is on the disk.
// Like Merge, it gives a slow database all the time that it needs.
func (s *Store) FinishMerging(ctx context.Context) error {
	if !s.loaded {
		return ErrUnavailable
	}
	defer s.host.Broadcast()
	defer s.Reload()
	s.commitNow()
	if _, err := s.committing.Wait(ctx); err != nil {
		return err
	}
	if err := s.Recount(ctx); err != nil {
		return err
	}
	_, err := s.write(ctx, true, func(w *writer) error {
		w.tx.Put(erasureKey, s.erasure) // a transaction that writes nothing flushes nothing
		return nil
	})
	return err
}

// ScanGames shows visit each game as JSON, with what is not yet committed. If the
// database fails it shows what this tab has, and returns [ErrUnavailable]. A game's text may be damaged.
func (s *Store) ScanGames(ctx context.Context, visit func(text string) error) error {
	pending := map[string]saved.Game{}
	for _, g := range s.pendingGames() {
		pending[g.ID] = g
	}
	last := "" // the id of the last game that was shown
	scanErr := s.scan(ctx, gamePrefix, func(id, text string) error {
		last = id
		if g, ok := pending[id]; ok {
			if stored, err := decodeGame(id, text); err == nil {
				delete(pending, id)
				text = string(saved.Encode(saved.MergeGames(stored, g)))
			}
		}
		return visit(text)
	})
	if scanErr != nil && !errors.Is(scanErr, ErrUnavailable) {
		return scanErr
	}

	for id, held := range s.games {
		if scanErr != nil && id > last && len(held.Lines) > 0 {
			pending[id] = s.known(id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(pending)) {
		if err := visit(string(saved.Encode(pending[id]))); err != nil {
			return err
		}
	}
	return scanErr
}

// ScanHistory shows visit each of the player's results in one mode of a game, the newest first.
func (s *Store) ScanHistory(ctx context.Context, game, mode string, visit func(saved.Result)) error {
	_ = s.Flush(ctx) // if storage is full, what it has can still be read
	return s.scan(ctx, historyOf(game, mode), func(_, row string) error {
		if r, ok := decodeRow(row); ok {
			visit(r)
		}
		return nil
	})
}

// ScanAside shows visit each text that has been set aside.
func (s *Store) ScanAside(ctx context.Context, visit func(text string) error) error {
	return s.scan(ctx, asidePrefix, func(_, quoted string) error {
		text := quoted
		_ = json.Unmarshal([]byte(quoted), &text) // one that is damaged again goes as it is
		return visit(text)
	})
}

// Aliases returns the present id of each game that had another in an earlier format.
func (s *Store) Aliases(ctx context.Context) (map[string]string, error) {
	aliases := map[string]string{}
	err := s.scan(ctx, aliasPrefix, func(former, present string) error {
		aliases[former] = present
		return nil
	})
	return aliases, err
}

// scan shows visit each text whose key has a prefix, with the rest of its key. visit may wait.
func (s *Store) scan(ctx context.Context, prefix string, visit func(name, text string) error) error {
	for after := ""; ; {
		var keys, texts []string
		err := s.read(ctx, func(tx Tx) (err error) {
			keys, texts, err = tx.Scan(prefix, after, scanSize)
			return err
		})
		if err != nil || len(keys) == 0 {
			return err
		}
		for i, key := range keys {
			if err := visit(strings.TrimPrefix(key, prefix), texts[i]); err != nil {
				return err
			}
		}
		after = keys[len(keys)-1]
	}
}
