package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/saved"
)

func prefersNoGuess(p props) bool { return p.Settings[noGuessSetting] != "off" }

// options draws the body of the options dialog.
func options(p props) app.UI {
	form := &customBoard{Size: model.Intermediate, NoGuess: prefersNoGuess(p), props: p}
	if at := p.Position; at != nil && !at.Campo() {
		form.Size, form.Classic = model.SizeOf(at.Board), true
		if p.Game.Purpose == saved.Free { // the player did not choose any other board
			form.NoGuess = at.Board.NoGuess
		}
	}
	return app.Div().Class("stack mines-options").Body(form, inputOptions(p), fileOptions(p))
}

// sameBoard begins the current board again, as an assisted game.
func sameBoard(p props) {
	s := p.Session()
	if record, err := s.Puzzle(); err == nil && s.Snapshot().Position.Laid() {
		p.ToBoard(p.Site.Restart(record))
	} else {
		p.ToBoard(p.Site.Again())
	}
}
