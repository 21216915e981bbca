package logic

import (
	"errors"
	"iter"
	"math"
	"slices"
)

// The ways in which a count fails.
var (
	ErrImpossible = errors.New("no layout of mines fits the position")
	ErrTooHard    = errors.New("the position is too hard to work out exactly in the time allowed")
)

const (
	// These hold a count to about 200 MB.
	maxNodes   = 1 << 20
	maxWeights = 1 << 22

	workPerPoll = 1 << 13
)

// A Counter counts the layouts that fit a Field. Its zero value is ready, and
// it reuses its memory from one count to the next.
type Counter struct {
	Stop func() bool // if not nil, ends a count with ErrTooHard
	work int

	nodes   []node
	layers  []layer
	islands []island

	// The state of buildGraph.
	visits []visit
	active []int           // the half-decided clues
	slots  uint32          // the slots that they hold
	room   needs           // their undecided cells
	tip    int             // the first node of the newest layer
	index  map[needs]int32 // the nodes of a wide layer

	inside     []Weight // for each node and number of mines, the ways to finish the island
	outside    []Weight // likewise, the ways to fill the rest of the board
	sums       []Weight // the memory of before
	before     [][]Weight
	factorials factorials

	field    *Field
	spare    int // the mines left once every island has its fewest
	interior int // the Unknown cells beside no clue

	chances        []float64
	interiorChance float64
}

// spend notes some work, and reports whether it is time to stop.
func (c *Counter) spend(work int) bool {
	if c.work += work; c.work < workPerPoll {
		return false
	}
	c.work = 0
	return c.Stop != nil && c.Stop()
}

// Count settles f and returns the number of layouts that fit it.
func (c *Counter) Count(f *Field) (Weight, error) {
	if !f.Settle() {
		return Weight{}, ErrImpossible
	}
	if err := c.buildGraph(f); err != nil {
		return Weight{}, err
	}
	c.field, c.spare, c.interior = f, f.MinesLeft, f.Unknowns-len(c.layers)

	// before[i][k] is the number of ways to fill the islands before the i-th
	// with k mines more than their fewest.
	c.inside, c.sums = c.inside[:0], append(c.sums[:0], Weight{digits: 1})
	c.before = append(c.before[:0], c.sums)
	for i, is := range c.islands {
		if err := c.countIsland(is); err != nil {
			return Weight{}, err
		}
		first := &c.nodes[is.first]
		c.spare -= int(first.fewest)
		ways := c.inside[first.start:first.end]
		sum := grow(&c.sums, len(c.before[i])+len(ways)-1)
		for j, w := range c.before[i] {
			for k, v := range ways {
				sum[j+k] = sum[j+k].plus(w.times(v))
			}
		}
		c.before = append(c.before, sum)
	}

	var total Weight
	for k, w := range c.before[len(c.islands)] {
		total = total.plus(w.times(c.fillings(c.interior, c.spare-k)))
	}
	if total.IsZero() {
		return total, ErrImpossible
	}
	return total, nil
}

// fillings returns the number of ways to put the last mines in cells beside no clue.
func (c *Counter) fillings(cells, mines int) Weight {
	if c.field.NoTotal {
		return Weight{digits: 1}
	}
	return c.factorials.choose(cells, mines)
}

// grow adds n zero weights to memory and returns them.
func grow(memory *[]Weight, n int) []Weight {
	*memory = append(*memory, make([]Weight, n)...)
	return (*memory)[len(*memory)-n:]
}

// countIsland counts, from the last node back, the ways to finish an island.
func (c *Counter) countIsland(is island) error {
	c.nodes[is.last].start = int32(len(c.inside))
	c.inside = append(c.inside, Weight{digits: 1})
	c.nodes[is.last].end = int32(len(c.inside))
	for i := is.last - 1; i >= is.first; i-- {
		n := &c.nodes[i]
		fewest, beyond := int32(math.MaxInt32), int32(0)
		for mine, next := range n.next {
			if to := &c.nodes[next]; to.end > to.start {
				fewest = min(fewest, to.fewest+int32(mine))
				beyond = max(beyond, to.fewest+int32(mine)+to.end-to.start)
			} else {
				n.next[mine] = 0
			}
		}
		if beyond == 0 {
			continue
		}
		ways := grow(&c.inside, int(beyond-fewest))
		n.fewest, n.start, n.end = fewest, int32(len(c.inside)-len(ways)), int32(len(c.inside))
		for mine, next := range n.next {
			if next != 0 {
				to := &c.nodes[next]
				addTo(ways[to.fewest+int32(mine)-fewest:], c.inside[to.start:to.end])
			}
		}
		if c.spend(len(ways)) || len(c.inside) > maxWeights {
			return ErrTooHard
		}
	}
	return nil
}

