package predict

import (
	"math"
	"math/bits"
	"testing"

	"quartet/rules/game"
	"quartet/rules/rps"
)

// againstChance returns the rounds that s plays against random throws.
func againstChance(s strategy, length int, chance *game.Chance) []rps.Round {
	rounds := make([]rps.Round, length)
	last := rps.Round{Player: rps.Rock, Computer: rps.Rock}
	for i := range rounds {
		last = rps.Round{Player: s(last, chance), Computer: random(last, chance)}
		rounds[i] = last
	}
	return rounds
}

// when throws as s does after the rounds that meet cue, and else at random.
func when(cue func(rps.Round) bool, s strategy) strategy {
	return func(last rps.Round, chance *game.Chance) rps.Throw {
		if cue(last) {
			return s(last, chance)
		}
		return random(last, chance)
	}
}

func TestHabitsNameThePlantedOneAlone(t *testing.T) {
	for _, c := range []struct {
		cue    Cue
		act    Act
		seldom bool
		strategy
	}{
		{Always, ThrowRock, false, alwaysRock},
		{Always, BeatLast, false, func(last rps.Round, _ *game.Chance) rps.Throw { return last.Computer.Counter() }},
		{Always, Repeat, true, func(last rps.Round, chance *game.Chance) rps.Throw {
			return handOf(last.Player).turn(hand(1 + chance.IntN(2))).throw()
		}},
		{AfterLoss, ThrowRock, false, when(func(r rps.Round) bool { return r.Result() < 0 }, alwaysRock)},
		{AfterPaper, ThrowRock, false, when(func(r rps.Round) bool { return r.Player == rps.Paper }, alwaysRock)},
		{AfterWin, Repeat, false, when(func(r rps.Round) bool { return r.Result() > 0 },
			func(last rps.Round, _ *game.Chance) rps.Throw { return last.Player })},
	} {
		chance := game.NewChance("planted")
		habits := Habits(againstChance(c.strategy, 200, &chance))
		if len(habits) != 1 || habits[0].Cue != c.cue || habits[0].Act != c.act || habits[0].Seldom != c.seldom {
			t.Errorf("%s %s: found %+v", c.cue, c.act, habits)
		}
	}
}

func TestHabitCounts(t *testing.T) {
	rounds := []rps.Round{{Player: rps.Paper, Computer: rps.Rock}, {Player: rps.Forfeit, Computer: rps.Rock}}
	for i := range 20 {
		rounds = append(rounds, rps.Round{Player: rps.Rock, Computer: hand(i % hands).throw()})
	}
	want := Habit{Always, ThrowRock, false, 20, 21, [3]Act{ThrowScissors, ThrowPaper, ThrowRock}, [3]int{0, 1, 20}}
	if got := Habits(rounds); len(got) != 1 || got[0] != want {
		t.Errorf("found %+v, want %+v", got, want)
	}
	for _, few := range []int{0, 1, 7} {
		if got := Habits(rounds[:few]); got != nil {
			t.Errorf("found %+v in %d rounds", got, few)
		}
	}
}

func TestRandomPlayersAreRarelyToldOfAHabit(t *testing.T) {
	chance := game.NewChance("false alarms")
	const players = 600
	told := 0
	for range players {
		told += min(len(Habits(againstChance(random, 100, &chance))), 1)
	}
	if told > players*falseAlarms {
		t.Errorf("%d of %d were", told, players)
	}
}

func TestLogTailAgreesWithCountingOutcomes(t *testing.T) {
	const n, p = 10, 0.3
	for k := 4; k <= n; k++ {
		want := 0.0
		for outcome := range uint(1 << n) {
			if wins := bits.OnesCount(outcome); wins >= k {
				want += math.Pow(p, float64(wins)) * math.Pow(1-p, float64(n-wins))
			}
		}
		if got := math.Exp(logTail(k, n, p)); math.Abs(got/want-1) > 1e-9 {
			t.Errorf("%d or more: %v, want %v", k, got, want)
		}
	}
}
