// Package word is the word game in the browser: its page, its words and its coach.
package word

import (
	"embed"

	"quartet/app/browser"
	"quartet/app/games/word/lexicon"
	"quartet/app/stage"
	"quartet/app/worker"
	"quartet/rules/game"
	"quartet/rules/word"
)

//go:embed texts
var texts embed.FS

// Entry describes the game to the catalogue.
func Entry() *stage.Entry {
	lists := &shelf{locate: browser.AssetURL, fetch: browser.Fetch}
	coach := newCoach(lists)
	return &stage.Entry{
		Path: "/word", Rules: rules{lists}, View: view{lists, coach}, Coach: coach, Texts: texts,
		Jobs:    []worker.Runner{coach.advise, coach.judge},
		Calls:   map[string]stage.Call{"feedback": feedback, "choose": choose},
		Usage:   usage,
		Credits: credits(),
	}
}

func credits() (all []stage.Credit) {
	for _, s := range lexicon.Sources() {
		all = append(all, stage.Credit{Name: s.Name + " " + s.Version, By: s.Credit, Licence: s.Licence, LicenceURL: s.Path})
	}
	return all
}

const usage = `quartet.word
  options   lang: "en", "is", "sv", "it" or "fr"; length: 4 to 8; unique: true for no repeated letter;
            rule: "normal", "hard" or "strict"; answer: a word of your own; daily: true
  moves     the guess, such as "crane"
  state     lang, length, unique, rule, draft; rows: the feedback on each guess; answer once it is over
  feedback(guess, answer)         [{letter, result}], with result "correct", "misplaced" or "incorrect"
  choose(words, length, unique)   a random word that fits

  let s = await quartet.word.start({lang: "sv"});
  while (s.status === "playing") s = await quartet.word.move((await quartet.word.hint()).move);`

// A plainClue is a clue as the console shows it.
type plainClue struct {
	Letter string      `json:"letter"`
	Result word.Result `json:"result"`
}

func plainRow(row word.Row) []plainClue {
	clues := make([]plainClue, len(row))
	for i, clue := range row {
		clues[i] = plainClue{string(clue.Letter), clue.Result}
	}
	return clues
}

func feedback(args stage.Args) (any, error) {
	var guess, answer string
	if err := args.Need(0, "guess", &guess); err != nil {
		return nil, err
	}
	if err := args.Need(1, "answer", &answer); err != nil {
		return nil, err
	}
	row, err := word.Feedback(guess, answer)
	return plainRow(row), err
}

func choose(args stage.Args) (any, error) {
	var words []string
	var length int
	var unique bool
	if err := args.Need(0, "words", &words); err != nil {
		return nil, err
	}
	if err := args.Need(1, "length", &length); err != nil {
		return nil, err
	}
	if err := args.Allow(2, "unique", &unique); err != nil {
		return nil, err
	}
	chance := game.NewChance(browser.RandomText())
	return word.Choose(words, length, !unique, chance.IntN)
}
