package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// batchBytes is how much of a file goes into the archive in one transaction.
const batchBytes = 256 << 10

// A Report says what an import did.
type Report struct {
	Added    int               // games that were new here, or further on
	Puzzles  int               // likewise
	Aside    int               // records that do not open, and were set aside
	Settings map[string]string // those in the file that differ from the player's own, and were not taken
}

// Import merges an exported file into the store. What is here already wins
// over the file, except for a game that has come further there. A game that
// has gone two ways is kept both ways. verify replays a game and corrects its
// outcome. The whole file is checked before anything is stored, so one that is
// refused changes nothing. After any other error the games in the report are
// in, and no others. It waits.
func (s *Store) Import(text string, verify func(*Game) error, progress Progress) (Report, error) {
	f, err := parseFile(text, progress.between(0, 10))
	if err != nil {
		return Report{}, err
	}
	games, err := f.check(verify, progress.between(10, 55))
	if err != nil {
		return Report{}, err
	}
	slices.SortStableFunc(games, func(a, b entry) int { return strings.Compare(a.ID, b.ID) }) // the archive takes them quickest so
	s.LoadResults()
	im := s.newImporter(&f, verify)
	im.report.Aside = f.damaged
	defer s.listeners.Notify()
	defer s.signal(importedSignal)
	if err := im.addAll(games, progress.between(55, 100)); err != nil {
		return im.report, err
	}
	im.adoptHeader()
	err = im.adoptPuzzles()
	return im.report, err
}

// An importer merges one file into a store.
type importer struct {
	*Store
	file   *file
	verify func(*Game) error

	known  map[string][]string // the ids of the games here, by their root
	ids    map[string]string   // from the file's to those here
	report Report
}

func (s *Store) newImporter(f *file, verify func(*Game) error) *importer {
	im := &importer{Store: s, file: f, verify: verify, known: map[string][]string{}, ids: map[string]string{}}
	held, _ := s.heldGames()
	for _, id := range slices.AppendSeq(slices.Collect(maps.Keys(held)), maps.Keys(s.history.byID)) {
		im.know(id)
	}
	return im
}

func (im *importer) know(id string) {
	if root := RootID(id); !slices.Contains(im.known[root], id) {
		im.known[root] = append(im.known[root], id)
	}
}

// addAll adds the file's games, a batch at a time. It waits.
func (im *importer) addAll(games []entry, progress Progress) error {
	for rest := games; ; {
		n := 0
		for size := 0; n < len(rest) && size < batchBytes; n++ {
			size += len(rest[n].document)
		}
		others, err := im.addNew(rest[:n])
		if err == nil && len(others) > 0 {
			err = im.merge(others)
		}
		if err != nil {
			return errors.Join(ErrUnsaved, err)
		}
		if rest = rest[n:]; len(rest) == 0 {
			return nil
		}
		if err := progress(len(games)-len(rest), len(games)); err != nil {
			return err
		}
	}
}

// addNew archives what is to be set aside and the games that are related to none
// here, which need no decoding. It returns the other games. It waits.
func (im *importer) addNew(games []entry) (others []entry, err error) {
	var fresh []entry
	for _, g := range games {
		if len(im.known[RootID(g.ID)]) > 0 {
			others = append(others, g)
		} else {
			fresh = append(fresh, g)
			im.know(g.ID)
		}
	}
	refused, err := im.Store.merge(fresh, im.file.Aside, nil)
	if err != nil {
		return nil, err
	}
	im.file.Aside = nil
	for _, g := range fresh {
		if refused[g.ID] {
			others = append(others, g)
			continue
		}
		im.ids[g.ID] = g.ID
		im.history.add(g.Result)
		im.report.Added++
	}
	return others, nil
}

// merge compares games with those here that they are related to, and stores the ones that bring something new. It waits.
func (im *importer) merge(entries []entry) (err error) {
	games := make([]*Game, len(entries))
	for i, e := range entries {
		if games[i], err = decodeWhole(e.document); err != nil {
			return err
		}
	}
	here, damaged, err := im.related(games)
	if err != nil {
		return err
	}
	index := newBranchIndex(here, im.newID)
	fresh := map[string]*Game{}
	for _, g := range games {
		id := g.ID
		if index.add(g) {
			fresh[g.ID] = g
		}
		im.ids[id] = g.ID
	}
	maps.DeleteFunc(damaged, func(id, _ string) bool { return fresh[id] == nil })
	for id := range damaged {
		if result := im.history.byID[id]; result != nil && result.supersedes(fresh[id].Result()) {
			delete(fresh, id) // an earlier copy would undo the result that is here
		}
	}
	refused, err := im.Store.merge(entriesOf(slices.Collect(maps.Values(fresh))), nil, damaged)
	if err != nil {
		return err
	}
	im.report.Added += len(fresh)

	localIDs := im.keys(headPrefix)
	for _, g := range fresh {
		im.know(g.ID)
		im.history.add(g.Result())
		var local *Game
		if slices.Contains(localIDs, g.ID) {
			local, _ = im.load(g.ID)
		}
		if local != nil && local.leadsTo(g) {
			g.saved = local.saved
			im.write(g) // each tab picks it up as it would another tab's move
		} else if local == nil && refused[g.ID] {
			im.write(g)
		}
	}
	return nil
}

// related returns, by id, the games here that share a root with one of games,
// and the documents of those that are damaged. It waits.
func (im *importer) related(games []*Game) (here map[string]*Game, damaged map[string]string, err error) {
	var ids []string
	for _, g := range games {
		ids = append(ids, im.known[RootID(g.ID)]...)
	}
	documents, err := im.archive.Documents(ids...)
	if err != nil || len(ids) == 0 {
		return nil, nil, err
	}
	here, damaged = map[string]*Game{}, map[string]string{}
	held, _ := im.heldGames()
	for i, id := range ids {
		archived, err := decodeWhole(documents[i])
		if g := latest(archived, held[id]); g != nil {
			here[id] = g
		} else if documents[i] != "" && errors.Is(err, ErrDamaged) {
			damaged[id] = documents[i]
		}
	}
	return here, damaged, nil
}

// adoptHeader takes the file's settings and open games where the player has none. It waits.
func (im *importer) adoptHeader() {
	for name, value := range im.file.Settings {
		switch own := im.Setting(name); {
		case !isName(name) || len(value) > maxText || value == own:
		case own == "":
			im.Set(name, value)
		case im.report.Settings == nil:
			im.report.Settings = map[string]string{name: value}
		default:
			im.report.Settings[name] = value
		}
	}
	for name, id := range im.file.Current {
		if id, ok := im.ids[id]; ok {
			im.adoptCurrent(name, id)
		}
	}
	for name, id := range im.file.Slots {
		if id, ok := im.ids[id]; ok && isName(name) && im.slotIsBlank(name) {
			im.SetSlot(name, id)
		}
	}
}

// slotIsBlank reports whether a slot has no game that is in the history.
func (s *Store) slotIsBlank(name string) bool {
	g, _ := s.Peek(s.Slot(name))
	return s.history.byID[s.Slot(name)] == nil && (g == nil || g.Blank())
}

// adoptCurrent makes a stored game the current one, unless that has a move. It waits.
func (s *Store) adoptCurrent(name, id string) {
	g, err := s.Find(id)
	if err != nil || g.Game != name {
		return
	}
	if old := s.Refresh(name); old == nil || old.Blank() {
		s.Save(g)
		if old != nil {
			s.remove(old)
		}
	}
}
