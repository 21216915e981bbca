package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"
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
func (s *Store) Import(data []byte, verify func(*Game) error) (Report, error) {
	f, err := parseFile(data)
	if err != nil {
		return Report{}, err
	}
	s.LoadResults()
	here, _, err := s.gather()
	if err != nil {
		return Report{}, errors.Join(ErrUnsaved, err)
	}
	tree := newFamilyTree(here, s.newID)

	var report Report
	fresh := map[string]*Game{}
	ids := map[string]string{} // from the file's to those here
	for _, raw := range f.Games {
		g, err := decodeWhole(string(raw))
		if err != nil || verify(g) != nil {
			f.Aside = append(f.Aside, encode(raw)) // without the file's indentation
			report.Aside++
		} else if id := g.ID; !g.blank() {
			if tree.graft(g) {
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
		s.ledger.note(g.Result())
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
			s.takeUp(name, id)
		}
	}
	s.signal(importedSignal)
	return report, nil
}

// damagedCopies returns, by id, the archive's documents of those games that have
// a result here but do not open. It takes out of games a copy that is earlier
// than such a result, and would undo it. It waits.
func (s *Store) damagedCopies(games, opened map[string]*Game) (map[string]string, error) {
	damaged := map[string]string{}
	for id, g := range games {
		result := s.ledger.byID[id]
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

// takeUp makes a stored game the current one, unless that has a move. It waits.
func (s *Store) takeUp(name, id string) {
	g, err := s.Find(id)
	if err != nil || g.Game != name {
		return
	}
	if old := s.Refresh(name); old == nil || old.blank() {
		s.Save(g)
		if old != nil {
			s.remove(old)
		}
	}
}

// A familyTree groups the ways that each game has gone, on this device and others.
type familyTree struct {
	families map[string][]*Game
	newID    func() string
}

// branchMark stands in a branch's id, after its family's.
const branchMark = "--"

func familyOf(g *Game) string {
	family, _, _ := strings.Cut(g.ID, branchMark)
	return family[:min(len(family), 40)] // a branch's id must be a name too
}

func newFamilyTree(games map[string]*Game, newID func() string) familyTree {
	tree := familyTree{map[string][]*Game{}, newID}
	for _, id := range slices.Sorted(maps.Keys(games)) {
		family := familyOf(games[id])
		tree.families[family] = append(tree.families[family], games[id])
	}
	return tree
}

// graft gives g the id that it is to have here, and reports whether it brings anything new.
func (t familyTree) graft(g *Game) bool {
	family := t.families[familyOf(g)]
	if i := slices.IndexFunc(family, g.leadsTo); i >= 0 {
		g.ID = family[i].ID
		if len(g.Moves) < len(family[i].Moves) || !g.Result().supersedes(family[i].Result()) {
			return false
		}
	}
	for i, known := range family {
		if known.leadsTo(g) && !known.Over {
			g.ID, g.Updated = known.ID, max(g.Updated, known.Updated+1) // whatever the other device's clock said
			family[i] = g
			return true
		}
	}
	if len(family) > 0 {
		g.ID = familyOf(g) + branchMark + t.newID()
	}
	t.families[familyOf(g)] = append(family, g)
	return true
}

// leadsTo reports whether later is the same game as g, with the same moves or more.
func (g *Game) leadsTo(later *Game) bool {
	return g.Game == later.Game && g.Seed == later.Seed &&
		len(g.Moves) <= len(later.Moves) && slices.Equal(g.Moves, later.Moves[:len(g.Moves)])
}

func parseFile(data []byte) (f file, err error) {
	data = bytes.TrimSpace(toUTF8(data))
	err = json.Unmarshal(data, &f)
	_, broken := errors.AsType[*json.SyntaxError](err)
	switch {
	case broken && bytes.HasPrefix(data, []byte("{")):
		return f, ErrCutFile
	case f.Format > format:
		return f, ErrNewerFile
	case err != nil || f.Format < 1 || f.Games == nil || len(f.Settings) > maxSettings:
		return f, ErrNotExport
	}
	return f, nil
}

// toUTF8 undoes what editors do when they save a file again: a byte order mark, or UTF-16.
func toUTF8(data []byte) []byte {
	if littleEndian := bytes.HasPrefix(data, []byte("\xff\xfe")); littleEndian || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		units := make([]uint16, len(data)/2)
		for i := range units {
			high, low := data[2*i], data[2*i+1]
			if littleEndian {
				high, low = low, high
			}
			units[i] = uint16(high)<<8 | uint16(low)
		}
		data = []byte(string(utf16.Decode(units)))
	}
	return bytes.TrimPrefix(data, []byte("\ufeff"))
}
