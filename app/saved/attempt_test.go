package saved_test

import (
	"errors"
	"fmt"
	"testing"

	"quartet/app/limit"
	"quartet/app/saved"
)

func TestAMoveDropsTheIdleMovesOfThoseThatItReplaces(t *testing.T) {
	var a saved.Attempt
	a.Push("a")
	a.Push("b")
	a.PushIdle("after b")
	a.Played--
	a.PushIdle("after a")
	before := a.Copy()
	text := string(saved.Encode(before))
	a.Push("c")

	if got := fmt.Sprint(a.Moves, a.Idle, a.Replaced); got != "[a c] [{1 0 after a}] [{1 [b]}]" {
		t.Errorf("got %s", got)
	}
	if string(saved.Encode(before)) != text {
		t.Errorf("a copy has changed from %s to %s", text, saved.Encode(before))
	}
}

func TestCountingEndsAtTheLimit(t *testing.T) {
	a := saved.Attempt{Log: saved.Log{Counted: true, Idle: make([]saved.IdleMove, limit.MaxIdle)}}
	a.PushIdle("x")
	if a.Counted || a.Fits(0) != nil {
		t.Errorf("counted: %t, with %d idle moves", a.Counted, len(a.Idle))
	}
}

func TestALogThatDoesNotFitItsMoves(t *testing.T) {
	for name, log := range map[string]saved.Log{
		"too few times":   {Times: []int{0}},
		"a negative time": {Times: []int{0, -2}},
		"after the end":   {Idle: []saved.IdleMove{{After: 3}}},
		"out of order":    {Idle: []saved.IdleMove{{After: 2}, {After: 1}}},
	} {
		if err := log.Fits(2); !errors.Is(err, saved.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	long := saved.Log{Idle: make([]saved.IdleMove, limit.MaxIdle+1)}
	if _, ok := errors.AsType[*limit.Error](long.Fits(2)); !ok {
		t.Errorf("past the limit: got %v", long.Fits(2))
	}
}
