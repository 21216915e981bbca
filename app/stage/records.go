package stage

import (
	"quartet/app/day"
	"quartet/app/store"
	"quartet/rules/game"
)

// records is what a seat has worked out from the results, kept until they change.
type records struct {
	version int
	best    map[string]int // by mode
	days    Days
}

// Days says how each day's game has gone.
type Days map[day.Day]DailyResult

// A DailyResult is how a day's game has gone, in the mode where it went best.
type DailyResult struct {
	Status game.Status
	Counts bool // for the streak: done unaided, and begun on the day itself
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

// Of returns a result's value by this measure, and whether it has one.
func (m Measure) Of(r *store.Result) (value int, ok bool) {
	switch m {
	case LowTime:
		return r.Millis, r.Status == game.Won
	case FewMoves:
		return r.Played, r.Status == game.Won
	case HighScore:
		return r.Score, true
	default:
		return 0, false
	}
}

// Better reports whether a is a better value than b.
func (m Measure) Better(a, b int) bool {
	if m == HighScore {
		return a > b
	}
	return a < b
}

// Best returns the player's record in a mode, by its [Measure], and whether there is one.
func (s *Seat) Best(mode string) (best int, ok bool) {
	best, ok = s.currentRecords().best[mode]
	if g := s.Table.Game(); g != nil && g.Mode == mode && !g.Assisted && s.View.Measure(mode) == HighScore {
		return max(best, g.Score), true
	}
	return best, ok
}

// Days returns how each day's game has gone.
func (s *Seat) Days() Days { return s.currentRecords().days }

func (s *Seat) currentRecords() *records {
	if version := s.Store.ResultsVersion(); s.records.version != version {
		s.records = records{version, map[string]int{}, Days{}}
		for _, r := range s.Store.Results(s.Name()) {
			s.noteBest(r)
			s.noteDay(r)
		}
	}
	return &s.records
}

func (s *Seat) noteBest(r *store.Result) {
	measure := s.View.Measure(r.Mode)
	if value, ok := measure.Of(r); ok && !r.Assisted {
		if best, have := s.records.best[r.Mode]; !have || measure.Better(value, best) {
			s.records.best[r.Mode] = value
		}
	}
}

func (s *Seat) noteDay(r *store.Result) {
	if r.Daily == "" {
		return
	}
	d, err := day.Parse(r.Daily)
	if err != nil {
		return
	}
	status := r.Status
	if s.FinishingCounts && r.Over {
		status = game.Won
	}
	result := s.records.days[d]
	if result.Status != game.Won && (status != game.Playing || result.Status == "") {
		result.Status = status
	}
	result.Counts = result.Counts || status == game.Won && !r.Assisted && r.Began == r.Daily
	s.records.days[d] = result
}
