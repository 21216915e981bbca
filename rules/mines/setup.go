package mines

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Mode chooses between the two games.
type Mode string

// The two modes.
const (
	Campo   Mode = "campo"   // Campo Minato: no clues, no flood and no safe first click
	Classic Mode = "classic" // Minesweeper
)

// MaxSide is the greatest width and height of a board.
const MaxSide = 100

// A Cell is a place on the board. Rows and columns count from 0.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// Setup is what is fixed before a game.
type Setup struct {
	Mode   Mode `json:"mode"`
	Width  int  `json:"width"`
	Height int  `json:"height"`
	Mines  int  `json:"mines"`

	// Layout has a string a row, of '*' for a mine and '.' for a safe cell. It
	// gives the size and the count where those are 0. Without it the seed lays
	// the mines: at once in Campo Minato, around the first click in Minesweeper.
	Layout []string `json:"layout,omitempty"`

	// NoGuess promises that logic alone clears the board from Start. No cell
	// opens until the caller has given such a Layout; package noguess makes them.
	NoGuess bool `json:"noGuess,omitempty"`

	// Start is the safe cell that Layout was made for. With Opened, the game
	// begins with it open, so that everyone solves the same puzzle.
	Start  *Cell `json:"start,omitempty"`
	Opened bool  `json:"opened,omitempty"`
}

// Level returns the setup of Campo Minato's level 1, 2 or 3.
func Level(level int) (Setup, error) {
	sides := []int{10, 9, 7}
	if err := inRange("level", level, 1, len(sides)); err != nil {
		return Setup{}, err
	}
	side := sides[level-1]
	return Setup{Mode: Campo, Width: side, Height: side, Mines: 16}, nil
}

// A RangeError reports a number that is outside its range.
type RangeError struct {
	Name            string // "level", "width", "height", "mines", "row" or "column"
	Value, Min, Max int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s must be from %d to %d, not %d", e.Name, e.Min, e.Max, e.Value)
}

func inRange(name string, value, least, most int) error {
	if value < least || value > most {
		return &RangeError{name, value, least, most}
	}
	return nil
}

// complete takes missing numbers from the layout, and checks the whole.
func (s *Setup) complete() error {
	if s.Mode != Campo && s.Mode != Classic {
		return fmt.Errorf("%q is not a mode: use campo or classic", s.Mode)
	}
	if s.Mode == Campo && s.NoGuess {
		return errors.New("there is no no-guess board in Campo Minato: it has no clues")
	}
	if len(s.Layout) > 0 {
		s.Width = cmp.Or(s.Width, len(s.Layout[0]))
		s.Height = cmp.Or(s.Height, len(s.Layout))
		s.Mines = cmp.Or(s.Mines, strings.Count(strings.Join(s.Layout, ""), "*"))
	}
	leastHeight := 1
	if s.Width == 1 {
		leastHeight = 2 // room for a mine and a safe cell
	}
	return cmp.Or(
		s.checkLayout(),
		inRange("width", s.Width, 1, MaxSide),
		inRange("height", s.Height, leastHeight, MaxSide),
		inRange("mines", s.Mines, 1, s.Width*s.Height-1),
		s.checkStart(),
	)
}

func (s *Setup) checkLayout() error {
	if s.Layout == nil {
		return nil
	}
	if len(s.Layout) != s.Height {
		return fmt.Errorf("the layout has %d rows, not %d", len(s.Layout), s.Height)
	}
	mines := 0
	for r, row := range s.Layout {
		if stray := strings.Trim(row, ".*"); stray != "" {
			return fmt.Errorf("row %d of the layout has %q: use . and * only", r, []rune(stray)[0])
		}
		if len(row) != s.Width {
			return fmt.Errorf("row %d of the layout has %d cells, not %d", r, len(row), s.Width)
		}
		mines += strings.Count(row, "*")
	}
	if mines != s.Mines {
		return fmt.Errorf("the layout has %d mines, not %d", mines, s.Mines)
	}
	return nil
}

func (s *Setup) checkStart() error {
	if s.Start == nil && !s.Opened {
		return nil
	}
	if s.Start == nil || s.checkCell(*s.Start) != nil || s.Layout == nil || s.checkLayout() != nil ||
		s.Layout[s.Start.Row][s.Start.Column] == '*' {
		return errors.New("the start must be a safe cell of the layout")
	}
	return nil
}

func (s *Setup) checkCell(c Cell) error {
	return cmp.Or(inRange("row", c.Row, 0, s.Height-1), inRange("column", c.Column, 0, s.Width-1))
}

// clone returns a setup that shares no memory with s.
func (s *Setup) clone() Setup {
	c := *s
	c.Layout = slices.Clone(s.Layout)
	if s.Start != nil {
		c.Start = new(*s.Start)
	}
	return c
}
