package main

import (
	"fmt"
	"math"
	"math/bits"

	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
	"quartet/rules/twenty48/search/bitboard"
	"quartet/rules/twenty48/search/late"
	"quartet/rules/twenty48/search/network"
)

// A model stands in for a practised person: it plays what looks best to the
// early network, without searching, but for so many random moves in a thousand.
type model struct {
	slider  *bitboard.Slider
	network *network.Network
	slips   int
}

// A step is a move with the grids around it.
type step struct {
	before, after twenty48.Grid
	played        twenty48.Direction
}

// play plays a game to its end.
func (m model) play(seed string) (steps []step) {
	chance := game.NewChance(seed + "/slips")
	g := must(twenty48.New(twenty48.Setup{}, seed))
	for g.Status() != game.Lost {
		s := step{before: g.Grid(), played: m.choose(g.Grid(), &chance)}
		g = must(g.Play(s.played.String()))
		s.after = g.Grid()
		steps = append(steps, s)
	}
	return steps
}

func (m model) choose(grid twenty48.Grid, chance *game.Chance) (best twenty48.Direction) {
	var board bitboard.Board
	for i := range 16 {
		board |= bitboard.Board(bits.Len(uint(grid.At(i/4, i%4).Value)>>1)) << (4 * i)
	}
	slipping := chance.IntN(1000) < m.slips
	least := math.MaxInt
	for d, slid := range m.slider.Moves(board) {
		rating := m.network.Risk(slid)
		if slipping {
			rating = chance.IntN(network.Certain)
		}
		if slid != board && rating < least {
			best, least = twenty48.Direction(d), rating
		}
	}
	return best
}

func reportReviews(player *search.Player, games int, seed string) {
	m := model{bitboard.NewSlider(), network.New(), 20}
	var lengths, mistakes, blunders, skills, lucks, seconds []float64
	for i := range games {
		steps := m.play(fmt.Sprint(seed, "/review/", i))
		var verdicts []game.Verdict
		grades := map[game.Grade]float64{}
		began := stat.CPUTime()
		for _, s := range steps {
			j := must(player.Judge(s.before, s.played, s.after))
			verdicts = append(verdicts, j.Verdict)
			grades[j.Grade]++
		}
		seconds = append(seconds, (stat.CPUTime()-began).Seconds()*1000/float64(len(steps)))
		skill, luck := game.Totals(verdicts)
		lengths = append(lengths, float64(len(steps)))
		mistakes, blunders = append(mistakes, grades[game.Mistake]), append(blunders, grades[game.Blunder])
		skills, lucks = append(skills, 100*skill), append(lucks, 100*luck)
	}
	fmt.Printf("\nReviews of a model player that does not search, and plays %d moves in 1,000 at random\n", m.slips)
	fmt.Printf("Moves a game: %s\n", interval(lengths))
	fmt.Printf("Mistakes a game: %s; blunders: %s\n", interval(mistakes), interval(blunders))
	fmt.Printf("Skill: %s; luck: %s\n", interval(skills), interval(lucks))
	fmt.Printf("Seconds for 1,000 moves: %s, at most %.1f\n", interval(seconds), stat.Percentile(seconds, 100))
}

// reportLateReviews times reviews of the coach's own quickest moves, after it has made 8192.
func reportLateReviews(player *search.Player, games int, seed string) {
	setup := twenty48.Setup{Grid: [][]int{{8192, 2048, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 2}}}
	var seconds []float64
	for i := range games {
		var steps []step
		g := must(twenty48.New(setup, fmt.Sprint(seed, "/late review/", i)))
		for len(steps) < 1000 && g.Status() != game.Lost {
			advice, _ := player.Advise(g.Grid(), func() bool { return true })
			before := g.Grid()
			g = must(g.Play(advice.Best.String()))
			steps = append(steps, step{before, g.Grid(), advice.Best})
		}
		began := stat.CPUTime()
		for _, s := range steps {
			must(player.Judge(s.before, s.played, s.after))
		}
		seconds = append(seconds, (stat.CPUTime()-began).Seconds()*1000/float64(len(steps)))
	}
	fmt.Printf("Seconds for 1,000 late moves: %s, at most %.1f\n", interval(seconds), stat.Percentile(seconds, 100))
}

// reportWorths compares the worth of the model's moves with how its games went
// on. It leaves out late boards, whose worths are about another network's play.
func reportWorths(player *search.Player, games int, seed string) {
	const (
		horizon = 500 // as in build/tune
		spacing = 10  // moves between samples
		bands   = 10
	)
	var samples, said, lived [bands]float64
	m := model{slider: bitboard.NewSlider(), network: network.New()}
	for i := range games {
		steps := m.play(fmt.Sprint(seed, "/worth/", i))
		for n := 0; n < len(steps) && steps[n].before.Largest() < late.FirstTile; n += spacing {
			advice, _ := player.Advise(steps[n].before, func() bool { return true })
			worth := advice.Worth[steps[n].played]
			band := min(int(worth*bands), bands-1)
			samples[band]++
			said[band] += worth
			lived[band] += 1 - math.Pow(1-1.0/horizon, float64(len(steps)-1-n))
		}
	}
	fmt.Printf("\nWorth before the %d tile beside survival, in %d games of the model player without random moves\n", late.FirstTile, games)
	for band, n := range samples {
		if n > 0 {
			fmt.Printf("worth %.2f, survival %.2f (%.0f moves)\n", said[band]/n, lived[band]/n, n)
		}
	}
}
