// Package coach is the engine's part of asking about a position, as far as the games share it.
package coach

import (
	"context"
	"encoding/json"
	"strings"

	"quartet/app/engine"
	"quartet/app/features/ask/question"
	"quartet/app/i18n"
)

// maxText is how many bytes a pasted position may have. The largest board, in emoji, has about 70,000.
const maxText = 200_000

// A Game reads and judges the positions of one game.
type Game interface {
	// Blank returns an empty board, given the mode in the address.
	Blank(mode string) question.Position
	// Drawable reports whether a position has the game's form. An address may hold anything.
	Drawable(p question.Position) bool
	// Read returns the position in a question's text, and whether that tells all that advice needs.
	Read(q question.Question) (p question.Position, whole bool, err error)
	// Answer speaks of a position that is drawable.
	Answer(ctx context.Context, p question.Position) (question.Answer, error)
}

// Register has a server answer the questions about the game of that name.
func Register(s *engine.Server, name string, g Game) {
	question.Job(name).Handle(s, func(ctx context.Context, q *question.Question) (*question.Answer, error) {
		answer, err := reply(ctx, g, *q)
		return &answer, err
	})
}

// reply finds the position that a question is about, and has the game speak of it if it is whole.
func reply(ctx context.Context, g Game, q question.Question) (question.Answer, error) {
	p := q.Position
	switch {
	case len(q.Text) > maxText:
		return question.Answer{}, Unreadable(i18n.T("ask.tooLong"))
	case q.Text != "" || q.Add:
		read, whole, err := g.Read(q)
		if err != nil || !whole {
			return question.Answer{Position: read}, err
		}
		p = read
	case len(p.Rows) == 0:
		return question.Answer{Position: g.Blank(p.Mode)}, nil
	case !g.Drawable(p):
		return question.Answer{Position: g.Blank(p.Mode), Sentence: i18n.T("ask.damaged"), Refused: true}, nil
	}
	answer, err := g.Answer(ctx, p)
	answer.Position = p
	return answer, err
}

// Unreadable returns the error for a text that is no position.
func Unreadable(sentence string) error { return &i18n.Error{Sentence: sentence} }

// Advice returns an answer with a move, which may be "", and the detail for the game's view.
func Advice(move string, detail any, sentences ...string) (question.Answer, error) {
	data, err := json.Marshal(detail)
	return question.Answer{Move: move, Detail: data, Sentence: strings.Join(sentences, " ")}, err
}

// Refusal returns an answer that says why there is no advice. The detail marks the cause, and may be nil.
func Refusal(detail any, sentence string) (question.Answer, error) {
	answer, err := Advice("", detail, sentence)
	answer.Refused = true
	return answer, err
}

// IsGrid reports whether rows, of which there is one at least, are equally long and have only these cells.
func IsGrid(rows []string, cells string) bool {
	for _, row := range rows {
		if len(row) != len(rows[0]) || strings.Trim(row, cells) != "" {
			return false
		}
	}
	return true
}
