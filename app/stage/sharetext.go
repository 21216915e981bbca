package stage

import (
	"errors"
	"strings"

	"quartet/app/features/daily"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/app/ui"
	"quartet/rules/game"
)

var errNoResult = errors.New("the game has no result yet")

// ShareText is a game's result as a chat shows it. It spoils nothing.
type ShareText struct {
	Score    string // such as "4/6", a time or points, with any mark for a harder rule
	Squares  string // rows of emoji
	Sentence string // stands for the squares, for a friend who has the text read aloud
}

// A form is a way to write a result.
type form int

const (
	asSquares form = iota
	asSentence
)

// shareText returns what Share sends: a headline, the mode, the result and a link.
func (e *entry[P, D]) shareText(form form) (string, error) {
	now := e.session.Snapshot()
	g := now.Game
	switch {
	case g.ID == "":
		return "", session.ErrNoGame
	case g.Status == game.Playing:
		return "", errNoResult
	}
	text := e.View.ShareText(now.Position, g, e.session.Env().Store.Setting(ui.PaletteSetting) == ui.ColourBlind)
	title, body := "Quartet · "+i18n.T(e.info.Name+".title"), text.Squares
	if g.Purpose == store.Daily {
		title += " " + daily.Number(g.Daily)
	}
	if form == asSentence {
		body = text.Sentence
	}
	link, err := e.shareLink(g)
	return strings.Join([]string{daily.Headline(title, text.Score, g), e.View.modeName(g.Mode), body, link}, "\n"), err
}

// shareLink returns the link under a result: to a daily game's day, or for any other game a challenge.
func (e *entry[P, D]) shareLink(g store.Result) (string, error) {
	if g.Purpose == store.Daily {
		return e.info.Daily.Link(e.session.Env(), g), nil
	}
	return e.challengeLink()
}
