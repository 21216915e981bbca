package model

import (
	"slices"
	"testing"

	"quartet/rules/mines"
)

func TestClicksSurviveBeingSplit(t *testing.T) {
	at := newGame(t, `{"mode": "classic", "noGuess": false}`)
	click := func(column, millis int, idle bool) Click {
		return Click{Move: mines.Move{Action: mines.Flag, Cell: mines.Cell{Column: column}}, Millis: millis, Idle: idle}
	}
	clicks := []Click{click(0, 0, true), click(1, 0, false), click(2, 40, true), click(3, 40, true), click(4, 40, false), click(5, 90, false)}
	moves, log := SplitClicks(clicks)
	if got := at.Clicks(moves, log); !slices.Equal(got, clicks) || log.Fits(len(moves)) != nil {
		t.Errorf("got %v from %v and %+v", got, moves, log)
	}
	if got := at.Clicks(moves[:1], log); !slices.Equal(got, clicks[:4]) {
		t.Errorf("up to the second move: got %v", got)
	}
}
