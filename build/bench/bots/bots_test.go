package main

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/console"
)

// published returns the figures that the help gives for a bot.
func published(t *testing.T, help string, b bot) (s console.Summary) {
	t.Helper()
	_, section, _ := strings.Cut(help, "\nquartet."+b.game+"\n")
	_, line, _ := strings.Cut(section, fmt.Sprintf("\n  %-6s  wins ", b.player))
	rate, score := &s.WinRate, &s.MeanScore
	var games int
	_, err := fmt.Sscanf(line, "%f%% (%f–%f), mean score %f (%f–%f), in %d games",
		&rate.Value, &rate.Low, &rate.High, &score.Value, &score.Low, &score.High, &games)
	if err != nil || games != b.games {
		t.Fatalf("the help has no figures of %d games for the %s player of %s: %v", b.games, b.player, b.game, err)
	}
	rate.Value, rate.Low, rate.High = rate.Value/100, rate.Low/100, rate.High/100
	return s
}

// fewer is by how many times the test plays fewer games than the benchmark.
const fewer = 25

// fits reports whether the figures of fewer games agree with the published ones. The mean is held to the
// published spread, since a few games may have none of the rare losses that make most of it.
func fits(got, want console.Summary) bool {
	const rounding = 0.01
	standardError := (want.MeanScore.High - want.MeanScore.Low) / 4 * math.Sqrt(fewer)
	margin := 3*standardError + rounding // not two, as there are several bots to compare
	ratesOverlap := got.WinRate.Low <= want.WinRate.High && want.WinRate.Low <= got.WinRate.High
	return ratesOverlap && math.Abs(got.MeanScore.Value-want.MeanScore.Value) <= margin
}

func TestFiguresOfTheHelpFitOtherGames(t *testing.T) {
	help := apptest.NewDevice(t).Open("/").Site.Console().Help()
	for _, b := range bots {
		want := published(t, help, b)
		games := b.games / fewer
		if games == 0 { // so few are measured because each takes long
			continue
		}
		got := b.run(t, "other games", games)
		if !fits(got, want) {
			t.Errorf("the %s player of %s has %+v, but the help says %+v", b.player, b.game, got, want)
		}
	}
}
