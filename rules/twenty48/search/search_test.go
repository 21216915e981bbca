package search_test

import (
	"fmt"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

func Example() {
	grid, _ := twenty48.NewGrid([][]int{
		{512, 256, 128, 64},
		{4, 8, 16, 64},
		{2, 0, 0, 0},
		{0, 0, 0, 0},
	})
	advice, _ := search.New().Choose(grid)
	fmt.Println(advice.Best)
	// Output: up
}

func TestPlaysAndJudgesEverySize(t *testing.T) {
	player := search.New()
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		g, _ := twenty48.New(twenty48.Setup{Size: size}, "sizes")
		for range 40 {
			advice, _ := player.Advise(g.Grid(), func() bool { return true })
			next, _ := g.Play(advice.Best.String())
			j, err := player.Judge(g.Grid(), advice.Best, next.Grid())
			if err != nil || j.Grade == game.Blunder {
				t.Fatalf("%v on %v: %+v, %v", advice.Best, g.Grid().Rows(), j, err)
			}
			g = next
		}
	}
}
