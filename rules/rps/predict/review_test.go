package predict

import (
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/rps"
)

func TestAHabitIsBlamedAndNotLuck(t *testing.T) {
	rounds := slices.Repeat([]rps.Round{{Player: rps.Rock, Computer: rps.Paper}}, 40)
	r := ReviewMatch(rounds, true)
	if r.Cause != Punished || r.Habits[0].Act != ThrowRock || r.Lost != 40 || r.Skill > 0.15 || r.Luck < 0.35 {
		t.Errorf("%s by %+v, with skill %.2f and luck %.2f", r.Cause, r.Habits, r.Skill, r.Luck)
	}
}

// keptTo tells from a habit's description whether a round keeps to it, given the thrown rounds before it.
func keptTo(h Habit, earlier []rps.Round, now rps.Round) bool {
	var last, lastButOne rps.Round
	if n := len(earlier); n > 0 {
		last = earlier[n-1]
		if n > 1 {
			lastButOne = earlier[n-2]
		}
	}
	one, two := len(earlier) > 0, len(earlier) > 1
	cued := map[Cue]bool{
		Always:   one || h.Acts[0] == ThrowScissors,
		AfterWin: one && last.Result() > 0, AfterLoss: one && last.Result() < 0, AfterDraw: one && last.Result() == 0,
		AfterScissors: last.Player == rps.Scissors, AfterPaper: last.Player == rps.Paper, AfterRock: last.Player == rps.Rock,
		AfterRepeat:   two && last.Player == lastButOne.Player,
		AfterStepDown: two && lastButOne.Player.Beats(last.Player), AfterStepUp: two && last.Player.Beats(lastButOne.Player),
	}[h.Cue]
	acted := map[Act]bool{
		ThrowScissors: now.Player == rps.Scissors, ThrowPaper: now.Player == rps.Paper, ThrowRock: now.Player == rps.Rock,
		Repeat: now.Player == last.Player, StepDown: last.Player.Beats(now.Player), StepUp: now.Player.Beats(last.Player),
		CopyLast: now.Player == last.Computer, LoseToLast: last.Computer.Beats(now.Player), BeatLast: now.Player.Beats(last.Computer),
	}[h.Act]
	return thrown(now) && cued && acted != h.Seldom
}

func TestEveryCauseHolds(t *testing.T) {
	chance := game.NewChance("causes")
	strategies := []strategy{
		random,
		when(func(last rps.Round) bool { return last.Result() < 0 }, alwaysRock),
		func(last rps.Round, _ *game.Chance) rps.Throw { return last.Computer.Counter() },
		func(last rps.Round, c *game.Chance) rps.Throw { // never repeats
			return []rps.Throw{last.Player.Counter(), last.Player.Counter().Counter()}[c.IntN(2)]
		},
		func(_ rps.Round, c *game.Chance) rps.Throw {
			return []rps.Throw{rps.Forfeit, rps.Rock, rps.Paper, rps.Scissors}[c.IntN(4)]
		},
	}
	seen := map[Cause]bool{}
	for trial := range 200 {
		rounds := match(New(), strategies[trial%len(strategies)], 1+chance.IntN(120), &chance)
		r := ReviewMatch(rounds, true)
		seen[r.Cause] = true

		var want []int
		var about, earlier []rps.Round
		for i, round := range rounds {
			planned := !r.Verdicts[i].Random
			if r.Cause == Chance || r.Cause == Forfeited && round.Player == rps.Forfeit ||
				r.Cause == Punished && keptTo(r.Habits[0], earlier, round) || (r.Cause == Foreseen || r.Cause == Outguessed) && planned {
				want, about = append(want, i), append(about, round)
			}
			if thrown(round) {
				earlier = append(earlier, round)
			}
		}
		count := func(result int) int {
			return len(slices.DeleteFunc(slices.Clone(about), func(round rps.Round) bool { return round.Result() != result }))
		}
		if !slices.Equal(r.Rounds, want) || r.Won != count(1) || r.Lost != count(-1) || !slices.Contains(want, r.Key) {
			t.Fatalf("trial %d: %s in %v, %d–%d, key %d; want %v", trial, r.Cause, r.Rounds, r.Won, r.Lost, r.Key, want)
		}
		if result := rounds[r.Key].Result(); r.Cause != Chance && ((r.Cause == Outguessed) != (result > 0) || result*(r.Won-r.Lost) <= 0) {
			t.Errorf("trial %d: %s at %d–%d, by a round with result %d", trial, r.Cause, r.Won, r.Lost, result)
		}
	}
	if len(seen) != 5 {
		t.Errorf("the matches had only the causes %v", seen)
	}
}
