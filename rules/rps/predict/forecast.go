package predict

import "math"

// A forecaster gives the chances of the player's next throw.
type forecaster struct {
	rounds  int
	pasts   [2]past // by side
	tallies []tally
	hints   []spread // by tally, for the next round
	blends  []blend
}

// A blend is a logistic regression on the tallies' hints, which learns as the
// match goes. Each hint has three weights: the player may follow it, or throw
// what beats it or what it beats. That is Iocaine Powder's second-guessing.
type blend struct {
	rate     float64
	leaning  float64  // how far it expects what people in general do
	weights  []spread // by tally and way
	forecast spread
	belief   float64 // the chance that this blend is the one that fits the player
}

// changeRate is the chance, each round, that another blend starts to fit.
const changeRate = 0.002

// What people in general do, as logarithms of odds.
const (
	repeatAfterLoss = -0.3
	keepCycling     = 0.25
)

func newForecaster() forecaster {
	f := forecaster{tallies: newTallies()}
	f.hints = make([]spread, len(f.tallies))
	f.blends = []blend{
		{rate: 0.05, leaning: 1, belief: 0.6}, // a typical person
		{rate: 0.4, leaning: 1, belief: 0.15}, // a person with ways of their own
		{rate: 3, leaning: 1, belief: 0.05},   // a machine
		{belief: 0.2},                         // chance
	}
	for i := range f.blends {
		b := &f.blends[i]
		b.forecast, b.weights = even(), make([]spread, len(f.tallies))
		for t := range f.tallies {
			for way, trust := range f.tallies[t].trust {
				b.weights[t][way] = b.leaning * trust
			}
		}
	}
	return f
}

// next learns from a round and returns the forecast for the one after it.
func (f *forecaster) next(playerHand, computerHand hand) spread {
	f.learn(playerHand)
	f.record([2]hand{player: playerHand, computer: computerHand})

	var mixed spread
	leaning := f.leaning()
	for i := range f.blends {
		b := &f.blends[i]
		b.predict(f.hints, leaning)
		for h, chance := range b.forecast {
			mixed[h] += b.belief * chance
		}
	}
	return mixed
}

// learn improves each blend, and shifts belief to those that foresaw thrown.
func (f *forecaster) learn(thrown hand) {
	total := 0.0
	for i := range f.blends {
		b := &f.blends[i]
		b.belief *= b.forecast[thrown]
		total += b.belief
		b.learn(f.hints, thrown)
	}
	for i := range f.blends {
		b := &f.blends[i]
		b.belief = (1-changeRate)*b.belief/total + changeRate/float64(len(f.blends))
	}
}

// record counts a round and takes the hints for the next.
func (f *forecaster) record(thrown [2]hand) {
	before := f.pasts
	f.pasts[player].push(thrown[player], thrown[computer])
	f.pasts[computer].push(thrown[computer], thrown[player])
	for i := range f.tallies {
		if t := &f.tallies[i]; f.rounds >= t.lookBack() {
			t.count(&before[t.side], thrown[t.side])
			f.hints[i] = t.hint(&f.pasts[t.side])
		}
	}
	f.rounds++
}

// leaning returns what people in general do after the rounds so far.
func (f *forecaster) leaning() (leaning spread) {
	p := &f.pasts[player]
	if p.results.last() == down {
		leaning[p.own.last()] = repeatAfterLoss
	}
	if step := p.steps.last(); f.rounds > 1 && step != stay {
		leaning[p.own.last().turn(step)] = keepCycling
	}
	return leaning
}

func (b *blend) predict(hints []spread, leaning spread) {
	s0, s1, s2 := b.leaning*leaning[0], b.leaning*leaning[1], b.leaning*leaning[2]
	for i := range hints {
		h, w := &hints[i], &b.weights[i]
		s0 += w[stay]*h[0] + w[down]*h[2] + w[up]*h[1]
		s1 += w[stay]*h[1] + w[down]*h[0] + w[up]*h[2]
		s2 += w[stay]*h[2] + w[down]*h[1] + w[up]*h[0]
	}
	top := max(s0, s1, s2)
	b.forecast = spread{math.Exp(s0 - top), math.Exp(s1 - top), math.Exp(s2 - top)}.normalized()
}

// learn takes one step of gradient ascent on the likelihood of thrown.
func (b *blend) learn(hints []spread, thrown hand) {
	var e spread
	for h, chance := range b.forecast {
		e[h] = -b.rate * chance
	}
	e[thrown] += b.rate
	for i := range hints {
		h, w := &hints[i], &b.weights[i]
		w[stay] += e[0]*h[0] + e[1]*h[1] + e[2]*h[2]
		w[down] += e[0]*h[2] + e[1]*h[0] + e[2]*h[1]
		w[up] += e[0]*h[1] + e[1]*h[2] + e[2]*h[0]
	}
}
