package review

import (
	"slices"

	"quartet/rules/twenty48"
)

// A move is a direction on a position, with what it makes of it before the new tile.
type move struct {
	before, after shape
	way           twenty48.Direction
	ahead         func() prospect // worked out once, and only if it is asked for
}

func moveOn(before shape, d twenty48.Direction) move {
	return move{before, before.slide(d), d, lazy(func() prospect { return prospectOf(before, d) })}
}

// lazy returns a function that calls f when it is first called itself, and keeps the value.
func lazy[T any](f func() T) func() T {
	var value T
	return func() T {
		if f != nil {
			value, f = f(), nil
		}
		return value
	}
}

// A comparison is a position, and what two moves make of it.
type comparison struct {
	before, played, better   shape
	playedWay, betterWay     twenty48.Direction
	playedAhead, betterAhead func() prospect
}

func compare(played, better move) comparison {
	return comparison{played.before, played.after, better.after, played.way, better.way, played.ahead, better.ahead}
}

// first returns the first fault that some checks find, or else one that is [Unnamed].
func (c comparison) first(checks []check) Fault {
	for _, check := range checks {
		fault, found := check.find(c)
		if found {
			return fault
		}
	}
	return Fault{Kind: Unnamed}
}

// only looks for one kind of fault.
func (c comparison) only(kind Kind) (Fault, bool) {
	i := slices.IndexFunc(allChecks, func(check check) bool { return check.kind == kind })
	if i < 0 {
		return Fault{}, false
	}
	return allChecks[i].find(c)
}
