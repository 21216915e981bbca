package mines

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/daily"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// A daily board comes with its start open, so unlike a free one it can be lost by the first tap.

// holdsBack reports whether a move must wait for a warning and, if so, records that the player has had it.
// The warning comes once, to someone who has never finished such a game. A safe cell far from the numbers
// brings it too, so it gives no mine away.
func holdsBack(s site, at *model.Position, move mines.Move) bool {
	r := s.Session().Snapshot().Game
	if r.Purpose != saved.Daily || daily.Late(r) || !at.AtOpening() {
		return false
	}
	if s.Setting(warnedSetting) == "on" || s.Tally(r.Mode).Played > 0 {
		return false
	}
	after, err := at.Play(move.String())
	_, distance, _ := at.NearestClue(move.Cell)
	blind := err == nil && (after.Loss != nil || distance > 1 && after.Score() > at.Score())
	if blind {
		s.Set(warnedSetting, "on")
	}
	return blind
}

// clickDelay is longer than a browser takes to send the click that follows a tap, which would close a dialog under the finger.
const clickDelay = 150 * time.Millisecond

// warn has the warning shown once the tap is over. Until then the board takes no input.
func (p *page) warn(move mines.Move) {
	p.warning = true
	p.cleanup.Add(p.Session().Env().After(clickDelay, func() {
		p.warning = false
		p.showWarning(move)
	}))
}

// showWarning gives the rule and what is at stake, and lets the player make the move after all.
func (p *page) showWarning(move mines.Move) {
	insist := func() { p.ToBoard(p.Session().Play(move.String(), session.Player)) }
	p.OpenDialog(i18n.T("mines.warning.title"), func() app.UI {
		return ui.Block("stack",
			rulePicture(),
			paragraph("mines.warning"),
			ui.Button{ID: "look-again", Label: i18n.T("mines.warning.back"), Look: ui.Primary, Do: ui.CloseDialog}.UI(),
			p.easyButton(),
			ui.Button{ID: "open-anyway", Label: i18n.T("mines.warning.open"), Do: insist}.UI(),
		)
	})
}

// firstLesson says what a number meant, to a player without a win who has lost by the first tap. For all others it is "".
func (p *page) firstLesson(at *model.Position) (lesson string, clue mines.Cell) {
	if !at.LostAtOnce() || p.Friend.PlayedAll || p.Site.Tally(p.Game.Mode).Won > 0 {
		return "", clue
	}
	clue, _, ok := at.NearestClue(at.Loss.Move.Cell)
	if !ok {
		return "", clue
	}
	return i18n.T("mines.lesson", "count", at.Square(clue).Clue), clue
}

func (p *page) easyButton() app.UI {
	return ui.Button{ID: "easy-board", Label: i18n.T("mines.easy"), Do: func() { p.ToBoard(easyBoard(p.Site)) }}.UI()
}

// easyBoard begins a beginner's board as practice, which takes the place of no game.
func easyBoard(s site) *session.Command {
	size := model.Beginner
	setup := mines.Setup{Mode: mines.Classic, Width: size.Width, Height: size.Height, Mines: size.Mines, NoGuess: true}
	seed := s.Session().Env().Random()
	return s.Practise(game.Record{Game: model.Name, Setup: saved.Encode(setup), Seed: seed, Moves: []string{}})
}
