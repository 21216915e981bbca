package main

import (
	"maps"
	"slices"

	"quartet/app/games/mines/model"
	"quartet/rules/mines"
)

// A mind is what a model player sees of a board and has worked out. It shares no code with the coach.
type mind struct {
	rows  []string
	known map[mines.Cell]bool // whether a cell has a mine
	spent map[mines.Cell]bool // open cells that have no more to show
}

// An insight is a pattern, by the account's name for it, and the cells that it settles.
type insight struct {
	kind        string
	mined, safe []mines.Cell
}

func (m mind) mark(c mines.Cell) byte   { return m.rows[c.Row][c.Column] }
func (m mind) isOpen(c mines.Cell) bool { return m.mark(c) != '.' && m.mark(c) != 'F' }

func (m mind) onBoard(c mines.Cell) bool {
	return 0 <= c.Row && c.Row < len(m.rows) && 0 <= c.Column && c.Column < len(m.rows[0])
}

// ring returns the cells at a distance from one.
func (m mind) ring(centre mines.Cell, distance int) (cells []mines.Cell) {
	for row := centre.Row - distance; row <= centre.Row+distance; row++ {
		for column := centre.Column - distance; column <= centre.Column+distance; column++ {
			if c := (mines.Cell{Row: row, Column: column}); model.Distance(c, centre) == distance && m.onBoard(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// byNearness returns the cells that still matter, those nearest to one first.
func (m mind) byNearness(hand mines.Cell) []mines.Cell {
	rings := make([][]mines.Cell, max(len(m.rows), len(m.rows[0])))
	for row, marks := range m.rows {
		for column := range marks {
			if c := (mines.Cell{Row: row, Column: column}); !m.spent[c] {
				distance := model.Distance(c, hand)
				rings[distance] = append(rings[distance], c)
			}
		}
	}
	return slices.Concat(rings...)
}

// needs returns the mines that a number still needs, and the cells that they may be in.
func (m mind) needs(c mines.Cell) (need int, cells []mines.Cell) {
	if !m.onBoard(c) || !m.isOpen(c) || m.spent[c] {
		return 0, nil
	}
	need = int(m.mark(c) - '0')
	for _, near := range m.ring(c, 1) {
		switch mine, known := m.known[near]; {
		case mine:
			need--
		case !known && !m.isOpen(near):
			cells = append(cells, near)
		}
	}
	m.spent[c] = cells == nil
	return need, cells
}

func (m mind) learn(cells []mines.Cell, mine bool) {
	for _, c := range cells {
		m.known[c] = mine
	}
}

// firstSafe learns all that single numbers show, and returns the first of the cells that is then known to be safe.
func (m mind) firstSafe(cells []mines.Cell) (mines.Cell, bool) {
	for before := -1; before < len(m.known); {
		before = len(m.known)
		for _, c := range cells {
			if need, unknown := m.needs(c); need == 0 || need == len(unknown) {
				m.learn(unknown, need > 0)
			}
		}
	}
	for _, c := range cells {
		if mine, known := m.known[c]; known && !mine && !m.isOpen(c) {
			return c, true
		}
	}
	return mines.Cell{}, false
}

// think learns the first pattern among the cells that leads to a safe one.
func (m *mind) think(cells []mines.Cell) (insight, bool) {
	for _, one := range cells {
		for _, found := range m.patternsAt(one) {
			further := mind{m.rows, maps.Clone(m.known), maps.Clone(m.spent)}
			further.learn(found.mined, true)
			further.learn(found.safe, false)
			if _, ok := further.firstSafe(cells); ok {
				*m = further
				return found, true
			}
		}
	}
	return insight{}, false
}

// patternsAt returns those that begin at a number.
func (m mind) patternsAt(one mines.Cell) (all []insight) {
	if _, own := m.needs(one); own == nil {
		return nil
	}
	for _, other := range slices.Concat(m.ring(one, 1), m.ring(one, 2)) {
		if found, ok := m.pair(one, other); ok {
			all = append(all, m.lengthen(found, one, other))
		}
	}
	return all
}

// pair finds that one number needs as many mines more than another as it has cells of its own.
func (m mind) pair(lower, higher mines.Cell) (found insight, ok bool) {
	fewer, lowers := m.needs(lower)
	more, highers := m.needs(higher)
	found = insight{"1-2", without(highers, lowers), without(lowers, highers)}
	if len(found.mined) == 0 {
		found.kind = "1-1"
	}
	return found, lowers != nil && highers != nil && more-fewer == len(found.mined) && len(found.mined)+len(found.safe) > 0
}

// lengthen makes a 1-2-1 or a 1-2-2-1 of a 1-2 that another one faces in its line.
func (m mind) lengthen(found insight, one, two mines.Cell) insight {
	rows, columns := two.Row-one.Row, two.Column-one.Column
	onwards := func(steps int) mines.Cell {
		return mines.Cell{Row: one.Row + steps*rows, Column: one.Column + steps*columns}
	}
	isOneTwo := func(one, two mines.Cell) (insight, bool) {
		half, ok := m.pair(one, two)
		need, _ := m.needs(one)
		return half, ok && need == 1 && len(half.mined) == 1
	}
	if _, ok := isOneTwo(one, two); !ok || rows*rows+columns*columns != 1 {
		return found
	}
	for i, kind := range []string{"1-2-1", "1-2-2-1"} {
		if half, ok := isOneTwo(onwards(i+2), onwards(i+1)); ok {
			return insight{kind, slices.Concat(found.mined, half.mined), slices.Concat(found.safe, half.safe)}
		}
	}
	return found
}

func without(cells, unwanted []mines.Cell) []mines.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c mines.Cell) bool { return slices.Contains(unwanted, c) })
}
