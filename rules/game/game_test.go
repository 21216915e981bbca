package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"quartet/rules/game"
)

// A countdown is the smallest of games: any move takes one off, until none is left.
type countdown int

func (c countdown) Play(string) (countdown, error) {
	if c == 0 {
		return -1, game.ErrOver
	}
	return c - 1, nil
}

func TestReplay(t *testing.T) {
	for _, test := range []struct {
		start, want countdown
		moves       int
		err         string
	}{
		{start: 3, moves: 0, want: 3},
		{start: 3, moves: 2, want: 1},
		{start: 3, moves: 5, want: 0, err: "move 4: the game is over"},
		{start: 0, moves: 1, want: 0, err: "the game is over"},
	} {
		got, err := game.Replay(test.start, make([]string, test.moves)...)
		if got != test.want {
			t.Errorf("%d moves from %d give %d, want %d", test.moves, test.start, got, test.want)
		}
		if test.err == "" && err != nil || test.err != "" && (!errors.Is(err, game.ErrOver) || err.Error() != test.err) {
			t.Errorf("%d moves from %d give the error %v, want %q", test.moves, test.start, err, test.err)
		}
	}
}

func ExampleRecord() {
	text, _ := json.Marshal(game.Record{
		Game:  "twenty48",
		Setup: json.RawMessage(`{"size":4}`),
		Seed:  "quartet",
		Moves: []string{"left", "down"},
	})
	fmt.Println(string(text))
	// Output: {"game":"twenty48","setup":{"size":4},"seed":"quartet","moves":["left","down"]}
}
