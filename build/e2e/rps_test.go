package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"quartet/build/drive"
)

type rpsRound struct{ Player, Computer, Result int }

type rpsState struct {
	Status, Opponent                string
	Moves, BestOf, Player, Computer int
	Rounds                          []rpsRound
}

// rpsAfter waits until so many moves are played, and returns the state.
func rpsAfter(p *drive.Page, moves int) rpsState {
	p.Wait(`(await quartet.rps.state()).moves === $1`, moves)
	return drive.Eval[rpsState](p, `quartet.rps.state()`)
}

// rpsStart starts a match against chance, and returns the keys that give its rounds these results.
func rpsStart(p *drive.Page, options map[string]any, results ...int) (keys []string) {
	p.Do(`await quartet.rps.start({endless: true, seed: "known"});
		await Promise.all($1.map(() => quartet.rps.move("1")))`, results)
	for i, round := range rpsAfter(p, len(results)).Rounds {
		keys = append(keys, fmt.Sprint((round.Computer+2-results[i])%3+1))
	}
	p.Do(`await quartet.rps.start({...$1, seed: "known"})`, options)
	return keys
}

func rpsWantTally(p *drive.Page, want string) {
	p.Wait(`[...document.querySelectorAll(".stage-status dd")].map((e) => e.textContent).join(" ") === $1`, want)
}

func TestRPSMatchByKeys(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/rps")
	keys := rpsStart(p, map[string]any{"bestOf": 3}, 1, 0, -1, 1)
	p.Press("4", "a", "Control+1")
	p.Do(`dispatchEvent(new KeyboardEvent("keydown", {key: "1", repeat: true}))`)
	p.Press(keys[:3]...)
	if s := rpsAfter(p, 3); s.Player != 1 || s.Computer != 1 || s.Status != "playing" {
		t.Fatalf("after a win, a draw and a loss the state is %+v", s)
	}
	if pips, lit, rounds := p.Count("[data-pip]"), p.Count(`[data-pip]:not([data-pip="empty"])`), p.Count("#rounds li"); pips != 4 || lit != 2 || rounds != 3 {
		t.Errorf("the page shows %d pips, %d of them lit, and %d rounds", pips, lit, rounds)
	}

	p.Press(keys[3], "1", "Enter", " ")
	p.Click("#throw-rock")
	p.WaitText("#caption", "You won the match 2–1!")
	if s := rpsAfter(p, 4); s.Status != "won" {
		t.Errorf("after stray input the state is %+v", s)
	}
	rpsWantTally(p, "1 1 0")
	p.Click("#new-game")
	rpsAfter(p, 0)
	p.Reload()
	rpsWantTally(p, "1 1 0")
}

func TestRPSButtonsByMouseAndTouch(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/rps", drive.Phone)
	p.Select("#length", "9")
	p.Wait(`(await quartet.rps.state()).bestOf === 9`)
	p.Click("#throw-scissors")
	p.Tap("#throw-paper")
	p.Tap("#throw-rock")
	for i, round := range rpsAfter(p, 3).Rounds {
		// Each throw beats the next, and the last beats the first.
		if want := []int{0, 1, -1}[(round.Computer-round.Player+3)%3]; round.Player != i+1 || round.Result != want {
			t.Errorf("round %d is %+v", i+1, round)
		}
	}
}

func TestRPSByKeyboardAndAccessibilityTreeAlone(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/rps")
	drive.Until(t, "the focus reaches Rock", func() bool {
		p.Press("Tab")
		focused := p.Tree().Focused()
		return focused != nil && focused.Role == "button" && focused.Name == "Rock"
	})
	for round := 1; !strings.Contains(p.Tree().Text(), "won the match"); round++ {
		p.Press("Enter")
		drive.Until(t, "the round is told", func() bool {
			return strings.Contains(p.Tree().Text(), fmt.Sprintf("Round %d: You threw rock. The computer threw", round))
		})
	}
	live := p.Tree().Filter(func(n *drive.Node) bool {
		return n.States["live"] == "polite" && strings.Contains(n.Text(), "won the match")
	})
	if len(live) != 1 || !strings.HasPrefix(live[0].Text(), "You threw rock.") {
		t.Errorf("the result is announced by %v", live)
	}
}

func TestRPSEndlessMatch(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/rps")
	keys := rpsStart(p, map[string]any{"endless": true}, 0, 1, 1, 1, 1, 1, 1)
	p.Press(keys[0])
	p.Click("#stop")
	p.WaitText("#caption", "The score is level")
	p.Press(keys[1:]...)
	rpsAfter(p, len(keys))
	p.Click("#stop")
	p.WaitText("#caption", "You won the match 6–0!")
	rpsWantTally(p, "0 0 0")
}

