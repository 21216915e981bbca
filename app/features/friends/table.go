package friends

import (
	"cmp"
	"iter"
	"slices"
	"sort"
	"strings"
	"time"

	"quartet/app/day"
	"quartet/app/saved"
)

// The functions here take results in the order that [Game.results] gives them.

// starts yields the results of each start that count for the table: those begun on their day.
func starts(results []saved.Result) iter.Seq[[]saved.Result] {
	return func(yield func([]saved.Result) bool) {
		var start []saved.Result
		for i, r := range results {
			if r.Began <= r.Daily {
				start = append(start, r)
			}
			if i+1 < len(results) && results[i+1].ID == r.ID || start == nil {
				continue
			}
			if !yield(start) {
				return
			}
			start = nil
		}
	}
}

// during returns the results of the days from first to last, in a mode or with "" in any.
func during(results []saved.Result, first, last day.Day, mode string) (within []saved.Result) {
	from, to := first.String(), last.String()
	for _, r := range results {
		if from <= r.Daily && r.Daily <= to && (mode == "" || r.Mode == mode) {
			within = append(within, r)
		}
	}
	return within
}

const week = 7

// mondayOf returns the first day of d's week.
func mondayOf(d day.Day) day.Day { return d - day.Day((d.Time().Weekday()+week-time.Monday)%week) }

// A standing is one line of a table.
type standing struct {
	player         string
	place          int // from 1; those with equal points share one
	played, points int
}

// standings gives each result a point, and one more for each that it beats. The leader is first.
func standings(results []saved.Result, measure saved.Measure) (table []standing) {
	for start := range starts(results) {
		for _, r := range start {
			i := slices.IndexFunc(table, func(s standing) bool { return s.player == r.Player })
			if i < 0 {
				i = len(table)
				table = append(table, standing{player: r.Player})
			}
			table[i].played++
			table[i].points++
			for _, other := range start {
				if measure.Beats(r, other) {
					table[i].points++
				}
			}
		}
	}

	sort.Slice(table, func(i, j int) bool {
		return cmp.Or(cmp.Compare(table[j].points, table[i].points), strings.Compare(table[i].player, table[j].player)) < 0
	})
	for i := range table {
		table[i].place = i + 1
		if i > 0 && table[i].points == table[i-1].points {
			table[i].place = table[i-1].place
		}
	}
	return table
}

// A record is how the player has fared against one friend.
type record struct{ won, drawn, lost int }

// records returns the player's record against each friend, by their id.
func records(results []saved.Result, measure func(mode string) saved.Measure) map[string]record {
	all := map[string]record{}
	for start := range starts(results) {
		i := slices.IndexFunc(start, isOwn)
		if i < 0 {
			continue
		}
		own, m := start[i], measure(start[i].Mode)
		for _, other := range start {
			against := all[other.Player]
			switch {
			case m.Beats(own, other):
				against.won++
			case m.Beats(other, own):
				against.lost++
			default:
				against.drawn++
			}
			all[other.Player] = against
		}
	}
	return all
}
