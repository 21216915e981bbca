package shell

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/features/daily"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/game"
)

var errNoResult = errors.New("the game has no result yet")

func (e *entry[P, D]) sender() challenge.Sender[P, D] {
	return challenge.Sender[P, D]{Env: e.env, Path: e.info.Path, Session: e.session}
}

// PlayerName implements [stage.Site].
func (e *entry[P, D]) PlayerName() string { return challenge.OwnName(e.env.Store) }

// NameField implements [stage.Site].
func (e *entry[P, D]) NameField() app.UI { return challenge.NameField(e.env.Store) }

// LinkTo implements [stage.Site].
func (e *entry[P, D]) LinkTo(record game.Record) (string, error) { return e.sender().Link(record) }

func (e *entry[P, D]) shareButton(p stage.Props[P, D]) app.UI {
	label := i18n.T("action.share")
	if answering(p.Snapshot) {
		label = i18n.T("challenge.reply")
	}
	share := func() { p.Share(e.shareText(asSquares)) }
	return ui.Button{ID: "share-result", Label: label, Icon: "share", Look: ui.Primary, Do: share}.UI()
}

// openShare offers the other ways to share a game.
func (e *entry[P, D]) openShare(p stage.Props[P, D]) {
	sharePuzzle := func() { p.ShareLink(e.session.Puzzle()) }
	shareGame := func() { p.Share(e.sender().GameLink(e.PlayerName())) }
	p.OpenDialog(i18n.T("action.share"), func() app.UI {
		r := e.session.Snapshot().Game
		return app.Div().Class("stack").Body(
			e.NameField(),
			ui.When(r.ID != "" && r.Status != game.Playing && e.game.ShareText != nil, func() app.UI { return e.offerResult(p) }),
			offerLink("share-puzzle", i18n.T("share.puzzle"), i18n.T("share.puzzleAbout"), sharePuzzle),
			offerLink("share-game", i18n.T("share.game"), i18n.T("share.gameAbout"), shareGame),
		)
	})
}

func offerLink(id, label, about string, share func()) app.UI {
	return app.Div().Class("offer").Body(
		ui.Button{ID: id, Label: label, Icon: "link", Do: share}.UI(),
		app.P().Class("muted").Text(about),
	)
}

func (e *entry[P, D]) offerResult(p stage.Props[P, D]) app.UI {
	squares := func() { p.Share(e.shareText(asSquares)) }
	sentence := func() { p.Share(e.shareText(asSentence)) }
	return app.Div().Class("offer").Body(app.Div().Class("row").Body(
		ui.Button{ID: "share-squares", Label: i18n.T("share.squares"), Look: ui.Primary, Do: squares}.UI(),
		ui.Button{ID: "share-sentence", Label: i18n.T("share.sentence"), Do: sentence}.UI(),
	))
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
	r := now.Game
	switch {
	case r.ID == "":
		return "", session.ErrNoGame
	case r.Status == game.Playing:
		return "", errNoResult
	}

	text := e.game.ShareText(now.Position, r, e.Setting(ui.PaletteSetting) == ui.ColourBlind)
	title, body := "Quartet · "+i18n.T(e.info.Name+".title"), text.Squares
	if r.Purpose == saved.Daily {
		title += " " + daily.Number(r.Daily)
	}
	if form == asSentence {
		body = text.Sentence
	}
	link, err := e.resultLink(r)
	return strings.Join([]string{daily.Headline(title, text.Score, r), e.modeName(r.Mode), body, link}, "\n"), err
}

// resultLink returns the link under a result: to a daily game's day, or for any other game a challenge.
func (e *entry[P, D]) resultLink(r saved.Result) (string, error) {
	if r.Purpose == saved.Daily && e.info.Daily != nil {
		return e.info.Daily.Link(e.env, r), nil
	}
	if record, sealed := e.sealedOutcome(); sealed {
		return e.sender().OutcomeLink(record)
	}
	return e.sender().ResultLink()
}

// sealedOutcome returns the session's game from the friend's side, if it is against moves that they sealed.
func (e *entry[P, D]) sealedOutcome() (record game.Record, sealed bool) {
	if e.game.Sealing == nil {
		return record, false
	}
	return e.game.Sealing.Outcome(e.session.Snapshot().Position, e.PlayerName())
}
