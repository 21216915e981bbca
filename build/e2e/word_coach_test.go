package e2e

import (
	"strings"
	"testing"

	"quartet/build/drive"
)

func TestWordHintShowsInTheRow(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	for _, step := range []string{"no clue yet", "Worth testing"} {
		p.Click("#hint")
		p.WaitText("#caption", step)
	}
	p.Click("#hint")
	p.WaitFor(`[data-look="ghost"]`)
	p.WaitText("#caption", "Try "+strings.Join(p.Texts(`[data-look="ghost"]`), "")+":")
	p.WaitText(".top-title", "Assisted")
	wordWantAxe(t, p)
	p.Press("Enter")
	p.WaitFor(`[data-look="incorrect"], [data-look="misplaced"], [data-look="correct"]`)

	wordStart(p, `{seed: 1, lang: "sv", length: 6, rule: "strict"}`)
	p.Do(`while ((await quartet.word.move((await quartet.word.hint()).move)).status === "playing");`)
	wordWant(t, "the coach's game", wordNow(p).Status, "won")
}

func TestWordReview(t *testing.T) {
	t.Parallel()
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
	p.WaitText(`#verdict:is([data-grade="mistake"], [data-grade="blunder"])`, best+" leaves")
	wordWant(t, "the guess played", strings.Join(p.Texts(`[data-kind="played"] .word-tile`), ""), "FUZZY")
	wordWant(t, "the better guess", strings.Join(p.Texts(`[data-kind="coach"] .word-tile`), ""), best)
	wordWant(t, "the margin", p.Text(`[data-kind="played"] .word-margin`), after)
	p.WaitText("#word-better h3", best)
	p.WaitText("#word-before", before+" words before")
	p.WaitText(`#word-played [data-came="true"]`, after+" · your row")
	wordWantAxe(t, p)
}
