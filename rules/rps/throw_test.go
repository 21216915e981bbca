package rps_test

import (
	"strings"
	"testing"

	"quartet/rules/rps"
)

func TestParseThrow(t *testing.T) {
	for text, want := range map[string]rps.Throw{"1": rps.Scissors, "2": rps.Paper, "3": rps.Rock, "  2\t": rps.Paper} {
		if got, err := rps.ParseThrow(text); got != want || err != nil {
			t.Errorf("ParseThrow(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "4", "-1", "1.0", "1abc", "1 2", "rock"} {
		if got, err := rps.ParseThrow(text); got != rps.Forfeit || err == nil || !strings.Contains(err.Error(), "not a throw") {
			t.Errorf("ParseThrow(%q) = %d, %v; want a forfeit and an error", text, got, err)
		}
	}
}

func TestEveryRound(t *testing.T) {
	results := [4][4]int{
		// against: a forfeit, scissors, paper, rock
		rps.Forfeit:  {0, -1, -1, -1},
		rps.Scissors: {1, 0, 1, -1},
		rps.Paper:    {1, -1, 0, 1},
		rps.Rock:     {1, 1, -1, 0},
	}
	for player := range rps.Rock + 1 {
		for computer := range rps.Rock + 1 {
			round, want := rps.Round{Player: player, Computer: computer}, results[player][computer]
			if round.Result() != want || player.Beats(computer) != (want == 1) {
				t.Errorf("%+v: result %d and Beats %t, want result %d", round, round.Result(), player.Beats(computer), want)
			}
		}
		if !player.Counter().Beats(player) {
			t.Errorf("%d is not beaten by its counter, %d", player, player.Counter())
		}
	}
}
