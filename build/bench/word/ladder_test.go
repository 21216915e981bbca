package main

import (
	"slices"
	"testing"

	"quartet/build/bench/stat"
	"quartet/rules/game"
)

func TestSkillRisesFromRandomPlayToTheCoachs(t *testing.T) {
	list, teacher, err := englishCoach("../../../public")
	if err != nil {
		t.Fatal(err)
	}
	chance := game.NewChance("ladder")
	var skills []float64
	for _, m := range []model{ladder[0], ladder[1], ladder[3], ladder[5]} { // a few games cannot tell the closer rungs apart
		r, err := m.measure(teacher, list, 15, &chance)
		if err != nil {
			t.Fatal(err)
		}
		skill, _ := stat.Mean(r.skills)
		skills = append(skills, skill)
	}
	if !slices.IsSorted(skills) || skills[0] > 15 || skills[1] < 30 || skills[3] < 99 {
		t.Errorf("the skills are %.0f", skills)
	}
}
