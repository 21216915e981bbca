package twenty48_test

import (
	"fmt"
	"log"
	"strconv"

	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// cornerBot keeps to the lower left corner: it plays the first of these directions that moves a tile.
func cornerBot(grid twenty48.Grid) twenty48.Direction {
	for _, d := range []twenty48.Direction{twenty48.Left, twenty48.Down, twenty48.Right} {
		if _, _, moved := grid.Slide(d); moved {
			return d
		}
	}
	return twenty48.Up
}

// A bot is a function from what a player sees to a move. Seeds give every bot the same games.
func Example_bot() {
	const games = 100
	total, largest := 0, 0
	for seed := range games {
		g, err := twenty48.New(twenty48.Setup{}, strconv.Itoa(seed))
		for err == nil && g.Status() != game.Lost {
			g, err = g.Play(cornerBot(g.Grid()).String())
		}
		if err != nil {
			log.Fatal(err)
		}
		total += g.Score()
		largest = max(largest, g.Grid().Largest())
	}
	fmt.Println("mean score:", total/games)
	fmt.Println("largest tile:", largest)
	// Output:
	// mean score: 2272
	// largest tile: 512
}
