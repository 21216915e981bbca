package word

import (
	"strconv"

	"quartet/app/games/word/lexicon"
	"quartet/app/referee"
	"quartet/app/store"
	"quartet/rules/game"
	"quartet/rules/word"
)

// A position is a game whose answer and guesses keep to its language's alphabet.
type position struct {
	word.Game
	language lexicon.Language
}

func (p position) Play(moves ...string) (referee.Position, error) {
	for _, move := range moves {
		guess, err := spell(p.language, move)
		if err == nil {
			p.Game, err = p.Game.Play(guess)
		}
		if err != nil {
			return p, err
		}
	}
	return p, nil
}

// Outcome has a mode for each language and length, such as "en-5".
func (p position) Outcome() store.Outcome {
	return referee.OutcomeOf(p.language.Code+"-"+strconv.Itoa(p.Length()), p.Status(), p.Moves())
}

func (position) Undoable() bool { return false }

func (p position) Options() any { return optionsAt(p) }

// optionsAt returns the options of a game, or the defaults if there is none.
func optionsAt(at referee.Position) options {
	p, ok := at.(position)
	if !ok {
		return defaults()
	}
	setup := p.Setup()
	return options{Lang: setup.Lang, Length: new(p.Length()), Unique: setup.Unique, Rule: setup.Rule}
}

func (p position) State(desk referee.Desk) any {
	rows := [][]plainClue{}
	for _, row := range p.Rows() {
		rows = append(rows, plainRow(row))
	}
	setup := p.Setup()
	state := map[string]any{
		"status": p.Status(), "moves": p.Moves(), "rows": rows, "draft": p.fit(desk.Draft),
		"lang": setup.Lang, "length": p.Length(), "unique": setup.Unique, "rule": setup.Rule,
	}
	if p.Status() != game.Playing {
		state["answer"] = setup.Answer
	}
	return state
}

// fit returns the letters of text, as many as a row has room for.
func (p position) fit(text string) string {
	letters := []rune(p.language.Fold(text))
	return string(letters[:min(len(letters), p.Length())])
}

// lastRow returns the feedback on the latest guess. There must be one.
func (p position) lastRow() word.Row { return p.Rows()[p.Moves()-1] }
