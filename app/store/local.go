package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// blockSize is the number of moves in a block. A move rewrites only the head,
// so it costs the same however long the game.
const blockSize = 256

func blockKey(prefix, id string, n int) string {
	return prefix + id + "." + strconv.Itoa(n)
}

// Current returns the game of that name which this tab has open. If it has
// none, it opens the one that any tab showed last. It returns nil if there is none.
func (s *Store) Current(name string) *Game {
	if g := s.current[name]; g != nil {
		return g
	}
	id := s.local.Get(currentPrefix + name)
	if id == "" {
		return nil
	}
	g, err := s.load(id)
	if err == nil && g != nil && g.Game != name {
		err = ErrDamaged
	}
	if err != nil {
		s.SetAside(name, id, err)
		return nil
	}
	s.current[name] = g
	return g
}

// SetAside stops offering a game that does not open. It stays stored.
func (s *Store) SetAside(name, id string, cause error) {
	if s.local.Get(currentPrefix+name) == id {
		s.local.Remove(currentPrefix + name)
	}
	if g := s.current[name]; g != nil && g.ID == id {
		delete(s.current, name)
	}
	s.OnError(cause)
}

// Close forgets which game of that name this tab has open.
func (s *Store) Close(name string) { delete(s.current, name) }

// Peek returns a game that is open in this tab or lies in local storage, or
// nil. Unlike [Store.Find] it does not wait.
func (s *Store) Peek(id string) (*Game, error) {
	for name, g := range s.current {
		if g != nil && g.ID == id {
			return s.Refresh(name), nil
		}
	}
	return s.load(id)
}

// load reads a game from local storage. It returns nil if there is none.
func (s *Store) load(id string) (*Game, error) {
	text := s.local.Get(headPrefix + id)
	if text == "" {
		return nil, nil
	}
	head, err := decode(text)
	if err != nil {
		return nil, err
	}
	if head.ID != id {
		return nil, fmt.Errorf("%w: it is under another game's key", ErrDamaged)
	}
	var moves []string
	var times []int
	for n := range head.Blocks {
		block, blockTimes := make([]string, 0, blockSize), make([]int, 0, blockSize)
		if json.Unmarshal([]byte(s.local.Get(blockKey(movesPrefix, id, n))), &block) != nil || len(block) != blockSize {
			return nil, fmt.Errorf("%w: block %d of its moves", ErrDamaged, n)
		}
		if json.Unmarshal([]byte(s.local.Get(blockKey(timesPrefix, id, n))), &blockTimes) == nil {
			times = append(fitTimes(times, len(moves)), blockTimes...)
		}
		moves = append(moves, block...)
	}
	g := &head.Game
	if len(times)+len(g.Times) > 0 {
		g.Times = append(fitTimes(times, len(moves)), g.Times...)
	}
	g.Moves, g.saved, g.blocks = append(moves, g.Moves...), text, max(head.Blocks, 0)
	return whole(g)
}

// Refresh is like [Store.Current], but reads the game again if another tab has
// played on in it.
func (s *Store) Refresh(name string) *Game {
	g := s.Current(name)
	if g == nil || s.local.Get(headPrefix+g.ID) == g.saved {
		return g
	}
	newer, err := s.load(g.ID)
	if err == nil && newer != nil && !s.branchIfOverwritten(document{Game: *newer}) && newer.Updated >= g.Updated {
		g, s.current[name] = newer, newer
	}
	return g
}

// branchIfOverwritten is told of a head that another tab wrote. Tabs that move
// at the same moment write over each other. If that has wiped out this tab's
// move, its game goes on as a branch, and the result is true.
func (s *Store) branchIfOverwritten(head document) bool {
	g := s.current[head.Game.Game]
	if g == nil || g.ID != head.ID || !g.unconfirmed || g.Over || s.local.Get(headPrefix+g.ID) == g.saved {
		return false
	}
	if head.contains(g.Moves[:g.Played]) {
		g.unconfirmed = false
		return false
	}
	s.Save(g)
	return true
}

// contains reports whether a head's game begins with moves, as far as the head shows.
func (d document) contains(moves []string) bool {
	if d.Blocks > len(moves)/blockSize {
		return true
	}
	moves = moves[max(d.Blocks, 0)*blockSize:]
	return len(moves) <= len(d.Moves) && slices.Equal(moves, d.Moves[:len(moves)])
}

