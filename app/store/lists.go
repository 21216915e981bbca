package store

import (
	"context"
	"math"
	"slices"
	"strings"

	"quartet/app/saved"
	"quartet/app/task"
)

// A List names some results.
type List struct {
	prefix string
	limit  int
}

const unlimited = math.MaxInt32

// History lists the latest n results in one mode of a game.
func History(game, mode string, n int) List { return List{historyOf(game, mode), n} }

// Dailies lists the results of a game's daily games. There are few for each day.
func Dailies(game string) List { return List{dailyPrefix + game + "/", unlimited} }

// OpenChallenges lists the latest n of a game's challenges that are under way.
func OpenChallenges(game string, n int) List { return List{openPrefix + game + "/", n} }

// Friends lists the results that others have sent for a game's daily games of a date, or with "" for all its starts.
func Friends(game, date string) List { return List{friendPrefix + game + "/" + date, unlimited} }

// A list is what has been read of a [List].
type list struct {
	committed []saved.Result // newest first
	limit     int            // how many were asked for
	current   bool           // the database is not known to have changed since
	reading   *task.Task[struct{}]

	all     []saved.Result // with those that are pending
	version int            // of the results that all was made from
}

// Results returns a list, newest first, as far as it has been read. If it is not
// complete, the rest is read in the background and listeners hear of it. The caller must not change it.
func (s *Store) Results(of List) (results []saved.Result, complete bool) {
	l := s.list(of)
	needsReading := !l.current || l.limit < of.limit
	if needsReading && s.Started() && !s.unreadable && !l.reading.Running() {
		l.reading = s.readLater(func(ctx context.Context) error { return s.readList(ctx, of) })
	}

	if l.version != s.version {
		l.all, l.version = replaceResults(l.committed, of.prefix, s.pendingGames()), s.version
	}
	return l.all[:min(len(l.all), of.limit)], l.limit >= of.limit || s.unreadable
}

// ReadResults returns a whole list, newest first. If the database fails, it returns what this tab has too.
func (s *Store) ReadResults(ctx context.Context, of List) ([]saved.Result, error) {
	err := s.Ready(ctx)
	if l := s.list(of); err == nil && (!l.current || l.limit < of.limit) {
		err = s.readList(ctx, of)
	}
	results, _ := s.Results(of)
	return results, err
}

func (s *Store) list(of List) *list {
	if s.lists[of.prefix] == nil {
		s.lists[of.prefix] = new(list)
	}
	return s.lists[of.prefix]
}

func (s *Store) readList(ctx context.Context, of List) error {
	l := s.list(of)
	limit := max(of.limit, l.limit)
	return s.read(ctx, func(tx Tx) error {
		_, rows, err := tx.Scan(of.prefix, "", limit)
		if err == nil {
			l.committed, l.limit, l.current = decodeRows(rows), limit, true
			s.version++
		}
		return err
	})
}

// replaceResults returns the results of the list with a prefix, with those of some games as they are now.
func replaceResults(results []saved.Result, prefix string, games []saved.Game) []saved.Result {
	if len(games) == 0 {
		return results
	}
	replaced := map[string]bool{}
	var fresh []saved.Result
	for _, g := range games {
		replaced[g.ID] = true
		for _, r := range append(g.Results(), g.Others()...) {
			if slices.ContainsFunc(rowKeys(r), func(key string) bool { return strings.HasPrefix(key, prefix) }) {
				fresh = append(fresh, r)
			}
		}
	}
	for _, r := range results {
		if !replaced[saved.Root(r.ID)] {
			fresh = append(fresh, r)
		}
	}
	saved.SortNewestFirst(fresh)
	return fresh
}

// applyResults brings the lists and summaries in memory up to date with what a transaction has written.
func (m *memory) applyResults(w *writer) {
	for name, sum := range w.summaries {
		m.summaries[name] = &storedSummary{decoded: sum}
	}
	games := make([]saved.Game, 0, len(w.games))
	for id, g := range w.games {
		games = append(games, g.Game)
		if held := m.games[id]; held != nil {
			held.current = false
		}
	}
	for prefix, l := range m.lists {
		if !w.touches(prefix) {
			continue
		}
		results := replaceResults(l.committed, prefix, games)
		l.committed = results[:min(len(results), l.limit)]
	}
	m.version++
}

// touches reports whether the transaction has changed a result of the game that a list's prefix names.
func (w *writer) touches(prefix string) bool {
	if strings.HasPrefix(prefix, friendPrefix) {
		return w.friends
	}
	_, rest, _ := strings.Cut(prefix, "/")
	for name := range w.summaries {
		if strings.HasPrefix(name+"/", rest) {
			return true
		}
	}
	return false
}
