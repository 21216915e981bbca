package backup

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"quartet/app/day"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/task"
)

// Earlier is where the releases of formats 1 and 2 kept the player's data. A database that was never made reads as empty.
type Earlier struct {
	Local       store.Local
	Archive     store.Database // each game as JSON, by id
	Lines       store.Database // the result of each, likewise
	Assessments store.Database // likewise
	Checkpoints store.Database // the game last shown, by its name
}

// A Migration takes up whatever is found in the earlier places, at each start.
//
// Nothing leaves a place before the store has it, and merging it again changes
// nothing, so a migration may be cut off anywhere. The databases are emptied as
// it goes. Local storage is left for a week, since a tab of the old release may be playing from it.
type Migration struct {
	Store     *store.Store
	Scheduler task.Scheduler
	Rules     Rules
	From      Earlier

	running *task.Task[struct{}]
}

const (
	// startPatience is how long the first page waits for a large archive. The rest follows in the background.
	startPatience = 2 * time.Second
	// localDays is how long local storage must have stood unchanged before it is cleared.
	localDays = 7
	// archiveBatch is how many games are moved at a time. They are few enough not to hold up a key for long.
	archiveBatch = 200
)

// A taken value says how local storage stood when it was last taken up, and since when.
type taken struct {
	Fingerprint string  `json:"fingerprint"`
	Since       day.Day `json:"since"`
	// Sums has a hash of each game and setting, by key, to tell which of them an old tab has changed.
	Sums map[string]string `json:"sums,omitempty"`
}

func (m *Migration) taken() store.Bucket[taken] {
	return store.NewBucket[taken](m.Store, store.DevicePrefix+"migration")
}

// changed reports whether local storage has something that may not have been taken up.
func (m *Migration) changed(local earlierLocal) bool {
	last, _ := m.taken().Get("local")
	return len(local.keys) > 0 && local.fingerprint() != last.Fingerprint
}

// TakeUpLocal is for [store.Store.Start]. If an earlier release has been played since the last start, it
// waits a little for the migration, so that the first page has the player's games.
func (m *Migration) TakeUpLocal(ctx context.Context) {
	local := findEarlierLocal(m.From.Local)
	if !m.changed(local) {
		return
	}
	ctx, cancel := task.WithTimeout(ctx, m.Scheduler, startPatience)
	defer cancel()
	if m.Store.Loaded() {
		if err := m.Run(ctx); err == nil {
			return
		}
	}
	if !m.changed(local) { // it was taken up, and only the archive is left
		return
	}

	// The databases are out of reach, so play goes on from what local storage has.
	games, _ := local.games()
	header, _ := local.header()
	var batch store.Batch
	m.addGames(&batch, games)
	m.Store.Add(batch.Games...)
	m.Store.AddEntries(m.entriesOf(local, header, games))
}

// Run returns once everything has been taken up. If ctx ends first, the migration goes on.
func (m *Migration) Run(ctx context.Context) error {
	if !m.running.Running() {
		m.running = task.Run(m.Scheduler, m.run)
	}
	_, err := m.running.Wait(ctx)
	return err
}

func (m *Migration) run(ctx context.Context) error {
	if !m.Store.Loaded() {
		return store.ErrUnavailable
	}
	inPlay, err := m.takeInPlay(ctx)
	archived := false
	if err == nil {
		archived, err = m.takeArchive(ctx)
	}
	if inPlay || archived {
		return errors.Join(err, m.Store.FinishMerging(ctx))
	}
	if err != nil {
		return err
	}
	m.expireLocal()
	return m.Store.Recount(ctx) // in case an import or a migration was cut off
}

