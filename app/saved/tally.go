package saved

import (
	"maps"
	"slices"

	"quartet/rules/game"
)

// A Measure is what tells a good game from a poor one. It also names a [Series].
type Measure string

// The measures.
const (
	HighScore Measure = "score"
	LowTime   Measure = "time"  // of a game that was won
	FewMoves  Measure = "moves" // of a game that was won
	Wins      Measure = "wins"  // nothing but the result; its series has 1 for a win and 0 for a loss
)

// Of returns a result's value by this measure, and whether it has one.
func (m Measure) Of(r Result) (value int, ok bool) {
	switch m {
	case LowTime:
		return r.Millis, r.Status == game.Won && !m.lacks(r)
	case FewMoves:
		return r.Played, r.Status == game.Won && !m.lacks(r)
	case HighScore:
		return r.Score, !m.lacks(r)
	}
	return 0, false
}

// Better reports whether one value beats another by this measure.
func (m Measure) Better(value, other int) bool {
	return value != other && (value > other) == (m == HighScore)
}

// Figures gives the values that one kind of game wants tallied besides, by name.
type Figures func(Result) map[Measure]float64

func (f Figures) of(r Result) map[Measure]float64 {
	if f == nil {
		return nil
	}
	return f(r)
}

// A Tally sums up the results of one mode, oldest first. Its size does not depend on how many they are.
type Tally struct {
	Played  int `json:"played"`
	Won     int `json:"won"`
	Streak  int `json:"streak"` // of wins
	Longest int `json:"longest"`

	WinsByMoves []int              `json:"winsByMoves,omitempty"` // only of short games
	Series      map[Measure]Series `json:"series,omitempty"`
	BestTimes   []BestTime         `json:"bestTimes,omitempty"` // the latest, oldest first
}

// A BestTime is a win that was quicker than all before it.
type BestTime struct {
	Millis int   `json:"millis"`
	Ended  int64 `json:"ended"` // Unix milliseconds
}

// ShortGame is the most moves that a win in [Tally.WinsByMoves] has.
const ShortGame = 12

// A Series is the sum, the extremes and the latest of some values.
type Series struct {
	Count  int       `json:"count,omitempty"`
	Sum    float64   `json:"sum,omitempty"`
	Low    float64   `json:"low"`
	High   float64   `json:"high"`
	Latest []float64 `json:"latest,omitempty"` // oldest first
}

// seriesLength is how many values a series keeps.
const seriesLength = 60

// Clone returns a tally that can be added to without changing t.
func (t Tally) Clone() Tally {
	t.WinsByMoves, t.Series = slices.Clone(t.WinsByMoves), maps.Clone(t.Series)
	for name, s := range t.Series {
		s.Latest = slices.Clone(s.Latest)
		t.Series[name] = s
	}
	return t
}

// Add counts a result that is later than all before it. The score and the figures of
// a game that is undecided count for the extremes alone. figures may be nil.
func (t *Tally) Add(result Result, figures Figures) {
	r, setsRecords := result.Unaided()
	if !result.Counts() {
		if setsRecords && r.Source != Brief {
			t.widen(HighScore, float64(r.Score))
			for name, value := range figures.of(result) {
				t.widen(name, value)
			}
		}
		return
	}

	t.Played++
	if r.Status == game.Won {
		t.addWin(r.Played)
		t.addTime(r)
	} else {
		t.Streak = 0
		t.note(Wins, 0)
	}
	if !setsRecords {
		return
	}
	for _, m := range []Measure{HighScore, LowTime, FewMoves} {
		if value, ok := m.Of(r); ok {
			t.note(m, float64(value))
		}
	}
	for name, value := range figures.of(result) {
		t.note(name, value)
	}
}

func (t *Tally) addWin(moves int) {
	t.Won++
	t.Streak++
	t.Longest = max(t.Longest, t.Streak)
	t.note(Wins, 1)
	if moves < 0 || moves > ShortGame { // a damaged record may have any number
		return
	}
	for len(t.WinsByMoves) <= moves {
		t.WinsByMoves = append(t.WinsByMoves, 0)
	}
	t.WinsByMoves[moves]++
}

// addTime notes the time of a win, if that is the best so far. It changes no slice that a clone may share.
func (t *Tally) addTime(r Result) {
	if best, ok := t.Best(LowTime); r.Source != Brief && (!ok || r.Millis < best) {
		kept := t.BestTimes[max(len(t.BestTimes)+1-seriesLength, 0):]
		t.BestTimes = append(slices.Clip(kept), BestTime{r.Millis, r.Updated})
	}
}

// widen makes the extremes of a series take in a value.
func (t *Tally) widen(name Measure, value float64) Series {
	s, begun := t.Series[name]
	if !begun {
		s.Low, s.High = value, value
	}
	s.Low, s.High = min(s.Low, value), max(s.High, value)
	if t.Series == nil {
		t.Series = map[Measure]Series{}
	}
	t.Series[name] = s
	return s
}

func (t *Tally) note(name Measure, value float64) {
	s := t.widen(name, value)
	s.Count++
	s.Sum += value
	s.Latest = append(s.Latest[max(len(s.Latest)+1-seriesLength, 0):], value)
	t.Series[name] = s
}

// Best returns the record by a measure, and whether there is one.
func (t Tally) Best(m Measure) (best int, ok bool) {
	s, ok := t.Series[m]
	if m == HighScore {
		return int(s.High), ok
	}
	return int(s.Low), ok && m != Wins
}

// BestWith is like [Tally.Best], with one more result that may not be in the tally yet.
func (t Tally) BestWith(m Measure, r Result) (best int, ok bool) {
	best, ok = t.Best(m)
	unaided, counts := r.Unaided()
	value, measured := m.Of(unaided)
	if counts && measured && (!ok || m.Better(value, best)) {
		return value, true
	}
	return best, ok
}
