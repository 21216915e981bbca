package logic

import "fmt"

// MaxSide is the most rows or columns that a board has.
const MaxSide = 100

// What a player sees in a cell, besides the clues 0 to 8.
const (
	SeenCovered = -1
	SeenBlank   = -2
)

// CheckSize returns an error unless a board can have this size and these mines.
func CheckSize(width, height, mines int) error {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return fmt.Errorf("a board has 1 to %d columns and rows, not %d×%d", MaxSide, width, height)
	}
	if mines < 0 || mines > width*height {
		return fmt.Errorf("a %d×%d board cannot hold %d mines", width, height, mines)
	}
	return nil
}

// Load returns the field of a player who sees these cells.
func Load(width, height, mines int, seen []int8) (*Field, error) {
	if err := CheckSize(width, height, mines); err != nil {
		return nil, err
	}
	if len(seen) != width*height {
		return nil, fmt.Errorf("a %d×%d board has %d cells, not %d", width, height, width*height, len(seen))
	}
	f := NewField(width, height, mines)
	for i, s := range seen {
		if s < SeenBlank || s > 8 {
			return nil, fmt.Errorf("row %d, column %d: %d is not a clue", i/width, i%width, s)
		}
		if s != SeenCovered {
			f.Mark(i, Blank)
		}
	}
	for i, s := range seen {
		if s >= 0 {
			f.Open(i, int(s))
		}
	}
	return f, nil
}
