package coach_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/console"
	"quartet/app/shell"
)

func TestASureHintWinsWhateverTheSeed(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/rps")
	for seed := range 3 {
		tab.Await("rps.start", fmt.Sprintf(`{"endless": true, "opponent": "adaptive", "seed": %d}`, seed))
		sure := 0
		for round := range 40 {
			hint, move := apptest.Decode[struct{ Move, Reason string }](tab, "rps.hint"), "3"
			follow := round%4 == 3 && strings.HasPrefix(hint.Reason, "Throw")
			if follow {
				sure, move = sure+1, hint.Move
			}
			rounds := apptest.Decode[struct{ Rounds []struct{ Result int } }](tab, "rps.move", move).Rounds
			if follow && rounds[round].Result != 1 {
				t.Errorf("seed %d: the hint %q does not win round %d", seed, hint.Reason, round)
			}
		}
		if sure == 0 {
			t.Errorf("seed %d: no hint is sure in 40 rounds of mostly rock", seed)
		}
	}
}

func TestAHintComesInSteps(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/rps")
	tab.Await("rps.start", `{"endless": true, "opponent": "adaptive", "seed": 1}`)
	next := func(s shell.Entry) { s.NextHint() }
	tab.Play("rps", slices.Repeat([]string{"3"}, 10)...).Do("rps", next).Shows("Look at your latest throws")
	tab.Do("rps", next).Shows("They lead it to “Paper”").Lacks("Throw scissors")
	tab.Do("rps", next).Shows("Throw scissors")
}

func TestNoHintIsOfferedAgainstChance(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/rps").Lacks("Hint")
	tab.Await("rps.hint")
	tab.Lacks("Assisted")
}

func TestALossToAHabitIsBlamedOnIt(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/rps")
	tab.Await("rps.start", `{"endless": true, "opponent": "adaptive", "seed": 1}`)
	tab.Play("rps", append(slices.Repeat([]string{"3"}, 40), "stop")...)
	r := apptest.Decode[console.Review](tab, "review", tab.Await("rps.link"))
	if len(r.Moves) != 40 || !strings.Contains(r.Summary[0], "you throw rock 100% of the time") || *r.Skill > 15 || *r.Luck < 35 || *r.Luck > 65 {
		t.Errorf("%d moves, skill %d, luck %d: %q", len(r.Moves), *r.Skill, *r.Luck, r.Summary)
	}
	tab.Visit("/rps?review=" + d.Results("rps")[0].ID).Shows("of your throws coming").Shows("The rounds before")
}

func TestAMatchAgainstChanceHasNoSkill(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/")
	r := apptest.Decode[console.Review](tab, "review", `{"game": "rps", "setup": {"bestOf": 9}, "seed": "a", "moves": ["1", "2", "3"]}`)
	if r.Skill != nil || r.Moves[0].Grade != nil || !strings.Contains(r.Summary[0], "chance alone") {
		t.Errorf("%+v", r)
	}
}

func TestAHintWithNothingToTellIsFree(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/rps")
	tab.Await("rps.start", `{"endless": true, "opponent": "adaptive", "seed": 1}`)
	next := func(s shell.Entry) { s.NextHint() }
	tab.Do("rps", next).Shows("any throw is as good as another").Lacks("Assisted")
	tab.Play("rps", slices.Repeat([]string{"3"}, 10)...).Do("rps", next).Shows("Assisted")
}
