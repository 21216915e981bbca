package predict

// A forecaster gives the chances of the player's next throw. It holds many
// theories of the player: each blend, each tally alone, and pure chance. It
// believes in each by Bayes' rule, and averages their forecasts.
type forecaster struct {
	pasts    [2]past // by side
	tallies  []tally
	blends   []blend
	inChance float64 // the belief that the player throws at random
}

// The beliefs before the first round. With the blends' own, they leave the rest to chance.
const (
	favouritePrior   = 0.1   // for a plain liking for one throw
	faceValuePrior   = 0.006 // for each other tally of the player's throws, as it stands
	secondGuessPrior = 0.001 // for any other tally or way
)

func (t *tally) prior(way hand) float64 {
	switch {
	case t.side == computer || way != stay:
		return secondGuessPrior
	case t.context == context{} && t.keep == 1:
		return favouritePrior
	}
	return faceValuePrior
}

// changeRate is the chance, each round, that the player takes up another theory.
const changeRate = 0.003

func newForecaster() forecaster {
	f := forecaster{tallies: newTallies()}
	f.blends = []blend{
		newBlend(f.tallies, 0.01, 0.5),  // a typical person
		newBlend(f.tallies, 0.15, 0.07), // a person with ways of their own
		newBlend(f.tallies, 2.0, 0.02),  // a machine
	}
	f.renew(0, 1)
	return f
}

// next learns from a round and returns the forecast for the one after it.
func (f *forecaster) next(playerHand, computerHand hand) spread {
	f.learn(playerHand)
	f.record([2]hand{player: playerHand, computer: computerHand})

	var lean spread // away from even
	usual := usualAfter(&f.pasts[player])
	for i := range f.blends {
		b := &f.blends[i]
		b.predict(f.tallies, usual)
		for h, chance := range b.forecast {
			lean[h] += b.belief * (chance - 1./hands)
		}
	}
	for i := range f.tallies {
		lean.addTurned(&f.tallies[i].hint, &f.tallies[i].belief)
	}
	return spread{1./hands + lean[0], 1./hands + lean[1], 1./hands + lean[2]}
}

// learn shifts belief to the theories that foresaw thrown, and improves the blends.
func (f *forecaster) learn(thrown hand) {
	f.inChance /= hands
	total := f.inChance
	for i := range f.blends {
		b := &f.blends[i]
		b.belief *= b.forecast[thrown]
		total += b.belief
		b.learn(f.tallies, thrown)
	}
	for i := range f.tallies {
		t := &f.tallies[i]
		for way := range hand(hands) {
			t.belief[way] *= 1./hands + t.hint[thrown.from(way)]
			total += t.belief[way]
		}
	}
	f.renew((1-changeRate)/total, changeRate)
}

// renew scales every belief by keep, and adds a share of its prior.
func (f *forecaster) renew(keep, share float64) {
	rest := 1.0
	update := func(belief *float64, prior float64) {
		*belief = keep**belief + share*prior
		rest -= prior
	}
	for i := range f.blends {
		update(&f.blends[i].belief, f.blends[i].prior)
	}
	for i := range f.tallies {
		t := &f.tallies[i]
		for way := range hand(hands) {
			update(&t.belief[way], t.prior(way))
		}
	}
	update(&f.inChance, rest)
}

// record counts a round and takes the hints for the next.
func (f *forecaster) record(thrown [2]hand) {
	before := f.pasts
	f.pasts[player].push(thrown[player], thrown[computer])
	f.pasts[computer].push(thrown[computer], thrown[player])
	for i := range f.tallies {
		if t := &f.tallies[i]; before[t.side].rounds >= t.lookBack() {
			t.count(&before[t.side], thrown[t.side])
			t.consult(&f.pasts[t.side])
		}
	}
}
