package store

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// blockSize is the number of moves in a block. A move rewrites only the head,
// so it costs the same however long the game.
const blockSize = 256

// A head is a game in local storage. It has only the moves after its full
// blocks, and is written last, so a game is never seen half saved.
type head struct {
	Game
	Blocks int `json:"blocks,omitempty"`
}

func blockKey(id string, n int) string {
	return blockPrefix + id + "." + strconv.Itoa(n)
}

// Current returns the game of that name which the player has open, or nil.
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
		s.SetAside(name, err)
		return nil
	}
	s.current[name] = g
	return g
}

// SetAside stops offering a current game that does not open. It stays stored.
func (s *Store) SetAside(name string, cause error) {
	delete(s.current, name)
	s.local.Remove(currentPrefix + name)
	s.OnTrouble(cause)
}

// load reads a game from local storage. It returns nil if there is none.
func (s *Store) load(id string) (*Game, error) {
	text := s.local.Get(headPrefix + id)
	if text == "" {
		return nil, nil
	}
	var h head
	if err := decode(text, &h, &h.Game); err != nil {
		return nil, err
	}
	if h.ID != id {
		return nil, fmt.Errorf("%w: it is under another game's key", ErrDamaged)
	}
	var moves []string
	for n := range h.Blocks {
		block := make([]string, 0, blockSize)
		if json.Unmarshal([]byte(s.local.Get(blockKey(id, n))), &block) != nil || len(block) != blockSize {
			return nil, fmt.Errorf("%w: block %d of its moves", ErrDamaged, n)
		}
		moves = append(moves, block...)
	}
	g := &h.Game
	g.Moves, g.saved, g.blocks = append(moves, g.Moves...), text, max(h.Blocks, 0)
	return g, g.checkPlayed()
}

// Refresh is like [Store.Current], but reads the game again if another tab has
// played on in it.
func (s *Store) Refresh(name string) *Game {
	g := s.Current(name)
	if g != nil && s.local.Get(headPrefix+g.ID) != g.saved {
		if newer, err := s.load(g.ID); err == nil && newer != nil {
			g, s.current[name] = newer, newer
		}
	}
	return g
}

// Save makes g the current game of its name, and writes it down. If another tab
// has changed it or put it away, g gets a new id, and both copies are kept.
func (s *Store) Save(g *Game) {
	s.current[g.Game] = g
	if s.write(g) && s.local.Get(currentPrefix+g.Game) != g.ID {
		s.put(currentPrefix+g.Game, g.ID)
	}
}

func (s *Store) write(g *Game) bool {
	g.Format = format
	if s.local.Get(headPrefix+g.ID) != g.saved {
		g.ID, g.saved, g.blocks = s.newID(), "", 0
	}
	for ; g.blocks < len(g.Moves)/blockSize; g.blocks++ {
		if !s.put(blockKey(g.ID, g.blocks), encode(g.Moves[g.blocks*blockSize:][:blockSize])) {
			return false
		}
	}
	h := head{Game: *g, Blocks: g.blocks}
	h.Moves = g.Moves[g.blocks*blockSize:]
	text := encode(h)
	if !s.put(headPrefix+g.ID, text) {
		return false
	}
	g.saved = text
	return true
}

// remove takes g out of local storage, unless it has changed there or is in play.
func (s *Store) remove(g *Game) {
	if s.local.Get(headPrefix+g.ID) != g.saved || s.inPlay(g) {
		return
	}
	s.local.Remove(headPrefix + g.ID)
	for n := 0; s.local.Get(blockKey(g.ID, n)) != ""; n++ {
		s.local.Remove(blockKey(g.ID, n))
	}
}

func (s *Store) inPlay(g *Game) bool {
	if current := s.current[g.Game]; current != nil && current.ID == g.ID {
		return true
	}
	return s.local.Get(currentPrefix+g.Game) == g.ID
}
