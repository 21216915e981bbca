package e2e

import (
	"slices"
	"strings"
	"testing"

	"quartet/build/drive"
)

// rpsLogged runs statements, and returns the next count entries of the console as "level: text".
func rpsLogged(t *testing.T, p *drive.Page, statements string, count int) (lines []string) {
	t.Helper()
	p.Console()
	p.Do(statements)
	drive.Until(t, "the console has its lines", func() bool {
		for _, message := range p.Console() {
			lines = append(lines, message.Level+": "+message.Text)
		}
		return len(lines) >= count
	})
	return lines
}

func rpsWantGames(t *testing.T, p *drive.Page, call string, want ...string) {
	t.Helper()
	if got := rpsLogged(t, p, call, len(want)); strings.Join(got, "\n") != "log: "+strings.Join(want, "\nlog: ") {
		t.Errorf("%s logs %q, want %q", call, got, want)
	}
}

func TestRPSPlayAndThePageShareOneTally(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	rpsWantGames(t, p, `games()`, "Þú hefur spilað 0 leiki")

	p.Answer(drive.Enter(" 3 "), drive.Enter("4"), drive.Enter(""), drive.OK, drive.Enter("1"), drive.Enter("x"), drive.Cancel)
	if !drive.Eval[bool](p, `play() === undefined`) {
		t.Error("play() returns something")
	}
	var kinds []string
	dialogs := p.Dialogs()
	for _, dialog := range dialogs {
		kinds = append(kinds, dialog.Kind)
	}
	if got := strings.Join(kinds, " "); got != "prompt prompt alert prompt alert alert confirm prompt prompt alert alert confirm" {
		t.Fatalf("the dialogs are %s", got)
	}
	if dialogs[1].Message != "Veldu 1 (skæri), 2 (blað) eða 3 (steinn)." || dialogs[5].Message != "Tölvan vann leikinn 2–0." {
		t.Errorf("the dialogs say %q", dialogs)
	}

	p.Press(rpsStart(p, map[string]any{"bestOf": 1}, 1)...)
	rpsWantTally(p, "3 1 2")
	scripted := rpsStart(p, map[string]any{"bestOf": 1}, 1)
	p.Do(`await quartet.rps.move($1)`, scripted[0])

	p.Open("/stats")
	rpsWantGames(t, p, `games()`, "Þú hefur spilað 3 leiki.", "Þú hefur unnið 1, eða 33.33% af heild.", "Þú hefur tapað 2, eða 66.67% af heild.")
	rpsWantGames(t, p, `games("en")`, "You have played 3 matches.", "You have won 1, or 33.33% of the total.", "You have lost 2, or 66.67% of the total.")
}

func TestRPSPlayRefusesWithOneError(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	p.AllowErrors("er ógilt", "language")
	for _, entry := range []string{"2", "11", "0", "-1", "3.5", "3abc", ""} {
		p.Answer(drive.Enter(entry))
		if got := rpsLogged(t, p, `play()`, 1); len(got) != 1 || !strings.HasPrefix(got[0], "error: Gildið „"+entry+"“ er ógilt") {
			t.Errorf("best of %q logs %q", entry, got)
		}
	}
	for _, call := range []string{`play("de")`, `games("de")`, `games(7)`} {
		if got := rpsLogged(t, p, call, 1); len(got) != 1 || !strings.HasPrefix(got[0], "error: ") {
			t.Errorf("%s logs %q", call, got)
		}
	}
}

func TestRPSPlayLeavesThePagesMatchAlone(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/rps")
	p.Press("1")
	before := rpsAfter(p, 1)

	p.Answer(drive.Cancel, drive.Enter("3"), drive.Enter("1"), drive.Cancel)
	rpsWantGames(t, p, `play(); play("en"); games()`, "Þú hefur spilað 0 leiki")
	if dialogs := p.Dialogs(); len(dialogs) != 5 || !strings.HasPrefix(dialogs[3].Message, "You threw scissors. The computer threw") {
		t.Errorf("the dialogs are %q", dialogs)
	}

	// A script's own dialogs are used, and the match is over when play() returns.
	if !drive.Eval[bool](p, `(() => {
		let asked = false;
		Object.assign(window, {prompt: () => 1, alert() {}, confirm() { asked = true }});
		play();
		return asked;
	})()`) {
		t.Error("play() returns before its last dialog")
	}
	p.Wait(`document.querySelector(".stage-status dd").textContent === "1"`)
	if after := rpsAfter(p, 1); !slices.Equal(after.Rounds, before.Rounds) {
		t.Errorf("the page's match goes from %+v to %+v", before, after)
	}
}
