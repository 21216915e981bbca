// Package logic is the reasoning that Minesweeper's engines share: a Field
// holds what is known of a board, and a Counter counts the layouts that fit it.
package logic

import "iter"

// State is what is known of one cell.
type State uint8

// A cell starts as Unknown.
const (
	Unknown State = iota
	Mine
	Safe  // proved safe, but still covered
	Blank // open, without a clue
	Clue  // open, with a clue
)

// The sides of the board that a cell may touch.
const (
	top = 1 << iota
	bottom
	left
	right
	anySides
)

type cell struct {
	state   State
	sides   uint8
	need    int8 // the clue, if any, less the known mines around
	unknown int8 // the Unknown cells around
	changed bool // since ComparePairs last saw it
}

// A Field is what is known of a board. Cells are numbered row by row.
type Field struct {
	MinesLeft int   // the mines among the Unknown cells
	Unknowns  int   // the number of Unknown cells
	Found     []int // the cells marked Safe, in order, for the caller to consume
	NoTotal   bool  // reason as if the number of mines were not told

	width   int
	steps   *[anySides][]int // from a cell to its neighbours, by the sides it touches
	cells   []cell
	pending []int // the clues that Settle has to look at
}

// NewField returns a board of which nothing is known.
func NewField(width, height, mines int) *Field {
	f := &Field{
		MinesLeft: mines,
		Unknowns:  width * height,
		width:     width,
		steps:     neighbourSteps(width),
		cells:     make([]cell, width*height),
	}
	for row := range height {
		f.cells[row*width].sides |= left
		f.cells[row*width+width-1].sides |= right
	}
	for column := range width {
		f.cells[column].sides |= top
		f.cells[(height-1)*width+column].sides |= bottom
	}
	for i := range f.cells {
		f.cells[i].unknown = int8(len(f.steps[f.cells[i].sides]))
	}
	return f
}

func neighbourSteps(width int) *[anySides][]int {
	directions := [...]struct{ step, blockedBy int }{
		{-width - 1, top | left}, {-width, top}, {-width + 1, top | right},
		{-1, left}, {1, right},
		{width - 1, bottom | left}, {width, bottom}, {width + 1, bottom | right},
	}
	var steps [anySides][]int
	all := make([]int, 0, anySides*len(directions))
	for sides := range steps {
		start := len(all)
		for _, d := range directions {
			if sides&d.blockedBy == 0 {
				all = append(all, d.step)
			}
		}
		steps[sides] = all[start:]
	}
	return &steps
}

// Set makes f a copy of from, reusing f's memory.
func (f *Field) Set(from *Field) {
	cells, pending, found := f.cells, f.pending, f.Found
	cells = append(cells[:0], from.cells...)
	pending = append(pending[:0], from.pending...)
	found = append(found[:0], from.Found...)
	*f = *from
	f.cells, f.pending, f.Found = cells, pending, found
}

// Size returns the number of cells.
func (f *Field) Size() int { return len(f.cells) }

// Width returns the number of columns.
func (f *Field) Width() int { return f.width }

// State returns what is known of cell i.
func (f *Field) State(i int) State { return f.cells[i].state }

// UnknownAround returns the number of Unknown neighbours of cell i.
func (f *Field) UnknownAround(i int) int { return int(f.cells[i].unknown) }

// Around yields the neighbours of cell i.
func (f *Field) Around(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, step := range f.steps[f.cells[i].sides] {
			if !yield(i + step) {
				return
			}
		}
	}
}

// CountAround returns the number of neighbours of cell i that are in a state.
func (f *Field) CountAround(i int, state State) int {
	count := 0
	for n := range f.Around(i) {
		if f.cells[n].state == state {
			count++
		}
	}
	return count
}

// Distance returns the number of king's moves from one cell to another.
func (f *Field) Distance(a, b int) int {
	rows, columns := a/f.width-b/f.width, a%f.width-b%f.width
	return max(rows, -rows, columns, -columns)
}

// Mark records that the Unknown cell i is a Mine, Safe or Blank.
func (f *Field) Mark(i int, state State) {
	var mines int8
	switch state {
	case Mine:
		mines = 1
		f.MinesLeft--
	case Safe:
		f.Found = append(f.Found, i)
	}
	f.cells[i].state = state
	f.Unknowns--
	for _, step := range f.steps[f.cells[i].sides] {
		c := &f.cells[i+step]
		c.unknown--
		c.need -= mines
		if c.state == Clue {
			f.touch(i + step)
		}
	}
}

// Open records that cell i, which is Unknown, Safe or Blank, shows a clue.
func (f *Field) Open(i, clue int) {
	if f.cells[i].state == Unknown {
		f.Mark(i, Blank)
	}
	f.cells[i].state = Clue
	f.Amend(i, clue)
}

// Amend adds to the clue in cell i.
func (f *Field) Amend(i, by int) {
	f.cells[i].need += int8(by)
	f.touch(i)
}

// touch notes that a clue has changed, and whether it now decides its cells or fails.
func (f *Field) touch(clue int) {
	c := &f.cells[clue]
	c.changed = true
	if (c.need <= 0 || c.need >= c.unknown) && c.need|c.unknown != 0 {
		f.pending = append(f.pending, clue)
	}
}
