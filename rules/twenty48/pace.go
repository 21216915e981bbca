package twenty48

// Pace returns the direction of the player who sets par in a sprint to a
// target. The grid must have a move left, and is played well only if it is 4×4.
//
// It looks two moves ahead, over each box that a 2 may land in, and counts in
// whole numbers. Daily games depend on it, so unlike the search it is never improved.
func Pace(g Grid, target int) Direction {
	for d := range Right + 1 {
		if next, _, _ := g.Slide(d); next.Largest() >= target {
			return d
		}
	}
	d, _ := g.bestSlide(true)
	return d
}

// noMove is the worth of a grid that has no move left.
const noMove = -100_000

// bestSlide rates each direction by its merges and by the order that it leaves, at once or a move further on.
func (g Grid) bestSlide(further bool) (best Direction, most int) {
	most, found := noMove, false
	for d := range Right + 1 {
		next, gained, moved := g.Slide(d)
		if !moved {
			continue
		}
		worth := 2 * gained
		if further {
			worth += next.outlook()
		} else {
			worth += next.order()
		}
		if !found || worth > most {
			best, most, found = d, worth, true
		}
	}
	return best, most
}

// outlook returns the mean worth of the best move after a new 2.
func (g Grid) outlook() int {
	sum, boxes := 0, 0
	for i, t := range g.tiles[:len(winding)] {
		if t != 0 {
			continue
		}
		next := g
		next.tiles[i] = 1
		_, worth := next.bestSlide(false)
		sum += worth
		boxes++
	}
	return sum / max(boxes, 1)
}

// winding weighs the boxes along a path that winds out from the upper left corner.
var winding = [...]int{
	16, 15, 14, 13,
	9, 10, 11, 12,
	8, 7, 6, 5,
	1, 2, 3, 4,
}

// order is high if large tiles come early on that path, and neighbours differ little.
func (g *Grid) order() (order int) {
	for i, weight := range winding {
		value := g.tiles[i].value()
		order += weight * value
		if i%DefaultSize > 0 {
			order -= difference(value, g.tiles[i-1].value())
		}
		if i >= DefaultSize {
			order -= difference(value, g.tiles[i-DefaultSize].value())
		}
	}
	return order
}

func difference(a, b int) int { return max(a-b, b-a) }
