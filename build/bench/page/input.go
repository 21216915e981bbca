package main

import (
	"fmt"
	"strings"
	"time"

	"quartet/build/bench/stat"
	"quartet/build/drive"
	"quartet/rules/mines"
)

const inputs = 200

// clickTime is how long a quick hand holds the button down.
const clickTime = 70 * time.Millisecond

var arrows = []string{"ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"}

var (
	expert = mines.Setup{Mode: mines.Classic, Width: 30, Height: 16, Mines: 99}
	huge   = mines.Setup{Mode: mines.Classic, Width: 100, Height: 100, Mines: 2000}
)

func measureInput(t drive.T) {
	p := drive.Open(t, "/2048", probes)
	defer p.Close()
	settle(p)
	reportTimes("key to DOM change: 2048", keyLatencies(p, inputs))

	p.Open("/mines")
	settle(p)
	reportTimes("click to DOM change: expert", openLatencies(t, p, expert, inputs))
	reportTimes("click to DOM change: 100×100", openLatencies(t, p, huge, inputs))

	reportTimes("click to DOM change: the largest expert flood", floodLatencies(p, 20))
}

// floodLatencies opens expert boards that have all their mines in one corner, so that one click opens nearly all else.
func floodLatencies(p *drive.Page, n int) (latencies []float64) {
	var layout []string
	for row := range 16 {
		heap := min(max(99-7*row, 0), 7)
		layout = append(layout, strings.Repeat(".", 30-heap)+strings.Repeat("*", heap))
	}
	for range n {
		p.Do(`await quartet.mines.start({mode: "classic", layout: $1}); await pause(500)`, layout)
		latencies = append(latencies, click(p, 0))
	}
	return latencies
}

// keyLatencies plays 2048 with real keys, at a quick player's pace, until n of them have moved something.
func keyLatencies(p *drive.Page, n int) []float64 {
	p.Do(`probe.latencies = []`)
	for i := 0; drive.Eval[int](p, `await pause(60), probe.latencies.length`) < n; i++ {
		// A key that moves nothing changes nothing, and the next key takes its place in the probe.
		p.Press(arrows[i%len(arrows)])
		p.Do(`await pause(40);
			if (document.getElementById("review")) {
				const kept = probe.latencies.length;
				await quartet.twenty48.start();
				probe.latencies.length = kept;
			}`)
	}
	return drive.Eval[[]float64](p, `probe.latencies`)
}

// startBoard has the page show a fresh random board with its first cell open, and returns that game.
func startBoard(t drive.T, p *drive.Page, setup mines.Setup) mines.Game {
	g, err := mines.New(setup, stat.FreshSeed())
	must(t, err)
	g, err = g.Play("open 0 0")
	must(t, err)
	p.Do(`await quartet.mines.start({mode: "classic", layout: $1}); await quartet.mines.move("open 0 0"); await pause(500)`, g.Layout())
	return g
}

// openLatencies opens n covered safe cells with real clicks.
func openLatencies(t drive.T, p *drive.Page, setup mines.Setup, n int) (latencies []float64) {
	for len(latencies) < n {
		g := startBoard(t, p, setup)
		for i, mark := range strings.Join(g.Layout(), "") {
			row, column := i/setup.Width, i%setup.Width
			if mark == '*' || g.Row(row)[column].Open || len(latencies) == n {
				continue
			}
			var err error
			g, err = g.Play(fmt.Sprint("open ", row, " ", column))
			must(t, err)
			latencies = append(latencies, click(p, i))
		}
	}
	return latencies
}

// flagLatencies flags n mines of an expert board with the right button.
func flagLatencies(t drive.T, p *drive.Page, n int) (latencies []float64) {
	for i, mark := range strings.Join(startBoard(t, p, expert).Layout(), "") {
		if mark == '*' && len(latencies) < n {
			at := p.NthCentre(`[role="gridcell"]`, i)
			p.Do(`await pause(60); probe.latencies = []`)
			p.ClickAt(at, drive.Right)
			latencies = append(latencies, drive.Eval[float64](p, `await until(() => probe.latencies.length), probe.latencies[0]`))
		}
	}
	return latencies
}

// click returns the time from releasing the mouse on a cell to the cell's being open.
func click(p *drive.Page, cell int) float64 {
	at := p.NthCentre(`[role="gridcell"]`, cell)
	p.Do(`await pause(60); probe.latencies = []`)
	p.SlowClickAt(at, clickTime)
	return drive.Eval[float64](p, `await until(() => probe.latencies.length), probe.latencies[0]`)
}
