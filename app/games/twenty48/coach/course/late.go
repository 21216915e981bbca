package course

import (
	"fmt"
	"slices"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

const (
	stretch   = 280 // by how much a late start's tiles fall short of the target: some 140 moves
	laidOut   = 512 // the smallest tile that is put in place, and not made by play
	leastRoom = 4   // empty boxes
	maxDeals  = 1000
)

// LateStart returns the setup of the last stretch to a tile from 2048 to 16384. Its large tiles
// lie in a snake from the upper left corner, and the rest are as a [Pupil] left them after some
// hundred moves. The game ends when the target is made, and has no par.
func LateStart(target int, seed string) (twenty48.Setup, error) {
	if !slices.Contains([]int{2048, 4096, 8192, 16384}, target) {
		return twenty48.Setup{}, fmt.Errorf("a late start leads to 2048, 4096, 8192 or 16384, not %d", target)
	}
	rows := [][]int{{0, 0, 0, 0}, {2, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 0, 0}} // a full row alone could only move down
	laid := 0
	for value := target / 2; value >= laidOut; value /= 2 {
		box := paths[0][laid]
		rows[box/side][box%side] = value
		laid++
	}
	chance := game.NewChance(seed + " late")
	for deal := range maxDeals {
		g, err := twenty48.New(twenty48.Setup{Grid: rows, Target: target}, fmt.Sprint(seed, " late ", deal))
		for err == nil && g.Status() == game.Playing && sum(g.Grid()) < target-stretch {
			g, err = g.Play(Pupil(Forced)(g, &chance).String())
		}
		if err != nil {
			return twenty48.Setup{}, err
		}
		at := Read(g.Grid())
		if at.isFairStart(laid) {
			return twenty48.Setup{Grid: g.Grid().Rows(), Target: target}, nil
		}
	}
	return twenty48.Setup{}, fmt.Errorf("no late start was found for the seed %q", seed)
}

// isFairStart reports whether there is room to play, and the snake
// still begins with the tiles that were laid out, and goes on with a large one.
func (p *Position) isFairStart(laid int) bool {
	intact := p.path == &paths[0] && p.SnakeLength() > laid && p.At(laid-1) == laidOut
	return intact && p.At(laid) >= largeTile && len(p.Boxes(0)) >= leastRoom
}

func sum(g twenty48.Grid) (sum int) {
	for box := range boxes {
		sum += g.At(box/side, box%side).Value
	}
	return sum
}
