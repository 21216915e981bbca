// Package asked answers a player who gives guesses with their colours, and no answer.
package asked

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"quartet/app/engine"
	"quartet/app/features/ask/coach"
	"quartet/app/features/ask/question"
	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/word"
)

// mostListed is how many of the words that are left the page shows.
const mostListed = 100

// Register has a server answer questions. It must answer [model.HintJob] too. fetch gets the word lists.
func Register(s *engine.Server, fetch i18n.Fetch) {
	coach.Register(s, model.Name, game{s, &model.ListCache{Fetch: fetch}})
}

// game is a [coach.Game].
type game struct {
	engine engine.Engine
	lists  *model.ListCache
}

// languageOf returns the language with a code, or else the player's own.
func languageOf(code string) lexicon.Language {
	language, found := lexicon.Find(code)
	if !found {
		language, _ = lexicon.Find(model.OptionsAt(nil).Lang)
	}
	return language
}

func (game) Blank(mode string) question.Position {
	return question.Position{Mode: languageOf(mode).Code}
}

func (game) Drawable(p question.Position) bool {
	length := len([]rune(p.Rows[0])) / 2
	isAmiss := func(row string) bool {
		guess := strings.TrimRight(row, model.ColourCodes)
		return len([]rune(guess)) != length || len(row)-len(guess) != length || strings.TrimFunc(guess, unicode.IsUpper) != ""
	}
	_, known := lexicon.Find(p.Mode)
	inRange := len(p.Rows) <= word.MaxGuesses && length >= word.MinLength && length <= word.MaxLength
	return known && inRange && !slices.ContainsFunc(p.Rows, isAmiss)
}

func (g game) Answer(ctx context.Context, p question.Position) (question.Answer, error) {
	language := languageOf(p.Mode)
	var rows []word.Row
	for _, text := range p.Rows {
		row := model.AskedRow(text)
		for place, clue := range row {
			if !strings.ContainsRune(language.Alphabet, clue.Letter) {
				detail := model.Detail{Tiles: []model.Tile{{Row: len(rows), Place: place}}}
				return coach.Refusal(detail, model.Explain(model.ForeignLetter(clue.Letter, language)))
			}
		}
		rows = append(rows, row)
	}
	if found := contradiction(rows); found != nil {
		return coach.Refusal(model.Detail{Tiles: found.tiles}, found.sentence)
	}
	if won := slices.IndexFunc(rows, isWin); won >= 0 {
		return coach.Advice("", nil, i18n.T("word.ask.solved", "word", rows[won].Word()))
	}
	list, err := g.lists.List(ctx, language, len(rows[0]))
	if err != nil {
		return question.Answer{}, &i18n.Error{Sentence: model.Explain(err), Cause: err}
	}
	return g.advise(ctx, list, rows)
}

func isWin(row word.Row) bool {
	return !slices.ContainsFunc(row, func(c word.Clue) bool { return c.Result != word.Correct })
}

// advise lists the words that fit and, if a try is left, names the best guess.
func (g game) advise(ctx context.Context, list *lexicon.List, rows []word.Row) (question.Answer, error) {
	left, likely := wordsLeft(list, rows)
	if len(left) == 0 {
		return noWord(list, rows)
	}
	var sentences []string
	for _, row := range rows {
		if !list.Has(row.Word()) {
			sentences = append(sentences, i18n.T("word.refused.unknown", "word", row.Word()))
		}
	}
	switch {
	case !likely:
		sentences = append(sentences, i18n.T("word.ask.rare"))
	case len(left) > mostListed:
		sentences = append(sentences, i18n.T("word.ask.many", "total", len(left), "shown", mostListed))
	default:
		sentences = append(sentences, i18n.T("word.ask.left", "count", len(left)))
	}
	detail := model.Detail{Left: left[:min(len(left), mostListed)]}
	if len(rows) == word.MaxGuesses {
		return coach.Advice("", detail, sentences...)
	}
	q := model.Question{Lang: list.Language().Code, Length: list.Length(), Rule: word.Normal, Rows: rows}
	advice, err := model.HintJob.Call(ctx, g.engine, q)
	if err != nil {
		return question.Answer{}, err
	}
	return coach.Advice(advice.Move, detail, append(sentences, advice.Reason)...)
}

// wordsLeft returns the words that a hint chooses among, the likeliest first: the
// plausible ones that fit or, if there are none, those of the next usage that has any.
func wordsLeft(list *lexicon.List, rows []word.Row) (left []string, likely bool) {
	for usage := lexicon.Everyday; usage >= lexicon.Offensive; usage-- {
		for _, w := range list.Words(usage, usage) {
			if fits(w, rows) {
				left = append(left, w)
			}
		}
		if usage <= lexicon.Rare && len(left) > 0 {
			return left, usage == lexicon.Rare
		}
	}
	return nil, false
}

func fits(answer string, rows []word.Row) bool {
	return !slices.ContainsFunc(rows, func(row word.Row) bool {
		clues, err := word.Feedback(row.Word(), answer)
		return err != nil || !slices.Equal(row, clues)
	})
}

// noWord points at the first row that leaves no word.
func noWord(list *lexicon.List, rows []word.Row) (question.Answer, error) {
	last := 0
	for slices.ContainsFunc(list.Guesses(), func(w string) bool { return fits(w, rows[:last+1]) }) {
		last++
	}
	var detail model.Detail
	for place := range rows[last] {
		detail.Tiles = append(detail.Tiles, model.Tile{Row: last, Place: place})
	}
	return coach.Refusal(detail, i18n.T("word.ask.noWord", "word", rows[last].Word(), "language", list.Language().Name))
}