// Solve is Count, and also works out the chance of a mine in every cell.
func (c *Counter) Solve(f *Field) (Weight, error) {
	total, err := c.Count(f)
	if err != nil {
		return total, err
	}
	if len(c.chances) != len(f.cells) {
		c.chances = make([]float64, len(f.cells))
	}
	c.outside = c.outside[:0]
	grow(&c.outside, len(c.inside))

	// after[k] is the number of ways to fill all that follows an island, if
	// the islands so far hold k mines more than their fewest.
	frontier := c.before[len(c.islands)]
	after := grow(&c.sums, len(frontier))
	var mined, empty Weight // the layouts with and without a mine in one interior cell
	for k, w := range frontier {
		after[k] = c.fillings(c.interior, c.spare-k)
		mined = mined.plus(w.times(c.fillings(c.interior-1, c.spare-k-1)))
		empty = empty.plus(w.times(c.fillings(c.interior-1, c.spare-k)))
	}
	c.interiorChance = Share(mined, empty)

	for i, is := range slices.Backward(c.islands) {
		first := &c.nodes[is.first]
		for k := range first.end - first.start {
			c.outside[first.start+k] = dot(c.before[i], after[k:])
		}
		for k := range c.before[i] {
			after[k] = dot(c.inside[first.start:first.end], after[k:])
		}
		if err := c.weighIsland(is); err != nil {
			return total, err
		}
	}
	return total, nil
}

// weighIsland carries the outside weights from an island's first node to its
// last. On the way, the layouts that use an edge are the ways to reach it
// times the ways to finish from it.
func (c *Counter) weighIsland(is island) error {
	for _, l := range c.layers[is.start:is.end] {
		var layouts [2]Weight // with the cell safe, and mined
		for i := l.start; i < l.end; i++ {
			n := &c.nodes[i]
			for mine, next := range n.next {
				if next == 0 {
					continue
				}
				to := &c.nodes[next]
				reach := c.outside[n.start+to.fewest+int32(mine)-n.fewest:][:to.end-to.start]
				layouts[mine] = layouts[mine].plus(dot(reach, c.inside[to.start:]))
				addTo(c.outside[to.start:], reach)
			}
			if c.spend(int(n.end - n.start)) {
				return ErrTooHard
			}
		}
		c.chances[l.cell] = Share(layouts[1], layouts[0])
	}
	return nil
}

// Chance returns the chance of a mine in cell i of the field last solved.
func (c *Counter) Chance(i int) float64 {
	switch state := c.field.cells[i].state; {
	case state == Mine:
		return 1
	case state != Unknown:
		return 0
	case c.visits[i].seen:
		return c.chances[i]
	}
	return c.interiorChance
}

// Frontier yields the Unknown cells beside clues in the field last solved,
// each with its chance of a mine.
func (c *Counter) Frontier() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for _, l := range c.layers {
			if !yield(l.cell, c.chances[l.cell]) {
				return
			}
		}
	}
}

// Interior returns the number of Unknown cells beside no clue in the field
// last solved, and the chance of a mine that they all have.
func (c *Counter) Interior() (cells int, chance float64) {
	return c.interior, c.interiorChance
}

// MarkCertain marks the cells that are certain in the field last solved, and
// reports whether there were any.
func (c *Counter) MarkCertain() bool {
	f := c.field
	before := f.Unknowns
	for i := range f.cells {
		if f.cells[i].state != Unknown {
			continue
		}
		switch c.Chance(i) {
		case 0:
			f.Mark(i, Safe)
		case 1:
			f.Mark(i, Mine)
		}
	}
	return f.Unknowns < before
}
