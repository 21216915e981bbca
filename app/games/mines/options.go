package mines

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/rules/mines"
)

// A size is a board's sides and its number of mines.
type size struct {
	width, height, mines int
}

// The standard sizes.
var (
	beginner     = size{9, 9, 10}
	intermediate = size{16, 16, 40}
	expert       = size{30, 16, 99}

	levels    = []size{levelSize(1), levelSize(2), levelSize(3)}
	standards = append([]size{beginner, intermediate, expert}, levels...)
)

func levelSize(level int) size {
	setup, _ := mines.Level(level) // one of the three
	return sizeOf(setup)
}

func sizeOf(s mines.Setup) size { return size{s.Width, s.Height, s.Mines} }

// level returns the level of Campo Minato that has this size, or 0.
func (s size) level() int { return slices.Index(levels, s) + 1 }

// String returns the size as it stands in a mode, such as "30x16-99".
func (s size) String() string { return fmt.Sprintf("%dx%d-%d", s.width, s.height, s.mines) }

// parseSize undoes [size.String].
func parseSize(text string) (s size, ok bool) {
	width, rest, _ := strings.Cut(text, "x")
	height, count, _ := strings.Cut(rest, "-")
	s = size{number(width), number(height), number(count)}
	return s, s.String() == text
}

// number reads a whole number. Anything else gives 0, which is in no range here.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// classic returns the options for Minesweeper at this size.
func (s size) classic(noGuess bool) options {
	return options{Mode: mines.Classic, Width: &s.width, Height: &s.height, Mines: &s.mines, NoGuess: &noGuess}
}

// modeOf names the records that a game belongs to: "campo-1" or "classic-30x16-99-ng".
func modeOf(s mines.Setup) string {
	switch level := sizeOf(s).level(); {
	case s.Mode == mines.Campo && level > 0:
		return "campo-" + strconv.Itoa(level)
	case s.NoGuess:
		return "classic-" + sizeOf(s).String() + "-ng"
	}
	return string(s.Mode) + "-" + sizeOf(s).String()
}

// options are what start() takes.
type options struct {
	Mode    mines.Mode `json:"mode,omitempty"`
	Level   *int       `json:"level,omitempty"`
	Width   *int       `json:"width,omitempty"`
	Height  *int       `json:"height,omitempty"`
	Mines   *int       `json:"mines,omitempty"`
	NoGuess *bool      `json:"noGuess,omitempty"`
	Layout  []string   `json:"layout,omitempty"`
}

// setup fills in what the options leave out. The rules check the ranges.
func (o options) setup() (mines.Setup, error) {
	sized := o.Width != nil || o.Height != nil || o.Mines != nil
	implied := mines.Campo
	if sized || o.Layout != nil || or(o.NoGuess, false) {
		implied = mines.Classic
	}
	s := mines.Setup{Mode: cmp.Or(o.Mode, implied), NoGuess: or(o.NoGuess, false)}
	switch {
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
		s.Width, s.Height = or(o.Width, beginner.width), or(o.Height, beginner.height)
		s.Mines = or(o.Mines, usualMines(s.Width, s.Height))
		s.NoGuess = or(o.NoGuess, slices.Contains(standards, sizeOf(s)))
	}
	return s, nil
}

// usualMines returns the count of the standard board with these sides, or else one as dense as intermediate.
func usualMines(width, height int) int {
	for _, s := range standards {
		if s.width == width && s.height == height {
			return s.mines
		}
	}
	return max(1, width*height*intermediate.mines/(intermediate.width*intermediate.height))
}

func or[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
