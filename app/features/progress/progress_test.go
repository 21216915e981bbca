package progress

import (
	"math"
	"testing"

	"quartet/rules/game"
)

func withSkills(skills ...float64) (r Report) {
	for _, skill := range skills {
		r.Games = append(r.Games, Game{Skill: skill})
	}
	return r
}

func TestTrendComparesTheHalves(t *testing.T) {
	if _, ok := withSkills(0, 0, 0, 0, 1, 1, 1, 1, 1).Trend(); ok {
		t.Error("nine games show a trend")
	}
	got, _ := withSkills(1, 0.4, 0.6, 0.5, 0.4, 0.6, 0.7, 0.9, 0.8, 0.7, 0.9).Trend() // the odd game out is the oldest
	if got.Games != 5 || math.Abs(got.Before-0.5) > 1e-9 || math.Abs(got.Now-0.8) > 1e-9 || !got.Clear {
		t.Errorf("got %+v", got)
	}
	if got, _ := withSkills(1, 1, 1, 1, 1, 0.99, 0.99, 0.99, 0.99, 0.99).Trend(); got.Clear {
		t.Error("one point is a clear change")
	}
}

func TestTrendIsSeldomClearByChanceAndMostlySoForALearner(t *testing.T) {
	chance := game.NewChance("trend")
	clearIn1000 := func(games int, gain float64) (n int) {
		for range 1000 {
			skills := make([]float64, games)
			for i := range skills {
				skills[i] = 0.2 + float64(chance.IntN(500))/1000 + gain*float64(i)/float64(games)
			}
			if trend, _ := withSkills(skills...).Trend(); trend.Clear {
				n++
			}
		}
		return n
	}
	for _, games := range []int{TrendGames, 30, trendLength} {
		if n := clearIn1000(games, 0); n > 70 {
			t.Errorf("with %d games, %d of 1000 unchanged players are told of a change", games, n)
		}
	}
	if n := clearIn1000(60, 0.3); n < 900 {
		t.Errorf("only %d of 1000 learners are told of it", n)
	}
}

func TestHabitIsTheCommonestMistakeLately(t *testing.T) {
	var r Report
	play := func(mistakes map[string]int, want Habit, enough bool) {
		t.Helper()
		r.Games = append(r.Games, Game{Mistakes: mistakes})
		want.Games = min(len(r.Games), habitGames)
		if got, ok := r.Habit(); ok != enough || ok && got != want {
			t.Errorf("after %d games: got %+v and %t, want %+v and %t", len(r.Games), got, ok, want, enough)
		}
	}
	play(map[string]int{"a": 1}, Habit{}, false)
	play(map[string]int{"b": 1}, Habit{}, false)
	play(nil, Habit{}, true)
	play(map[string]int{"b": 2}, Habit{Kind: "b", Times: 3}, true)
	play(map[string]int{"a": 2}, Habit{Kind: "a", Times: 3}, true)
	for len(r.Games) < habitGames {
		play(nil, Habit{Kind: "a", Times: 3}, true)
	}
	play(nil, Habit{Kind: "b", Times: 3}, true) // the first game no longer counts
}
