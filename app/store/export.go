package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"
)

// MaxFile is the size of the largest file that is imported.
const MaxFile = 50_000_000

// The reasons for which a file is refused.
var (
	ErrNotExport = errors.New("the file is not a Quartet export")
	ErrCutFile   = errors.New("the file is cut short or is not valid JSON")
	ErrNewerFile = errors.New("the file is from a newer version")
)

// A file is everything that a player has stored.
type file struct {
	Format   int               `json:"quartet"`
	Settings map[string]string `json:"settings"`
	Current  map[string]string `json:"current"` // ids, by the game's name
	Games    []json.RawMessage `json:"games"`
	Aside    []string          `json:"aside,omitempty"` // what does not open, as it was found
}

// Export returns everything as one JSON file, including what storage refused
// to take. It waits.
func (s *Store) Export() []byte {
	f := file{Format: format, Settings: map[string]string{}, Current: map[string]string{}, Games: []json.RawMessage{}}
	games := s.gather(&f.Aside)
	for _, id := range slices.Sorted(maps.Keys(games)) {
		f.Games = append(f.Games, json.RawMessage(encode(games[id])))
	}
	for _, name := range slices.AppendSeq(s.keys(settingPrefix), maps.Keys(s.settings)) {
		if value := s.Setting(name); value != "" {
			f.Settings[name] = value
		}
	}
	for _, name := range slices.AppendSeq(s.keys(currentPrefix), maps.Keys(s.current)) {
		if g := s.Current(name); g != nil && games[g.ID] != nil {
			f.Current[name] = g.ID
		}
	}
	for _, name := range s.keys(asidePrefix) {
		f.Aside = append(f.Aside, s.local.Get(asidePrefix+name))
	}
	slices.Sort(f.Aside)
	f.Aside = slices.Compact(f.Aside)
	return []byte(encode(f) + "\n")
}

// gather returns the latest copy of each game that has a move, by id, and adds
// to aside the texts that do not open.
func (s *Store) gather(aside *[]string) map[string]*Game {
	games := map[string]*Game{}
	add := func(g *Game) {
		if g != nil && (len(g.Moves) > 0 || g.Over) {
			games[g.ID] = latest(g, games[g.ID])
		}
	}
	documents, err := s.archive.Documents()
	if err != nil {
		s.OnTrouble(errors.Join(ErrUnsaved, err))
	}
	for _, document := range documents {
		if g, err := decodeWhole(document); err != nil {
			*aside = append(*aside, document)
		} else {
			add(g)
		}
	}
	for _, id := range s.keys(headPrefix) {
		if g, err := s.load(id); err != nil {
			*aside = append(*aside, s.local.Get(headPrefix+id))
			for _, n := range s.keys(blockPrefix + id + ".") {
				*aside = append(*aside, s.local.Get(blockPrefix+id+"."+n))
			}
		} else {
			add(g)
		}
	}
	for _, held := range []map[string]*Game{s.unfiled, s.current} {
		for _, g := range held {
			add(g)
		}
	}
	return games
}

// A Report says what an import did.
type Report struct {
	Added int // games that were new here, or further on
	Aside int // records that do not open, and were set aside
}

// Import merges an exported file into the store. What is here already wins
// over the file, except for a game that the file has a later copy of. verify
// replays a game and corrects its outcome. On an error nothing has changed.
// It waits.
func (s *Store) Import(data []byte, verify func(*Game) error) (Report, error) {
	f, err := parseFile(data)
	if err != nil {
		return Report{}, err
	}
	var report Report
	games := map[string]*Game{}
	for _, raw := range f.Games {
		if g, err := decodeWhole(string(raw)); err == nil && verify(g) == nil {
			games[g.ID] = latest(games[g.ID], g)
			continue
		}
		f.Aside = append(f.Aside, encode(raw)) // without the file's indentation
		report.Aside++
	}

	var fresh []*Game
	for id, g := range games {
		if here, _ := s.load(id); latest(here, g) == g {
			fresh = append(fresh, g)
		}
	}
	if report.Added, err = s.merge(fresh); err != nil {
		return Report{}, errors.Join(ErrUnsaved, err)
	}
	for _, g := range fresh {
		s.ledger.note(g.Result())
	}
	s.adopt(f, games)
	s.signal(importedSignal)
	return report, nil
}

// adopt takes from a file what belongs in local storage.
func (s *Store) adopt(f file, games map[string]*Game) {
	for name, value := range f.Settings {
		if isName(name) && len(value) < 100 && s.Setting(name) == "" {
			s.Set(name, value)
		}
	}
	for _, text := range f.Aside {
		s.put(fmt.Sprintf("%s%08x", asidePrefix, crc32.ChecksumIEEE([]byte(text))), text)
	}
	for id, g := range games {
		if here, _ := s.load(id); here != nil && here.Updated < g.Updated {
			g.saved = here.saved
			s.write(g) // each tab picks it up as it would another tab's move
		}
	}
	for name, id := range f.Current {
		g, here := games[id], s.Current(name)
		if g == nil || g.Game != name || here != nil && len(here.Moves) > 0 || s.ledger.isAfter(g) {
			continue
		}
		if stored, err := s.load(id); err != nil {
			continue
		} else if stored != nil {
			g = stored
		}
		s.Save(g)
		if here != nil && here.ID != id {
			s.remove(here)
		}
	}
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
	case err != nil || f.Format < 1 || f.Games == nil:
		return f, ErrNotExport
	}
	return f, nil
}

// toUTF8 undoes what editors do when they save a file again: a byte order mark, or UTF-16.
func toUTF8(data []byte) []byte {
	text := string(data)
	if littleEndian := strings.HasPrefix(text, "\xff\xfe"); littleEndian || strings.HasPrefix(text, "\xfe\xff") {
		units := make([]uint16, len(data)/2)
		for i := range units {
			high, low := data[2*i], data[2*i+1]
			if littleEndian {
				high, low = low, high
			}
			units[i] = uint16(high)<<8 | uint16(low)
		}
		text = string(utf16.Decode(units))
	}
	return []byte(strings.TrimPrefix(text, "\ufeff"))
}
