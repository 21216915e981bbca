package e2e

import (
	"strings"
	"testing"

	"quartet/build/drive"
)

func TestBotsOfHelpPlayAndFaultyOnesAreNamed(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	p.Console()
	p.Do(`await quartet.help()`)
	var played []string
	for example := range strings.SplitSeq(p.Console()[0].Text, "\n\n") {
		if !strings.Contains(example, "await quartet.run(") {
			continue
		}
		p.Do(strings.Replace(example, "await quartet.run(", "window.run = await quartet.run(", 1))
		if !drive.Eval[bool](p, `run.results.length === run.games && run.results.every((game) => game.moves > 0 && game.status !== "playing")`) {
			t.Errorf("this example did not finish its games:\n%s", example)
		}
		played = append(played, drive.Eval[string](p, `run.results[0].record.game`))
	}
	if games := drive.Eval[[]string](p, `Object.keys(quartet).filter((name) => quartet[name].start)`); len(played) != len(games) {
		t.Errorf("there are bots for %v, but the games are %v", played, games)
	}

	for player, cause := range map[string]string{
		`"left"`:                              "expected a function",
		`1n`:                                  "expected a function",
		`() => {}`:                            "game 1, move 1: the player gave no move",
		`() => ["left"]`:                      `the player gave ["left"]`,
		`() => 1n`:                            "BigInt",
		`() => { throw "lost for words" }`:    "lost for words",
		`() => { throw Object.create(null) }`: "the player failed",
		`async (state) => state.board.flat()`: "the player failed: TypeError",
	} {
		if got := p.Rejects(`quartet.run("twenty48", {}, ` + player + `)`); !strings.Contains(got, cause) {
			t.Errorf("the player %s: got %q, want %q", player, got, cause)
		}
	}

	// This bot plays until a timer has fired, which it never would in a page that did not answer.
	p.Do(`let turn = 0, fired = false;
		await quartet.run("twenty48", {size: 6}, () => {
			if (turn === 0) setTimeout(() => { fired = true; });
			if (fired) throw new Error("the timer fired");
			return ["left", "down", "right", "up"][turn++ % 4];
		}, {games: 100}).catch((error) => { window.stopped = error.message; })`)
	if got := drive.Eval[string](p, `window.stopped`); !strings.Contains(got, "the timer fired") {
		t.Errorf("the long run ended with %q", got)
	}
}
