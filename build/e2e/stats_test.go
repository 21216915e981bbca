package e2e

import (
	"strconv"
	"testing"

	"quartet/build/drive"
)

func TestStatisticsKeepModesApart(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048")
	p.Do(`await quartet.twenty48.start({size: 3, seed: 1})`)
	lose2048Unaided(p)
	score := drive.Eval[int](p, `(await quartet.twenty48.state()).score`)
	clickInMenu(p, "#undo") // the result stands, and play goes on in an assisted copy
	p.WaitText(".top-title", "Assisted")
	lose2048Unaided(p)
	twenty48Opening.play(p, 2)
	p.Click("#new-game")

	awaitHistory(p, "twenty48", 1)
	awaitFigure(p, "Played", "0")
	p.Select("#stats-mode-twenty48", "3")
	awaitFigure(p, "Played", "1")
	p.Wait(`document.querySelectorAll(".history li").length === 1`) // the copy made the same last move
	awaitFigure(p, "Best", strconv.Itoa(score))
}

func TestStatisticsHaveTheBestTime(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	p.Do(`await quartet.mines.start({mode: "classic", width: 3, height: 3, mines: 8})`)
	p.Click(`[role="gridcell"]`)
	minesOpening.awaitMoves(p, 1)
	awaitHistory(p, "mines", 1)
	awaitFigure(p, "Won", "1")
	awaitFigure(p, "Best", "0.0 s")
}

func TestHistoryOpensAReplayAndLeavesTheGameUnderWay(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	winWordUnaided(t, p, "xylem")
	position := wordOpening.play(p, 1)
	p.Reload()
	awaitHistory(p, "word", 2)
	p.Click("text=Replay")
	p.Click("#review-moves")
	p.Click("#replay-first")
	p.WaitText("#verdict", "XYLEM")
	p.Click("#review-close")
	p.WaitFor(`#stats[data-page="word"]`)
	wordOpening.awaitPosition(p, position)

	p.Click("text=Replay")
	p.WaitFor("#review-moves")
	p.Reload()
	p.WaitFor("#review-moves")
	p.Do(`history.back()`)
	p.WaitFor(`#stats[data-page="word"]`)
}

func TestLongHistoryComesInPages(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	p.Do(`await Promise.all(Array.from({length: 17}, () => [quartet.word.start({lang: "en", answer: "books"}), quartet.word.move("books")]).flat())`)
	awaitHistory(p, "word", 15)
	p.Click("#history-more")
	p.Wait(`document.querySelectorAll(".history li").length === 17`)
	p.WaitGone("#history-more")
}
