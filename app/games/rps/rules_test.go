package rps

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/rules/game"
)

func start(options, seed string) (referee.Position, error) {
	setup, _, err := new(rules).Deal(referee.Request{Options: json.RawMessage(options)})
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(setup)
	if err != nil {
		return nil, err
	}
	return new(rules).Begin(data, seed)
}

func begin(t *testing.T, options, seed string) referee.Position {
	t.Helper()
	at, err := start(options, seed)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// throwAt admits a move and plays it, as the referee does.
func throwAt(t *testing.T, r *rules, at referee.Position, seed, move string) referee.Position {
	t.Helper()
	admitted, err := r.Admit(at, seed, move)
	if err == nil {
		at, err = at.Play(admitted.Move)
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

func TestAdmitTakesOnlyThrows(t *testing.T) {
	for _, options := range []string{`{}`, `{"opponent": "adaptive"}`} {
		for _, move := range []string{"", "0", "4", "rock", "forfeit", "stop", "1 2"} {
			if admitted, err := new(rules).Admit(begin(t, options, ""), "", move); err == nil {
				t.Errorf("%s: %q is admitted as %q", options, move, admitted.Move)
			}
		}
	}
}

// Rules that are new, as after a reload, must agree with those that have kept
// their opponent through two matches played in turn, whatever the player throws.
func TestAdaptiveThrowDependsOnSeedAndEarlierRoundsAlone(t *testing.T) {
	kept, chance := new(rules), game.NewChance("player")
	matches := map[string]referee.Position{}
	for _, seed := range []string{"a", "b", "a", "b"} {
		if matches[seed] == nil {
			matches[seed] = begin(t, `{"endless": true, "opponent": "adaptive"}`, seed)
		}
		for range 20 {
			want, _ := latest(gameAt(throwAt(t, new(rules), matches[seed], seed, "1")))
			matches[seed] = throwAt(t, kept, matches[seed], seed, moveOf(throws[chance.IntN(len(throws))]))
			if got, _ := latest(gameAt(matches[seed])); got.Computer != want.Computer {
				t.Fatalf("match %s, round %d: the computer throws %d, want %d", seed, matches[seed].Moves(), got.Computer, want.Computer)
			}
		}
	}
}

// Records from links and from play() hold moves that the page never makes.
func TestEveryMoveOfARecordIsDrawnAndNamed(t *testing.T) {
	at := begin(t, `{"endless": true, "opponent": "adaptive"}`, "")
	for _, c := range [][2]string{{" 1  2 ", "Scissors"}, {"forfeit 3", "No throw"}, {"3 3", "Rock"}, {"2 3", "Paper"}, {" stop", "Finish"}} {
		move, name := c[0], c[1]
		next, err := at.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		var v view
		if got := v.MoveName(move); got != name {
			t.Errorf("%q is named %q, want %q", move, got, name)
		}
		shown := app.HTMLString(v.Picture(stage.Scene{Position: at, Move: move, Next: next})) + v.Narrate(at, move, next) + v.Caption(next, referee.Desk{})
		if strings.Contains(shown, "rps.") {
			t.Errorf("%q shows a key in place of a text: %s", move, shown)
		}
		at = next
	}
	if got, _ := (view{}).Brag(at, referee.Desk{}); got != "🟧⬛⬜🟧\nI beat the computer 2–1." {
		t.Errorf("the result is shared as %q", got)
	}
}
