package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/rules/mines"
)

// A Size is a board's sides and its number of mines.
type Size struct {
	Width, Height, Mines int
}

// The standard sizes. Levels are those of Campo Minato.
var (
	Beginner     = Size{9, 9, 10}
	OldBeginner  = Size{8, 8, 10}   // the one that the rankings keep; no default of start() depends on it
	Portrait     = Size{10, 14, 24} // today's board, which fits a phone; no default depends on it either
	Intermediate = Size{16, 16, 40}
	Expert       = Size{30, 16, 99}

	Levels    = []Size{levelSize(1), levelSize(2), levelSize(3)}
	Standards = append([]Size{Beginner, Intermediate, Expert}, Levels...)
)

func levelSize(level int) Size {
	setup, _ := mines.Level(level) // one of the three
	return SizeOf(setup)
}

// SizeOf returns the size of a setup.
func SizeOf(s mines.Setup) Size { return Size{s.Width, s.Height, s.Mines} }

// Level returns the level of Campo Minato that has this size, or 0.
func (s Size) Level() int { return slices.Index(Levels, s) + 1 }

// String returns the size as it stands in a mode, such as "30x16-99".
func (s Size) String() string { return fmt.Sprintf("%dx%d-%d", s.Width, s.Height, s.Mines) }

// ParseSize undoes [Size.String].
func ParseSize(text string) (s Size, ok bool) {
	width, rest, _ := strings.Cut(text, "x")
	height, count, _ := strings.Cut(rest, "-")
	s = Size{Number(width), Number(height), Number(count)}
	return s, s.String() == text
}

// Number reads a whole number. Anything else gives 0, which is in no range here.
func Number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// Classic returns the options for Minesweeper at this size.
func (s Size) Classic(noGuess bool) Options {
	return Options{Mode: mines.Classic, Width: &s.Width, Height: &s.Height, Mines: &s.Mines, NoGuess: &noGuess}
}

// modeOf names the records that a game belongs to: "campo-1" or "classic-30x16-99-ng".
func modeOf(s mines.Setup) string {
	switch level := SizeOf(s).Level(); {
	case s.Mode == mines.Campo && level > 0:
		return "campo-" + strconv.Itoa(level)
	case s.NoGuess:
		return "classic-" + SizeOf(s).String() + "-ng"
	}
	return string(s.Mode) + "-" + SizeOf(s).String()
}

// Options are what start() takes.
type Options struct {
	Mode    mines.Mode `json:"mode,omitempty"`
	Level   *int       `json:"level,omitempty"`
	Width   *int       `json:"width,omitempty"`
	Height  *int       `json:"height,omitempty"`
	Mines   *int       `json:"mines,omitempty"`
	NoGuess *bool      `json:"noGuess,omitempty"`
	Layout  []string   `json:"layout,omitempty"`

	// Portrait asks for that size. It is the only option that a daily game heeds.
	Portrait bool `json:"portrait,omitempty"`
}

// setup fills in what the options leave out. The rules check the ranges.
func (o Options) setup() (mines.Setup, error) {
	sized := o.Width != nil || o.Height != nil || o.Mines != nil
	implied := mines.Campo
	if sized || o.Portrait || o.Layout != nil || or(o.NoGuess, false) {
		implied = mines.Classic
	}
	s := mines.Setup{Mode: cmp.Or(o.Mode, implied), NoGuess: or(o.NoGuess, false)}
	switch {
	case o.Portrait && (sized || o.Level != nil || o.Layout != nil || s.Mode != mines.Classic):
		return s, errors.New(`portrait is a size of mode "classic", so it takes no level, width, height, mines or layout`)
	case o.Portrait:
		return Portrait.Classic(or(o.NoGuess, true)).setup()
	case o.Level != nil && (s.Mode == mines.Classic || o.Layout != nil):
		return s, errors.New(`level goes with mode "campo" alone, and with no layout`)
	case o.Layout != nil && s.NoGuess:
		return s, errors.New("a layout is played as given, so it takes no noGuess")
	case o.Layout != nil && len(o.Layout) == 0:
		return s, errors.New("the layout has no rows")
	case o.Layout != nil:
		s.Width, s.Height, s.Mines, s.Layout = or(o.Width, 0), or(o.Height, 0), or(o.Mines, 0), o.Layout
	case s.Mode == mines.Campo && sized:
		return s, errors.New(`mode "campo" takes a level, not a width, height or mines`)
	case s.Mode == mines.Campo:
		level, err := mines.Level(or(o.Level, 1))
		level.NoGuess = s.NoGuess
		return level, err
	default:
		s.Width, s.Height = or(o.Width, Beginner.Width), or(o.Height, Beginner.Height)
		s.Mines = or(o.Mines, usualMines(s.Width, s.Height))
		s.NoGuess = or(o.NoGuess, slices.Contains(Standards, SizeOf(s)))
	}
	return s, nil
}

// usualMines returns the count of the standard board with these sides, or else one as dense as intermediate.
func usualMines(width, height int) int {
	for _, s := range Standards {
		if s.Width == width && s.Height == height {
			return s.Mines
		}
	}
	return max(1, width*height*Intermediate.Mines/(Intermediate.Width*Intermediate.Height))
}

func or[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
