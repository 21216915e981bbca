package main

import (
	"fmt"
	"testing"
)

func TestTheLadderStaysInOrder(t *testing.T) {
	const games = 60
	var skills []float64
	for rung, m := range ladder {
		mean := 0.0
		for i := range games {
			_, skill, err := m.play(level{"intermediate", 16, 16, 40}, fmt.Sprint("ladder ", i))
			if err != nil {
				t.Fatal(err)
			}
			mean += 100 * skill / games
		}
		if rung > 0 && mean <= skills[rung-1] {
			t.Errorf("%s has the skill %.0f, after %.0f", m.name, mean, skills)
		}
		skills = append(skills, mean)
	}
	if skills[0] > 10 || skills[len(skills)-1] < 99 {
		t.Errorf("the scale runs through %.0f", skills)
	}
}
