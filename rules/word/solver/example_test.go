package solver_test

import (
	"fmt"
	"log"

	"quartet/rules/word"
	"quartet/rules/word/solver"
)

func Example() {
	answers := []string{"BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH"}
	coach, err := solver.New([]string{"BLIMP", "CLAMP"}, answers)
	if err != nil {
		log.Fatal(err)
	}
	row, err := word.Feedback("WATCH", "MATCH")
	if err != nil {
		log.Fatal(err)
	}

	hint, err := coach.Best([]word.Row{row}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s leaves at most %d\n", hint.Word, hint.MostLeft)

	verdict, err := coach.Judge([]word.Row{row}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s left %d of %d: a %s\n", verdict.Played.Word, len(verdict.Left), verdict.Before, verdict.Grade)
	// Output:
	// BLIMP leaves at most 2
	// WATCH left 6 of 7: a mistake
}
