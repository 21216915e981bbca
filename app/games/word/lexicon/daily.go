package lexicon

import (
	"cmp"
	"sort"

	"quartet/rules/game"
)

// Daily returns the word of a day, counted from 2026-01-01 as day 0.
//
// Each day gets the answer that has waited longest, so none returns before all
// the others have had a turn. A day depends on no edition that starts after it,
// so adding an edition changes no earlier day. Before day 0 the first edition
// runs backwards.
func (l *List) Daily(day int) string {
	played := map[string]int{} // the day after each word's latest turn; 0 if it has had none
	current := l.editions[0]
	for _, next := range l.editions[1:] {
		if day < next.From {
			break
		}
		queue := current.queue(played)
		for d := max(current.From, next.From-len(queue)); d < next.From; d++ {
			played[queue[(d-current.From)%len(queue)]] = d + 1
		}
		current = next
	}
	queue := current.queue(played)
	turn := (day - current.From) % len(queue)
	if turn < 0 {
		turn += len(queue)
	}
	return queue[turn]
}

// queue puts the answers in the order of their turns: first those that have had
// none, by a lot that each word draws for itself, then the longest waiting.
func (e Edition) queue(played map[string]int) []string {
	type ticket struct {
		played int
		lot    uint64
		index  int
	}
	tickets := make([]ticket, len(e.Answers))
	for i, answer := range e.Answers {
		chance := game.NewChance(answer)
		tickets[i] = ticket{played[answer], chance.Uint64(), i}
	}
	sort.Slice(tickets, func(i, j int) bool {
		a, b := tickets[i], tickets[j]
		return cmp.Or(cmp.Compare(a.played, b.played), cmp.Compare(a.lot, b.lot), cmp.Compare(a.index, b.index)) < 0
	})
	queue := make([]string, len(tickets))
	for i, t := range tickets {
		queue[i] = e.Answers[t.index]
	}
	return queue
}
