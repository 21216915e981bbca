package speed

import "slices"

// fewestWaits is how many it takes for their median to say something.
const fewestWaits = 3

// A ledger has the waits of some games, by kind.
type ledger struct {
	games int
	waits map[kind][]wait
}

// A yardstick names the clicks whose median a kind is held against.
type yardstick string

const (
	ownKind       yardstick = "own"
	otherPatterns yardstick = "others"
	plainClicks   yardstick = "plain"
)

func (l ledger) total(of ...kind) (millis int) {
	for _, k := range of {
		for _, w := range l.waits[k] {
			millis += w.millis
		}
	}
	return millis
}

// median returns the time within which the quicker half of some kinds' waits stay. ok is false if they are too few to tell.
func (l ledger) median(of ...kind) (millis int, ok bool) {
	var all []int
	for _, k := range of {
		for _, w := range l.waits[k] {
			all = append(all, w.millis)
		}
	}
	if len(all) < fewestWaits {
		return 0, false
	}
	slices.Sort(all)
	return all[(len(all)-1)/2], true
}

// quick returns how long a click of a kind takes at the player's quicker moments.
//
// That is the median of its own kind. A click that takes thought is also held against the
// other patterns, since a player may be slow at it every time, but is never asked to beat a plain click.
func (l ledger) quick(k kind) (millis int, by yardstick) {
	usual, _ := l.median(plain)
	if k == plain {
		return usual, ownKind
	}
	millis, known := l.median(k)
	by = ownKind
	others, ok := l.median(slices.DeleteFunc(slices.Clone(patterns), func(other kind) bool { return other == k })...)
	if ok && (!known || others < millis) {
		millis, by = others, otherPatterns
	}
	if k == waste || millis < usual {
		return usual, plainClicks
	}
	return millis, by
}

// saving returns what an average game would gain if the clicks of a kind took the quick time.
// A wasted click can be left out, but that saves only the click: any longer wait for it was thought.
func (l ledger) saving(k kind) (millis int) {
	quick, _ := l.quick(k)
	for _, w := range l.waits[k] {
		if k == waste {
			millis += min(w.millis, quick)
		} else {
			millis += w.millis - quick
		}
	}
	return max(millis, 0) / l.games
}

// tenths returns the time of an average game in tenths of a second, and each kind's share of them.
// The shares with the largest remainders are rounded up, so that they add up.
func (l ledger) tenths() (all int, shares map[kind]int) {
	unit := l.games * tenth
	all, shares = (l.total(kinds...)+unit/2)/unit, map[kind]int{}
	left := all
	for k := range l.waits {
		shares[k] = l.total(k) / unit
		left -= shares[k]
	}
	byRemainder := slices.Clone(kinds)
	slices.SortStableFunc(byRemainder, func(a, b kind) int { return l.total(b)%unit - l.total(a)%unit })
	for _, k := range byRemainder[:left] {
		shares[k]++
	}
	return all, shares
}
