// Package coach is the engine's half of pasting. It tells what a text is, and makes a chat's results ready to add.
package coach

import (
	"context"
	"errors"
	"strings"
	"time"

	"quartet/app/address"
	"quartet/app/engine"
	"quartet/app/features/paste/coach/chat"
	"quartet/app/features/paste/model"
	"quartet/app/i18n"
)

// The limits of one chat, besides [model.MaxBytes].
const (
	maxMembers = 200
	maxResults = 100_000
	maxTime    = time.Minute
)

// A Notation reads a game's own kinds of text, such as a board from another program.
// It returns the address that opens one, or a zero address and no error for any other text.
type Notation func(text string) (address.Address, error)

// Register has a server answer [model.ReadJob].
func Register(s *engine.Server, notation Notation) {
	model.ReadJob.Handle(s, func(ctx context.Context, player model.Player, file []byte) (model.Found, error) {
		return read(ctx, player, file, notation)
	})
}

// read says what a file has for a player. An error has a sentence for them.
func read(ctx context.Context, player model.Player, file []byte, notation Notation) (model.Found, error) {
	stop := engine.Deadline(ctx, maxTime)
	text, err := chat.Text(file, model.MaxBytes, stop)
	if err != nil {
		return model.Found{}, explain(err)
	}
	c := chat.Read(text, player.Today+1, stop) // it may be tomorrow for a friend in the east
	g := gather(c, player, stop)
	if stop() {
		return model.Found{}, explain(context.DeadlineExceeded)
	}

	lone, isLone := loneLink(text, player)
	switch {
	case isLone && !g.hasTexts():
		return model.Found{Link: lone.String()}, nil
	case len(g.members) > maxMembers || g.count() > maxResults:
		sentence := i18n.T("chat.tooMany", "people", maxMembers, "results", maxResults)
		return model.Found{}, refusal(sentence, "the chat has too many people or results")
	case g.count() > 0:
		return g.found(), nil
	case c.Nameless > 1:
		return model.Found{}, refusal(i18n.T("chat.nameless"), "the results have no senders")
	case g.unreadable > 0:
		return model.Found{}, refusal(g.leftOut(), "the links are cut short or damaged")
	case c.Future > 0:
		return model.Found{}, refusal(g.leftOut(), "the results are of days to come")
	}

	to, err := notation(text)
	switch {
	case err == nil && to.Path != "":
		return model.Found{Link: to.String()}, nil
	case chat.IsLoneGame(text):
		return model.Found{Game: strings.TrimSpace(text)}, nil
	case err != nil:
		return model.Found{}, err
	}
	return model.Found{}, refusal(i18n.T("chat.nothing"), "the text has no link, result or export of Quartet's or Wordle's")
}

func refusal(sentence, cause string) error {
	return &i18n.Error{Sentence: sentence, Cause: errors.New(cause)}
}

func explain(err error) error {
	sentence := i18n.T("chat.tooSlow")
	switch {
	case errors.Is(err, chat.ErrTooLarge):
		return model.TooLarge()
	case errors.Is(err, chat.ErrBadZip):
		sentence = i18n.T("chat.badZip")
	case errors.Is(err, chat.ErrNoText):
		sentence = i18n.T("chat.noText")
	}
	return &i18n.Error{Sentence: sentence, Cause: err}
}
