package search

import "quartet/rules/twenty48"

// This file is the slower search, for the sizes that have no bitboard and no network.

func (p *Player) expectedRiskOfAnySize(slid *layout, reach int) int {
	if p.effort.spent() {
		return 0
	}
	count := slid.empty()
	left := reach - costOfTwo(count)
	var twos, fours int
	next := *slid
	for i, rank := range slid.boxes() {
		if rank == 0 {
			next.ranks[i] = 1
			twos += p.leastRiskOfAnySize(&next, left)
			next.ranks[i] = 2
			fours += p.leastRiskOfAnySize(&next, left-fourCost)
			next.ranks[i] = 0
		}
	}
	return mean(twos, fours, count)
}

func (p *Player) leastRiskOfAnySize(l *layout, reach int) int {
	p.effort.searched += 4
	least := p.lost()
	for d := range twenty48.Right + 1 {
		switch slid := l.slide(d); {
		case slid == *l:
		case reach <= 0:
			least = min(least, slid.risk())
		default:
			least = min(least, p.expectedRiskOfAnySize(&slid, reach))
		}
	}
	return least
}

func (l *layout) empty() (count int) {
	for _, rank := range l.boxes() {
		if rank == 0 {
			count++
		}
	}
	return count
}

// risk rates a slid layout by rule of thumb: it rises from 0 towards 1 with
// the tiles on the grid and with the disorder of its rows and columns.
func (l *layout) risk() int {
	const tileTrouble = 8
	boxes := l.size * l.size
	trouble := tileTrouble * (boxes - l.empty())
	for n := range l.size {
		trouble += l.disorder(n*l.size, 1) + l.disorder(n, l.size)
	}
	return certain * trouble / (trouble + boxes*boxes*l.size)
}

// disorder is 0 for a line whose tiles only rise or only fall. Large tiles
// that are out of order count most.
func (l *layout) disorder(first, step int) int {
	var rises, falls int
	for i := range l.size - 1 {
		a, b := int(l.ranks[first+i*step]), int(l.ranks[first+(i+1)*step])
		if change := b*b - a*a; change > 0 {
			rises += change
		} else {
			falls -= change
		}
	}
	return min(rises, falls)
}
