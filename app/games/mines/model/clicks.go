package model

import (
	"fmt"
	"strings"

	"quartet/app/saved"
	"quartet/rules/mines"
)

// A Click is a move of a game's record, or one that changed nothing.
type Click struct {
	mines.Move
	Millis int // on the game's clock
	Idle   bool
}

// Clicks returns the clicks of a game's first moves on this position's board, with the idle ones among
// them. A start that was open from the beginning comes first, as the left click that it saved the
// player. Time never runs back: a move that was not timed, or was redone, has that of the click before.
func (p *Position) Clicks(moves []string, log saved.Log) []Click {
	log = log.Until(len(moves))
	clicks := make([]Click, 0, len(moves)+len(log.Idle)+1)
	if p.Board.Opened {
		clicks = append(clicks, Click{Move: mines.Move{Action: mines.Open, Cell: *p.Board.Start}})
	}
	now := 0
	add := func(text string, millis int, idle bool) {
		now = max(now, millis)
		// A replay checks only the moves, so an idle click from outside may be anything.
		if move, err := mines.ParseMove(text); err == nil && p.Nearest(move.Cell) == move.Cell {
			clicks = append(clicks, Click{Move: move, Millis: now, Idle: idle})
		}
	}

	for i := range len(moves) + 1 {
		for ; len(log.Idle) > 0 && log.Idle[0].After <= i; log.Idle = log.Idle[1:] {
			add(log.Idle[0].Move, log.Idle[0].Millis, true)
		}
		switch {
		case i == len(moves):
		case i < len(log.Times):
			add(moves[i], log.Times[i], false)
		default:
			add(moves[i], now, false)
		}
	}
	return clicks
}

// SplitClicks returns the moves and the log of a game, given all of its clicks.
func SplitClicks(clicks []Click) (moves []string, log saved.Log) {
	log.Counted = true
	for _, c := range clicks {
		if c.Idle {
			log.Idle = append(log.Idle, saved.IdleMove{After: len(moves), Millis: c.Millis, Move: c.String()})
		} else {
			moves = append(moves, c.String())
			log.Times = append(log.Times, c.Millis)
		}
	}
	return moves, log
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

// Effort sums up the clicks of a finished game. It is zero unless they were counted.
type Effort struct {
	Work   int // the 3BV that was solved
	Clicks int
	Flags  int // the clicks that set a flag or took one away
}

// detail returns a finished game's effort as its result keeps it: the three numbers, with hyphens between.
func detail(end *Position, a *saved.Attempt) string {
	if end.Campo() || !a.Counted {
		return ""
	}
	clicks := end.Clicks(a.PlayedRecord().Moves, a.Log)
	e := Effort{Clicks: len(clicks)}
	e.Work, _ = end.ThreeBV()
	for _, c := range clicks {
		if c.Action == mines.Flag && !c.Idle {
			e.Flags++
		}
	}
	return fmt.Sprintf("%d-%d-%d", e.Work, e.Clicks, e.Flags)
}

// EffortOf returns the effort that a result has kept.
func EffortOf(r saved.Result) Effort {
	numbers := strings.Split(r.Detail, "-")
	if len(numbers) != 3 {
		return Effort{}
	}
	return Effort{Work: Number(numbers[0]), Clicks: Number(numbers[1]), Flags: Number(numbers[2])}
}
