package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"quartet/app/saved"
)

// A Batch is data to be merged into the database in one transaction.
type Batch struct {
	Games   []saved.Game
	Entries map[string]saved.Entry // by bucket, "/" and key
	Cached  map[string]string      // JSON for a [Cache], likewise
	Aliases map[string]string      // from an id of an earlier format to the present one
	Aside   []string               // texts that do not open, to be kept as they are

	Durable bool // its source is about to be deleted, so it must outlast a loss of power
}

func (b *Batch) add(key string, c *change) {
	if c.Game != nil {
		b.Games = append(b.Games, *c.Game)
		return
	}
	if b.Entries == nil {
		b.Entries = map[string]saved.Entry{}
	}
	b.Entries[strings.TrimPrefix(key, entryPrefix)] = *c.Entry
}

// A writer changes games in one transaction, and keeps their results and summaries in step.
type writer struct {
	tx    Tx
	store *Store

	games     map[string]writtenGame // by id
	entries   map[string]saved.Entry // by key
	summaries map[string]*summary    // by game, "/" and mode
	stale     map[string]bool        // likewise: the summaries that must be counted afresh
	results   []saved.Result         // those that are yet to be added to the summaries
	damage    []error
	added     int  // how many lines and reports were new, or further on
	friends   bool // a result of someone else's has changed
	foundNews bool // the database had something that this tab did not know of
}

// A writtenGame is a game as a transaction has left it.
type writtenGame struct {
	saved.Game
	text string
}

func newWriter(tx Tx, s *Store) *writer {
	return &writer{
		tx: tx, store: s,
		games:     map[string]writtenGame{},
		entries:   map[string]saved.Entry{},
		summaries: map[string]*summary{},
		stale:     map[string]bool{},
	}
}

func (w *writer) merge(b Batch) error {
	ids := make([]string, len(b.Games))
	for i, g := range b.Games {
		ids[i] = g.ID
	}
	err := w.update(ids, func(i int, stored saved.Game) saved.Game { return saved.MergeGames(stored, b.Games[i]) })
	if err != nil {
		return err
	}
	for key, text := range b.Cached {
		w.tx.Put(cachePrefix+key, text)
	}
	for old, id := range b.Aliases {
		w.tx.Put(aliasPrefix+old, id)
	}
	for _, text := range b.Aside {
		w.setAside(text)
	}
	return w.mergeEntries(b.Entries)
}

func (w *writer) mergeEntries(entries map[string]saved.Entry) error {
	names := slices.Sorted(maps.Keys(entries))
	texts, err := w.tx.Get(withPrefix(entryPrefix, names)...)
	if err != nil {
		return err
	}
	for i, name := range names {
		merged := entries[name]
		var stored saved.Entry
		if json.Unmarshal([]byte(texts[i]), &stored) == nil {
			merged = saved.MergeEntries(stored, merged)
		}
		w.entries[entryPrefix+name] = merged
		w.tx.Put(entryPrefix+name, string(saved.Encode(merged)))
	}
	return nil
}

func withPrefix(prefix string, names []string) []string {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = prefix + name
	}
	return keys
}

// update replaces the game under each id by what revise makes of it.
func (w *writer) update(ids []string, revise func(i int, stored saved.Game) saved.Game) error {
	texts, err := w.tx.Get(withPrefix(gamePrefix, ids)...)
	if err != nil {
		return err
	}
	for i, id := range ids {
		old, damaged := w.stored(id, texts[i])
		next := revise(i, old.Game)
		text := string(saved.Encode(next))
		w.games[id] = writtenGame{next, text}
		if text == old.text {
			continue
		}
		w.tx.Put(gamePrefix+id, text)
		w.added += countNew(old.Game, next)
		w.reindexOthers(old.Others(), next.Others())
		if err := w.reindex(old.Results(), next.Results(), damaged); err != nil {
			return err
		}
	}
	return w.summarize()
}

