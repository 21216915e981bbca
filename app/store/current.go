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
// blocks.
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
	if g := s.current[name]; g == nil || s.local.Get(currentPrefix+name) == g.ID {
		s.local.Remove(currentPrefix + name)
	}
	delete(s.current, name)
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
	return whole(g)
}

// Refresh is like [Store.Current], but reads the game again if another tab has
// played on in it.
func (s *Store) Refresh(name string) *Game {
	g := s.Current(name)
	if g != nil && s.local.Get(headPrefix+g.ID) != g.saved {
		if newer, err := s.load(g.ID); err == nil && newer != nil && newer.Updated >= g.Updated {
			g, s.current[name] = newer, newer
		}
	}
	return g
}

// Save makes g the current game of its name, and writes it down. If another tab
// has changed it or put it away unnoticed, g gets a new id, and both are kept.
func (s *Store) Save(g *Game) {
	s.current[g.Game] = g
	if s.write(g) && s.local.Get(currentPrefix+g.Game) != g.ID {
		s.put(currentPrefix+g.Game, g.ID)
	}
}

// write stores g, and reports whether it could. The head goes first, so no
// block changes while a head counts it: whichever write fails, the game is whole.
func (s *Store) write(g *Game) bool {
	g.Format = format
	if s.local.Get(headPrefix+g.ID) != g.saved {
		g.ID, g.saved, g.blocks = s.newID(), "", 0
	}
	if !s.writeHead(g) {
		return false
	}
	counted := g.blocks
	for g.blocks < len(g.Moves)/blockSize && s.put(blockKey(g.ID, g.blocks), encode(g.Moves[g.blocks*blockSize:][:blockSize])) {
		g.blocks++
	}
	if g.blocks > counted && !s.writeHead(g) {
		g.blocks = counted
	}
	return true
}

func (s *Store) writeHead(g *Game) bool {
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
	if g.saved == "" || s.local.Get(headPrefix+g.ID) != g.saved || s.inPlay(g) {
		return
	}
	s.local.Remove(headPrefix + g.ID)
	for n := 0; s.local.Get(blockKey(g.ID, n)) != ""; n++ {
		s.local.Remove(blockKey(g.ID, n))
	}
	s.signal(g.saved)
}

// noticeRemoval takes in that another tab has put away the game with that head.
// If this tab has it open, it puts it back so as to go on under the same id,
// or lets go of a copy that has fallen behind.
func (s *Store) noticeRemoval(text string) {
	var h head
	if decode(text, &h, &h.Game) != nil {
		return
	}
	switch g := s.current[h.Game.Game]; {
	case g == nil || g.ID != h.ID:
	case h.Updated > g.Updated:
		delete(s.current, g.Game)
		s.remove(g) // a tab that wakes up late may have just put it back
	case !g.Over && h.Updated == g.Updated && s.local.Get(headPrefix+g.ID) == "":
		g.saved, g.blocks = "", 0
		s.write(g)
	}
}

func (s *Store) inPlay(g *Game) bool {
	if current := s.current[g.Game]; current != nil && current.ID == g.ID {
		return true
	}
	return s.local.Get(currentPrefix+g.Game) == g.ID
}
