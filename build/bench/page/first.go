package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"quartet/build/bench/stat"
	"quartet/build/drive"
	"quartet/rules/mines"
)

var (
	peerDir   = flag.String("peer", "", "a `folder` with another 2048, which the parts first and keys measure beside Quartet")
	peerBoard = flag.String("peer-board", ".tile-container", "the `selector` of the element that holds the peer's tiles")
)

const (
	firstVisits = 3
	keysAVisit  = 60 // few enough that a game seldom ends
	keyInterval = 100 * time.Millisecond
)

// A contender is a game of 2048 to measure: Quartet's or the peer's.
type contender struct {
	path   string
	server *drive.Server
	setUp  drive.Option
	settle func(*drive.Page)
}

// contenders returns Quartet, and then the peer if there is one.
func contenders(t drive.T) []contender {
	all := []contender{{"/2048", drive.Serve(t), probes, settle}}
	if *peerDir == "" {
		return all
	}
	dir, err := os.MkdirTemp("", "quartet-peer-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	must(t, os.CopyFS(dir, os.DirFS(*peerDir)))
	must(t, os.WriteFile(filepath.Join(dir, "_headers"), nil, 0o644))
	setUp := func(p *drive.Page) {
		p.Set(probes, drive.InitScript(`probe.board = $1`, *peerBoard))
		p.AllowErrors("") // Its faults are not ours.
	}
	return append(all, contender{"/", drive.ServeDir(t, dir), setUp, func(*drive.Page) { time.Sleep(time.Second) }})
}

// firstMove visits the game with an arrow key pressed every 20 ms, and returns
// the time from the start of the visit until one has changed the board.
func (c contender) firstMove(p *drive.Page) float64 {
	p.Visit(c.path)
	for i := 0; ; i++ {
		p.Press(arrows[i%len(arrows)])
		time.Sleep(20 * time.Millisecond)
		if at := drive.Eval[float64](p, `window.probe?.firstMove`); at > 0 {
			return at
		}
	}
}

// sideBySide has the contenders take turns, so that they meet the same noise.
// It reports a percentile of each one's times, and Quartet's over the peer's.
func sideBySide(what string, all []contender, turns int, percentile float64, measure func(i int) []float64) []float64 {
	times := make([][]float64, len(all))
	for range turns {
		for i := range all {
			times[i] = append(times[i], measure(i)...)
		}
	}
	figures := make([]float64, len(all))
	for i := range all {
		figures[i] = stat.Percentile(times[i], percentile)
	}
	reportAgainst(fmt.Sprintf("%s, p%.0f of %d", what, percentile, len(times[0])), figures[0], figures[1:])
	return figures
}

// reportAgainst reports a time beside the peer's, if there is one.
func reportAgainst(what string, ours float64, peer []float64) {
	if len(peer) == 0 {
		report(what, "%.1f ms", ours)
		return
	}
	report(what, "%.1f ms against the peer's %.1f: %.2f×", ours, peer[0], ours/peer[0])
}

func measureFirstMove(t drive.T) {
	all := contenders(t)
	var profiles []*drive.Page
	for _, c := range all { // This visit also has the server compress every file.
		p := c.server.NewPage(c.setUp)
		c.firstMove(p)
		c.settle(p)
		p.Close()
		profiles = append(profiles, p)
	}

	firstVisit := func(network drive.Option) func(int) []float64 {
		return func(i int) []float64 {
			p := all[i].server.NewPage(drive.Phone, all[i].setUp, network)
			defer p.Close()
			return []float64{all[i].firstMove(p)}
		}
	}
	sideBySide("first accepted move: slow 4G", all, firstVisits, 50, firstVisit(slow4G))
	sideBySide("first accepted move: 4G", all, firstVisits, 50, firstVisit(fast4G))
	sideBySide("first accepted move: a later visit", all, visits, 50, func(i int) []float64 {
		tab := profiles[i].NewTab()
		defer tab.Close()
		time.Sleep(300 * time.Millisecond) // for its process to start
		return []float64{all[i].firstMove(tab)}
	})
}

// measureKeys times keys in the first seconds of a first visit and once the
// page has settled, and a flag, with the processor as it is and slowed fourfold.
func measureKeys(t drive.T) {
	all := contenders(t)
	for _, rate := range []float64{1, 4} {
		keys := func(settled bool, count int) func(int) []float64 {
			return func(i int) []float64 {
				p := all[i].server.NewPage(all[i].setUp, slowed(rate))
				defer p.Close()
				p.Visit(all[i].path)
				p.Wait(`/[24]/.test(document.querySelector(probe.board).textContent)`)
				if settled {
					all[i].settle(p)
					pressArrows(p, len(arrows))
				}
				return pressArrows(p, count)
			}
		}
		label := fmt.Sprintf("processor ÷%.0f: ", rate)
		sideBySide(label+"the very first key", all, firstVisits, 50, keys(false, 1))
		sideBySide(label+"a first visit's keys", all, firstVisits, 95, keys(false, keysAVisit))
		settled := sideBySide(label+"settled keys", all, firstVisits, 95, keys(true, keysAVisit))
		flags := flagLatencies(t, all[0].server.NewPage(probes, slowed(rate)))
		reportAgainst(fmt.Sprintf("%sa flag on an expert board, p95 of %d", label, len(flags)), stat.Percentile(flags, 95), settled[1:])
	}
}

// pressArrows presses count arrow keys, and more if none moves anything. It returns the latencies of those that do.
func pressArrows(p *drive.Page, count int) (latencies []float64) {
	p.Do(`probe.latencies = []`)
	for i := 0; i < count || len(latencies) == 0; i++ {
		p.Press(arrows[i%len(arrows)])
		time.Sleep(keyInterval)
		latencies = drive.Eval[[]float64](p, `probe.latencies`)
	}
	return latencies
}

// flagLatencies flags the mines of a fresh expert board with the right button, and closes the page.
func flagLatencies(t drive.T, p *drive.Page) (latencies []float64) {
	defer p.Close()
	p.Open("/mines")
	settle(p)
	g, err := mines.New(mines.Setup{Mode: mines.Classic, Width: 30, Height: 16, Mines: 99}, stat.FreshSeed())
	must(t, err)
	g, err = g.Play("open 0 0")
	must(t, err)
	p.Do(`await quartet.mines.start({mode: "classic", layout: $1}); await quartet.mines.move("open 0 0"); await pause(500)`, g.Layout())
	for i, mark := range strings.Join(g.Layout(), "") {
		if mark == '*' {
			at := p.NthCentre(`[role="gridcell"]`, i)
			p.Do(`await pause(60); probe.latencies = []`)
			p.ClickAt(at, drive.Right)
			latencies = append(latencies, drive.Eval[float64](p, `await until(() => probe.latencies.length), probe.latencies[0]`))
		}
	}
	return latencies
}
