package search_test

import (
	"fmt"
	"log"

	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

func Example() {
	grid, err := twenty48.NewGrid([][]int{
		{512, 256, 128, 64},
		{4, 8, 16, 64},
		{2, 0, 0, 0},
		{0, 0, 0, 0},
	})
	if err != nil {
		log.Fatal(err)
	}
	if advice, ok := search.New().Choose(grid); ok {
		fmt.Println(advice.Best)
	}
	// Output: up
}
