// Package daily shows how the daily games have gone: the streaks and the calendar.
package daily

import (
	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

// A Game is one that has a daily game.
type Game struct {
	Name            string
	FinishingCounts bool
	Address         func(date, mode string) address.Address
}

// Today returns the address that always opens today's game, in the player's own mode.
func (g *Game) Today() address.Address { return g.Address(address.Today, "") }

// Days says how each day's game has gone.
type Days map[day.Day]Day

// A Day is how one day's game has gone.
type Day struct {
	Try    *store.Result // in the mode where it went best; nil if it was not begun
	Counts bool          // for the streak: done unaided, and begun on the day itself
}

// Status returns the status of the day's game, or "" if it was not begun.
func (d Day) Status() game.Status {
	if d.Try == nil {
		return ""
	}
	return d.Try.Status
}

// Days works out each day's game from the results.
func (g *Game) Days(results []*store.Result) Days {
	byDate := map[string][]*store.Result{}
	for _, r := range results {
		if r.Daily != "" {
			byDate[r.Daily] = append(byDate[r.Daily], r)
		}
	}
	rank := map[game.Status]int{game.Playing: 1, game.Lost: 2, game.Won: 3}
	days := Days{}
	for date, tries := range byDate {
		d, err := day.Parse(date)
		if err != nil {
			continue
		}
		var best Day
		for _, r := range tries {
			if try := session.Try(tries, *r); rank[try.Status] >= rank[best.Status()] {
				best.Try = try
			}
			best.Counts = best.Counts || g.counts(r)
		}
		days[d] = best
	}
	return days
}

func (g *Game) counts(r *store.Result) bool {
	unaided, ok := r.Unaided()
	return ok && r.Began <= r.Daily && (unaided.Status == game.Won || g.FinishingCounts && unaided.Over)
}

// Streaks returns the current and the longest run of days that count.
func (days Days) Streaks(today day.Day) (current, longest int) {
	var counted []day.Day
	for d, result := range days {
		if result.Counts {
			counted = append(counted, d)
		}
	}
	return day.Streaks(counted, today)
}
