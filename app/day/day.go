// Package day counts calendar days, for the daily games and their streaks.
package day

import (
	"fmt"
	"time"
)

// Day is a calendar date, as a count of days from [First].
type Day int

// First is 1 January 2026, the first day of the archive.
const First Day = 0

const (
	firstUnix     = 1767225600
	secondsPerDay = 24 * 60 * 60
)

// Of returns the date that a clock in t's own zone shows.
func Of(t time.Time) Day {
	year, month, date := t.Date()
	midnight := time.Date(year, month, date, 0, 0, 0, 0, time.UTC)
	return Day((midnight.Unix() - firstUnix) / secondsPerDay)
}

// Parse reads a date such as "2026-12-25".
func Parse(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a date such as 2026-12-25", text)
	}
	return Of(t), nil
}

// Time returns the start of the day in UTC.
func (d Day) Time() time.Time {
	return time.Unix(firstUnix+int64(d)*secondsPerDay, 0).UTC()
}

// String returns the date as [Parse] reads it.
func (d Day) String() string {
	return d.Time().Format(time.DateOnly)
}

// Streaks returns the length of the run of days that is still alive today, and
// of the longest run. A run lives until a whole day has been missed.
func Streaks(days []Day, today Day) (current, longest int) {
	counted := make(map[Day]bool, len(days))
	for _, d := range days {
		counted[d] = true
	}
	runTo := func(last Day) (n int) {
		for counted[last-Day(n)] {
			n++
		}
		return n
	}
	for d := range counted {
		if !counted[d+1] {
			longest = max(longest, runTo(d))
		}
	}
	return max(runTo(today+1), runTo(today), runTo(today-1)), longest // it may be tomorrow for a friend, or before a flight west
}
