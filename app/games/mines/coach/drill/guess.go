package drill

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
)

// A Share is some covered cells and the mines among them, each cell as likely to have one as the next.
type Share struct {
	Clue  int // the number that they touch, or -1 for the cells that touch none
	Cells []int
	Mines int
}

// Risk returns the chance of a mine in each of the cells.
func (s Share) Risk() float64 { return float64(s.Mines) / float64(len(s.Cells)) }

// Shares divides the covered cells of a drill about guessing, whose numbers have no cell in common. The safest share comes first.
func Shares(p odds.Position) []Share {
	var shares []Share
	rest := Share{Clue: -1, Mines: p.Mines}
	for cell, shown := range p.Cells {
		neighbours := slices.DeleteFunc(around(cell), func(other int) bool { return other == cell })
		switch {
		case shown != odds.Covered:
			shares = append(shares, Share{Clue: cell, Cells: neighbours, Mines: int(shown)})
			rest.Mines -= int(shown)
		case !slices.ContainsFunc(neighbours, func(other int) bool { return p.Cells[other] != odds.Covered }):
			rest.Cells = append(rest.Cells, cell)
		}
	}
	shares = append(shares, rest)
	slices.SortStableFunc(shares, func(a, b Share) int { return a.Mines*len(b.Cells) - b.Mines*len(a.Cells) })
	return shares
}

// Corners returns those of the share's cells that lie in a corner of the board.
func (s Share) Corners() []int {
	return slices.DeleteFunc(slices.Clone(s.Cells), func(cell int) bool { return len(around(cell)) > 4 })
}

const (
	// The mines in a hundred cells: so many that a number is the place to guess, and so few that it is not.
	crowdedDensity = 38
	sparseDensity  = 16

	clearGap = 0.08 // between the least risk and the next
)

// makeGuess opens a few cells far apart on a covered board, so that each risk is a plain fraction.
func makeGuess(set, seed string, number int) (Drill, bool) {
	chance := chanceFor(set, seed, number)
	if number == 2 || number == 4 { // so that a corner is not always the answer
		set = Odds
	}
	density, clues := crowdedDensity, 2
	if set == Away {
		density = sparseDensity
	}
	if number > 2 {
		clues++
	}
	for range maxDeals {
		b := scatter(&chance, density, clues)
		if b != nil && posesGuess(set, Shares(b.position()), number > 3) {
			return Drill{Setup: b.Setup(), Moves: b.moves}, true
		}
	}
	return Drill{}, false
}

// scatter lays mines at random and opens so many numbers. It returns nil if two would share a cell, or one would settle its own.
func scatter(chance *game.Chance, density, clues int) *board {
	b := new(board)
	for cell := range b.mined {
		b.mined[cell] = chance.IntN(100) < density
	}
	var open, taken []int
	for range clues {
		cell := chance.IntN(side * side)
		block, found := around(cell), 0
		for _, other := range block {
			if slices.Contains(taken, other) {
				return nil
			}
			if b.mined[other] {
				found++
			}
		}
		if b.mined[cell] || found == 0 || found == len(block)-1 {
			return nil
		}
		open, taken = append(open, cell), append(taken, block...)
	}
	var err error
	b.Game, err = mines.New(mines.Setup{Mode: mines.Classic, Layout: b.layout()}, "")
	if err != nil {
		return nil
	}
	b.play(mines.Open, open...)
	return b
}

// posesGuess reports whether the set's rule gives clearly the least risk.
// In a hard drill of the odds the smallest number misleads.
func posesGuess(set string, shares []Share, hard bool) bool {
	best := shares[0]
	if best.Mines == 0 || shares[1].Risk()-best.Risk() < clearGap {
		return false
	}
	if set == Odds {
		smaller := func(s Share) bool { return s.Clue >= 0 && s.Mines <= best.Mines }
		return best.Clue >= 0 && slices.ContainsFunc(shares[1:], smaller) == hard
	}
	crowded := func(corner int) bool {
		return slices.ContainsFunc(around(corner), func(cell int) bool { return !slices.Contains(best.Cells, cell) })
	}
	return best.Clue < 0 && len(best.Corners()) > 0 && !slices.ContainsFunc(best.Corners(), crowded)
}
