package model

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"quartet/app/session"
	"quartet/rules/game"
)

func start(options, seed string) (*Position, error) {
	setup, _, err := newSetup(context.Background(), session.Request{Options: json.RawMessage(options)})
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(setup)
	if err != nil {
		return nil, err
	}
	return Begin(data, seed)
}

func begin(t *testing.T, options, seed string) *Position {
	t.Helper()
	at, err := start(options, seed)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// throwAt validates a move and plays it, as a session does.
func throwAt(t *testing.T, l *Learner, at *Position, seed, move string) *Position {
	t.Helper()
	valid, err := l.parse(at, seed, move)
	if err == nil {
		at, err = at.Play(valid.Text)
	}
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func TestOptions(t *testing.T) {
	for options, want := range map[string]string{
		`{}`:                                     `random {"bestOf":3,"opponent":"random"}`,
		`{"bestOf": 9, "opponent": "adaptive"}`:  `adaptive {"bestOf":9,"opponent":"adaptive"}`,
		`{"endless": true}`:                      `endless-random {"endless":true,"opponent":"random"}`,
		`{"endless":true,"opponent":"adaptive"}`: `endless-adaptive {"endless":true,"opponent":"adaptive"}`,
	} {
		at := begin(t, options, "")
		again, _ := json.Marshal(at.Options())
		if got := at.Outcome().Mode + " " + string(again); got != want {
			t.Errorf("%s gives %s, want %s", options, got, want)
		}
	}
}

func TestBadOptionsNameTheCause(t *testing.T) {
	for options, cause := range map[string]string{
		`{"bestOf": 0}`:                  "odd number",
		`{"bestOf": 4}`:                  "odd number",
		`{"bestOf": 11}`:                 "below 10",
		`{"bestOf": 3.5}`:                "whole number",
		`{"opponent": ""}`:               "opponent must be",
		`{"bestOf": 3, "endless": true}`: "takes no bestOf",
		`{"rounds": 3}`:                  "unknown option",
	} {
		if _, err := start(options, ""); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: the error is %v, want one with %q", options, err, cause)
		}
	}
}

func TestOnlyThrowsAreValid(t *testing.T) {
	for _, options := range []string{`{}`, `{"opponent": "adaptive"}`} {
		for _, move := range []string{"", "0", "4", "rock", "forfeit", "stop", "1 2"} {
			if valid, err := new(Learner).parse(begin(t, options, ""), "", move); err == nil {
				t.Errorf("%s: %q is taken as %q", options, move, valid.Text)
			}
		}
	}
}

// Rules that are new, as after a reload, must agree with those that have kept
// their opponent through two matches played in turn, whatever the player throws.
func TestAdaptiveThrowDependsOnSeedAndEarlierRoundsAlone(t *testing.T) {
	kept, chance := new(Learner), game.NewChance("player")
	matches := map[string]*Position{}
	for _, seed := range []string{"a", "b", "a", "b"} {
		if matches[seed] == nil {
			matches[seed] = begin(t, `{"endless": true, "opponent": "adaptive"}`, seed)
		}
		for range 20 {
			want, _ := throwAt(t, new(Learner), matches[seed], seed, "1").Latest()
			matches[seed] = throwAt(t, kept, matches[seed], seed, MoveOf(Throws[chance.IntN(len(Throws))]))
			if got, _ := matches[seed].Latest(); got.Computer != want.Computer {
				t.Fatalf("match %s, round %d: the computer throws %d, want %d", seed, matches[seed].Moves(), got.Computer, want.Computer)
			}
		}
	}
}
