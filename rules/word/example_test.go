package word_test

import (
	"fmt"

	"quartet/rules/game"
	"quartet/rules/word"
)

func Example() {
	g, _ := word.New(word.Setup{Answer: "terse", Lang: "en", Rule: word.Hard})
	g, _ = g.Play("mouse")
	_, err := g.Play("steer")
	fmt.Println(err)
	g, _ = g.Play("terse")
	fmt.Println(g.Status(), "in", g.Moves())
	// Output:
	// letter 4 must be S
	// won in 2
}

func ExampleFeedback() {
	clues, _ := word.Feedback("hallå", "cykla")
	for _, clue := range clues {
		fmt.Printf("%c %s\n", clue.Letter, clue.Result)
	}
	// Output:
	// H incorrect
	// A misplaced
	// L incorrect
	// L correct
	// Å incorrect
}

func ExampleChoose() {
	words := []string{"hallå", "cykla", "åsna"}
	chance := game.NewChance("example")
	fmt.Println(word.Choose(words, 5, false, chance.IntN))
	_, err := word.Choose(words, 6, true, chance.IntN)
	fmt.Println(err)
	// Output:
	// cykla <nil>
	// no word fits: none has 6 letters
}
