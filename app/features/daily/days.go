// Package daily opens the game of a day, and shows how the days have gone: today's results, the streaks and the calendar.
package daily

import (
	"cmp"
	"encoding/json"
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
	// OwnMode returns the mode that the player's options choose, which may be empty. It is nil if they choose none.
	OwnMode func(options json.RawMessage) string
	// Featured is the mode that Today links to, if that is not the player's own. Either keeps the streak.
	Featured string
	// FinishingCounts makes a game count for the streak however it ends.
	FinishingCounts bool
}

// A Game is one that has a daily game.
type Game struct {
	Rules
	Name, Path string
	Score      func(saved.Result) string // such as "4/6"
	Measure    func(mode string) saved.Measure
	Guesses    bool                     // a result stands among the others by its number of guesses, not by its rank
	Friends    func(date string) string // writes the others' results on one line, or ""
	Past       func() Past              // nil if no streak can come from elsewhere

	// What [Game.Days] last returned, and the results and the past that it was worked out from.
	known Days
	from  []saved.Result
	past  Past
}

// Address returns the address of a date's game in a mode, or with "" in the player's own.
func (g *Game) Address(date, mode string) address.Address {
	if !g.HasModes() {
		mode = ""
	}
	return address.Address{Path: g.Path, Daily: date, Mode: mode}
}

// Today returns the address that always opens today's game, in the featured mode or else the player's own.
func (g *Game) Today() address.Address { return g.Address(address.Today, g.Featured) }

// Days says how each day's game has gone.
type Days map[day.Day]Day

// A Day is how one day's game has gone.
type Day struct {
	// Try is the first try at the player's own mode. Failing that it is the first at another, and nil if none was begun.
	Try    *saved.Result
	Counts bool // for the streak: done unaided, and begun on the day itself, or brought along

	brought bool // it is part of a [Past]
	longest int  // [Past.Longest], on the last day of a Past
}

// own returns the day as the player's own mode alone has gone.
func (d Day) own() Day {
	if d.Try != nil && d.Try.Extra {
		d.Try = nil
	}
	return d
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
	var past Past
	if g.Past != nil {
		past = g.Past()
	}
	if !slices.Equal(results, g.from) || past != g.past {
		g.known, g.from, g.past = g.daysOf(results), results, past
		past.addTo(g.known)
	}
	return g.known
}

// daysOf works out each day's game from the results, the newest first. Of two tries at one game, only the first is
// looked at. A game in another mode stands for the day only until the player's own is decided.
func (g *Game) daysOf(results []saved.Result) Days {
	days, extras := make(Days, len(results)), Days{}
	for i := range results {
		r := &results[i]
		d, err := day.Parse(r.Daily)
		switch {
		case err != nil || !r.First():
		case r.Extra && (r.Status != game.Playing || !extras[d].decided()):
			extras[d] = Day{Try: r, Counts: g.counts(r)}
		case !r.Extra:
			best := days[d] // there are several only from two devices, or from an earlier release
			if best.Try == nil || rank(r) > rank(best.Try) {
				best.Try = r
			}
			best.Counts = best.Counts || g.counts(r)
			days[d] = best
		}
	}
	for d, extra := range extras {
		if own := days[d]; !own.decided() || Late(*own.Try) {
			days[d] = Day{Try: cmp.Or(own.Try, extra.Try), Counts: own.Counts || extra.Counts}
		}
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
	if err != nil || r.Assisted || r.Over || Late(r) {
		return false
	}
	today := g.Days(env)[d]
	if today.brought {
		return false
	}
	if r.Extra {
		return today.own().Try == nil && !today.decided()
	}
	return !today.own().decided()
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
		longest = max(longest, result.longest)
	}
	current, longestHere := day.Streaks(counted, today)
	return current, max(longest, longestHere)
}
