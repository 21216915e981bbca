package e2e

import (
	"testing"

	"quartet/build/drive"
)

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
