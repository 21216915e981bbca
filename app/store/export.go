package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// ErrPartial is the error of an export that lacks the archive's games.
var ErrPartial = errors.New("the archive could not be read")

// A Progress is told how much of a long task is done. It may wait, and it stops the task by returning an error.
type Progress func(done, total int) error

// between returns the progress of a step that takes its task from one percentage to another.
func (p Progress) between(from, to int) Progress {
	return func(done, total int) error { return p(from*total+(to-from)*done, 100*total) }
}

// A header is all of an export file but its games.
type header struct {
	Format   int               `json:"quartet"`
	Settings map[string]string `json:"settings"`
	Current  map[string]string `json:"current"` // ids, by the game's name
	Slots    map[string]string `json:"slots"`   // ids, by the slot's name
	Puzzles  []json.RawMessage `json:"puzzles,omitempty"`
}

// Export returns everything, including what storage refused to take, as one
// JSON file. If that would have more than limit bytes, it gives several that do
// not, to be imported in any order. With [ErrPartial] it still returns the games
// that it could read. It waits.
func (s *Store) Export(limit int, progress Progress) (files [][]byte, err error) {
	s.LoadResults()
	held, aside := s.heldGames()
	w := fileWriter{opening: strings.TrimSuffix(encode(s.header()), "}") + `,"games":[`, limit: limit}
	done, heldIDs := 0, slices.Sorted(maps.Keys(held))
	var stopped error
	err = s.archive.Scan(func(ids, documents []string) error {
		for i, document := range documents {
			for ; len(heldIDs) > 0 && heldIDs[0] < ids[i]; heldIDs = heldIDs[1:] { // all go in the order of their ids
				w.addGame(held[heldIDs[0]].encode())
			}
			if text, isAside := asideText(document); isAside || !json.Valid([]byte(document)) {
				aside = append(aside, text)
				continue
			}
			if g := held[ids[i]]; g != nil {
				archived, err := decodeWhole(document)
				held[g.ID] = latest(archived, g)
				if err != nil {
					aside = append(aside, document)
				}
				continue
			}
			w.addGame(document) // as it is: decoding would take ten times as long
		}
		done += len(ids)
		stopped = progress(done, max(done, len(s.history.byID)))
		return stopped
	})
	if stopped != nil {
		return nil, stopped
	}
	for _, id := range heldIDs {
		w.addGame(held[id].encode())
	}
	slices.Sort(aside)
	for _, text := range slices.Compact(aside) {
		w.addAside(encode(text))
	}
	if err != nil {
		err = errors.Join(ErrPartial, err)
	}
	return w.close(), err
}

func (s *Store) header() header {
	h := header{Format: format, Settings: map[string]string{}, Current: map[string]string{}, Slots: s.slots(), Puzzles: s.exportPuzzles()}
	for _, name := range slices.AppendSeq(s.keys(settingPrefix), maps.Keys(s.settings)) {
		if value := s.Setting(name); value != "" {
			h.Settings[name] = value
		}
	}
	for _, name := range slices.AppendSeq(s.keys(currentPrefix), maps.Keys(s.current)) {
		if g := s.Current(name); g != nil && !g.Blank() {
			h.Current[name] = g.ID
		}
	}
	return h
}

// heldGames returns, by id, the latest copy of each game with a move that lies
// in local storage or in memory, and the texts there that do not open.
func (s *Store) heldGames() (games map[string]*Game, aside []string) {
	games = map[string]*Game{}
	add := func(g *Game) {
		if g != nil && !g.Blank() {
			games[g.ID] = latest(games[g.ID], g)
		}
	}
	for _, id := range s.keys(headPrefix) {
		g, err := s.load(id)
		add(g)
		if err != nil {
			aside = append(aside, s.local.Get(headPrefix+id))
			for _, n := range s.keys(movesPrefix + id + ".") {
				aside = append(aside, s.local.Get(movesPrefix+id+"."+n))
			}
		}
	}
	for _, held := range []map[string]*Game{s.unarchived, s.current} {
		for _, g := range held {
			add(g)
		}
	}
	return games, aside
}

// A fileWriter writes games, and then what is set aside, to files of at most
// limit bytes. A record that is too large for any gets a file of its own.
type fileWriter struct {
	opening string // a file up to its first game
	limit   int

	files   [][]byte
	file    []byte
	inAside bool // the list of games has been closed
}

const (
	asideOpening = `],"aside":[`
	fileClosing  = "]}\n"
)

func (w *fileWriter) addGame(record string) { w.add("", ",", record) }

func (w *fileWriter) addAside(record string) {
	separator := asideOpening
	if w.inAside {
		separator = ","
	}
	w.add(asideOpening, separator, record)
	w.inAside = true
}

// add writes a record after separator, or after first if it begins a file.
func (w *fileWriter) add(first, separator, record string) {
	if w.file != nil && len(w.file)+len(separator)+len(record)+len(fileClosing) > w.limit {
		w.close()
	}
	if w.file == nil {
		separator = w.opening + first
	}
	w.file = append(append(w.file, separator...), record...)
}

// close ends the present file, and returns all so far.
func (w *fileWriter) close() [][]byte {
	if w.file == nil {
		w.file = []byte(w.opening)
	}
	w.files, w.file = append(w.files, append(w.file, fileClosing...)), nil
	return w.files
}
