package mines

import (
	"slices"

	"quartet/rules/game"
)

// A Square is what the player sees of a cell.
type Square struct {
	Open, Flagged bool
	Clue          int  // the mines around an open safe cell; always 0 in Campo Minato
	Mine          bool // told only once the game is over
}

// Row returns what the player sees of one row, or nil if there is no such row.
func (g Game) Row(row int) []Square {
	if row < 0 || row >= g.setup.Height {
		return nil
	}
	over := g.Status() != game.Playing
	squares := make([]Square, g.setup.Width)
	for column := range squares {
		i, s := row*len(squares)+column, &squares[column]
		s.Open, s.Flagged = g.covers[i] == open, g.covers[i] == flagged
		s.Mine = over && g.field.mines[i]
		if s.Open && !s.Mine && g.setup.Mode == Classic {
			s.Clue = int(g.field.clues[i])
		}
	}
	return squares
}

// Rows returns what the player sees as a string a row: '.' is covered, 'F' a
// flag, '0' to '8' a clue, 'o' an open cell in Campo Minato, and '*' a mine
// after a loss.
func (g Game) Rows() []string {
	return g.draw(func(i int) byte {
		switch {
		case g.lost && g.field.mines[i]:
			return '*'
		case g.covers[i] == flagged:
			return 'F'
		case g.covers[i] == covered:
			return '.'
		case g.setup.Mode == Campo:
			return 'o'
		}
		return '0' + g.field.clues[i]
	})
}

// Layout returns where the mines lie, as [Setup] takes it, or nil until they
// are laid. It is for saving a board, and no player should see it.
func (g Game) Layout() []string {
	if g.field == nil {
		return nil
	}
	return g.draw(func(i int) byte {
		if g.field.mines[i] {
			return '*'
		}
		return '.'
	})
}

func (g *Game) draw(mark func(i int) byte) []string {
	rows := make([]string, g.setup.Height)
	row := make([]byte, g.setup.Width)
	for r := range rows {
		for c := range row {
			row[c] = mark(r*len(row) + c)
		}
		rows[r] = string(row)
	}
	return rows
}

// ThreeBV returns the board's 3BV, the fewest clicks that clear it without
// flags, and how many of those clicks the player has done all the work of.
// Both are 0 until the mines are laid.
func (g Game) ThreeBV() (done, total int) {
	switch {
	case g.field == nil:
		return 0, 0
	case g.setup.Mode == Campo: // without a flood, each safe cell takes a click
		return g.score, len(g.covers) - g.setup.Mines
	}
	shut := func(i int) bool { return g.covers[i] != open }
	clicks := g.field.clicks()
	for _, cells := range clicks {
		if !slices.ContainsFunc(cells, shut) {
			done++
		}
	}
	return done, len(clicks)
}
