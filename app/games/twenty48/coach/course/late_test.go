package course

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

func TestALateStartIsAChainWithAStretchToGo(t *testing.T) {
	const seeds = 4
	for _, target := range []int{2048, 4096, 8192, 16384} {
		different := map[twenty48.Grid]bool{}
		for seed := range seeds {
			setup, err := LateStart(target, fmt.Sprint(seed))
			if err != nil {
				t.Fatal(err)
			}
			g, err := twenty48.New(setup, "")
			if err != nil || g.Status() != game.Playing || g.Target() != target {
				t.Fatalf("%+v is %s, with the error %v", setup, g.Status(), err)
			}
			missing := target - sum(g.Grid())
			if top := setup.Grid[0]; top[0] != target/2 || top[1] != target/4 || missing < 256 || missing > stretch {
				t.Errorf("%v is not the last stretch to %d", setup.Grid, target)
			}
			again, _ := LateStart(target, fmt.Sprint(seed))
			if !reflect.DeepEqual(setup, again) {
				t.Errorf("one seed gives %v and %v", setup, again)
			}
			different[g.Grid()] = true
		}
		if len(different) < seeds {
			t.Errorf("%d seeds give %d starts to %d", seeds, len(different), target)
		}
	}
}

func TestALateStartNamesItsTargets(t *testing.T) {
	for _, target := range []int{-1, 0, 1024, 3000, 32768} {
		_, err := LateStart(target, "")
		if err == nil || !strings.Contains(err.Error(), "8192") {
			t.Errorf("%d: %v", target, err)
		}
	}
}
