package coach_test

import (
	"fmt"
	"strings"
	"testing"

	"quartet/app/apptest"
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
