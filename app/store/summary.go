package store

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"sort"
	"strings"

	"quartet/app/saved"
)

// A summary gives the tally of one mode without reading its results. The latest
// few stand apart, since they may still change. When an earlier one does, or
// arrives late, the summary is marked as stale and counted afresh.
type summary struct {
	Earlier saved.Tally    `json:"earlier"`
	Until   int64          `json:"until"`  // when the last result in Earlier was updated
	Recent  []saved.Result `json:"recent"` // newest first
	Results int            `json:"results"`
}

// recentResults is how many results stand apart.
const recentResults = 8

func summaryName(r saved.Result) string { return r.Game + "/" + r.Mode }

// decodeSummary reads a text, which may be "". One that is damaged gives an empty summary.
func decodeSummary(text string) (sum *summary, ok bool) {
	sum = new(summary)
	if text != "" && json.Unmarshal([]byte(text), sum) != nil {
		return new(summary), false
	}
	return sum, true
}

// add counts a result, and reports whether the summary is still exact.
func (sum *summary) add(r saved.Result, figures saved.Figures) (exact bool) {
	if sum.Until == 0 || r.Updated > sum.Until {
		sum.addRecent(r, figures)
		return true
	}
	sum.Results++
	sum.Earlier.Add(r, figures)
	return !r.Counts() // the order matters only among those that count
}

// addRecent counts a result that is later than all in the tally.
func (sum *summary) addRecent(r saved.Result, figures saved.Figures) {
	sum.Results++
	sum.Recent = slices.Insert(sum.Recent, 0, r)
	if len(sum.Recent) > 1 && r.Updated <= sum.Recent[1].Updated {
		saved.SortNewestFirst(sum.Recent)
	}
	if len(sum.Recent) > recentResults {
		oldest := sum.Recent[recentResults]
		sum.Earlier.Add(oldest, figures)
		sum.Until, sum.Recent = max(oldest.Updated, 1), sum.Recent[:recentResults]
	}
}

// remove takes out a result that others replace, and reports whether the summary is still exact.
func (sum *summary) remove(r saved.Result, others []saved.Result) (exact bool) {
	sum.Results--
	if i := slices.Index(sum.Recent, r); i >= 0 {
		sum.Recent = slices.Delete(sum.Recent, i, i+1)
		return true
	}
	// An undecided game has left nothing in the tally but its score, which playing on only raises.
	unaided, tallied := r.Unaided()
	return !r.Counts() && (!tallied || slices.ContainsFunc(others, func(other saved.Result) bool {
		later, ok := other.Unaided()
		return ok && later.Score >= unaided.Score
	}))
}

func (sum *summary) tally(figures saved.Figures) saved.Tally {
	t := sum.Earlier.Clone()
	for _, r := range slices.Backward(sum.Recent) {
		t.Add(r, figures)
	}
	return t
}

// last returns when the mode was last played.
func (sum *summary) last() int64 {
	if len(sum.Recent) > 0 {
		return sum.Recent[0].Updated
	}
	return sum.Until
}

// A storedSummary is a summary in memory. It is decoded when it is first needed.
type storedSummary struct {
	text    string
	decoded *summary
}

func (m *memory) setSummaries(texts map[string]string) {
	old := m.summaries
	m.summaries = map[string]*storedSummary{}
	for key, text := range texts {
		name := strings.TrimPrefix(key, summaryPrefix)
		m.summaries[name] = old[name]
		if old[name] == nil || old[name].text != text {
			m.summaries[name] = &storedSummary{text: text}
		}
	}
	m.version++
}

