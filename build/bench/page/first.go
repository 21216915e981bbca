package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"quartet/build/drive"
)

var (
	peerDir     = flag.String("peer", "", "a `folder` with another 2048, which the parts first and phone measure beside Quartet")
	peerBoard   = flag.String("peer-board", ".tile-container", "the `selector` of the element that holds the peer's tiles")
	peerRestart = flag.String("peer-restart", ".restart-button", "the `selector` of the peer's button for a new game")
)

const firstVisits = 3

// A contender is a game of 2048 to measure: Quartet's or the peer's.
type contender struct {
	path   string
	server *drive.Server
	setUp  drive.Option
	settle func(*drive.Page)

	turnSoundOn func(*drive.Page)
}

// contenders returns Quartet, and then the peer if there is one.
func contenders(t drive.T) []contender {
	all := []contender{{path: "/2048", server: drive.Serve(t), setUp: probes, settle: settle, turnSoundOn: turnSoundOn}}
	if *peerDir == "" {
		return all
	}
	dir, err := os.MkdirTemp("", "quartet-peer-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	must(t, os.CopyFS(dir, os.DirFS(*peerDir)))
	must(t, os.WriteFile(filepath.Join(dir, "_headers"), nil, 0o644))
	setUp := func(p *drive.Page) {
		p.Set(probes, drive.InitScript(`probe.board = $1; probe.restart = $2`, *peerBoard, *peerRestart))
		p.AllowErrors("") // Its faults are not ours.
	}
	return append(all, contender{
		path:        "/",
		server:      drive.ServeDir(t, dir),
		setUp:       setUp,
		settle:      func(*drive.Page) { time.Sleep(time.Second) },
		turnSoundOn: func(*drive.Page) {}, // It has none.
	})
}

func turnSoundOn(p *drive.Page) {
	p.Open("/settings")
	p.Click("#sound")
	p.Wait(`committed()`)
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
// It reports the median of each one's times, and Quartet's over the peer's.
func sideBySide(what string, all []contender, turns int, measure func(i int) float64) {
	times := make([][]float64, len(all))
	for range turns {
		for i := range all {
			times[i] = append(times[i], measure(i))
		}
	}
	figures := make([]float64, len(all))
	for i := range all {
		figures[i] = median(times[i])
	}
	reportAgainst(fmt.Sprintf("%s, median of %d", what, len(times[0])), figures[0], figures[1:])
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

	firstVisit := func(network drive.Option) func(int) float64 {
		return func(i int) float64 {
			p := all[i].server.NewPage(drive.Phone, all[i].setUp, network)
			defer p.Close()
			return all[i].firstMove(p)
		}
	}
	sideBySide("first accepted move: slow 4G", all, firstVisits, firstVisit(slow4G))
	sideBySide("first accepted move: 4G", all, firstVisits, firstVisit(fast4G))
	sideBySide("first accepted move: a later visit", all, visits, func(i int) float64 {
		tab := profiles[i].NewTab()
		defer tab.Close()
		time.Sleep(300 * time.Millisecond) // for its process to start
		return all[i].firstMove(tab)
	})
}
