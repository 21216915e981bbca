package main

import (
	"flag"
	"fmt"
	"slices"
	"time"

	"quartet/build/bench/stat"
	"quartet/build/drive"
)

var rounds = flag.Int("rounds", 5, "how often the part phone takes each measure")

const (
	slowdown    = 4
	perRound    = 60 // inputs of each kind; few enough that a game of 2048 seldom ends
	keyInterval = 100 * time.Millisecond
	quickPlay   = 10 * time.Second
)

// A series has the samples of one measure, round by round.
type series [][]float64

func (s *series) add(samples ...float64) { *s = append(*s, samples) }

func (s series) p95() float64 { return stat.Percentile(slices.Concat(s...), 95) }

// String gives the p95 of all samples, and the range of the rounds' own, which shows how steady the run was.
func (s series) String() string {
	var each []float64
	for _, round := range s {
		each = append(each, stat.Percentile(round, 95))
	}
	all := slices.Concat(s...)
	return fmt.Sprintf("p95 %.1f ms (rounds %.0f to %.0f; median %.1f; n=%d)", s.p95(), slices.Min(each), slices.Max(each), median(all), len(all))
}

// measurePhone times input with the processor slowed, and with motion and sound on. Each round takes
// every measure once, of Quartet and of the peer, so that all meet the same noise.
func measurePhone(t drive.T) {
	all := contenders(t)
	keys, firstKeys, dropped := make([]series, len(all)), make([]series, len(all)), make([]float64, len(all))
	var flags, opens, letters, floods series
	for range *rounds {
		for i, c := range all {
			firstKeys[i].add(c.firstKey(), c.firstKey(), c.firstKey(), c.firstKey())
			p := c.slowPage(c.path)
			pressArrows(p, len(arrows))
			keys[i].add(pressArrows(p, perRound)...)
			dropped[i] += droppedFrames(p) / float64(*rounds)
			p.Close()
		}

		p := all[0].slowPage("/mines")
		flags.add(flagLatencies(t, p, perRound)...)
		opens.add(openLatencies(t, p, expert, perRound)...)
		floods.add(floodLatencies(p, 4)...)
		p.Close()

		p = all[0].slowPage("/word")
		letters.add(letterLatencies(p, perRound)...)
		p.Close()
	}

	against := func(what string, ours series, peers []series) {
		if len(peers) == 0 {
			report(what, "%v", ours)
		} else {
			report(what, "%.2f× the peer's; %v", ours.p95()/peers[0].p95(), ours)
		}
	}
	against("a 2048 key", keys[0], keys[1:])
	against("a flag on an expert board", flags, keys[1:])
	against("an open on an expert board", opens, keys[1:])
	against("a letter in the word game", letters, keys[1:])
	against("the very first key of a visit", firstKeys[0], firstKeys[1:])
	against("the largest expert flood", floods, nil)
	report("frames dropped in ten seconds of quick 2048", "%.1f", dropped[0])
	if len(all) > 1 {
		against("the peer's key", keys[1], nil)
		against("the peer's very first key", firstKeys[1], nil)
		report("the peer's dropped frames", "%.1f", dropped[1])
	}
}

// slowPage opens a page in a new profile, lets it settle, and then slows the processor.
func (c contender) slowPage(path string) *drive.Page {
	p := c.server.NewPage(c.setUp)
	c.turnSoundOn(p)
	p.Visit(path)
	c.settle(p)
	p.Set(slowed(slowdown))
	return p
}

// firstKey visits the game for the first time, and times a key that is pressed as soon as the board has a tile.
func (c contender) firstKey() float64 {
	p := c.server.NewPage(c.setUp, slowed(slowdown))
	defer p.Close()
	p.Visit(c.path)
	p.Wait(`/[24]/.test(document.querySelector(probe.board).textContent)`)
	return pressArrows(p, 1)[0]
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

// letterLatencies types n letters, five at a time, and erases them in between.
func letterLatencies(p *drive.Page, n int) (latencies []float64) {
	press := func(keys ...string) {
		for _, key := range keys {
			p.Press(key)
			time.Sleep(keyInterval)
		}
	}
	for len(latencies) < n {
		p.Do(`probe.latencies = []`)
		press("c", "r", "a", "n", "e")
		latencies = append(latencies, drive.Eval[[]float64](p, `probe.latencies`)...)
		press(slices.Repeat([]string{"Backspace"}, 5)...)
	}
	return latencies
}

// droppedFrames plays a new game of 2048 at ten keys a second, and counts the frames of a 60 Hz screen that the page missed.
func droppedFrames(p *drive.Page) float64 {
	p.Do(`document.querySelector(probe.restart).click();
		await pause(500);
		probe.dropped = 0;
		const count = (last) => requestAnimationFrame((now) => {
			probe.dropped += Math.max(Math.round((now - (last ?? now)) * 60 / 1000) - 1, 0);
			count(now);
		});
		count()`)
	keys := time.NewTicker(keyInterval)
	defer keys.Stop()
	for i := range int(quickPlay / keyInterval) {
		<-keys.C
		p.Press(arrows[i%len(arrows)])
	}
	return drive.Eval[float64](p, `probe.dropped`)
}
