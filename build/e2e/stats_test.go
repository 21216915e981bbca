package e2e

import (
	"slices"
	"strconv"
	"testing"

	"quartet/build/drive"
)

func TestStatisticsCountUnaidedGames(t *testing.T) {
	p := drive.Open(t, "/stats")
	p.WaitText("#stats", "No game to count")
	winWordUnaided(t, p, "xylem")
	winWordUnaided(t, p, "xylem")
	p.Do(`await quartet.word.start({lang: "en", seed: 1})`)
	guessUnaided(p, "xylem", "risks", "moody", "quaff", "jumpy", "vixen")
	winWordUnaided(t, p, "xylem", "risks")
	p.Do(`await quartet.word.start({lang: "en", answer: "books"}); await quartet.word.move("books")`)

	p.Reload()
	awaitHistory(p, "word", 5)
	for label, value := range map[string]string{
		"Played": "4", "Won": "3", "Win rate": "75%", "Wins in a row": "1", "Most wins in a row": "2", "Best": "2",
	} {
		awaitFigure(p, label, value)
	}
	if got, want := p.Texts(".bars td:has(svg)"), []string{"0", "2", "1"}; !slices.Equal(got[:min(len(got), 3)], want) {
		t.Errorf("the wins by guesses are %v, want %v", got, want)
	}
	p.WaitFor(".trend svg polyline")
	p.WaitText(".trend", "3 games")
	p.WaitText(".history li:first-child", "Assisted")
}

func TestStatisticsKeepModesApart(t *testing.T) {
	p := drive.Open(t, "/2048")
	p.Do(`await quartet.twenty48.start({size: 3, seed: 1})`)
	lose2048Unaided(p)
	score := drive.Eval[int](p, `(await quartet.twenty48.state()).score`)
	p.Click("#undo") // the result stands, and play goes on in an assisted copy
	p.WaitText(".top-title", "Assisted")
	lose2048Unaided(p)
	twenty48Opening.play(p, 2)
	p.Click("#new-game")

	awaitHistory(p, "twenty48", 1)
	awaitFigure(p, "Played", "0")
	p.Select("#stats-mode-twenty48", "3")
	p.Wait(`document.querySelectorAll(".history li").length === 2`)
	awaitFigure(p, "Played", "1")
	awaitFigure(p, "Best", strconv.Itoa(score))
}

func TestStatisticsHaveTheBestTime(t *testing.T) {
	p := drive.Open(t, "/mines")
	p.Do(`await quartet.mines.start({mode: "classic", width: 3, height: 3, mines: 8})`)
	p.Click(`[role="gridcell"]`)
	minesOpening.awaitMoves(p, 1)
	awaitHistory(p, "mines", 1)
	awaitFigure(p, "Won", "1")
	awaitFigure(p, "Best", "0.00 s")
}

func TestHistoryOpensAReplayAndLeavesTheGameUnderWay(t *testing.T) {
	p := drive.Open(t, "/word")
	winWordUnaided(t, p, "xylem")
	position := wordOpening.play(p, 1)
	p.Reload()
	awaitHistory(p, "word", 1)
	p.Click("text=Replay")
	p.WaitText("#verdict", "After 2 moves")
	p.Click("#replay-first")
	p.WaitText("#verdict", "XYLEM")
	p.Click("#review-close")
	wordOpening.awaitPosition(p, position)
}

func TestLongHistoryComesInPages(t *testing.T) {
	p := drive.Open(t, "/word")
	p.Do(`await Promise.all(Array.from({length: 17}, () => [quartet.word.start({lang: "en", answer: "books"}), quartet.word.move("books")]).flat())`)
	awaitHistory(p, "word", 15)
	p.Click("#history-more")
	p.Wait(`document.querySelectorAll(".history li").length === 17`)
	p.WaitGone("#history-more")
}
