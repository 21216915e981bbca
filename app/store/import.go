package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"quartet/app/limit"
)

// MaxFile is the size of the largest file that is imported.
const MaxFile = 50_000_000

// maxSettings keeps a file from filling local storage.
const maxSettings = 200

// The reasons for which a file is refused.
var (
	ErrNotExport = errors.New("the file is not a Quartet export")
	ErrCutFile   = errors.New("the file is cut short or is not valid JSON")
	ErrNewerFile = errors.New("the file is from a newer version")
)

// A Report says what an import did.
type Report struct {
	Added int // games that were new here, or further on
	Aside int // records that do not open, and were set aside
}

// Import merges an exported file into the store. What is here already wins
// over the file, except for a game that has come further there. A game that
// has gone two ways is kept both ways. verify replays a game and corrects its
// outcome. On an error nothing has changed. It waits.
func (s *Store) Import(text string, verify func(*Game) error) (Report, error) {
	f, err := parseFile(text)
	if err != nil {
		return Report{}, err
	}
	s.LoadResults()
	here, _, err := s.gather()
	if err != nil {
		return Report{}, errors.Join(ErrUnsaved, err)
	}
	index := newBranchIndex(here, s.newID)

	var report Report
	fresh := map[string]*Game{}
	ids := map[string]string{} // from the file's to those here
	for _, raw := range f.Games {
		g, err := decodeWhole(string(raw))
		if err == nil {
			err = verify(g)
		}
		if _, tooLarge := errors.AsType[*limit.Error](err); tooLarge {
			return Report{}, err
		}
		if err != nil {
			f.Aside = append(f.Aside, encode(raw)) // without the file's indentation
			report.Aside++
		} else if id := g.ID; !g.Blank() {
			if f.Format == 1 && f.Current[g.Game] == id {
				f.Slots[g.Game] = freeInFormat1(g)
			}
			if index.add(g) {
				fresh[g.ID] = g
			}
			ids[id] = g.ID
		}
	}
	damaged, err := s.damagedCopies(fresh, here)
	if err != nil {
		return Report{}, errors.Join(ErrUnsaved, err)
	}
	refused, err := s.merge(slices.Collect(maps.Values(fresh)), f.Aside, damaged)
	if err != nil {
		return Report{}, errors.Join(ErrUnsaved, err)
	}
	report.Added = len(fresh)

	for _, g := range fresh {
		s.history.add(g.Result())
		if local, _ := s.load(g.ID); local != nil && local.leadsTo(g) {
			g.saved = local.saved
			s.write(g) // each tab picks it up as it would another tab's move
		} else if local == nil && refused[g.ID] {
			s.write(g)
		}
	}
	for name, value := range f.Settings {
		if isName(name) && len(value) <= maxText && s.Setting(name) == "" {
			s.Set(name, value)
		}
	}
	for name, id := range f.Current {
		if id, ok := ids[id]; ok {
			s.adoptCurrent(name, id)
		}
	}
	for name, id := range f.Slots {
		if id, ok := ids[id]; ok && isName(name) && s.slotIsBlank(name) {
			s.SetSlot(name, id)
		}
	}
	s.signal(importedSignal)
	s.listeners.Notify()
	return report, nil
}

// damagedCopies returns, by id, the archive's documents of those games that have
// a result here but do not open. It takes out of games a copy that is earlier
// than such a result, and would undo it. It waits.
func (s *Store) damagedCopies(games, opened map[string]*Game) (map[string]string, error) {
	damaged := map[string]string{}
	for id, g := range games {
		result := s.history.byID[id]
		if opened[id] != nil || result == nil {
			continue
		}
		document, err := s.archive.Document(id)
		if err != nil {
			return nil, err
		}
		if _, err := decodeWhole(document); document == "" || !errors.Is(err, ErrDamaged) {
			continue
		}
		damaged[id] = document
		if result.supersedes(g.Result()) {
			delete(games, id)
		}
	}
	return damaged, nil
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

func parseFile(text string) (f file, err error) {
	err = json.Unmarshal([]byte(text), &f)
	_, broken := errors.AsType[*json.SyntaxError](err)
	switch {
	case broken && strings.HasPrefix(strings.TrimSpace(text), "{"):
		return f, ErrCutFile
	case f.Format > format:
		return f, ErrNewerFile
	case err != nil || f.Format < 1 || f.Games == nil || len(f.Settings)+len(f.Slots) > maxSettings:
		return f, ErrNotExport
	}
	if f.Slots == nil {
		f.Slots = map[string]string{}
	}
	// A tab of an older version exports the games of this one as texts that do not open.
	f.Aside = slices.DeleteFunc(f.Aside, func(text string) bool {
		g, err := decodeWhole(text)
		opens := err == nil && g.Format > f.Format
		if opens {
			f.Games = append(f.Games, json.RawMessage(text))
		}
		return opens
	})
	return f, nil
}
