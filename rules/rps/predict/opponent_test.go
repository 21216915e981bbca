package predict

import (
	"math"
	"testing"

	"quartet/rules/game"
	"quartet/rules/rps"
)

// A strategy gives the player's throw after the last round.
type strategy func(last rps.Round, chance *game.Chance) rps.Throw

func random(_ rps.Round, chance *game.Chance) rps.Throw { return hand(chance.IntN(hands)).throw() }

func alwaysRock(rps.Round, *game.Chance) rps.Throw { return rps.Rock }

// match returns the rounds that s plays against o.
func match(o *Opponent, s strategy, length int, chance *game.Chance) []rps.Round {
	rounds := make([]rps.Round, length)
	last := rps.Round{Player: rps.Rock, Computer: rps.Rock}
	for i := range rounds {
		last = rps.Round{Computer: o.Throw(chance), Player: s(last, chance)}
		o.Observe(last)
		rounds[i] = last
	}
	return rounds
}

// lead returns the computer's wins less its losses.
func lead(rounds []rps.Round) (net int) {
	for _, round := range rounds {
		net -= round.Result()
	}
	return net
}

func TestHandsFollowTheRules(t *testing.T) {
	for h := range hand(hands) {
		if h.turn(up).throw() != h.throw().Counter() || !h.throw().Beats(h.turn(down).throw()) || h.turn(up).from(h) != up {
			t.Errorf("the ways from throw %d are wrong", h.throw())
		}
	}
}

func TestAheadOfAHabitWithinTwentyRounds(t *testing.T) {
	for name, s := range map[string]strategy{
		"always rock":   alwaysRock,
		"cycle":         func(last rps.Round, _ *game.Chance) rps.Throw { return last.Player.Counter() },
		"copy":          func(last rps.Round, _ *game.Chance) rps.Throw { return last.Computer },
		"beat the last": func(last rps.Round, _ *game.Chance) rps.Throw { return last.Computer.Counter() },
		"win-stay lose-shift": func(last rps.Round, _ *game.Chance) rps.Throw {
			if last.Result() > 0 {
				return last.Player
			}
			return last.Player.Counter()
		},
	} {
		chance := game.NewChance(name)
		for range 20 {
			if got := lead(match(New(), s, 20, &chance)); got < 8 {
				t.Errorf("%s: a lead of only %d", name, got)
			}
		}
	}
}

func TestFirstThrowIsUniform(t *testing.T) {
	chance, o := game.NewChance("first"), New()
	counts := map[rps.Throw]int{}
	for range 3000 {
		counts[o.Throw(&chance)]++
	}
	for h := range hand(hands) {
		if n := counts[h.throw()]; n < 900 || n > 1100 {
			t.Errorf("throws: %v", counts)
		}
	}
}

func TestLosesLittleToAMindReader(t *testing.T) {
	for name, idle := range map[string]strategy{"waiting": random, "baiting": alwaysRock} {
		chance, o, lost := game.NewChance(name), New(), 0
		match(o, func(last rps.Round, chance *game.Chance) rps.Throw {
			if reply, planned := o.plan(); planned {
				lost++
				return reply.throw().Counter()
			}
			return idle(last, chance)
		}, 300, &chance)
		if lost == 0 || lost >= 9 {
			t.Errorf("%s: %d of 300 rounds were lost to a known throw", name, lost)
		}
	}
}

func TestFollowsAMatchThatTheComputerIsLosing(t *testing.T) {
	chance, o := game.NewChance("recorded"), New()
	for range 50 {
		o.Observe(rps.Round{Player: rps.Rock, Computer: rps.Scissors})
	}
	for range 20 {
		if got := o.Throw(&chance); got != rps.Paper {
			t.Fatalf("threw %d at a player who always throws rock", got)
		}
	}
}

func TestForfeitsTeachNothing(t *testing.T) {
	chance, plain, interrupted := game.NewChance("forfeits"), New(), New()
	for _, round := range match(plain, random, 40, &chance) {
		interrupted.Observe(rps.Round{Player: rps.Forfeit, Computer: rps.Rock})
		interrupted.Observe(rps.Round{Player: rps.Paper, Computer: 7})
		interrupted.Observe(round)
	}
	if plain.forecast != interrupted.forecast {
		t.Errorf("forecast %v, want %v", interrupted.forecast, plain.forecast)
	}
}

func TestForecastStaysADistribution(t *testing.T) {
	chance, o := game.NewChance("long"), New()
	for _, s := range []strategy{alwaysRock, random, alwaysRock} {
		match(o, s, 5000, &chance)
		if f := o.forecast; !(math.Abs(f[0]+f[1]+f[2]-1) < 1e-9 && min(f[0], f[1], f[2]) >= 0) {
			t.Fatalf("forecast %v", f)
		}
	}
}

func BenchmarkRound(b *testing.B) {
	chance, o := game.NewChance("benchmark"), New()
	for b.Loop() {
		o.Observe(rps.Round{Computer: o.Throw(&chance), Player: random(rps.Round{}, &chance)})
	}
}

func TestPriorsLeaveRoomForChance(t *testing.T) {
	if belief := New().inChance; belief < 0.05 {
		t.Errorf("the belief in chance starts at %v", belief)
	}
}
