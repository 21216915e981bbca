package model

import (
	"strconv"

	"quartet/app/games/word/lexicon"
	"quartet/app/saved"
	"quartet/rules/game"
	"quartet/rules/word"
)

// A Position is a game whose answer and guesses keep to its language's alphabet.
type Position struct {
	word.Game
	Language lexicon.Language
}

// Play returns the position after guesses.
func (p *Position) Play(moves ...string) (*Position, error) {
	next := *p
	for _, move := range moves {
		guess, err := Spell(p.Language, move)
		if err == nil {
			next.Game, err = next.Game.Play(guess)
		}
		if err != nil {
			return &next, err
		}
	}
	return &next, nil
}

// Outcome has a mode for each language and length, such as "en-5".
func (p *Position) Outcome() saved.Outcome {
	return saved.OutcomeOf(p.Language.Code+"-"+strconv.Itoa(p.Length()), p.Status(), p.Moves())
}

// Options returns the options for another game like this one.
func (p *Position) Options() any { return OptionsAt(p) }

// OptionsAt returns the options of a game, or the defaults if there is none.
func OptionsAt(p *Position) Options {
	if p == nil {
		return defaults()
	}
	setup := p.Setup()
	return Options{Lang: setup.Lang, Length: new(p.Length()), Unique: setup.Unique, Rule: setup.Rule}
}

// State returns what the console shows.
func (p *Position) State(draft string, _ int) map[string]any {
	rows := [][]PlainClue{}
	for _, row := range p.Rows() {
		rows = append(rows, PlainRow(row))
	}
	setup := p.Setup()
	state := map[string]any{
		"status": p.Status(), "moves": p.Moves(), "rows": rows, "draft": p.Fit(draft),
		"lang": setup.Lang, "length": p.Length(), "unique": setup.Unique, "rule": setup.Rule,
	}
	if p.Status() != game.Playing {
		state["answer"] = setup.Answer
	}
	return state
}

// Fit returns the letters of text, as many as a row has room for.
func (p *Position) Fit(text string) string {
	letters := []rune(p.Language.Fold(text))
	return string(letters[:min(len(letters), p.Length())])
}

// LastRow returns the feedback on the latest guess. There must be one.
func (p *Position) LastRow() word.Row { return p.Rows()[p.Moves()-1] }

// A PlainClue is a clue as the console shows it.
type PlainClue struct {
	Letter string      `json:"letter"`
	Result word.Result `json:"result"`
}

// PlainRow returns a row as the console shows it.
func PlainRow(row word.Row) []PlainClue {
	clues := make([]PlainClue, len(row))
	for i, clue := range row {
		clues[i] = PlainClue{string(clue.Letter), clue.Result}
	}
	return clues
}
