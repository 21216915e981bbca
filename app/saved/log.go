package saved

import (
	"slices"

	"quartet/app/limit"
)

// UnknownTime stands in [Log.Times] for a move that was not timed.
const UnknownTime = -1

// A Log says how a game's moves were made: when, and with which moves between
// them that changed nothing. The game replays without it.
type Log struct {
	Times   []int      `json:"times,omitempty"`   // the game's clock at each move; empty if no move was timed
	Idle    []IdleMove `json:"idle,omitempty"`    // in order
	Counted bool       `json:"counted,omitempty"` // none is missing from Idle
}

// An IdleMove is one that the player made, and that changed nothing.
type IdleMove struct {
	After  int    `json:"after"` // how many moves came before it
	Millis int    `json:"millis"`
	Move   string `json:"move"`
}

// Until returns the log as it stood before move n+1. Appending to that leaves l as it is.
func (l Log) Until(n int) Log {
	l.Times = slices.Clip(l.Times[:min(n, len(l.Times))])
	l.Idle = slices.Clip(l.Idle[:l.idleUntil(n)])
	return l
}

// idleUntil counts the idle moves before move n+1.
func (l Log) idleUntil(n int) int {
	end := len(l.Idle)
	for end > 0 && l.Idle[end-1].After > n {
		end--
	}
	return end
}

// Timed reports whether there are moves, and each has its time.
func (l Log) Timed() bool { return len(l.Times) > 0 && !slices.Contains(l.Times, UnknownTime) }

// End returns the time of the last move, or 0.
func (l Log) End() int { return slices.Max(append([]int{0}, l.Times...)) }

// Fits returns an error for a log from outside that is past a limit, or is not that of so many moves.
func (l Log) Fits(moves int) error {
	if err := limit.Check(limit.Idle, len(l.Idle), limit.MaxIdle); err != nil {
		return err
	}
	badTime := func(millis int) bool { return millis < UnknownTime || int64(millis) >= MaxMillis }
	if len(l.Times) > 0 && len(l.Times) != moves || slices.ContainsFunc(l.Times, badTime) {
		return ErrDamaged
	}
	after := 0
	for _, idle := range l.Idle {
		if idle.After < after || idle.After > moves || badTime(idle.Millis) || len(idle.Move) > limit.MaxMove {
			return ErrDamaged
		}
		after = idle.After
	}
	return nil
}

// PushIdle adds a move that changed nothing, at the time on the game's clock.
// Past [limit.MaxIdle] of them, they are no longer counted.
func (a *Attempt) PushIdle(move string) {
	if len(a.Idle) >= limit.MaxIdle {
		a.Idle, a.Counted = nil, false
		return
	}
	idle := IdleMove{After: a.Played, Millis: a.Millis, Move: move}
	a.Idle = slices.Insert(slices.Clip(a.Idle), a.idleUntil(a.Played), idle)
}
