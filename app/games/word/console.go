package word

import (
	"context"

	"quartet/app/browser"
	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/games/word/model"
	"quartet/rules/game"
	"quartet/rules/word"
)

const usage = `quartet.word
  options   lang: "en", "is", "sv", "it" or "fr"; length: 4 to 8; unique: true for no repeated letter;
            rule: "normal", "hard" or "strict"; answer: a word of your own; daily: true
  moves     the guess, such as "crane"
  state     lang, length, unique, rule, draft; rows: the feedback on each guess; answer once it is over
  feedback(guess, answer)         [{letter, result}], with result "correct", "misplaced" or "incorrect"
  choose(words, length, unique)   a random word that fits
  list({lang, length}?)           {answers, plausible, guesses}: sorted, each part of the next

  let s = await quartet.word.start({lang: "sv"});
  while (s.status === "playing") s = await quartet.word.move((await quartet.word.hint()).move);

  // A bot that guesses the first answer that fits the clues
  const {answers} = await quartet.word.list({lang: "en"});
  const fits = (word, row) => row.every(({letter, result}, i) =>
    (word[i] === letter) === (result === "correct") &&
    word.includes(letter) === row.some((clue) => clue.letter === letter && clue.result !== "incorrect"));
  await quartet.run("word", {lang: "en"}, ({rows}) => answers.find((word) => rows.every((row) => fits(word, row))), {games: 20});

  To beat, with the options of that bot. The score is the guesses made, so less is better
  random  wins 0.1% (0.0–0.6), mean score 6.00 (6.00–6.00), in 1000 games
  coach   wins 100.0% (99.2–100.0), mean score 3.29 (3.23–3.34), in 500 games`

func feedback(_ context.Context, _ engine.Engine, args console.Args) (any, error) {
	var guess, answer string
	if err := args.Need(0, "guess", &guess); err != nil {
		return nil, err
	}
	if err := args.Need(1, "answer", &answer); err != nil {
		return nil, err
	}
	row, err := word.Feedback(guess, answer)
	return model.PlainRow(row), err
}

func choose(_ context.Context, _ engine.Engine, args console.Args) (any, error) {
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

// listWords returns the call that gives the words of a language and length.
func listWords(lists *model.ListCache) console.Call {
	return func(ctx context.Context, _ engine.Engine, args console.Args) (any, error) {
		defaults := model.OptionsAt(nil)
		wanted := struct {
			Lang   string `json:"lang"`
			Length int    `json:"length"`
		}{defaults.Lang, defaults.Letters()}
		if err := args.Allow(0, "options", &wanted); err != nil {
			return nil, err
		}
		language, err := model.FindLanguage(wanted.Lang)
		if err != nil {
			return nil, err
		}
		list, err := lists.List(ctx, language, wanted.Length)
		if err != nil {
			return nil, err
		}
		return map[string][]string{"answers": list.Answers(), "plausible": list.Plausible(), "guesses": list.Guesses()}, nil
	}
}
