package store

import (
	"maps"
	"slices"
	"strings"
)

// A game that goes two ways, in two tabs or on two devices, is kept both ways.
// The second is a branch: its id is the first one's, branchMark and a random part.

// A branchIndex groups games with their branches.
type branchIndex struct {
	byRoot map[string][]*Game
	newID  func() string
}

const branchMark = "--"

// RootID returns the id of the game that id is a branch of, or else id.
func RootID(id string) string {
	root, _, _ := strings.Cut(id, branchMark)
	return root[:min(len(root), 40)] // a branch's id must be a name too
}

func branchID(g *Game, random string) string { return RootID(g.ID) + branchMark + random }

func newBranchIndex(games map[string]*Game, newID func() string) branchIndex {
	index := branchIndex{map[string][]*Game{}, newID}
	for _, id := range slices.Sorted(maps.Keys(games)) {
		root := RootID(id)
		index.byRoot[root] = append(index.byRoot[root], games[id])
	}
	return index
}

// add gives g the id that it is to have here, and reports whether it brings anything new.
func (x branchIndex) add(g *Game) bool {
	related := x.byRoot[RootID(g.ID)]
	if i := slices.IndexFunc(related, g.leadsTo); i >= 0 {
		g.ID = related[i].ID
		if len(g.Moves) < len(related[i].Moves) || !g.Result().supersedes(related[i].Result()) {
			return false
		}
	}
	for i, known := range related {
		if known.leadsTo(g) && !known.Over {
			g.ID, g.Updated = known.ID, max(g.Updated, known.Updated+1) // whatever the other device's clock said
			related[i] = g
			return true
		}
	}
	if len(related) > 0 {
		g.ID = branchID(g, x.newID())
	}
	x.byRoot[RootID(g.ID)] = append(related, g)
	return true
}

// leadsTo reports whether later is the same game as g, with the same moves or more.
func (g *Game) leadsTo(later *Game) bool {
	return g.Game == later.Game && g.Seed == later.Seed &&
		len(g.Moves) <= len(later.Moves) && slices.Equal(g.Moves, later.Moves[:len(g.Moves)])
}
