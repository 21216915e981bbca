package engine

import (
	"fmt"
	"testing"

	"quartet/rules/game"
)

func TestCostsShareWhatTheSkillFallsShortOf(t *testing.T) {
	note := func(grade game.Grade, skill float64) *Note[int] {
		return &Note[int]{Verdict: game.Verdict{Grade: grade, Skill: skill}}
	}
	for _, c := range []struct {
		notes []*Note[int]
		skill float64
		want  string
	}{
		{[]*Note[int]{note(game.Best, 1), note(game.Good, 0.75), note(game.Blunder, 0.25)}, 0.6, "[0.0 10.0 30.0]"},
		{[]*Note[int]{nil, note("", 0), note(game.Mistake, 0.5)}, 0.8, "[0.0 0.0 20.0]"},
		{[]*Note[int]{note(game.Best, 1)}, 1, "[0.0]"},
	} {
		if got := fmt.Sprintf("%.1f", Costs(c.notes, c.skill)); got != c.want {
			t.Errorf("at the skill %v the costs are %s, want %s", c.skill, got, c.want)
		}
	}
}
