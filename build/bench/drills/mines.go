package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/app/features/practice/exercise"
)

// A minefield is a Minesweeper position. A cell is row*width + column.
type minefield struct {
	width      int
	mined      []bool
	open, flag []bool
}

func replayMines(e exercise.Exercise) (*minefield, error) {
	var setup struct{ Layout []string }
	if err := json.Unmarshal(e.Setup, &setup); err != nil {
		return nil, err
	}
	cells := strings.Join(setup.Layout, "")
	f := &minefield{width: len(setup.Layout[0]), open: make([]bool, len(cells)), flag: make([]bool, len(cells))}
	for _, mark := range cells {
		f.mined = append(f.mined, mark == '*')
	}
	for _, move := range e.Moves {
		var action string
		var row, column int
		if _, err := fmt.Sscan(move, &action, &row, &column); err != nil {
			return nil, err
		}
		switch cell := row*f.width + column; {
		case action == "flag":
			f.flag[cell] = true
		case action == "open" && !f.mined[cell]:
			f.flood(cell)
		default:
			return nil, fmt.Errorf("%q does not belong in a drill", move)
		}
	}
	return f, nil
}

func (f *minefield) flood(cell int) {
	if f.open[cell] {
		return
	}
	f.open[cell] = true
	if f.number(cell) == 0 {
		for _, next := range f.around(cell) {
			f.flood(next)
		}
	}
}

func (f *minefield) around(cell int) (cells []int) {
	for row := cell/f.width - 1; row <= cell/f.width+1; row++ {
		for column := cell%f.width - 1; column <= cell%f.width+1; column++ {
			if other := row*f.width + column; row >= 0 && column >= 0 && column < f.width && other < len(f.mined) && other != cell {
				cells = append(cells, other)
			}
		}
	}
	return cells
}

func (f *minefield) number(cell int) int { return among(f.around(cell), f.mined) }

// among counts the cells that are in a set.
func among(cells []int, set []bool) (n int) {
	for _, cell := range cells {
		if set[cell] {
			n++
		}
	}
	return n
}

