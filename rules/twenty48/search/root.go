package search

import "quartet/rules/twenty48"

// A root is the grid that is being thought about, and what is known of its moves.
type root struct {
	slid  [4]layout
	legal [4]bool
	risk  [4]int
	moves int // how many are legal
	reach int // of the last search that was completed
}

// begin starts a search afresh, and looks one move beyond each direction.
func (p *Player) begin(grid twenty48.Grid) root {
	start := newLayout(grid)
	return p.beginInStage(start, start.isLate())
}

func (p *Player) beginInStage(start layout, isLate bool) root {
	p.setStage(isLate)
	p.cache.forget()
	p.effort = effort{}
	r := root{reach: 1}
	for d := range twenty48.Right + 1 {
		r.slid[d] = start.slide(d)
		if r.legal[d] = r.slid[d] != start; r.legal[d] {
			r.moves++
			r.risk[d] = p.risk(&r.slid[d], r.reach)
		}
	}
	return r
}

// deepen searches one step further in the directions whose risk is at most
// limit. If it is stopped, it changes nothing.
func (p *Player) deepen(r *root, limit int) {
	risk := r.risk
	for d, legal := range r.legal {
		if legal && risk[d] <= limit {
			risk[d] = p.risk(&r.slid[d], r.reach+reachStep)
		}
	}
	if !p.effort.stopped {
		r.risk = risk
		r.reach += reachStep
	}
}

// risk searches a layout that has been slid and awaits its new tile.
func (p *Player) risk(slid *layout, reach int) int {
	if slid.size == twenty48.DefaultSize {
		return p.expectedRisk(p.board(slid), reach)
	}
	return p.expectedRiskOfAnySize(slid, reach)
}

func (r *root) best() (best twenty48.Direction) {
	for d := range twenty48.Right + 1 {
		if r.legal[d] && (!r.legal[best] || r.risk[d] < r.risk[best]) {
			best = d
		}
	}
	return best
}

func (r *root) leastRisk() int { return r.risk[r.best()] }

// effort counts the work of a search, and ends it when asked to.
type effort struct {
	searched int
	nextPoll int
	stop     func() bool // nil if the search is to run its course
	stopped  bool
}

// pollInterval is how many moves are searched between calls of stop.
const pollInterval = 4096

func (e *effort) spent() bool {
	return e.searched >= e.nextPoll && e.poll()
}

// poll asks stop, and never again once that has said yes.
func (e *effort) poll() bool {
	e.stopped = e.stopped || e.stop != nil && e.stop()
	if !e.stopped {
		e.nextPoll = e.searched + pollInterval
	}
	return e.stopped
}
