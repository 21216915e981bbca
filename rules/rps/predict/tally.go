package predict

// A trail holds the latest of a series of hands as digits in base 3, the
// newest lowest.
type trail int

// trailSize is the number of different trails: they are six hands long.
const trailSize = 729

func (t *trail) push(h hand) { *t = (*t*hands + trail(h)) % trailSize }

func (t trail) last() hand { return hand(t % hands) }

// A past is the latest rounds as one side saw them.
type past struct {
	own, other trail
	steps      trail // the way from each own throw to the next
	results    trail // the way from the other's throw to the own: up is a win
	rounds     int
}

func (p *past) push(own, other hand) {
	p.steps.push(own.from(p.own.last()))
	p.results.push(own.from(other))
	p.own.push(own)
	p.other.push(other)
	p.rounds++
}

// A context says which situations a tally tells apart, by how many of the
// latest entries it takes from each trail of a past.
type context struct {
	own, other, steps, results int

	period   int  // if set, also tell apart the places in a rhythm of so many rounds
	relative bool // count steps from the last throw instead of throws
}

// situation returns the number of the situation that p is in, below c.size(),
// and the hand that the next throw is counted from.
func (c context) situation(p *past) (number int, origin hand) {
	take := func(t trail, depth int) {
		for range depth {
			number, t = number*hands+int(t.last()), t/hands
		}
	}
	number = p.rounds % max(c.period, 1)
	take(p.own, c.own)
	take(p.other, c.other)
	take(p.steps, c.steps)
	take(p.results, c.results)
	if c.relative {
		origin = p.own.last()
	}
	return number, origin
}

func (c context) size() int {
	size := max(c.period, 1)
	for range c.own + c.other + c.steps + c.results {
		size *= hands
	}
	return size
}

// lookBack returns how many rounds it takes to know the situation.
func (c context) lookBack() int {
	if c.relative {
		return max(c.own, c.other, c.steps+1, c.results)
	}
	return max(c.own, c.other, c.results)
}

// A side is the player or the computer.
type side int

const (
	player side = iota
	computer
)

// A memory says how fast a tally forgets, and how soon it trusts its counts.
type memory struct {
	keep  float64 // the share of a situation's counts that outlasts its next visit
	doubt float64 // the number of visits at which the counts get half their say
}

// A tally counts one side's throws in each situation of a context.
type tally struct {
	side
	context
	memory

	// trust is how far a typical person follows the tally's hint, turned each way.
	trust spread

	counts []spread
	hint   spread // how much more often than evenly each hand has come in the present situation

	// belief is the chance that the player follows the hint alone, turned each way.
	belief spread
}

// consult takes the hint for the round after p.
func (t *tally) consult(p *past) {
	number, origin := t.situation(p)
	counts := &t.counts[number]
	visits := counts[0] + counts[1] + counts[2]
	scale := 1 / (visits + t.doubt)
	for way, count := range counts {
		t.hint[origin.turn(hand(way))] = (count - visits/hands) * scale
	}
}

// count notes that thrown came after p.
func (t *tally) count(p *past, thrown hand) {
	number, origin := t.situation(p)
	counts := &t.counts[number]
	for way := range counts {
		counts[way] *= t.keep
	}
	counts[thrown.from(origin)]++
}

// newTallies returns the opponent's tallies. Their trusts are fitted to half
// of the games between people that Brockbank and Vul recorded.
func newTallies() []tally {
	long, medium, short, last := memory{1, 8}, memory{0.95, 6}, memory{0.85, 3}, memory{0.4, 1}
	tallies := []tally{
		// The player's throws, after their own, the computer's or both.
		{side: player, memory: long, trust: spread{stay: 0.3}},
		{side: player, memory: medium, trust: spread{stay: 0.5}},
		{side: player, memory: short, trust: spread{stay: -0.2}},
		{side: player, memory: last, trust: spread{stay: -0.2}},
		{side: player, context: context{own: 1}, memory: long},
		{side: player, context: context{own: 1}, memory: medium},
		{side: player, context: context{own: 1}, memory: last, trust: spread{stay: -0.2}},
		{side: player, context: context{own: 2}, memory: long},
		{side: player, context: context{own: 2}, memory: medium, trust: spread{stay: 0.8}},
		{side: player, context: context{own: 3}, memory: short, trust: spread{stay: 0.2}},
		{side: player, context: context{own: 5}, memory: last, trust: spread{stay: 0.1}},
		{side: player, context: context{other: 1}, memory: medium, trust: spread{stay: 0.4}},
		{side: player, context: context{other: 2}, memory: medium},
		{side: player, context: context{own: 1, other: 1}, memory: long},
		{side: player, context: context{own: 1, other: 1}, memory: short, trust: spread{stay: 0.5}},
		{side: player, context: context{own: 2, other: 2}, memory: short},

		// Their throws in a rhythm.
		{side: player, context: context{period: 3}, memory: medium},
		{side: player, context: context{period: 4}, memory: medium},
		{side: player, context: context{period: 5}, memory: medium},

		// Their steps, after earlier steps and results.
		{side: player, context: context{relative: true}, memory: long},
		{side: player, context: context{relative: true}, memory: short},
		{side: player, context: context{relative: true, results: 1}, memory: long},
		{side: player, context: context{relative: true, results: 1}, memory: short, trust: spread{stay: 0.7}},
		{side: player, context: context{relative: true, steps: 1}, memory: medium},
		{side: player, context: context{relative: true, steps: 3}, memory: medium},
		{side: player, context: context{relative: true, steps: 5}, memory: long, trust: spread{stay: 0.4}},
		{side: player, context: context{relative: true, steps: 1, results: 1}, memory: medium, trust: spread{stay: 0.4}},
		{side: player, context: context{relative: true, steps: 1, results: 2}, memory: medium, trust: spread{stay: 0.7}},
		{side: player, context: context{relative: true, steps: 2, results: 3}, memory: short, trust: spread{stay: 0.3}},

		// What a player who tries to predict the computer would see.
		{side: computer, memory: long},
		{side: computer, memory: short, trust: spread{down: -0.2, up: 0.5}},
		{side: computer, memory: last},
		{side: computer, context: context{own: 1}, memory: long},
		{side: computer, context: context{own: 1}, memory: short, trust: spread{down: -0.5}},
		{side: computer, context: context{own: 2}, memory: medium, trust: spread{up: 0.2}},
		{side: computer, context: context{own: 1, other: 1}, memory: medium},
		{side: computer, context: context{relative: true}, memory: short, trust: spread{stay: -0.2, up: 0.4}},
		{side: computer, context: context{relative: true, results: 1}, memory: medium},
	}
	for i := range tallies {
		tallies[i].counts = make([]spread, tallies[i].size())
	}
	return tallies
}
