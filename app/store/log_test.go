package store_test

import (
	"errors"
	"reflect"
	"testing"

	"quartet/app/limit"
	"quartet/app/store"
)

func TestClicksSurviveBeingSplit(t *testing.T) {
	clicks := []store.Click{{"x", 0, true}, {"a", 0, false}, {"y", 40, true}, {"z", 40, true}, {"b", 40, false}, {"c", 90, false}}
	moves, log := store.SplitClicks(clicks)
	if got := log.Clicks(moves); !reflect.DeepEqual(got, clicks) || log.Check(len(moves)) != nil {
		t.Errorf("got %v from %v and %+v", got, moves, log)
	}
	if got := log.Clicks(moves[:1]); !reflect.DeepEqual(got, clicks[:4]) {
		t.Errorf("up to the second move: got %v", got)
	}
}

func TestAMoveDropsTheIdleClicksOfTheMovesThatItReplaces(t *testing.T) {
	var g store.Game
	g.Push("a")
	g.Push("b")
	g.PushIdle("after b")
	g.Played--
	g.PushIdle("after a")
	g.Push("c")
	want := []store.Click{{Move: "a"}, {Move: "after a", Idle: true}, {Move: "c"}}
	if got := g.Clicks(g.Moves); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCountingEndsAtTheLimit(t *testing.T) {
	g := store.Game{Log: store.Log{Counted: true, Idle: make([]store.IdleClick, limit.MaxIdle)}}
	if g.PushIdle("x"); g.Counted || g.Check(0) != nil {
		t.Errorf("counted: %t, with %d idle clicks", g.Counted, len(g.Idle))
	}
}

func TestALogThatDoesNotFitItsMoves(t *testing.T) {
	for name, log := range map[string]store.Log{
		"too few times":   {Times: []int{0}},
		"a negative time": {Times: []int{0, -2}},
		"after the end":   {Idle: []store.IdleClick{{After: 3}}},
		"out of order":    {Idle: []store.IdleClick{{After: 2}, {After: 1}}},
	} {
		if err := log.Check(2); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	long := store.Log{Idle: make([]store.IdleClick, limit.MaxIdle+1)}
	if _, ok := errors.AsType[*limit.Error](long.Check(2)); !ok {
		t.Errorf("past the limit: got %v", long.Check(2))
	}
}
