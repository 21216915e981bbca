package daily

import "quartet/app/day"

// A Past is the streaks that a player has brought from another site.
type Past struct {
	Until           day.Day // the last day of the streak
	Streak, Longest int
}

// addTo has the streak's days count. One that was won here too still counts once.
func (p Past) addTo(days Days) {
	for d := p.Until - day.Day(p.Streak) + 1; d <= p.Until; d++ {
		known := days[d]
		known.Counts, known.brought = true, true
		days[d] = known
	}
	if p.Longest > 0 {
		last := days[p.Until]
		last.longest = p.Longest
		days[p.Until] = last
	}
}
