package shell

import (
	"cmp"
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/features/daily"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/game"
)

var errNoResult = errors.New("the game has no result yet")

func (e *entry[P, D]) sender() challenge.Sender[P, D] {
	return challenge.Sender[P, D]{Env: e.env, Path: e.info.Path, Rules: e.game.Rules}
}

func (e *entry[P, D]) title() string { return "Quartet · " + titleOf(e.card()) }

// Invitation implements [stage.Site].
func (e *entry[P, D]) Invitation(line string, start func(name string) game.Record, sent func()) ui.Sharing {
	text := func(bool) (string, error) {
		url, err := e.sender().SetLink(start(e.env.Store.People().Name()))
		return e.title() + "\n" + line + "\n" + url, err
	}
	return e.env.Signed(ui.Sharing{Text: text, Sent: sent})
}

func (e *entry[P, D]) shareButton(p stage.Props[P, D], isMain bool) app.UI {
	button := ui.Button{ID: "share-result", Label: i18n.T("action.share"), Icon: "share", Do: func() { e.share(p) }}
	if answering(p.Snapshot) && !e.comparison().IsSet {
		button.Label = i18n.T("challenge.reply")
	}
	if isMain {
		button.Look = ui.Primary
	}
	return button.UI()
}

// share sends what the moment calls for: an invitation before the end, and a result or a reply after it.
func (e *entry[P, D]) share(p stage.Props[P, D]) {
	sharing := ui.Sharing{Text: e.ShareText}
	if a, err := e.session.Attempt(); err == nil && challenge.HasMoreMoves(e.env, a) {
		sharing.Switch = i18n.T("share.moves")
	}
	p.Share(e.env.Signed(sharing))
}

// resultText is the text that Share sends for a game that has a result.
func (e *entry[P, D]) resultText() (string, error) {
	if r := e.session.Snapshot().Game; r.Status == game.Playing {
		return "", errNoResult
	}
	return e.ShareText(false)
}

// ShareText returns what Share sends: a headline, the mode, any result, and a link.
func (e *entry[P, D]) ShareText(withMoves bool) (string, error) {
	a, err := e.session.Attempt()
	if err != nil {
		return "", err
	}
	c, r, title := e.comparison(), a.Result(), e.title()
	if r.Purpose == saved.Daily {
		title += " " + daily.Number(r.Daily)
	}

	lines := []string{title, e.modeName(r.Mode)}
	switch {
	case r.Status != game.Playing && !a.Friend().PlayedAll && e.game.ShareText != nil:
		text := e.game.ShareText(e.session.Snapshot().Position, r, e.Setting(ui.PaletteSetting) == ui.ColourBlind)
		r.Assisted = r.Assisted || a.Linked
		lines[0] = daily.Headline(title, text.Score, r)
		lines = append(lines, text.Sentence, text.Squares)
	case withMoves:
		lines = append(lines, i18n.T("share.position"))
	default:
		lines = append(lines, i18n.T("share.invitation"))
	}
	if reply := c.Reply(); reply.Contested() && r.Purpose != saved.Daily {
		lines = append(lines, reply.Scores(e.score, cmp.Or(e.env.Store.People().Name(), i18n.T("share.me"))))
	}
	url, err := e.sender().Link(a, c.Rival(), withMoves)
	return strings.Join(append(lines, url), "\n"), err
}
