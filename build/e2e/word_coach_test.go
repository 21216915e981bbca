package e2e

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/build/drive"
)

func TestWordHintShowsInTheRow(t *testing.T) {
	p := drive.Open(t, "/word")
	p.Click("#hint")
	p.WaitFor(`[data-look="ghost"]`)
	p.WaitText("#caption", "Try "+strings.Join(p.Texts(`[data-look="ghost"]`), "")+":")
	p.WaitText(".top-title", "Assisted")
	wordWantAxe(t, p)

	wordStart(p, `{seed: 1, lang: "sv", length: 6, rule: "strict"}`)
	p.Do(`while ((await quartet.word.move((await quartet.word.hint()).move)).status === "playing");`)
	wordWant(t, "the coach's game", wordNow(p).Status, "won")
}

func TestWordReview(t *testing.T) {
	p := drive.Open(t, "/word")
	wordStart(p, `{answer: "apple"}`)
	wordGuess(p, "fuzzy", "plant", "apple")
	p.Click("#review")
	p.WaitText("#word-overview", "APPLE")
	overview := p.Texts("#word-overview tbody tr:first-child > *")
	before, after, best := overview[1], overview[2], overview[3]
	wordWant(t, "answers before the second guess", p.Text("#word-overview tr:nth-child(2) td"), after)
	wordWantAxe(t, p)

	p.Click("#replay-first")
	p.WaitText(`#verdict:is([data-grade="mistake"], [data-grade="blunder"])`, best+" was")
	wordWant(t, "the guess played", strings.Join(p.Texts(`[data-kind="played"] .word-tile`), ""), "FUZZY")
	wordWant(t, "the better guess", strings.Join(p.Texts(`[data-kind="coach"] .word-tile`), ""), best)
	wordWant(t, "the margin", p.Text(`[data-kind="played"] .word-margin`), after)
	wordWant(t, "the guesses compared", strings.Join(p.Texts("#word-comparison tbody th"), " "), "FUZZY "+best)
	p.WaitText("#word-before", before+" answers before")
	p.Click("#word-after summary")
	left := strings.Fields(p.Text("#word-after .word-list"))
	if strconv.Itoa(len(left)) != after || !slices.Contains(left, "APPLE") {
		t.Errorf("%s answers are left, APPLE among them, but the list is %v", after, left)
	}
	wordWantAxe(t, p)
}

// BenchmarkWordHint times each hint of a game, as a player meets it: every game
// has another list, so its first hint includes the worker's fetching and reading that.
func BenchmarkWordHint(b *testing.B) {
	p := drive.Open(b, "/word")
	p.WaitCached()
	p.Do(`await quartet.word.hint()`) // the worker has started
	var millis []float64
	for game := 0; b.Loop(); game++ {
		millis = append(millis, drive.Eval[[]float64](p, `(async () => {
			const times = [];
			for (let s = await quartet.word.start($1); s.status === "playing"; ) {
				const began = performance.now();
				const hint = await quartet.word.hint();
				times.push(performance.now() - began);
				s = await quartet.word.move(hint.move);
			}
			return times;
		})()`, wordMode(game))...)
	}
	wordReport(b, millis)
}

// BenchmarkWordList times the start of a game whose list the page has not read
// yet. A game with a given answer, which needs no list, lays out the board first.
func BenchmarkWordList(b *testing.B) {
	p := drive.Open(b, "/word")
	p.WaitCached()
	var millis []float64
	for game := 0; b.Loop(); game++ {
		mode := wordMode(game)
		p.Do(`await quartet.word.start({...$1, answer: "a".repeat($1.length)})`, mode)
		if game%wordLists == 0 {
			p.Reload()
			p.Do(`await quartet.word.hint()`) // the worker has started
		}
		p.WaitStill()
		millis = append(millis, drive.Eval[float64](p, `(async () => {
			const began = performance.now();
			await quartet.word.start($1);
			return performance.now() - began;
		})()`, mode))
	}
	wordReport(b, millis)
}

const wordLists = 25

// wordMode goes through the languages, the lengths and the rules.
func wordMode(n int) map[string]any {
	return map[string]any{
		"lang": []string{"en", "is", "sv", "it", "fr"}[n%5], "length": 4 + n/5%5, "rule": []string{"normal", "hard", "strict"}[n%3],
	}
}

func wordReport(b *testing.B, millis []float64) {
	slices.Sort(millis)
	b.ReportMetric(float64(len(millis)), "samples")
	b.ReportMetric(millis[len(millis)/2], "median-ms")
	b.ReportMetric(millis[len(millis)*95/100], "p95-ms")
	b.ReportMetric(millis[len(millis)-1], "max-ms")
}
