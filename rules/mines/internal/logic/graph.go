package logic

import (
	"math/bits"
	"slices"
)

// The frontier is the Unknown cells beside clues. It falls into islands that
// share no clue. An island's cells are decided one after another, and all
// that the earlier cells mean to the later ones is what each half-decided clue
// still needs. So the layouts of an island are the paths through a graph with
// a layer for each cell, and a node for each set of needs.

// needs packs a number from 0 to 7 for each half-decided clue into a slot of
// four bits. The fourth bit guards against borrowing, so that one subtraction
// compares all the slots.
type needs [2]uint64

const (
	slotCount = 32
	guards    = 0x8888888888888888
)

func (n *needs) put(slot, value int8) {
	n[slot/16] += uint64(value) << (slot % 16 * 4)
}

func (n needs) plus(m needs) needs  { return needs{n[0] + m[0], n[1] + m[1]} }
func (n needs) minus(m needs) needs { return needs{n[0] - m[0], n[1] - m[1]} }

// covers reports whether every slot holds at least as much in n as in m.
func (n needs) covers(m needs) bool {
	return (n[0]|guards-m[0])&(n[1]|guards-m[1])&guards == guards
}

type node struct {
	needs needs
	next  [2]int32 // the node after a safe cell and after a mine; 0 for none

	// The ways to finish the island from here with fewest, fewest+1, ... mines
	// are the weights from start to end.
	fewest, start, end int32
}

// A layer holds the nodes, from start to end, at which one cell is decided.
type layer struct {
	cell, start, end int
}

// An island holds the layers from start to end.
type island struct {
	start, end  int
	first, last int // the nodes at which all its paths begin and end
}

// A visit is how far the building of the graph has come with one cell.
type visit struct {
	seen      bool
	slot      int8 // of a clue
	undecided int8 // cells around a clue
}

// buildGraph builds the islands of the frontier.
func (c *Counter) buildGraph(f *Field) error {
	c.nodes = append(c.nodes[:0], node{})
	c.layers, c.islands = c.layers[:0], c.islands[:0]
	c.visits = append(c.visits[:0], make([]visit, len(f.cells))...)
	for i := range f.cells {
		if f.cells[i].state == Clue && f.cells[i].unknown > 0 && !c.visits[i].seen {
			if err := c.buildIsland(f, i); err != nil {
				return err
			}
		}
	}
	return nil
}

// buildIsland builds the island of a clue. To keep few clues half-decided, and
// so the layers narrow, it always finishes the one that is nearest to done.
func (c *Counter) buildIsland(f *Field, clue int) error {
	is := island{start: len(c.layers), first: len(c.nodes)}
	c.nodes = append(c.nodes, node{})
	c.active, c.slots, c.room, c.tip = c.active[:0], 0, needs{}, is.first
	for {
		for n := range f.Around(clue) {
			if f.cells[n].state != Unknown || c.visits[n].seen {
				continue
			}
			if err := c.buildLayer(f, n); err != nil {
				return err
			}
		}
		if len(c.active) == 0 {
			break
		}
		clue = c.active[0]
		for _, other := range c.active[1:] {
			if c.visits[other].undecided < c.visits[clue].undecided {
				clue = other
			}
		}
	}
	is.end, is.last = len(c.layers), c.tip
	c.islands = append(c.islands, is)
	return nil
}

// buildLayer decides cell i both ways from each of the newest nodes.
func (c *Counter) buildLayer(f *Field, i int) error {
	c.visits[i].seen = true
	var fresh, beside needs // the needs of clues met for the first time; 1 for each clue of the cell
	var freed uint32
	for clue := range f.Around(i) {
		if f.cells[clue].state != Clue {
			continue
		}
		v := &c.visits[clue]
		if !v.seen {
			*v = visit{true, int8(bits.TrailingZeros32(^c.slots)), f.cells[clue].unknown}
			if v.slot == slotCount {
				return ErrTooHard
			}
			c.slots |= 1 << v.slot
			c.active = append(c.active, clue)
			fresh.put(v.slot, f.cells[clue].need)
			c.room.put(v.slot, v.undecided)
		}
		beside.put(v.slot, 1)
		if v.undecided--; v.undecided == 0 {
			freed |= 1 << v.slot
			at := slices.Index(c.active, clue)
			c.active = append(c.active[:at], c.active[at+1:]...)
		}
	}
	c.slots &^= freed
	c.room = c.room.minus(beside)

	l := layer{i, c.tip, len(c.nodes)}
	c.layers, c.tip, c.index = append(c.layers, l), l.end, nil
	for from := l.start; from < l.end; from++ {
		n := c.nodes[from].needs.plus(fresh)
		var next [2]int32
		if c.room.covers(n) {
			next[0] = c.nodeFor(n)
		}
		if n.covers(beside) {
			next[1] = c.nodeFor(n.minus(beside))
		}
		c.nodes[from].next = next
		if c.spend(1) || len(c.nodes) > maxNodes {
			return ErrTooHard
		}
	}
	if c.tip == len(c.nodes) {
		return ErrImpossible
	}
	return nil
}

// nodeFor finds or adds the node with needs n among the newest nodes. Nearly
// all layers are so narrow that a scan beats a map.
func (c *Counter) nodeFor(n needs) int32 {
	const scanned = 32
	for i := c.tip; i < min(len(c.nodes), c.tip+scanned); i++ {
		if c.nodes[i].needs == n {
			return int32(i)
		}
	}
	added := int32(len(c.nodes))
	if len(c.nodes)-c.tip >= scanned {
		if i, ok := c.index[n]; ok {
			return i
		}
		if c.index == nil {
			c.index = map[needs]int32{}
		}
		c.index[n] = added
	}
	c.nodes = append(c.nodes, node{needs: n})
	return added
}
