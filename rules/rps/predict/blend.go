package predict

import "math"

// A blend is a logistic regression on the tallies' hints, which starts from
// what people in general do and learns as the match goes. Each hint has three
// weights: the player may follow it, or throw what it beats or what beats it.
type blend struct {
	rate          float64  // how fast it learns
	weights       []spread // by tally and way
	forecast      spread
	prior, belief float64
}

func newBlend(tallies []tally, rate, prior float64) blend {
	b := blend{rate: rate, prior: prior, forecast: even(), weights: make([]spread, len(tallies))}
	for i := range tallies {
		b.weights[i] = tallies[i].trust
	}
	return b
}

// What people in general do, as logarithms of odds.
const (
	repeatAfterLoss = -0.3
	keepCycling     = 0.25
)

// usualAfter returns the log odds of each throw for people in general.
func usualAfter(p *past) (odds spread) {
	if p.results.last() == down {
		odds[p.own.last()] = repeatAfterLoss
	}
	if step := p.steps.last(); p.rounds > 1 && step != stay {
		odds[p.own.last().turn(step)] = keepCycling
	}
	return odds
}

// predict adds the tallies' hints to log odds, and makes those the forecast.
func (b *blend) predict(tallies []tally, odds spread) {
	for i := range tallies {
		odds.addTurned(&tallies[i].hint, &b.weights[i])
	}
	top := max(odds[0], odds[1], odds[2])
	b.forecast = spread{math.Exp(odds[0] - top), math.Exp(odds[1] - top), math.Exp(odds[2] - top)}.normalized()
}

// learn takes one step of gradient ascent on the likelihood of thrown.
func (b *blend) learn(tallies []tally, thrown hand) {
	var surprise spread
	for h, chance := range b.forecast {
		surprise[h] = -b.rate * chance
	}
	surprise[thrown] += b.rate
	for i := range tallies {
		hint, w := &tallies[i].hint, &b.weights[i]
		w[stay] += surprise[0]*hint[0] + surprise[1]*hint[1] + surprise[2]*hint[2]
		w[down] += surprise[0]*hint[2] + surprise[1]*hint[0] + surprise[2]*hint[1]
		w[up] += surprise[0]*hint[1] + surprise[1]*hint[2] + surprise[2]*hint[0]
	}
}
