package main

import (
	"fmt"

	"quartet/build/drive"
)

// games has a game under way for each page. They are played by key and mouse, as the console's moves would mark them as assisted.
var games = []struct {
	name string
	play func(*drive.Page)
}{
	{"rps", func(p *drive.Page) {
		p.Do(`await quartet.rps.start({seed: "quartet", bestOf: 7})`)
		p.Press("3", "1", "2")
	}},
	{"word", func(p *drive.Page) {
		p.Do(`await quartet.word.start({seed: "quartet"})`)
		for _, guess := range []string{"crane", "moist", "build"} {
			p.Type(guess)
			p.Press("Enter")
		}
	}},
	{"mines", beginMinesweeper},
	{"2048", func(p *drive.Page) {
		p.Do(`await quartet.twenty48.start({seed: "quartet"})`)
		for range 70 {
			p.Press("ArrowDown", "ArrowLeft", "ArrowDown", "ArrowRight")
		}
	}},
}

// beginMinesweeper opens a board, and flags three of the mines that its clues show.
func beginMinesweeper(p *drive.Page) {
	p.Do(`await quartet.mines.start({mode: "classic", width: 9, height: 9, mines: 10, seed: "quartet"})`)
	p.Click(cell(40))
	for _, mine := range provenMines(p)[:3] {
		p.ClickAt(p.Centre(cell(mine)), drive.Right)
	}
}

// reviewALoss opens a mine that the clues show, and then the review.
func reviewALoss(p *drive.Page) {
	p.Open("/mines")
	p.Click(cell(provenMines(p)[3]))
	p.Click("#review")
	p.WaitFor("#finding")
	p.WaitStill()
}

// provenMines returns the cells that must be mines, counted row by row.
func provenMines(p *drive.Page) []int {
	return drive.Eval[[]int](p, `(await quartet.mines.odds((await quartet.mines.state()).rows, 10)).flat().flatMap((odds, i) => odds === 1 ? [i] : [])`)
}

func cell(i int) string {
	return fmt.Sprintf(`[role="grid"] > :nth-child(%d) > :nth-child(%d)`, i/9+1, i%9+1)
}
