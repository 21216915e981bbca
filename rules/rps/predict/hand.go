package predict

import "quartet/rules/rps"

// A hand is a throw as a place on the cycle, where each place beats the next.
// The way from one hand to another is also a hand.
type hand int

const hands = 3

// The ways from a hand.
const (
	stay hand = iota
	down      // to the hand that it beats
	up        // to the hand that beats it
)

func handOf(t rps.Throw) hand { return hand(t - rps.Scissors) }

func (h hand) throw() rps.Throw { return rps.Scissors + rps.Throw(h) }

func (h hand) turn(way hand) hand { return (h + way) % hands }

func (h hand) from(origin hand) hand { return (h - origin + hands) % hands }

// A spread has a number for each hand.
type spread [hands]float64

func even() spread { return spread{1. / hands, 1. / hands, 1. / hands} }

// normalized returns s scaled to sum to 1.
func (s spread) normalized() spread {
	sum := s[0] + s[1] + s[2]
	return spread{s[0] / sum, s[1] / sum, s[2] / sum}
}

// addTurned adds hint to s three times: turned each way, by that way's weight.
func (s *spread) addTurned(hint, weights *spread) {
	s[0] += weights[stay]*hint[0] + weights[down]*hint[2] + weights[up]*hint[1]
	s[1] += weights[stay]*hint[1] + weights[down]*hint[0] + weights[up]*hint[2]
	s[2] += weights[stay]*hint[2] + weights[down]*hint[1] + weights[up]*hint[0]
}
