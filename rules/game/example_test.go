package game_test

import (
	"fmt"

	"quartet/rules/game"
	"quartet/rules/word"
)

func ExampleReplay() {
	start, _ := word.New(word.Setup{Answer: "cykla", Lang: "sv"})
	g, err := game.Replay(start, "hallå", "cykel", "cyk", "cykla")
	fmt.Println(g.Moves(), g.Status())
	fmt.Println(err)
	// Output:
	// 2 playing
	// move 3: the guess and the answer differ in length: 3 letters against 5
}

func ExampleChance() {
	chance := game.NewChance("quartet")
	saved := chance
	fmt.Println(chance.IntN(1000) == saved.IntN(1000))
	// Output: true
}
