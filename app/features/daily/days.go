// Package daily shows how the daily games have gone: today's results, the streaks and the calendar.
package daily

import (
	"slices"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

// A Game is one that has a daily game.
type Game struct {
	Name            string
	FinishingCounts bool
	Address         func(date, mode string) address.Address
	Score           func(store.Result) string // such as "4/6"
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

func (d Day) decided() bool { return d.Try != nil && d.Try.Status != game.Playing }

// Late reports whether a daily game was begun after its day.
func Late(r store.Result) bool { return r.Began > r.Daily }

// Date writes the day of a daily game, and says if it was played late.
func Date(r store.Result) string {
	d, err := day.Parse(r.Daily)
	switch {
	case err != nil:
		return r.Daily
	case Late(r):
		return i18n.Date(d.Time()) + " · " + i18n.T("daily.late")
	}
	return i18n.Date(d.Time())
}

// Days works out each day's game from the results.
func (g *Game) Days(results []*store.Result) Days {
	byDate := map[string][]*store.Result{}
	for _, r := range results {
		if r.Daily != "" {
			byDate[r.Daily] = append(byDate[r.Daily], r)
		}
	}
	days := Days{}
	for date, tries := range byDate {
		d, err := day.Parse(date)
		if err != nil {
			continue
		}
		var best Day
		for _, r := range tries {
			if try := session.Try(tries, *r); best.Try == nil || rank(try) >= rank(best.Try) {
				best.Try = try
			}
			best.Counts = best.Counts || g.counts(r)
		}
		days[d] = best
	}
	return days
}

// rank orders a day's tries: any that was begun on its day comes above a late one, and then the better result.
func rank(r *store.Result) int {
	statuses := []game.Status{game.Playing, game.Lost, game.Won}
	if Late(*r) {
		return slices.Index(statuses, r.Status)
	}
	return len(statuses) + slices.Index(statuses, r.Status)
}

// AtStake reports whether help in a game would keep its day from counting for the streak.
func (g *Game) AtStake(env session.Env, r store.Result) bool {
	d, err := day.Parse(r.Daily)
	return err == nil && !r.Assisted && !r.Over && !Late(r) && !g.days(env)[d].Counts
}

func (g *Game) counts(r *store.Result) bool {
	unaided, ok := r.Unaided()
	return ok && !Late(*r) && (unaided.Status == game.Won || g.FinishingCounts && unaided.Over)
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
