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
		wordWant(t, "the marked keys", p.Count(`#keyboard [data-marked="true"]`), 5)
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
	p.WaitText("#finding", "FUZZY spends more than one tile on Z")
	letters := func(selector string) string { return strings.Join(p.Texts(selector), "") }
	wordWant(t, "the guess played", letters(`[data-kind="played"] .word-tile`), "FUZZY")
	wordWant(t, "its marked tiles", letters(`[data-kind="played"] [data-marked="true"]`), "ZZ")
	wordWant(t, "the end of the coach's game", letters(`#word-coach [role="row"]:last-child .word-tile`), "APPLE")
	better, left := letters(`[data-kind="coach"] .word-tile`), p.Text(`[data-kind="played"] .word-margin`)
	p.WaitText("#finding", better+" tests")
	wordWantAxe(t, p)

	p.Click("#review-moves")
	p.WaitText("#word-better h3", better)
	p.WaitText(`#word-played [data-came="true"]`, left+" · your row")
	wordWantAxe(t, p)
}

func TestWordTrapKeepsItsWordsAfterARefusal(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word?drill=trap&mode=en&seed=1&show=1")
	p.WaitText("#caption", "tells them apart")
	task := p.Text("#caption")
	p.Type("zzzzz")
	p.Press("Enter")
	p.WaitText("#caption", "ZZZZZ")
	p.Press("Backspace")
	p.WaitText("#caption", task)
}
