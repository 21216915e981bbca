package e2e

import (
	"slices"
	"strings"
	"testing"

	"quartet/build/drive"
)

func TestMinesConsole(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	if s := drive.Eval[minesState](p, `quartet.mines.start()`); s.Mode != "campo" || s.Width != 10 || p.Count(minesCells) != 100 {
		t.Errorf("start() gives %+v", s)
	}
	if got := p.Rejects(`quartet.mines.move("flag 0 0")`); !strings.Contains(got, "no flag in Campo Minato") {
		t.Errorf("a flag in Campo Minato: %q", got)
	}
	minesGiven(p, minesCorners, "open 0 2", "flag 0 0", "chord 1 1")
	for call, cause := range map[string]string{
		`move("open 4 0")`:     "row must be from 0 to 3",
		`move("dig 0 0")`:      "not a move",
		`start({level: 4})`:    "level must be from 1 to 3",
		`start({width: "9"})`:  "width: expected a whole number",
		`odds(["8."], 1)`:      "no layout",
		`odds(["1.", "."], 1)`: "row 1 has 1 cells",
		`odds(["1."])`:         "mines is missing",
	} {
		if got := p.Rejects("quartet.mines." + call); !strings.Contains(got, cause) {
			t.Errorf("%s: got %q, want %q", call, got, cause)
		}
	}
	minesWantRows(t, p, "after the refusals", "F101.", "1101.", "1101.", ".101.")
	p.Do(`await quartet.mines.move("open 0 4")`)
	minesWantRows(t, p, "after a loss", "*101*", "1101.", "1101.", "*101*")
	p.Do(`await quartet.mines.undo(); await quartet.mines.undo()`)
	minesWantRows(t, p, "after undo", "F101.", ".101.", ".101.", ".101.")
}

func TestMinesHintShowsItsProof(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	p.Do(`await quartet.mines.start({mode: "classic", seed: 1})`)
	p.Click(minesCell(3, 3))
	p.Click("#hint")
	p.WaitText("#caption", "Look at the marked number")
	if p.Count(".clue.proof") == 0 || p.Count(".advised, .known, .proven") > 0 {
		t.Error("the first step marks more or less than the clues")
	}
	p.Click("#hint")
	p.WaitText("#caption", "cells are safe")
	p.Click("#hint")
	p.WaitText("#caption", "proves it safe")
	if p.Count(`.advised[tabindex="0"]`) != 1 || p.Count(".clue.proof") == 0 || !minesAssisted(p) {
		t.Errorf("%d cells and %d clues are marked; assisted: %v", p.Count(".advised"), p.Count(".proof"), minesAssisted(p))
	}
	p.Click(".advised")
	p.WaitGone(".proof")
}

func TestMinesForcedGuessIsBadLuck(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	minesGiven(p, []string{"..*", "..."}, "open 0 0")
	p.Click("#hint")
	p.WaitText("#caption", "No cell is safe")
	p.Click(minesCell(0, 2))
	p.WaitText("#verdict", "Bad luck: no cell was safe, and your risk was 50%")
	clickInMenu(p, "#odds")
	p.WaitText(minesCell(0, 2)+".played", "50")
}

func TestMinesHeatMapAssistsOnlyItsOwnGame(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	p.Do(`await quartet.mines.start({mode: "classic", seed: 1})`)
	p.Click(minesCell(3, 3))
	clickInMenu(p, "#odds:not([aria-disabled])")
	p.WaitFor(".heat")
	p.Click(".h0")
	p.Wait(`(async () => {
		const s = await quartet.mines.state(), cells = document.querySelectorAll($1);
		return s.moves === 2 && (await quartet.mines.odds(s.rows, s.mines)).flat().every((chance, i) =>
			chance === null || Math.abs(parseInt(cells[i].textContent) - 100 * chance) < 1);
	})()`, minesCells)
	if !minesAssisted(p) {
		t.Error("the game is not assisted")
	}
	p.Click("#new-game")
	p.Click(minesCell(3, 3))
	if minesAssisted(p) || p.Count(".heat") > 0 {
		t.Error("the heat map lasts into the next game")
	}
}

func TestMinesReview(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines")
	minesGiven(p, []string{"*..*.*", "......", "......"}, "open 2 0", "flag 0 0", "open 0 3")
	p.Click("#review")
	p.WaitText("#finding", "showed a mine")
	p.Click("#review-moves")
	p.WaitText("#verdict", "open at 1, 4")
	p.WaitFor(`#verdict[data-grade="blunder"]`)
	p.WaitText("#board .played", "100")
	p.WaitText("#board .advised", "0")
	p.WaitFor("#board .proof")
	p.Click("#review-odds")
	p.WaitGone(".heat")
	p.Click("#play-on")
	p.WaitFor(minesCells)
	minesWantRows(t, p, "playing on", "F.....", "111121", "000000")
}

func TestMinesReviewZoomsToThePlaceOnAPhone(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines", drive.Device(360, 640, 1, true))
	layout := slices.Repeat([]string{strings.Repeat(".", 30)}, 16)
	layout[14], layout[15] = strings.Repeat(".", 25)+".*.*.", strings.Repeat(".", 25)+"*...*"
	minesGiven(p, layout, "open 0 0", "open 14 26")
	p.Click("#review")
	p.WaitText(".mines-key", "Proof")
	p.Wait(`(() => {
		const frame = document.getElementById("minefield").getBoundingClientRect();
		const inView = (element) => {
			const box = element.getBoundingClientRect();
			return box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
		};
		const played = document.querySelector("#minefield .played");
		return played.offsetWidth >= 20 && [played, ...document.querySelectorAll("#minefield .proof, .ruler.down :nth-child(27), .ruler.across :nth-child(15)")].every(inView);
	})()`)
}