// Removed reports whether another tab has taken g out of local storage, so
// that the archive may have a later copy.
func (s *Store) Removed(g *Game) bool {
	return g.saved != "" && s.local.Get(headPrefix+g.ID) == ""
}

// Save makes g the current game of its name, and writes it down. If another tab
// has changed or archived it unnoticed, g gets a new id, and both are kept.
func (s *Store) Save(g *Game) {
	s.current[g.Game] = g
	written := s.write(g) && (s.local.Get(currentPrefix+g.Game) == g.ID || s.put(currentPrefix+g.Game, g.ID))
	if len(s.sinceCheckpoint) == 0 {
		s.OnSave()
	}
	s.sinceCheckpoint[g.Game] = written
}

// write stores g, and reports whether it could. The head is written first, so
// no block changes while a head counts it, and the game stays whole whichever write fails.
func (s *Store) write(g *Game) bool {
	if s.local.Get(headPrefix+g.ID) != g.saved {
		g.ID, g.saved, g.blocks = branchID(g, s.newID()), "", 0
	}
	if !s.writeHead(g) {
		return false
	}
	counted := g.blocks
	for g.blocks < len(g.Moves)/blockSize && s.writeBlock(g, g.blocks) {
		g.blocks++
	}
	if g.blocks > counted && !s.writeHead(g) {
		g.blocks = counted
	}
	return true
}

func (s *Store) writeBlock(g *Game, n int) bool {
	from, to := n*blockSize, (n+1)*blockSize
	return s.put(blockKey(movesPrefix, g.ID, n), encode(g.Moves[from:to])) &&
		(len(g.Times) < to || s.put(blockKey(timesPrefix, g.ID, n), encode(g.Times[from:to])))
}

func (s *Store) writeHead(g *Game) bool {
	head, from := document{Game: *g, Blocks: g.blocks}, g.blocks*blockSize
	head.Moves, head.Times = g.Moves[from:], g.Times[min(from, len(g.Times)):]
	text := head.encode()
	if !s.put(headPrefix+g.ID, text) {
		return false
	}
	g.Format, g.saved = format, text
	return true
}

// remove takes g out of local storage, unless it has changed there or is in play.
func (s *Store) remove(g *Game) {
	if g.saved == "" || s.local.Get(headPrefix+g.ID) != g.saved || s.inPlay(g) {
		return
	}
	s.local.Remove(headPrefix + g.ID)
	for n := 0; s.local.Get(blockKey(movesPrefix, g.ID, n)) != ""; n++ {
		s.local.Remove(blockKey(movesPrefix, g.ID, n))
		s.local.Remove(blockKey(timesPrefix, g.ID, n))
	}
	s.signal(g.saved)
}

// onRemoval handles another tab's removal of the game with that head. If this
// tab has the same position open, it writes it back and goes on under the same
// id. If its copy is older, it drops the copy.
func (s *Store) onRemoval(text string) {
	head, err := decode(text)
	if err != nil {
		return
	}
	switch g := s.current[head.Game.Game]; {
	case g == nil || g.ID != head.ID:
	case head.Updated > g.Updated && !head.samePosition(g):
		delete(s.current, g.Game)
		s.remove(g) // a tab that wakes up late may have just written it back
	case !g.Over && head.Updated >= g.Updated && s.local.Get(headPrefix+g.ID) == "":
		g.Updated, g.saved, g.blocks = head.Updated, "", 0
		s.write(g)
	}
}

// samePosition reports whether a head differs from g in nothing but its clock.
func (d document) samePosition(g *Game) bool {
	return d.Played == g.Played && d.Assisted == g.Assisted && d.Draft == g.Draft &&
		slices.Equal(d.Moves, g.Moves[min(max(d.Blocks, 0), len(g.Moves)/blockSize)*blockSize:])
}

func (s *Store) inPlay(g *Game) bool {
	if current := s.current[g.Game]; current != nil && current.ID == g.ID {
		return true
	}
	return s.local.Get(currentPrefix+g.Game) == g.ID || slices.Contains(slices.Collect(maps.Values(s.slots())), g.ID)
}
