package store

import (
	"maps"
	"slices"
	"sort"

	"quartet/app/saved"
)

// memory is what a tab holds of the player's data. None of it grows with the history.
type memory struct {
	pending   map[string]*change // by key: saved, but not yet committed
	inherited []journalItem      // what other tabs and earlier visits have left in the journal

	entries   map[string]*entry      // by key: all of them, with those that are pending
	games     map[string]*storedGame // by id: the few that were used last, as committed
	summaries map[string]*storedSummary
	lists     map[string]*list // by the prefix of their keys
	reading   map[string]bool  // the ids of games that are being read in the background

	uses    int // counts the uses of games
	version int // changes whenever a result does
}

func newMemory() memory {
	return memory{
		pending:   map[string]*change{},
		entries:   map[string]*entry{},
		games:     map[string]*storedGame{},
		summaries: map[string]*storedSummary{},
		lists:     map[string]*list{},
		reading:   map[string]bool{},
		version:   1,
	}
}

// A change is a game or an entry that is yet to be committed. It is replaced, and never altered.
type change struct {
	Game  *saved.Game  `json:"game,omitempty"`
	Entry *saved.Entry `json:"entry,omitempty"`

	inherited bool // it came from the journal, and this tab has added nothing
}

// A storedGame is a game as the database had it when this tab last looked.
type storedGame struct {
	saved.Game
	text    string
	base    base // for the journal
	current bool // the database is not known to have changed since
	lastUse int
}

// gamesHeld is how many games stay in memory besides those that are pending.
const gamesHeld = 16

// hold keeps a game that has just been read or written.
func (m *memory) hold(g saved.Game, text string) {
	m.uses++
	m.games[g.ID] = &storedGame{Game: g, text: text, base: baseOf(g), current: true, lastUse: m.uses}
	m.version++
	if len(m.games) <= gamesHeld {
		return
	}
	byUse := slices.Collect(maps.Values(m.games))
	sort.Slice(byUse, func(i, j int) bool { return byUse[i].lastUse > byUse[j].lastUse })
	for _, old := range byUse[gamesHeld:] {
		if m.pending[gamePrefix+old.ID] == nil {
			delete(m.games, old.ID)
		}
	}
}

// known returns all that this tab has of the game with an id.
func (m *memory) known(id string) saved.Game {
	g := saved.Game{ID: id}
	if stored := m.games[id]; stored != nil {
		m.uses++
		g, stored.lastUse = stored.Game, m.uses
	}
	if c := m.pending[gamePrefix+id]; c != nil {
		g = saved.MergeGames(g, *c.Game)
	}
	return g
}

// pendingGames returns the games that have changes yet to be committed, in the order of their ids.
func (m *memory) pendingGames() (games []saved.Game) {
	for _, key := range slices.Sorted(maps.Keys(m.pending)) {
		if g := m.pending[key].Game; g != nil {
			games = append(games, m.known(g.ID))
		}
	}
	return games
}

// add merges a change into what is pending under a key.
func (m *memory) add(key string, c change) *change {
	old := m.pending[key]
	switch {
	case old == nil:
	case c.Game != nil:
		c.Game = new(saved.MergeGames(*old.Game, *c.Game))
	default:
		c.Entry = new(saved.MergeEntries(*old.Entry, *c.Entry))
	}
	c.inherited = c.inherited && (old == nil || old.inherited)
	m.pending[key] = &c
	if c.Entry != nil {
		m.mergeEntry(key, *c.Entry)
	} else {
		m.version++
	}
	return &c
}