// cells returns those that are open, or those that are not.
func (f *minefield) cells(open bool) (cells []int) {
	for cell := range f.open {
		if f.open[cell] == open {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (f *minefield) String() string {
	var b strings.Builder
	for cell := range f.open {
		switch {
		case f.open[cell]:
			fmt.Fprint(&b, " ", f.number(cell))
		case f.flag[cell]:
			b.WriteString(" F")
		default:
			b.WriteString(" #")
		}
		if (cell+1)%f.width == 0 {
			b.WriteString("\n")
		}
	}
	return strings.TrimSuffix(b.String(), "\n")
}

// A premise is what a player reasons from.
type premise struct {
	clues []int
	known []int // mines
	count bool  // the number of mines on the board
}

// layouts calls visit for every way to lay mines beside the premise's clues. near are the cells
// that it decides, far the other covered ones, and left the mines that the way leaves for those.
func (f *minefield) layouts(p premise, visit func(laid []bool, near, far []int, left int)) {
	laid, undecided := make([]bool, len(f.mined)), make([]bool, len(f.mined))
	covered := f.cells(false)
	var near, far []int
	for _, cell := range covered {
		switch {
		case slices.Contains(p.known, cell):
			laid[cell] = true
		case slices.ContainsFunc(f.around(cell), func(clue int) bool { return slices.Contains(p.clues, clue) }):
			near, undecided[cell] = append(near, cell), true
		default:
			far = append(far, cell)
		}
	}
	broken := func(clue int) bool {
		if !slices.Contains(p.clues, clue) {
			return false
		}
		around := f.around(clue)
		missing := among(around, f.mined) - among(around, laid)
		return missing < 0 || missing > among(around, undecided)
	}
	var lay func(next int)
	lay = func(next int) {
		if next == len(near) {
			left := among(covered, f.mined) - among(covered, laid)
			if !p.count || left >= 0 && left <= len(far) {
				visit(laid, near, far, left)
			}
			return
		}
		cell := near[next]
		undecided[cell] = false
		for _, laid[cell] = range []bool{true, false} {
			if !slices.ContainsFunc(f.around(cell), broken) {
				lay(next + 1)
			}
		}
		undecided[cell] = true
	}
	lay(0)
}

// possible returns the cells that have a mine in some layout, and those that lack one in some layout.
func (f *minefield) possible(p premise) (mine, safe []bool) {
	mine, safe = make([]bool, len(f.mined)), make([]bool, len(f.mined))
	for _, cell := range p.known {
		mine[cell] = true
	}
	f.layouts(p, func(laid []bool, near, far []int, left int) {
		for _, cell := range near {
			mine[cell], safe[cell] = mine[cell] || laid[cell], safe[cell] || !laid[cell]
		}
		for _, cell := range far {
			mine[cell], safe[cell] = mine[cell] || !p.count || left > 0, safe[cell] || !p.count || left < len(far)
		}
	})
	return mine, safe
}

// provesAny reports whether a premise shows some cell to be safe.
func (f *minefield) provesAny(p premise) bool {
	mine, _ := f.possible(p)
	covered := f.cells(false)
	return among(covered, mine) < len(covered)
}

// solveMines takes a cell for right if no layout that fits the board has a mine there.
func solveMines(e exercise.Exercise, proof marks) (solution, error) {
	f, err := replayMines(e)
	if err != nil {
		return solution{}, err
	}
	switch e.Drill {
	case "full":
		return f.solveFlag(proof)
	case "odds", "away":
		return f.solveGuess()
	}
	s := solution{picture: f.String(), right: map[string]bool{}, uses: f.lessonsIn(proof)}
	mine, safe := f.possible(premise{clues: f.cells(true), count: true})
	var flags []int
	for _, cell := range f.cells(false) {
		s.right[f.move("open", cell)] = !mine[cell]
		if f.flag[cell] {
			flags = append(flags, cell)
		}
	}
	if among(flags, safe)+among(proof.Known, safe) > 0 {
		return s, errors.New("a cell that is flagged or marked as known may be safe")
	}
	if slices.ContainsFunc(proof.Known, func(cell int) bool { return !f.shownByOneClue(cell) }) {
		return s, errors.New("a mine that the proof starts from takes more than one clue to find")
	}
	if err := f.checkProof(e.Drill, proof); err != nil {
		return s, err
	}
	switch e.Drill {
	case "satisfied":
	case "count":
		if f.provesAny(premise{clues: f.cells(true)}) {
			return s, errors.New("the clues prove a cell safe without the count")
		}
	default:
		if slices.ContainsFunc(f.cells(true), func(clue int) bool { return f.provesAny(premise{clues: []int{clue}, known: flags}) }) {
			return s, errors.New("one clue proves a cell safe without the pattern")
		}
	}
	return s, nil
}

// checkProof wants the marked clues to be the drill's pattern, and to be enough for all that is marked.
func (f *minefield) checkProof(drill string, proof marks) error {
	mine, safe := f.possible(premise{clues: proof.Clues, known: proof.Known, count: drill == "count"})
	if len(proof.Safe) == 0 || among(proof.Safe, mine) > 0 || among(proof.Mines, safe) > 0 {
		return fmt.Errorf("the marks %+v do not follow from their clues", proof)
	}
	shown := f.needs(proof)
	var ok bool
	switch drill {
	case "satisfied":
		ok = shown == "0"
	case "count":
		ok = len(proof.Clues) <= 2
	case "reduce":
		ok = len(proof.Clues) > 1 && len(proof.Known) > 0 && f.inLine(proof.Clues)
	default:
		ok = shown == drill && f.inLine(proof.Clues)
	}
	if !ok {
		return fmt.Errorf("the marked clues need %s", shown)
	}
	return nil
}

// needs returns the mines that a proof's clues lack besides the known ones, as in "1-2".
func (f *minefield) needs(proof marks) string {
	var needs []string
	for _, clue := range proof.Clues {
		known := slices.DeleteFunc(f.around(clue), func(cell int) bool { return !slices.Contains(proof.Known, cell) })
		needs = append(needs, strconv.Itoa(f.number(clue)-len(known)))
	}
	return strings.Join(needs, "-")
}

// lessonsIn names the lessons that a proof of a safe cell draws on.
func (f *minefield) lessonsIn(proof marks) (uses []string) {
	if len(proof.Known) > 0 {
		uses = append(uses, "full")
	}
	mine, _ := f.possible(premise{clues: proof.Clues, known: proof.Known})
	switch {
	case among(proof.Safe, mine) > 0:
		return append(uses, "reduce", "count")
	case len(proof.Clues) == 1:
		return append(uses, "satisfied")
	case len(proof.Known) > 0:
		uses = append(uses, "reduce")
	}
	return append(uses, f.needs(proof))
}

// shownByOneClue reports whether a cell lies beside a number that touches no more covered cells than mines.
func (f *minefield) shownByOneClue(cell int) bool {
	return slices.ContainsFunc(f.around(cell), func(clue int) bool {
		around := f.around(clue)
		return f.open[clue] && f.number(clue) == len(around)-among(around, f.open)
	})
}

func (f *minefield) move(action string, cell int) string {
	return fmt.Sprint(action, " ", cell/f.width, " ", cell%f.width)
}

// solveFlag takes a flag for right if every layout that fits the board has a mine there, and no opening.
func (f *minefield) solveFlag(proof marks) (solution, error) {
	s := solution{picture: f.String(), right: map[string]bool{}, uses: []string{"full"}}
	_, safe := f.possible(premise{clues: f.cells(true), count: true})
	for _, cell := range f.cells(false) {
		s.right[f.move("flag", cell)] = !safe[cell]
		s.right[f.move("open", cell)] = false
	}
	_, safe = f.possible(premise{clues: proof.Clues})
	if len(proof.Clues) != 1 || len(proof.Mines) == 0 || among(proof.Mines, safe) > 0 {
		return s, fmt.Errorf("the marks %+v do not follow from one clue", proof)
	}
	return s, nil
}

// inLine reports whether cells stand side by side in one row or one column.
func (f *minefield) inLine(cells []int) bool {
	step := cells[1] - cells[0]
	for i := 1; i < len(cells); i++ {
		if cells[i]-cells[i-1] != step || !slices.Contains(f.around(cells[i]), cells[i-1]) {
			return false
		}
	}
	return slices.Contains([]int{1, -1, f.width, -f.width}, step)
}
