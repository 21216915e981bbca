package model

import (
	"quartet/app/store"
	"quartet/rules/mines"
)

// A Click is a [store.Click] on a board.
type Click struct {
	mines.Move
	Millis int
	Idle   bool
}

// Clicks reads the clicks of a game on this position's board. A start that was
// open from the beginning comes first, as the left click that it saved the player.
func (p *Position) Clicks(logged []store.Click) []Click {
	clicks := make([]Click, 0, len(logged)+1)
	if p.Board.Opened {
		clicks = append(clicks, Click{Move: mines.Move{Action: mines.Open, Cell: *p.Board.Start}})
	}
	for _, c := range logged {
		// A replay checks only the moves, so an idle click from outside may be anything.
		if move, err := mines.ParseMove(c.Move); err == nil && p.Nearest(move.Cell) == move.Cell {
			clicks = append(clicks, Click{Move: move, Millis: c.Millis, Idle: c.Idle})
		}
	}
	return clicks
}

// Counts are a game's clicks by kind, with those that changed nothing.
type Counts struct {
	Left  int `json:"left"`
	Right int `json:"right"`
	Chord int `json:"chord"`
}

// Count counts clicks by what they ask for, so a left click that chords is a chord.
func Count(clicks []Click) (counts Counts) {
	for _, c := range clicks {
		switch c.Action {
		case mines.Open:
			counts.Left++
		case mines.Flag:
			counts.Right++
		case mines.Chord:
			counts.Chord++
		}
	}
	return counts
}

// Total counts the clicks of all kinds.
func (c Counts) Total() int { return c.Left + c.Right + c.Chord }

func effort(end *Position, logged []store.Click) (e store.Effort) {
	if end.Campo() {
		return e
	}
	clicks := end.Clicks(logged)
	e.Work, _ = end.ThreeBV()
	e.Clicks = len(clicks)
	for _, c := range clicks {
		if c.Action == mines.Flag && !c.Idle {
			e.Flags++
		}
	}
	return e
}
