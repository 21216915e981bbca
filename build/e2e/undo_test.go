package e2e

import (
	"testing"

	"quartet/build/drive"
)

func TestUndoKeys(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	for _, c := range []struct {
		name, game, start, move string
		undone                  int // the moves left after an undo
	}{
		{"2048", "twenty48", `{grid: [[0, 0, 2], [0, 0, 0], [0, 0, 0]]}`, "left", 0},
		{"Minesweeper", "mines", `{mode: "classic", layout: [".*.", "...", "*.."]}`, "open 0 0", 0},
		{"Campo Minato", "mines", `{mode: "campo", level: 1, seed: 1}`, "open 0 0", 1},
	} {
		game := "quartet." + c.game
		press := func(key string, want int) {
			t.Helper()
			p.Press(key)
			if got := drive.Eval[int](p, "(await "+game+".state()).moves"); got != want {
				t.Errorf("%s has %d moves after %s, want %d", c.name, got, key, want)
			}
		}
		p.Do("await "+game+".start("+c.start+"); await "+game+".move($1)", c.move)
		press("z", 1)
		for _, keys := range [][2]string{{"Control+z", "Control+y"}, {"Meta+z", "Meta+Shift+Z"}, {"Control+Z", "Control+Shift+Z"}} {
			press(keys[0], c.undone)
			press(keys[1], 1)
		}
		p.Click("#menu")
		p.WaitFor("dialog[open]")
		press("Control+z", 1)
		p.Press("Escape")
		p.WaitGone("dialog[open]")
	}
}
