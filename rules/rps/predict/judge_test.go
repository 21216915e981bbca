package predict

import (
	"testing"

	"quartet/rules/game"
	"quartet/rules/rps"
)

func TestJudge(t *testing.T) {
	chance, o := game.NewChance("judge"), New()
	match(o, alwaysRock, 30, &chance)
	again := rps.Round{Player: rps.Rock, Computer: rps.Paper}

	if v := o.Judge(again, true); v.Grade != game.Blunder || v.Skill > 0.1 || v.Expected != rps.Rock ||
		v.Better == rps.Rock || v.Random || v.Luck != 0 || v.Variance != 0 || v.Outlook > 0.2 {
		t.Errorf("rock again, against the adaptive opponent: %+v", v)
	}
	if v := o.Judge(again, false); v.Grade != game.Best || v.Skill != 1 || !v.Random || v.Luck != -1 || v.Variance != 2./3 {
		t.Errorf("rock again, against chance: %+v", v)
	}
	if v := o.Judge(rps.Round{Player: rps.Scissors, Computer: rps.Paper}, true); v.Grade != game.Best || v.Skill != 1 || v.Better != rps.Scissors {
		t.Errorf("a surprise: %+v", v)
	}
	if v := o.Judge(rps.Round{Player: rps.Forfeit, Computer: rps.Paper}, false); v.Grade != game.Blunder || v.Variance != 0 {
		t.Errorf("a forfeit: %+v", v)
	}
}

func TestRandomPlayIsJudgedSkilful(t *testing.T) {
	chance := game.NewChance("skilful")
	var verdicts []game.Verdict
	faults := 0
	for range 30 {
		o := New()
		for _, round := range match(New(), random, 100, &chance) {
			v := o.Judge(round, true)
			o.Observe(round)
			verdicts = append(verdicts, v.Verdict)
			if v.Grade == game.Mistake || v.Grade == game.Blunder {
				faults++
			}
		}
	}
	if skill, _ := game.Totals(verdicts); skill < 0.95 || faults > len(verdicts)/25 {
		t.Errorf("skill %.3f, with %d faults in %d rounds", skill, faults, len(verdicts))
	}
}
