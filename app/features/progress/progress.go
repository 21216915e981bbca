package progress

import (
	"maps"
	"math"
	"slices"
)

// How many games a report needs, and how many it looks at.
const (
	TrendGames   = 10  // the fewest that show a trend
	mistakeGames = 3   // the fewest that show a commonest mistake
	habitGames   = 20  // the most in which mistakes are counted
	trendLength  = 100 // the most of all
)

// A change of skill is told only if it is so many standard errors, which chance
// gives about one time in twenty with the fewest games, and is large enough to matter.
const (
	standardErrors = 2.3
	leastChange    = 0.02
)

// A Game is one that the player finished unaided, and that had decisions to make.
type Game struct {
	Ended    int64          // Unix milliseconds
	Skill    float64        // from 0 to 1
	Mistakes map[string]int // how many of each kind
}

// A Report is how the player is getting on in one kind of game.
type Report struct {
	Games   []Game // the latest that are assessed, oldest first
	Pending int    // how many more the coach is about to assess
	Loaded  bool   // the stored assessments have been read
}

// Report returns the progress in the game of that name, as far as it has been read. It asks nothing of the coach.
func (t *Tracker) Report(name string) Report {
	t.readSoon(name)
	report := Report{Loaded: t.recent[name].loaded}
	for _, r := range slices.Backward(t.recent[name].latest(trendLength, false)) {
		if a := t.assessed[r.Key()]; r.Counts() && a.Skill != nil {
			report.Games = append(report.Games, Game{Ended: r.Updated, Skill: *a.Skill, Mistakes: a.Mistakes})
		}
	}
	if t.catchingUp.Running() {
		report.Pending = len(t.pending(name, false))
	}
	return report
}

// A Trend compares the later half of the games with the earlier.
type Trend struct {
	Games       int     // in each half
	Before, Now float64 // the mean skill in each
	Clear       bool    // they differ by more than games do by chance
}

// Trend returns the trend, if there are games enough for one.
func (r Report) Trend() (trend Trend, ok bool) {
	if len(r.Games) < TrendGames {
		return trend, false
	}
	half := len(r.Games) / 2
	games := r.Games[len(r.Games)-2*half:]
	before, beforeVariance := meanSkill(games[:half])
	now, nowVariance := meanSkill(games[half:])
	margin := max(standardErrors*math.Sqrt(beforeVariance+nowVariance), leastChange)
	return Trend{Games: half, Before: before, Now: now, Clear: math.Abs(now-before) > margin}, true
}

// meanSkill returns the mean of two or more games, and the variance of that mean.
func meanSkill(games []Game) (mean, variance float64) {
	n := float64(len(games))
	for _, g := range games {
		mean += g.Skill / n
	}
	for _, g := range games {
		variance += (g.Skill - mean) * (g.Skill - mean) / (n - 1) / n
	}
	return mean, variance
}

// A Habit is the kind of mistake that was made most often lately.
type Habit struct {
	Kind  string // "" if none was made twice
	Times int
	Games int // in which they were counted
}

// Habit returns the commonest mistake, if there are games enough to tell. Of two that are as common, it is the one made last.
func (r Report) Habit() (habit Habit, ok bool) {
	games := r.Games[max(len(r.Games)-habitGames, 0):]
	times := map[string]int{}
	for _, g := range games {
		for _, kind := range slices.Sorted(maps.Keys(g.Mistakes)) {
			times[kind] += g.Mistakes[kind]
			if times[kind] >= max(habit.Times, 2) {
				habit.Kind, habit.Times = kind, times[kind]
			}
		}
	}
	habit.Games = len(games)
	return habit, len(games) >= mistakeGames
}