// summary returns a copy of a mode's summary, with the results that are pending.
func (s *Store) summary(name string) *summary {
	sum := new(summary)
	if stored := s.summaries[name]; stored != nil {
		if stored.decoded == nil {
			stored.decoded, _ = decodeSummary(stored.text) // the next commit in its mode mends it
		}
		*sum = *stored.decoded
		sum.Earlier, sum.Recent = sum.Earlier.Clone(), slices.Clone(sum.Recent)
	}
	for _, g := range s.pendingGames() {
		before := len(sum.Recent)
		sum.Recent = slices.DeleteFunc(sum.Recent, func(r saved.Result) bool { return saved.Root(r.ID) == g.ID })
		sum.Results -= before - len(sum.Recent)
		held := s.games[g.ID]
		if held != nil && len(sum.Recent) == before && slices.ContainsFunc(held.Results(), saved.Result.Counts) {
			continue // the tally has it already, and is counted afresh after the commit
		}
		for _, r := range g.Results() {
			if summaryName(r) == name {
				sum.add(r, s.host.Figures)
			}
		}
	}
	return sum
}

// Tally sums up the player's results in one mode of a game.
func (s *Store) Tally(game, mode string) saved.Tally {
	return s.summary(game + "/" + mode).tally(s.host.Figures)
}

// TallyBefore sums up the results that came before one of the latest in its mode. It is not ok for any other.
func (s *Store) TallyBefore(r saved.Result) (t saved.Tally, ok bool) {
	sum := s.summary(summaryName(r))
	i := slices.IndexFunc(sum.Recent, func(recent saved.Result) bool { return recent.ID == r.ID })
	sum.Recent = sum.Recent[i+1:]
	return sum.tally(s.host.Figures), i >= 0
}

// Modes returns the modes of a game that have a result, the one played last first.
func (s *Store) Modes(game string) (modes []string) {
	last := map[string]int64{}
	consider := func(name string) {
		mode, ok := strings.CutPrefix(name, game+"/")
		if !ok || slices.Contains(modes, mode) {
			return
		}
		if sum := s.summary(name); sum.Results > 0 {
			modes = append(modes, mode)
			last[mode] = sum.last()
		}
	}
	for name := range s.summaries {
		consider(name)
	}
	for _, g := range s.pendingGames() {
		for _, r := range g.Results() {
			consider(summaryName(r))
		}
	}
	sort.Slice(modes, func(i, j int) bool {
		a, b := modes[i], modes[j]
		return cmp.Or(cmp.Compare(last[b], last[a]), strings.Compare(a, b)) < 0
	})
	return modes
}

// LastPlayed returns the time of a game's latest result, in Unix milliseconds, or 0.
func (s *Store) LastPlayed(game string) int64 {
	modes := s.Modes(game)
	if len(modes) == 0 {
		return 0
	}
	return s.summary(game + "/" + modes[0]).last()
}

// Count returns about how many results the player has.
func (s *Store) Count() (n int) {
	for name := range s.summaries {
		n += s.summary(name).Results
	}
	return n
}

// Recount counts afresh the summaries that are stale.
func (s *Store) Recount(ctx context.Context) error {
	var stale []string
	err := s.host.Database.Read(ctx, func(tx Tx) (err error) {
		stale, _, err = scanAll(tx, stalePrefix)
		return err
	})
	if err != nil || len(stale) == 0 {
		return err
	}
	for _, key := range stale {
		name := strings.TrimPrefix(key, stalePrefix)
		if _, err := s.write(ctx, false, func(w *writer) error { return w.recount(name) }); err != nil {
			return err
		}
	}
	s.host.Broadcast()
	s.Notify()
	return nil
}

func (w *writer) recount(name string) error {
	var pages [][]string // newest first; as rows they take little memory
	for after := ""; ; {
		keys, rows, err := w.tx.Scan(historyPrefix+name+"/", after, 4*scanSize)
		if err != nil {
			return err
		}
		if len(keys) == 0 {
			break
		}
		pages = append(pages, rows)
		after = strings.Clone(keys[len(keys)-1])
	}

	sum := new(summary)
	for _, rows := range slices.Backward(pages) {
		for _, r := range slices.Backward(decodeRows(rows)) {
			sum.addRecent(r, w.store.host.Figures)
		}
	}
	w.summaries[name] = sum
	w.tx.Delete(stalePrefix + name)
	return nil
}
