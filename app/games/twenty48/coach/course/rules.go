package course

import "quartet/rules/twenty48"

// Each rule rates a move from 0 up. One that does not apply to a position rates all its moves alike.

func keepsCorner(m move) float64 { return oneIf(m.before.Cornered() && m.after.Cornered()) }

func pushesHome(m move) float64 {
	row, column := m.before.path[0]/side, m.before.path[0]%side
	towards := [...]bool{
		twenty48.Up: row == 0, twenty48.Down: row > 0,
		twenty48.Left: column == 0, twenty48.Right: column > 0,
	}
	return oneIf(towards[m.way])
}

func fillsRow(m move) float64 { return float64(side - m.after.Gaps()) }

func feedsSnake(m move) (sum float64) {
	for i := range m.after.SnakeLength() {
		sum += float64(m.after.At(i))
	}
	return sum
}

func linesUpPair(m move) float64 { return float64(m.after.Pair()) }

func clearsCorner(m move) float64 {
	if !m.before.Blocked() || !m.after.Holds(m.before) {
		return 0
	}
	return 1 + m.after.ChanceToReturn()
}

func entersCorner(m move) float64 { return oneIf(m.after.Cornered()) }

func opensWay(m move) float64 {
	if m.before.Cornered() || m.after.Cornered() {
		return 0
	}
	return m.after.chanceThatNextMove((*Position).Cornered)
}

func holdsCorner(m move) float64 {
	if !m.before.Cornered() {
		return 0
	}
	return m.after.chanceThatNextMove((*Position).Cornered)
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
