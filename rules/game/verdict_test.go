package game_test

import (
	"math"
	"slices"
	"testing"

	"quartet/rules/game"
)

func TestTotals(t *testing.T) {
	for _, test := range []struct {
		name        string
		verdicts    []game.Verdict
		skill, luck float64
	}{
		{"no moves", nil, 0, 0.5},
		{"no chance", []game.Verdict{{Skill: 1}, {Skill: 0.5}}, 0.75, 0.5},
		{"luck that evens out", []game.Verdict{{Luck: 2, Variance: 1}, {Luck: -2, Variance: 5}}, 0, 0.5},
		{"one deviation up", []game.Verdict{{Luck: 4, Variance: 9}, {Luck: 1, Variance: 16}}, 0, 0.8413},
		{"two deviations down", []game.Verdict{{Skill: 1, Luck: -4, Variance: 4}}, 1, 0.0228},
	} {
		skill, luck := game.Totals(test.verdicts)
		if skill != test.skill || !(math.Abs(luck-test.luck) < 1e-4) {
			t.Errorf("%s: skill %v and luck %v, want %v and %v", test.name, skill, luck, test.skill, test.luck)
		}
	}
}

func TestPerfectPlayHasASkillOfExactlyOne(t *testing.T) {
	for moves := 1; moves <= 100; moves++ {
		if skill, _ := game.Totals(slices.Repeat([]game.Verdict{{Skill: 1}}, moves)); skill != 1 {
			t.Errorf("%d best moves have skill %v", moves, skill)
		}
	}
}
