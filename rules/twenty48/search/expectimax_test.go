package search

import (
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// plainRisk is expectedRisk without the bitboard's tables and without caches.
func plainRisk(p *Player, slid layout, reach int) int {
	var twos, fours int
	rest := reach - costOfTwo(slid.empty())
	for i, rank := range slid.boxes() {
		if rank == 0 {
			two, four := slid, slid
			two.ranks[i], four.ranks[i] = 1, 2
			twos += plainLeastRisk(p, two, rest)
			fours += plainLeastRisk(p, four, rest-fourCost)
		}
	}
	return mean(twos, fours, slid.empty())
}

func plainLeastRisk(p *Player, l layout, reach int) int {
	ratings := map[layout]int{}
	best := p.lost()
	for d := range twenty48.Right + 1 {
		if slid := l.slide(d); slid != l {
			ratings[slid] = p.rate(slid.board())
			best = min(best, ratings[slid])
		}
	}
	if reach <= 0 {
		return best
	}
	least := p.lost()
	for slid, rating := range ratings {
		if rating <= p.contention(best) {
			rating = plainRisk(p, slid, reach)
		}
		least = min(least, rating)
	}
	return least
}

func TestSearchAgreesWithAPlainOne(t *testing.T) {
	p, chance := New(), game.NewChance("plain")
	g, _ := twenty48.New(twenty48.Setup{}, "plain")
	for i := range 600 {
		advice, _ := p.Advise(g.Grid(), atOnce)
		start := newLayout(g.Grid())
		if i%2 == 0 {
			start = newLayout(randomGrid(t, &chance, 4, []int{9, 13}[i/2%2])) // early and late
		}
		slid := start.slide(advice.Best)
		// Within two turns a board always comes with the same reach, so the cache must change nothing.
		reach := 1 + i%3*costOfTwo(slid.empty())/2
		p.effort = effort{}
		p.setStage(start.isLate())
		p.cache.forget()
		if got, want := p.expectedRisk(slid.board(), reach), plainRisk(p, slid, reach); got != want {
			t.Fatalf("%016x at reach %d: got %d, want %d", slid.board(), reach, got, want)
		}
		g, _ = g.Play(advice.Best.String())
	}
}

func TestCacheAnswersOnlyForASearchAsDeep(t *testing.T) {
	const b = 0x1234
	c := new(cache)
	e := c.entry(b)
	c.store(e, b, 10, 1)
	if !c.holds(e, b, 9) || !c.holds(e, b, 10) || c.holds(e, b, 11) || c.holds(e, b+1, 10) {
		t.Errorf("the entry %+v answers the wrong questions", *e)
	}
}

func TestLayoutSlidesAsTheRulesSay(t *testing.T) {
	chance := game.NewChance("slide")
	for i := range 2000 {
		g := randomGrid(t, &chance, twenty48.MinSize+i%4, 3)
		start := newLayout(g)
		for d := range twenty48.Right + 1 {
			if want, _, _ := g.Slide(d); start.slide(d) != newLayout(want) {
				t.Fatalf("%v on %v gives %v", d, g.Rows(), start.slide(d))
			}
		}
	}
}
