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

func measureInput(t drive.T) {
	p := drive.Open(t, "/2048", probes)
	defer p.Close()
	settle(p)
	reportTimes("key to DOM change: 2048", keyLatencies(p, inputs))

	p.Open("/mines")
	settle(p)
	reportTimes("click to DOM change: expert", clickLatencies(t, p, mines.Setup{Width: 30, Height: 16, Mines: 99}))
	reportTimes("click to DOM change: 100×100", clickLatencies(t, p, mines.Setup{Width: 100, Height: 100, Mines: 2000}))

	// The largest flood: with the mines in one corner, one click opens nearly all else.
	var layout []string
	for row := range 16 {
		heap := min(max(99-7*row, 0), 7)
		layout = append(layout, strings.Repeat(".", 30-heap)+strings.Repeat("*", heap))
	}
	var floods []float64
	for range 20 {
		p.Do(`await quartet.mines.start({mode: "classic", layout: $1}); await pause(100)`, layout)
		floods = append(floods, click(p, 0))
	}
	reportTimes("click to DOM change: the largest expert flood", floods)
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

// clickLatencies opens covered safe cells of a fresh random board with real clicks.
func clickLatencies(t drive.T, p *drive.Page, setup mines.Setup) (latencies []float64) {
	setup.Mode = mines.Classic
	for len(latencies) < inputs {
		g, err := mines.New(setup, stat.FreshSeed())
		must(t, err)
		g, err = g.Play("open 0 0")
		must(t, err)
		layout := g.Layout()
		p.Do(`await quartet.mines.start({mode: "classic", layout: $1}); await quartet.mines.move("open 0 0"); await pause(500)`, layout)
		for i, mark := range strings.Join(layout, "") {
			if row, column := i/setup.Width, i%setup.Width; mark == '.' && !g.Row(row)[column].Open && len(latencies) < inputs {
				g, err = g.Play(fmt.Sprint("open ", row, " ", column))
				must(t, err)
				latencies = append(latencies, click(p, i))
			}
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
