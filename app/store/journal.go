package store

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"strings"

	"quartet/app/saved"
)

// The journal holds each tab's changes in local storage until they are
// committed, so a tab that closes at once loses none. The next tab to start commits them.

// A journalItem is a change as the journal has it.
type journalItem struct {
	change
	Base base `json:"base,omitzero"` // the moves that it leaves out

	localKey, text string
}

// key returns the key in the database of what has changed.
func (item journalItem) key() string {
	_, key, _ := strings.Cut(strings.TrimPrefix(item.localKey, journalPrefix), ".")
	return key
}

// A base is the first moves of a line in the database. The journal leaves them
// out, so that a move costs the same however long the game.
type base struct {
	Moves int    `json:"moves"`
	Sum   uint32 `json:"sum"`
}

// journalMoves is how many committed moves the journal repeats. A short game is whole there, and an undo rarely reaches the base.
const journalMoves = 64

func baseOf(g saved.Game) base {
	if len(g.Lines) == 0 || len(g.Lines[0].Moves) <= journalMoves {
		return base{}
	}
	moves := g.Lines[0].Moves
	return baseAt(moves, len(moves)-journalMoves)
}

func baseAt(moves []string, n int) base {
	return base{Moves: n, Sum: crc32.ChecksumIEEE([]byte(strings.Join(moves[:n], "\n")))}
}

func (s *Store) journalKey(key string) string { return journalPrefix + s.tab + "." + key }

// writeJournal notes a change, and reports whether local storage took it.
func (s *Store) writeJournal(key string, c *change) bool {
	if mark := s.host.Local.Get(localErasureKey); mark != "" && mark != s.erasure {
		return false // another tab has erased everything, and the next to start would bring this back
	}
	item := journalItem{change: *c}
	if c.Game != nil {
		item.shorten(s.games[c.Game.ID])
	}
	s.journalFull = s.host.Local.Set(s.journalKey(key), string(saved.Encode(item))) != nil
	return !s.journalFull
}

// probeJournal finds out whether the journal would take a change.
func (s *Store) probeJournal() {
	key := s.journalKey("")
	s.journalFull = s.host.Local.Set(key, "{}") != nil
	s.host.Local.Remove(key)
}

// shorten leaves out the moves of a stored game's base, if the item's one line begins with them.
func (item *journalItem) shorten(stored *storedGame) {
	if stored == nil || stored.base.Moves == 0 || len(item.Game.Lines) != 1 {
		return
	}
	line, n := item.Game.Lines[0], stored.base.Moves
	if len(line.Moves) <= n || !slices.Equal(line.Moves[:n], stored.Lines[0].Moves[:n]) {
		return
	}
	line.Moves, line.Times = line.Moves[n:], line.Times[min(n, len(line.Times)):]
	item.replaceLine(line, stored.base)
}

func (item *journalItem) replaceLine(line saved.Attempt, b base) {
	g := *item.Game
	g.Lines = saved.GameOf(line).Lines
	item.Game, item.Base = &g, b
}

// in returns the base's moves, and those of their times that are known, from a line that has them or once had.
func (b base) in(g saved.Game) (moves []string, times []int, ok bool) {
	for _, line := range g.Lines {
		moves, times = line.Moves, line.Times
		for i := len(line.Replaced); ; i-- {
			if 0 < b.Moves && b.Moves <= len(moves) && baseAt(moves, b.Moves) == b {
				return moves[:b.Moves], times, true
			}
			if i == 0 {
				break
			}
			r := line.Replaced[i-1]
			moves, times = slices.Concat(moves[:r.After], r.Moves), times[:min(r.After, len(times))]
		}
	}
	return nil, nil, false
}

// lengthen undoes [journalItem.shorten]. It fails unless the stored game has the base.
func (item *journalItem) lengthen(stored saved.Game) error {
	moves, knownTimes, ok := item.Base.in(stored)
	if !ok || len(item.Game.Lines) != 1 {
		return saved.ErrDamaged
	}
	line := item.Game.Lines[0]
	line.Moves = slices.Concat(moves, line.Moves)
	if len(line.Times) > 0 {
		times := slices.Repeat([]int{saved.UnknownTime}, len(moves))
		copy(times, knownTimes)
		line.Times = append(times, line.Times...)
	}
	item.replaceLine(line, base{})
	return nil
}

// readJournal takes up the changes of other tabs, open or not. Those with a base wait for the database.
func (s *Store) readJournal() {
	for _, localKey := range s.host.Local.Keys() {
		if !strings.HasPrefix(localKey, journalPrefix) {
			continue
		}
		item := journalItem{localKey: localKey, text: s.host.Local.Get(localKey)}
		if json.Unmarshal([]byte(item.text), &item) != nil {
			item.change = change{}
		}
		s.inherited = append(s.inherited, item)
		if item.Base.Moves == 0 {
			s.inherit(item)
		}
	}
}

// inherit makes a whole item of the journal pending, unless it is damaged.
func (s *Store) inherit(item journalItem) {
	switch key := item.key(); {
	case item.Game != nil && key == gamePrefix+item.Game.ID && item.Game.Check() == nil:
		s.add(key, change{Game: item.Game, inherited: true})
	case item.Entry != nil && strings.HasPrefix(key, entryPrefix):
		s.add(key, change{Entry: item.Entry, inherited: true})
	}
}

// baseKeys returns the keys of the games that inherited items need as their base.
func (s *Store) baseKeys() (keys []string) {
	for _, item := range s.inherited {
		if item.Base.Moves != 0 && item.Game != nil {
			keys = append(keys, item.key())
		}
	}
	return keys
}

// inheritWithBases takes up the items that waited for the database, given its texts by key.
// An item whose base has gone is of a game that has been erased or damaged.
func (s *Store) inheritWithBases(texts map[string]string) {
	for i := range s.inherited {
		item := &s.inherited[i]
		if item.Base.Moves == 0 || item.Game == nil {
			continue
		}
		stored, err := decodeGame(item.Game.ID, texts[item.key()])
		if err == nil {
			err = item.lengthen(stored)
		}
		if err == nil {
			s.hold(stored, texts[item.key()])
			s.inherit(*item)
		}
		item.Base = base{}
	}
}

// dropInherited takes items that are committed out of the journal, unless their tab has written since.
func (s *Store) dropInherited(items []journalItem) {
	for _, item := range items {
		if s.host.Local.Get(item.localKey) == item.text {
			s.host.Local.Remove(item.localKey)
		}
	}
}
