// Package elsewhere reads a word game that was played on another site, as
// people type or paste it, and asks about whatever is probably a slip.
package elsewhere

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"quartet/app/engine"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
)

// maxTyped is how many bytes a typed game may have. One with :codes: for its squares has about a thousand.
const maxTyped = 5000

// Register has a server answer [model.ReadJob]. fetch gets the word lists.
func Register(s *engine.Server, fetch i18n.Fetch) {
	lists := &model.ListCache{Fetch: fetch}
	model.ReadJob.Handle(s, func(ctx context.Context, typed model.TypedGame) (model.Reading, error) {
		return Read(ctx, lists, typed)
	})
}

// Read returns a game's record, or the first doubt about it. A game of fewer
// than six wrong guesses was won by the next. No word need be in the lists, once
// the player is sure of it.
func Read(ctx context.Context, lists *model.ListCache, typed model.TypedGame) (model.Reading, error) {
	language, err := model.FindLanguage(typed.Lang)
	if err != nil {
		return model.Reading{}, err
	}
	r, doubt := newReader(typed, language)
	if doubt != nil {
		return model.Reading{Doubt: doubt}, nil
	}
	list, err := lists.List(ctx, language, r.length)
	if err != nil {
		return model.Reading{}, &i18n.Error{Sentence: model.Explain(err), Cause: err}
	}
	doubt = cmp.Or(r.doubtLanguage(ctx, lists, list), r.doubtSpelling(list), r.doubtEnd())
	if doubt != nil {
		return model.Reading{Doubt: doubt}, nil
	}
	return r.record()
}

// A reader has the words of a typed game.
type reader struct {
	typed    model.TypedGame
	language lexicon.Language
	words    []string // as typed, in upper case; the last is the answer
	answered bool     // the last word is from the answer's own field
	length   int      // that every word should have
	result   result
}

func newReader(typed model.TypedGame, language lexicon.Language) (reader, *model.Doubt) {
	if len(typed.Guesses)+len(typed.Answer) > maxTyped {
		return reader{}, &model.Doubt{Sentence: i18n.T("word.elsewhere.tooMany")}
	}
	pasted, answer := parse(typed.Guesses), parse(typed.Answer).played()
	guesses := pasted.played()
	switch {
	case len(guesses) == 0 && pasted.result.guesses > 0:
		return reader{}, &model.Doubt{Sentence: i18n.T("word.elsewhere.onlySquares")}
	case len(guesses) == 0:
		return reader{}, &model.Doubt{Sentence: i18n.T("word.elsewhere.none")}
	case len(answer) > 1:
		return reader{}, &model.Doubt{Sentence: i18n.T("word.elsewhere.oneAnswer"), AboutAnswer: true}
	case len(guesses) > word.MaxGuesses+1:
		return reader{}, &model.Doubt{Sentence: i18n.T("word.elsewhere.tooMany")}
	}
	r := reader{
		typed:    typed,
		language: language,
		words:    slices.Concat(guesses, answer),
		answered: len(answer) > 0,
		length:   pasted.wordLength(),
		result:   pasted.result,
	}
	if r.length < word.MinLength || r.length > word.MaxLength {
		i := slices.IndexFunc(guesses, func(w string) bool { return foldedLength(w) == r.length })
		return reader{}, refusal(guesses[max(i, 0)], i18n.T("word.friend.length", "min", word.MinLength, "max", word.MaxLength))
	}
	return r, nil
}

// spelled returns the words in the language's alphabet.
func (r reader) spelled() []string {
	var words []string
	for _, w := range r.words {
		words = append(words, r.language.Fold(w))
	}
	return words
}

// record plays the words, which have passed every doubt.
func (r reader) record() (model.Reading, error) {
	words := r.spelled()
	answer := words[len(words)-1]
	guesses := words[:min(slices.Index(words, answer)+1, word.MaxGuesses)]
	setup := word.Setup{Answer: answer, Lang: r.language.Code, Rule: r.typed.Rule}
	if doubt := replay(setup, guesses); doubt != nil {
		return model.Reading{Doubt: doubt}, nil
	}
	hard := setup
	hard.Rule = word.Hard
	// Other sites' hard rules are not quite ours, so a star counts only if the game keeps to ours.
	if r.result.hard && cmp.Or(setup.Rule, word.Normal) == word.Normal && replay(hard, guesses) == nil {
		setup = hard
	}
	data, err := json.Marshal(setup)
	return model.Reading{Record: game.Record{Game: model.Name, Setup: data, Moves: guesses}}, err
}

// replay returns the reason why the rules refuse a game, if they do.
func replay(setup word.Setup, guesses []string) *model.Doubt {
	g, err := word.New(setup)
	if err != nil {
		return refusal(setup.Answer, err.Error())
	}
	for _, guess := range guesses {
		g, err = g.Play(guess)
		if err != nil {
			return refusal(guess, cmp.Or(model.Explain(err), err.Error()))
		}
	}
	return nil
}

// refusal names the word that a reason is about.
func refusal(w, reason string) *model.Doubt { return &model.Doubt{Sentence: w + ": " + reason} }
