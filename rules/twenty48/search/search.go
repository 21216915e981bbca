// Package search is the 2048 coach: an expectimax player that picks a move,
// rates each direction, and judges a move that was played. It is given grids
// and never a game, so it cannot see the tiles to come.
package search

import (
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search/bitboard"
	"quartet/rules/twenty48/search/late"
	"quartet/rules/twenty48/search/network"
)

// A Player holds the search's tables, about 5 MB. Its answers do not depend
// on what it was asked before. It is not safe for concurrent use.
type Player struct {
	// The tables are held by value, which spares the search a load and a nil check.
	slider        bitboard.Slider
	early         network.Network
	late          late.Network
	risks         riskTable
	cache         cache
	rows, columns slideCache
	effort        effort
	isLate        bool // which network the search in hand uses
}

// New returns a player. That takes some milliseconds, so keep it.
func New() *Player {
	p := &Player{slider: *bitboard.NewSlider(), early: *network.New(), late: *late.New()}
	p.risks.fill()
	return p
}

// Advice is what a search makes of a grid. Its arrays are indexed by direction.
type Advice struct {
	Best  twenty48.Direction
	Legal [4]bool

	// Worth runs from 0 to 1. On a 4×4 grid it estimates the chance that a
	// good player, who does not search, is still playing some 500 moves after
	// that one; a loss within the search's sight counts double. From the 4096
	// tile on it looks some 100 moves ahead, such a loss counts four times,
	// and large tiles that are out of order count too. On other sizes it only
	// rates the room and order that are left. It is 0 for a move that is not legal.
	Worth [4]float64

	// Searched counts the moves tried: four for every grid that was looked at.
	Searched int
}

// Advise searches ever deeper until stop returns true, which it asks many
// times a millisecond, or until there is nothing more to see. It always looks
// one move ahead. It returns false if no move is left.
func (p *Player) Advise(grid twenty48.Grid, stop func() bool) (Advice, bool) {
	r := p.begin(grid)
	p.effort.stop = stop
	for r.moves > 0 && r.reach < maxReach && !p.effort.stopped {
		p.deepen(&r, p.contention(r.leastRisk()))
	}
	return p.advice(&r)
}

// Choose is like [Player.Advise], but needs no clock: it thinks longest where
// the game is in danger, and always answers a grid alike.
func (p *Player) Choose(grid twenty48.Grid) (Advice, bool) {
	r := p.begin(grid)
	for r.moves > 1 && r.reach < maxReach && p.effort.searched < p.deserved(r.leastRisk()) {
		p.deepen(&r, p.contention(r.leastRisk()))
	}
	return p.advice(&r)
}

func (p *Player) advice(r *root) (Advice, bool) {
	advice := Advice{Best: r.best(), Legal: r.legal, Searched: p.effort.searched}
	for d, legal := range r.legal {
		if legal {
			advice.Worth[d] = worth(r.risk[d])
		}
	}
	return advice, r.moves > 0
}

// worth turns a risk into a chance of survival. In an easy position the
// early network's sum strays below 0, so small risks are eased towards it instead.
func worth(risk int) float64 {
	const small = 0.1
	chance := float64(risk) / certain
	if chance < small {
		chance = small * small / (2*small - chance)
	}
	return max(0, 1-chance)
}
