package elsewhere

import (
	"context"
	"slices"

	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/word"
)

// reply returns the reply that makes a change to the typed game.
func (r reader) reply(label string, change func(*model.TypedGame)) model.Reply {
	changed := r.typed
	changed.Sure.Words = slices.Clone(changed.Sure.Words)
	change(&changed)
	return model.Reply{Label: label, Game: changed}
}

// doubtLanguage asks whether the game was in a language that knows most of the words, and more than the chosen one.
func (r reader) doubtLanguage(ctx context.Context, lists *model.ListCache, chosen *lexicon.List) *model.Doubt {
	if r.typed.Sure.Language || r.known(chosen) == len(r.words) {
		return nil
	}
	best := chosen
	for _, language := range lexicon.Languages {
		list, err := lists.List(ctx, language, r.length)
		if err == nil && r.known(list) > r.known(best) { // a list that does not come only spares the player a question
			best = list
		}
	}
	if best == chosen || 2*r.known(best) <= len(r.words) {
		return nil
	}
	other := best.Language()
	return &model.Doubt{
		Sentence: i18n.T("word.elsewhere.language", "language", other.Name),
		Replies: []model.Reply{
			r.reply(other.Name, func(t *model.TypedGame) { t.Lang, t.Sure.Language = other.Code, true }),
			r.reply(r.language.Name, func(t *model.TypedGame) { t.Sure.Language = true }),
		},
	}
}

// known counts the words that a list has.
func (r reader) known(list *lexicon.List) (n int) {
	for _, w := range r.words {
		spelled, err := model.Spell(list.Language(), w)
		if err == nil && list.Has(spelled) {
			n++
		}
	}
	return n
}

// doubtSpelling asks about the first word that the list lacks. The player may keep it if the game can be played with it.
func (r reader) doubtSpelling(list *lexicon.List) *model.Doubt {
	for i, w := range r.words {
		spelled, err := model.Spell(r.language, w)
		doubt := &model.Doubt{}
		var keep []model.Reply
		switch {
		case err != nil:
			doubt, spelled = refusal(w, model.Explain(err)), w
		case length(spelled) != r.length:
			doubt.Sentence = i18n.T("word.elsewhere.lengths", "word", w, "count", length(spelled), "length", r.length)
		case list.Has(spelled) || slices.Contains(r.typed.Sure.Words, spelled):
			continue
		default:
			doubt.Sentence = i18n.T("word.elsewhere.typo", "word", w)
			keep = append(keep, r.reply(i18n.T("word.elsewhere.keep", "word", w), func(t *model.TypedGame) {
				t.Sure.Words = append(t.Sure.Words, spelled)
			}))
		}
		doubt.AboutAnswer = r.answered && i == len(r.words)-1
		doubt.Replies = append(r.corrections(w, suggestions(list, spelled)), keep...)
		return doubt
	}
	return nil
}

// corrections returns a reply for each word that may have been meant by a typo.
func (r reader) corrections(typo string, meant []string) []model.Reply {
	var replies []model.Reply
	for _, w := range meant {
		reply := r.reply(w, func(t *model.TypedGame) {
			t.Guesses, t.Answer = replaceWord(t.Guesses, typo, w), replaceWord(t.Answer, typo, w)
		})
		if reply.Game.Guesses != r.typed.Guesses || reply.Game.Answer != r.typed.Answer { // a word that is spelled out stays
			replies = append(replies, reply)
		}
	}
	return replies
}

// doubtEnd asks for an answer that is missing, and about words that disagree with the pasted result.
func (r reader) doubtEnd() *model.Doubt {
	words := r.spelled()
	answer := words[len(words)-1]
	misses := slices.Index(words, answer)
	next := slices.IndexFunc(words[misses:], func(w string) bool { return w != answer })
	stated := r.result
	statedMisses := stated.guesses
	if stated.won {
		statedMisses--
	}
	switch {
	case !r.answered && stated.guesses > 0 && len(words) == statedMisses:
		return r.askForAnswer(i18n.T("word.elsewhere.noAnswer"))
	case next >= 0:
		return &model.Doubt{Sentence: i18n.T("word.elsewhere.after", "word", words[misses+next], "answer", answer)}
	case misses > word.MaxGuesses:
		return &model.Doubt{Sentence: i18n.T("word.elsewhere.tooMany")}
	case !r.answered && stated.guesses == 0 && len(words) == word.MaxGuesses && misses == len(words)-1:
		return r.askForAnswer(i18n.T("word.elsewhere.sixth", "word", answer))
	case stated.guesses > 0 && misses != statedMisses && !r.typed.Sure.Count:
		return &model.Doubt{
			Sentence: i18n.T("word.elsewhere.count", "count", stated.guesses),
			Replies: []model.Reply{
				r.reply(i18n.T("word.elsewhere.anyway"), func(t *model.TypedGame) { t.Sure.Count = true }),
			},
		}
	}
	return nil
}

// askForAnswer returns a doubt beside the answer's field, which offers the last word.
func (r reader) askForAnswer(sentence string) *model.Doubt {
	last := r.words[len(r.words)-1]
	return &model.Doubt{
		Sentence:    sentence,
		AboutAnswer: true,
		Replies: []model.Reply{
			r.reply(i18n.T("word.elsewhere.itWas", "word", last), func(t *model.TypedGame) {
				t.Answer, t.Sure.Count = last, true
			}),
		},
	}
}
