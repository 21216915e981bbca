package twenty48

// A Place is the position of a box.
type Place struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// Origins tells where the tile at a place stood before the last move: in one
// place, or in two if it was made by a merge, the one nearer the side first.
// There are none for an empty box, for the tile just inserted, and before the
// first move.
func (g Game) Origins(at Place) []Place {
	if box := g.grid.At(at.Row, at.Column); g.moves == 0 || box.Value == 0 || box.LastInserted {
		return nil
	}
	size, n := g.grid.size, at.Row
	if g.direction == Up || g.direction == Down {
		n = at.Column
	}
	first, step := g.grid.line(g.direction, n)

	// Tiles keep their order along a line, so each box from the side takes the
	// old tiles in turn until they add up to its value.
	source := first
	for box := first; ; box += step {
		var origins []Place
		for missing := g.grid.tiles[box].value(); missing > 0; source += step {
			if value := g.before.tiles[source].value(); value > 0 {
				origins = append(origins, Place{source / size, source % size})
				missing -= value
			}
		}
		if box == at.Row*size+at.Column {
			return origins
		}
	}
}
