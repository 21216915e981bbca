package store

import (
	"slices"

	"quartet/app/limit"
)

// UnknownTime stands in [Log.Times] for a move that was not timed.
const UnknownTime = -1

// A Log says how a game's moves were made: when, and with which clicks between
// them that changed nothing. The game replays without it.
type Log struct {
	Times   []int       `json:"times,omitempty"`   // the game's clock at each move; empty if no move was timed
	Idle    []IdleClick `json:"idle,omitempty"`    // in order
	Counted bool        `json:"counted,omitempty"` // no click is missing from Idle
}

// An IdleClick is a move that the player made, and that changed nothing.
type IdleClick struct {
	After  int    `json:"after"` // how many moves came before it
	Millis int    `json:"millis"`
	Move   string `json:"move"`
}

// A Click is a move of a game's record, or one that changed nothing.
type Click struct {
	Move   string
	Millis int // on the game's clock
	Idle   bool
}

// Effort sums up the clicks of a finished game. It is zero unless they were counted.
type Effort struct {
	Work   int `json:"work"` // the fewest plain clicks that do as much: Minesweeper's 3BV
	Clicks int `json:"clicks"`
	Flags  int `json:"flags,omitempty"` // the clicks that set a flag or took one away
}

// SplitClicks returns the moves and the log of a game, given all of its clicks.
func SplitClicks(clicks []Click) (moves []string, log Log) {
	log.Counted = true
	for _, c := range clicks {
		if c.Idle {
			log.Idle = append(log.Idle, IdleClick{After: len(moves), Millis: c.Millis, Move: c.Move})
		} else {
			moves, log.Times = append(moves, c.Move), append(log.Times, c.Millis)
		}
	}
	return moves, log
}

// Clicks returns a game's first moves, with the idle clicks among them. Time
// never runs back: a move that was not timed, or was redone, has that of the click before.
func (l Log) Clicks(moves []string) []Click {
	l = l.Until(len(moves))
	clicks := make([]Click, 0, len(moves)+len(l.Idle))
	now := 0
	for i := range len(moves) + 1 {
		for ; len(l.Idle) > 0 && l.Idle[0].After <= i; l.Idle = l.Idle[1:] {
			now = max(now, l.Idle[0].Millis)
			clicks = append(clicks, Click{Move: l.Idle[0].Move, Millis: now, Idle: true})
		}
		if i < len(l.Times) {
			now = max(now, l.Times[i])
		}
		if i < len(moves) {
			clicks = append(clicks, Click{Move: moves[i], Millis: now})
		}
	}
	return clicks
}

// Until returns a copy of the log as it stood before move n+1.
func (l Log) Until(n int) Log {
	l.Times, l.Idle = slices.Clone(l.Times[:min(n, len(l.Times))]), slices.Clone(l.Idle[:l.idleUntil(n)])
	return l
}

// idleUntil counts the idle clicks before move n+1.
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

// Check returns an error for a log from outside that is past a limit, or is not that of so many moves.
func (l Log) Check(moves int) error {
	if err := limit.Check(limit.Idle, len(l.Idle), limit.MaxIdle); err != nil {
		return err
	}
	badTime := func(millis int) bool { return millis < UnknownTime || int64(millis) >= maxMillis }
	if len(l.Times) > 0 && len(l.Times) != moves || slices.ContainsFunc(l.Times, badTime) {
		return ErrDamaged
	}
	after := 0
	for _, c := range l.Idle {
		if c.After < after || c.After > moves || badTime(c.Millis) || len(c.Move) > limit.MaxMove {
			return ErrDamaged
		}
		after = c.After
	}
	return nil
}

// PushIdle adds a click that changed nothing, at the time on the game's clock.
// Past [limit.MaxIdle] of them, the game's clicks are no longer counted.
func (g *Game) PushIdle(move string) {
	if len(g.Idle) >= limit.MaxIdle {
		g.Idle, g.Counted = nil, false
		return
	}
	g.Idle = slices.Insert(g.Idle, g.idleUntil(g.Played), IdleClick{After: g.Played, Millis: g.Millis, Move: move})
}