// takeInPlay takes up local storage and the checkpoints, and reports whether they had anything new.
func (m *Migration) takeInPlay(ctx context.Context) (found bool, err error) {
	local := findEarlierLocal(m.From.Local)
	names, checkpoints, err := scan(ctx, m.From.Checkpoints, "")
	if err != nil || len(names) == 0 && !m.changed(local) {
		return false, err
	}
	last, takenBefore := m.taken().Get("local")
	next := taken{Fingerprint: local.fingerprint(), Since: day.Of(m.Scheduler.Now()), Sums: local.sums()}
	games, damaged := local.games()
	for id, g := range games {
		g.alreadyTaken = takenBefore && next.Sums[headPrefix+id] == last.Sums[headPrefix+id]
	}
	header, damagedPuzzles := local.header()

	// A game could lie in three places, and only its latest copy is the game.
	for _, text := range checkpoints {
		g, err := decodeEarlier([]byte(text))
		if err != nil || !g.laterThan(games[g.formerID]) {
			continue
		}
		if shown := games[header.Current[g.Game]]; shown == nil || g.Updated > shown.Updated {
			header.Current[g.Game] = g.formerID
		}
		games[g.formerID] = g
	}
	ids := slices.AppendSeq(header.ids(), maps.Keys(games))
	for _, g := range games {
		ids = append(ids, g.Previous)
	}
	page, err := m.readArchive(ctx, slices.Compact(slices.Sorted(slices.Values(ids))))
	if err != nil {
		return false, err
	}

	batch := store.Batch{Aside: slices.Concat(damaged, damagedPuzzles)}
	page.addTo(&batch, games)
	m.addGames(&batch, games)
	batch.Entries = m.entriesOf(local, header, games)
	for name, value := range header.Settings {
		if key := settingPrefix + name; takenBefore && next.Sums[key] != last.Sums[key] { // the player has chosen it since
			edited := saved.Stamp{Edited: m.Scheduler.Now().UnixMilli()}
			batch.Entries[store.SettingsBucket+"/"+name] = saved.Entry{Value: saved.Encode(value), Stamp: edited}
		}
	}
	if err := m.keep(ctx, batch); err != nil {
		return true, err
	}
	m.taken().Put("local", next)
	if len(damaged) > 0 {
		m.Store.OnDamage(saved.ErrDamaged)
	}
	// The checkpoints go first: left alone, one would pass for the latest copy.
	if err := remove(ctx, m.From.Checkpoints, names, checkpoints); err != nil {
		return true, err
	}
	return true, m.removePage(ctx, page)
}

// addGames adds games to a batch. The store is given a blank one at once, since a slot may name it.
func (m *Migration) addGames(batch *store.Batch, games map[string]*earlierGame) {
	for _, id := range slices.Sorted(maps.Keys(games)) {
		g := games[id]
		if g.alreadyTaken {
			continue
		}
		m.Rules.Complete(&g.Attempt)
		g.addTo(batch)
		if g.Blank() {
			m.Store.Save(g.Attempt)
		}
	}
}

// entriesOf returns the settings, slots, puzzles and notes of local storage.
func (m *Migration) entriesOf(local earlierLocal, header earlierHeader, games map[string]*earlierGame) map[string]saved.Entry {
	for _, id := range header.Current {
		// In format 1, the options of the game on the page chose the daily game.
		if g := games[id]; g != nil && g.Format == 1 && !g.Linked {
			if name, value := m.Rules.DailyOptions(g.Attempt); name != "" && header.Settings[name] == "" {
				header.Settings[name] = value
			}
		}
	}
	entries := header.entries(games)
	for _, name := range earlierNotes {
		if value := local.Get(localPrefix + name); value != "" {
			entries[store.NotesBucket+"/"+name] = saved.Entry{Value: saved.Encode(value)}
		}
	}
	return entries
}

// expireLocal clears local storage once it has long been taken up.
func (m *Migration) expireLocal() {
	local := findEarlierLocal(m.From.Local)
	last, _ := m.taken().Get("local")
	if m.changed(local) || day.Of(m.Scheduler.Now()) < last.Since+localDays {
		return
	}
	for _, key := range local.keys {
		local.Remove(key)
	}
}

// Erase stops the migration, and empties the earlier databases. Local storage is for [store.Store.Erase].
func (m *Migration) Erase(ctx context.Context) (err error) {
	m.running.Cancel()
	for _, db := range []store.Database{m.From.Archive, m.From.Lines, m.From.Assessments, m.From.Checkpoints} {
		err = errors.Join(err, db.Write(ctx, true, func(tx store.Tx) error {
			tx.Clear()
			return nil
		}))
	}
	return err
}
