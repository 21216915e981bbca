package e2e

import (
	"cmp"
	"os"
	"slices"
	"testing"

	"quartet/build/drive"
	"quartet/rules/game"
)

// featureAddresses loses a game of each kind, and returns the addresses of its challenge,
// review and retry, with those of the other screens that are no page of their own.
func featureAddresses(p *drive.Page) []string {
	addresses := []string{"/word?daily", "/mines?daily", "/mines?mode=classic", "/mines?drill=1-2-1", "/stats?game=mines"}
	for _, l := range clearLosses {
		l.lose(p)
		addresses = append(addresses, drive.Eval[string](p, `(await quartet[$1].share()).split(location.origin).pop()`, l.game))
		for _, step := range [][2]string{{"#review", "#try-it"}, {"#try-it", "#show-answer"}} {
			p.Click(step[0])
			p.WaitFor(step[1])
			addresses = append(addresses, drive.Eval[string](p, `location.pathname + location.search`))
		}
	}
	return addresses
}

// TestMonkey sends random keys, clicks and console calls to every screen. Any
// exception or console error fails it, and so does a game that stops answering.
// $QUARTET_MONKEY gives it another seed.
func TestMonkey(t *testing.T) {
	t.Parallel()
	const stepsPerPage = 30
	var (
		chance = game.NewChance(cmp.Or(os.Getenv("QUARTET_MONKEY"), "monkey"))
		keys   = []string{"ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "Enter", " ", "Escape", "Tab", "Backspace", "Home", "End", "1", "2", "3", "a", "e", "f", "s", "å", "Shift+Tab"}
		values = []string{
			``, `undefined`, `null`, `NaN`, `-1`, `1e99`, `2.5`, `7n`, `Symbol()`, `window`, `() => {}`, `""`, `"<img src=x>"`, `"\ud800"`, `"x".repeat(1e5)`,
			`"left"`, `"1"`, `"stop"`, `"crane"`, `"open 0 0"`, `"chord 99 -1"`, `"flag 1 1"`, `[]`, `[[]]`, `[1, 2, 3]`, `["..", ".1"]`, `[[2, 2], [2]]`, `[null]`,
			`{}`, `{seed: {}}`, `{daily: true}`, `{size: 3}`, `{size: 1e9}`, `{grid: []}`, `{bestOf: 2}`, `{endless: true, opponent: "adaptive"}`, `{length: 99}`,
			`{lang: "is", length: 8, rule: "strict"}`, `{answer: "<b>x</b>"}`, `{mode: "classic", width: 2, height: 1, mines: 1}`, `{mode: "classic", layout: [""]}`,
			`{mode: "classic", width: -5, height: -5, mines: 3}`, `{mode: "campo", level: 3}`, `{get ms() { throw new Error("no") }}`,
		}
	)
	pick := func(from []string) string { return from[chance.IntN(len(from))] }

	// The monkey stays in the tab: no other windows, files or share sheets.
	p := drive.Open(t, "/", drive.Phone, drive.InitScript(`addEventListener("click", (e) => {
		if (e.target.closest?.("[target], [type=file], select")) e.preventDefault();
	}, true);
	for (const type of ["mousedown", "keydown"]) addEventListener(type, (e) => e.target.matches?.("select") && e.preventDefault(), true);
	HTMLAnchorElement.prototype.click = () => {};`))
	calls := drive.Eval[[]string](p, `["rps", "word", "mines", "twenty48"].flatMap((game) => Object.keys(quartet[game]).map((name) => "quartet." + game + "." + name))`)

	for _, address := range slices.Concat(pagePaths, featureAddresses(p)) {
		for step := range stepsPerPage {
			if step%10 == 0 {
				p.Do(`goappNav($1)`, address)
			}
			switch chance.IntN(5) {
			case 0, 1:
				p.Press(pick(keys), pick(keys))
			case 2, 3:
				p.ClickAt(drive.Point{X: float64(chance.IntN(360)), Y: float64(48 + chance.IntN(592))}, drive.Left)
			default:
				for range 3 {
					call := pick(calls) + "(" + cmp.Or(pick(values), "undefined") + ", " + pick(values) + ")"
					fault := drive.Eval[string](p, call+`.then(() => "", (e) => e instanceof Error && !/runtime error|coach failed/.test(e.message) ? "" : String(e))`)
					if fault != "" {
						t.Errorf("%s rejects with %s", call, fault)
					}
				}
			}
		}
	}

	p.Reload()
	for game, move := range map[string]string{"rps": "1", "word": "crane", "mines": "open 0 0"} {
		options := map[string]any{"word": map[string]string{"lang": "en"}}[game]
		if moves := drive.Eval[int](p, `await quartet[$1].start($3), (await quartet[$1].move($2)).moves`, game, move, options); moves != 1 {
			t.Errorf("after the monkey, a move in %s makes %d moves", game, moves)
		}
	}
	if p.Count("#notice p, .boot-notice") > 0 {
		t.Errorf("after the monkey there is a notice: %s", p.Text("#notice p, .boot-notice"))
	}
}
