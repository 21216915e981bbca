// Package daily opens the game of a day, and shows how the days have gone: today's results, the streaks and the calendar.
package daily

import (
	"slices"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/rules/game"
)

// Rules are a game's part of the daily games.
type Rules struct {
	// Options returns the options that choose a mode, or nil if there is no
	// such mode. It is nil itself if all players get the same game.
	Options func(mode string) any
	// FinishingCounts makes a game count for the streak however it ends.
	FinishingCounts bool
}

// A Game is one that has a daily game.
type Game struct {
	Rules
	Name, Path string
	Score      func(saved.Result) string // such as "4/6"
	Measure    func(mode string) saved.Measure

	known Days
	from  []saved.Result // what those were worked out from
}

// Address returns that of a date's game in a mode, or with "" in the player's own.
func (g *Game) Address(date, mode string) address.Address {
	if !g.HasModes() {
		mode = ""
	}
	return address.Address{Path: g.Path, Daily: date, Mode: mode}
}

// Today returns the address that always opens today's game, in the player's own mode.
func (g *Game) Today() address.Address { return g.Address(address.Today, "") }

// Days says how each day's game has gone.
type Days map[day.Day]Day

// A Day is how one day's game has gone.
type Day struct {
	Try    *saved.Result // in the mode where it went best; nil if it was not begun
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
func Late(r saved.Result) bool { return r.Began > r.Daily }

// Date writes the day of a daily game, and says if it was played late.
func Date(r saved.Result) string {
	d, err := day.Parse(r.Daily)
	switch {
	case err != nil:
		return r.Daily
	case Late(r):
		return i18n.Date(d.Time()) + " · " + i18n.T("daily.late")
	}
	return i18n.Date(d.Time())
}

// Days returns how the game has gone on each day, as far as the store has read that.
func (g *Game) Days(env features.Env) Days {
	results, _ := env.Store.Results(store.Dailies(g.Name))
	if !slices.Equal(results, g.from) {
		g.known, g.from = g.daysOf(results), results
	}
	return g.known
}

// daysOf works out each day's game from the results, the newest first. Of two tries at one game, only the first is looked at.
func (g *Game) daysOf(results []saved.Result) Days {
	days := make(Days, len(results))
	for i := range results {
		r := &results[i]
		d, err := day.Parse(r.Daily)
		if err != nil || !r.First() {
			continue
		}
		best := days[d]
		if best.Try == nil || rank(r) > rank(best.Try) {
			best.Try = r
		}
		best.Counts = best.Counts || g.counts(r)
		days[d] = best
	}
	return days
}

// rank orders a day's tries: any that was begun on its day comes above a late one, and then the better result.
func rank(r *saved.Result) int {
	statuses := []game.Status{game.Playing, game.Lost, game.Won}
	if Late(*r) {
		return slices.Index(statuses, r.Status)
	}
	return len(statuses) + slices.Index(statuses, r.Status)
}

// AtStake reports whether help in a game would keep its day from counting for the streak.
func (g *Game) AtStake(env features.Env, r saved.Result) bool {
	d, err := day.Parse(r.Daily)
	return err == nil && !r.Assisted && !r.Over && !Late(r) && !g.Days(env)[d].Counts
}

func (g *Game) counts(r *saved.Result) bool {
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
