package friends

import (
	"strconv"

	"quartet/app/saved"
	"quartet/rules/game"
)

// Wordle returns the table of the results of that game, which come from pasted chats.
func Wordle() *Game {
	const title = "Wordle"
	return &Game{
		Name:     "wordle",
		Title:    func() string { return title },
		ModeName: func(string) string { return title },
		Measure:  func(string) saved.Measure { return saved.FewMoves },
		Score: func(r saved.Result) string {
			if r.Status != game.Won {
				return "X/6"
			}
			return strconv.Itoa(r.Played) + "/6"
		},
	}
}