func TestRPSAdaptiveOpponent(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/rps")
	p.Select("#length", "0")
	p.Select("#opponent", "adaptive")
	p.Wait(`quartet.rps.state().then((s) => s.bestOf === null && s.opponent === "adaptive")`)
	p.Focus("#opponent")
	p.Press("3")
	rpsAfter(p, 1)

	p.Do(`await quartet.rps.start({endless: true, opponent: "adaptive", seed: 1})`)
	p.Type(strings.Repeat("3", 20))
	straight := rpsAfter(p, 20)
	if straight.Computer <= straight.Player {
		t.Errorf("twenty rocks end %d–%d", straight.Player, straight.Computer)
	}
	p.Do(`await quartet.rps.start({endless: true, opponent: "adaptive", seed: 1})`)
	p.Type(strings.Repeat("3", 10))
	rpsAfter(p, 10)
	p.Reload()
	p.Type(strings.Repeat("3", 10))
	if reloaded := rpsAfter(p, 20); !slices.Equal(reloaded.Rounds, straight.Rounds) {
		t.Errorf("with a reload the rounds are %v, without one %v", reloaded.Rounds, straight.Rounds)
	}

	for _, step := range []string{"latest throws", "What beats that?", "Throw scissors"} {
		p.Click("#hint")
		p.WaitText("#caption", step)
	}
	p.Click(`[data-mark="advised"]`)
	if round := rpsAfter(p, 21).Rounds[20]; round.Result != 1 {
		t.Errorf("the hint gives the round %+v", round)
	}
}

func TestRPSHintAgainstChanceKnowsNothing(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/rps")
	hints := drive.Eval[[]string](p, `(async () => {
		const hints = new Set();
		for (let seed = 0; seed < 8; seed++) {
			await quartet.rps.start({seed});
			hints.add(JSON.stringify(await quartet.rps.hint()));
		}
		return [...hints];
	})()`)
	if len(hints) != 1 || !strings.Contains(hints[0], "any throw is as good") || p.Count(`[data-mark="advised"]`) != 0 {
		t.Errorf("eight seeds give the hints %q", hints)
	}
}

func TestRPSReview(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/rps")
	review := func(rounds int) {
		p.Do(`await quartet.rps.start({endless: true, opponent: "adaptive", seed: 1});
			await Promise.all(Array.from({length: $1}, () => quartet.rps.move("3")));
			await quartet.rps.move("stop")`, rounds)
		p.Click("#review")
	}
	review(40)
	p.WaitText("#diagnosis", "100% of the time")
	p.WaitText("#finding", "of your throws coming")
	p.Press("ArrowRight")
	p.WaitText("#habits caption", "100% of the time")
	p.WaitText("#verdict", "Blunder")
	p.WaitText(`[data-mark="played"]`, "Rock")
	p.WaitText(`[data-mark="advised"]`, "Better")

	p.Press(rpsStart(p, map[string]any{"bestOf": 3}, 1, 1)...)
	p.Click("#review")
	p.Click("#finding-next")
	p.WaitText("#finding", "too few")
}

func TestRPSNothingShiftsOrScrolls(t *testing.T) {
	t.Parallel()
	const boxes = `JSON.stringify([".rps-arena", ".rps-throws", "#rounds"].map((s) => document.querySelector(s).getBoundingClientRect()))`
	for name, screen := range map[string]drive.Option{
		"phone": drive.Phone, "narrow": drive.Viewport(320, 568), "sideways": drive.Viewport(667, 375), "desktop": drive.Desktop,
	} {
		t.Run(name, func(t *testing.T) {
			p := drive.Serve(t).NewPage(screen)
			started := make(chan struct{})
			p.Server.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
				if strings.HasSuffix(r.URL.Path, ".wasm") {
					select {
					case <-started:
					case <-r.Context().Done():
					}
				}
				return false
			})
			p.Visit("/rps")
			p.Wait(`document.readyState !== "loading" && document.querySelector("#rounds")`)
			before := drive.Eval[string](p, boxes) // of the prerendered page
			close(started)
			p.WaitReady()
			keys := rpsStart(p, map[string]any{"bestOf": 1}, 0, 0, 0, 0, 0, 0, -1)
			p.Press(keys[:6]...)
			p.Wait(`(await quartet.rps.state()).moves === 6`)
			p.WaitStill()
			if after := drive.Eval[string](p, boxes); after != before {
				t.Errorf("the board moves from %s to %s", before, after)
			}
			p.Press(keys[6]) // the board then gives the result its room
			p.WaitText("#caption", "won the match")
			p.WaitStill()
			if drive.Eval[bool](p, `document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth`) {
				t.Error("the page scrolls")
			}
		})
	}
}