// stored returns the game that has a text in the database. One that does not open is set aside, and counts as empty.
func (w *writer) stored(id, text string) (g writtenGame, damaged bool) {
	if written, ok := w.games[id]; ok {
		return written, false
	}
	if held := w.store.games[id]; held != nil && held.text == text {
		return writtenGame{held.Game, text}, false
	}
	w.foundNews = w.foundNews || text != ""
	decoded, err := decodeGame(id, text)
	if err != nil {
		w.setAside(text)
		w.damage = append(w.damage, err)
	}
	return writtenGame{decoded, text}, err != nil
}

// countNew counts the lines and reports of a merged game that are not as they were.
func countNew(old, merged saved.Game) (n int) {
	for _, line := range merged.Lines {
		if !slices.ContainsFunc(old.Lines, func(was saved.Attempt) bool { return was.Supersedes(&line) }) {
			n++
		}
	}
	for _, report := range merged.Reports {
		if !slices.Contains(old.Reports, report) {
			n++
		}
	}
	return n
}

func (w *writer) setAside(text string) {
	w.tx.Put(asidePrefix+saved.DeriveID("text", text), string(saved.Encode(text)))
}

// reindex replaces one game's results in the lists and the summaries. If the stored game
// was damaged, its old results are unknown, and so its summaries must be counted afresh.
func (w *writer) reindex(old, next []saved.Result, damaged bool) error {
	if slices.Equal(old, next) {
		return nil
	}
	for _, r := range old {
		for _, key := range rowKeys(r) {
			w.tx.Delete(key)
		}
		sum, err := w.summary(r)
		if err != nil {
			return err
		}
		// A batch that has a game twice may replace a result that it has only just added.
		if i := slices.Index(w.results, r); i >= 0 {
			w.results = slices.Delete(w.results, i, i+1)
			continue
		}
		exact := sum.remove(r, next)
		if !exact {
			w.stale[summaryName(r)] = true
		}
	}
	for _, r := range next {
		row := encodeRow(r)
		for _, key := range rowKeys(r) {
			w.tx.Put(key, row)
		}
		if damaged {
			w.stale[summaryName(r)] = true
		}
	}
	w.results = append(w.results, next...)
	return nil
}

// reindexOthers replaces one game's rows in the lists of friends' results.
func (w *writer) reindexOthers(old, next []saved.Result) {
	if slices.Equal(old, next) {
		return
	}
	w.friends = true
	for _, r := range old {
		w.tx.Delete(rowKeys(r)[0])
	}
	for _, r := range next {
		w.tx.Put(rowKeys(r)[0], encodeRow(r))
	}
}

// summarize adds the new results to their summaries, the oldest first, which keeps those exact.
func (w *writer) summarize() error {
	saved.SortNewestFirst(w.results)
	for _, r := range slices.Backward(w.results) {
		sum, err := w.summary(r)
		if err != nil {
			return err
		}
		if w.stale[summaryName(r)] {
			continue
		}
		exact := sum.add(r, w.store.host.Figures)
		if !exact {
			w.stale[summaryName(r)] = true
		}
	}
	w.results = nil
	return nil
}

// summary returns the summary that a result belongs to.
func (w *writer) summary(r saved.Result) (*summary, error) {
	name := summaryName(r)
	if sum := w.summaries[name]; sum != nil {
		return sum, nil
	}
	texts, err := w.tx.Get(summaryPrefix + name)
	if err != nil {
		return nil, err
	}
	sum, ok := decodeSummary(texts[0])
	if !ok {
		w.stale[name] = true
	}
	w.summaries[name] = sum
	return sum, nil
}

func (w *writer) putSummaries() {
	for name, sum := range w.summaries {
		w.tx.Put(summaryPrefix+name, string(saved.Encode(sum)))
	}
	for name := range w.stale {
		w.tx.Put(stalePrefix+name, "yes")
	}
}
