package e2e

import (
	"testing"

	"quartet/build/drive"
)

func pasteElsewhere(p *drive.Page, lang, text string) {
	p.Do(`await quartet.word.start({lang: $1, seed: 1})`, lang)
	clickInMenu(p, "#elsewhere")
	p.Wait(`document.activeElement.id === "elsewhere-guesses"`)
	p.Do(`document.execCommand("insertText", false, $1)`, text)
	p.Tap("#elsewhere-review")
}

func TestAPastedGameIsMendedByTapsAndReviewed(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", drive.Device(360, 640, 2, true))
	pasteElsewhere(p, "sv", "Wordle 1,234 4/6*\n\n⬜⬜🟩🟩⬜ ||crnae||\n⬜⬜⬜⬜🟩 ||moist||\n⬜🟩⬜⬜⬜ ||blood||\n🟩🟩🟩🟩🟩")

	p.WaitText("#elsewhere-refusal", "English")
	p.Tap("#elsewhere-reply-0")
	p.WaitText("#elsewhere-refusal", "CRNAE")
	p.Wait(`document.getElementById("elsewhere-lang").value === "en" && document.activeElement.textContent === "CRANE"`)
	p.WaitStill()
	if faults := p.Axe(); len(faults) > 0 {
		t.Errorf("axe finds %q", faults)
	}
	p.Tap("#elsewhere-reply-0")

	p.WaitText("#elsewhere-answer-refusal", "The answer is missing")
	p.Wait(`document.activeElement.id === "elsewhere-answer" && document.getElementById("elsewhere-guesses").value.includes("||CRANE||")`)
	p.Type("plamt")
	p.WaitGone("#elsewhere-reply-0")
	p.Press("Enter")
	p.WaitText("#elsewhere-answer-refusal", "PLAMT")
	p.Tap("#elsewhere-reply-0")
	p.WaitText("body", "Played elsewhere")
	p.WaitText("body", "PLANT")
}
