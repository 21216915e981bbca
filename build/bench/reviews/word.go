package main

import (
	"log"
	"os"
	"slices"
	"sync"

	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/rules/game"
	"quartet/rules/word"
)

func wordGame() checker {
	const english = `"lang":"en","length":5`
	return subject[*model.Position, *model.Detail]{
		about: about{name: model.Name, games: 40},
		players: []player[*model.Position]{
			{"minds every clue", english, guesser(0)},
			{"forgets the last row", english, guesser(25)},
		},
		tries: func(at *model.Position, chance *game.Chance) []string {
			return []string{fittingWord(at.Rows(), chance), fittingWord(at.Rows(), chance), fittingWord(nil, chance)}
		},
	}
}

// everydayWords returns the English words that a player thinks of.
var everydayWords = sync.OnceValue(func() []string {
	language, _ := lexicon.Find("en")
	list, err := language.ReadFS(os.DirFS("public"), 5)
	if err != nil {
		log.Fatal(err)
	}
	return list.Plausible()
})

// guesser returns a player who guesses any word that fits, but overlooks the last row so many times in a hundred.
func guesser(lapses int) func(*model.Position, *game.Chance) string {
	return func(at *model.Position, chance *game.Chance) string {
		rows := at.Rows()
		if len(rows) > 0 && chance.IntN(100) < lapses {
			rows = rows[:len(rows)-1]
		}
		return fittingWord(rows, chance)
	}
}

// fittingWord draws an everyday word that fits some rows.
func fittingWord(rows []word.Row, chance *game.Chance) string {
	words := slices.Clone(everydayWords())
	for _, row := range rows {
		words = slices.DeleteFunc(words, func(answer string) bool {
			clues, _ := word.Feedback(row.Word(), answer) // they have one length
			return !slices.Equal(clues, row)
		})
	}
	if len(words) == 0 {
		words = everydayWords()
	}
	return words[chance.IntN(len(words))]
}
