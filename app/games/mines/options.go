package mines

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/mines"
)

func prefersNoGuess(p props) bool { return p.Settings[noGuessSetting] != "off" }

// dialog is the body of the options dialog. Its handlers outlive the props
// that they were made with, so they read the game from the session.
type dialog struct {
	props
}

func options(p props) app.UI {
	d, form := dialog{p}, &customBoard{Size: model.Intermediate, NoGuess: prefersNoGuess(p), props: p}
	if at := p.Position; at != nil && !at.Campo() {
		form.Size, form.Classic, form.NoGuess = model.SizeOf(at.Board), true, at.Board.NoGuess
	}
	return app.Div().Class("stack mines-options").Body(
		form,
		inputOptions(p),
		app.H3().Text(i18n.T("mines.options.boards")),
		app.Div().Class("row").Body(
			ui.FilePicker("open-mbf", i18n.T("mines.options.open"), d.openFile),
			ui.Button{ID: "save-mbf", Label: i18n.T("mines.options.save"), Icon: "download", Do: d.saveFile}.UI(),
			ui.Button{ID: "restart", Label: i18n.T("mines.options.again"), Icon: "retry", Do: func() { sameBoard(p) }}.UI(),
		),
		app.P().Class("muted").Text(i18n.T("mines.options.boardsAbout")),
	)
}

// openFile starts a game on the board in an MBF file. It waits.
func (d dialog) openFile(file app.Value) {
	layout, err := readMBF(file)
	if err != nil {
		d.Session().Refuse(err)
		return
	}
	d.ToBoard(d.Session().NewGame(model.Options{Mode: mines.Classic, Layout: layout}))
}

func readMBF(file app.Value) ([]string, error) {
	switch data, err := browser.ReadFile(file, mbfLimit); {
	case errors.Is(err, browser.ErrTooLarge):
		return nil, mbfFault("mines.mbf.tooLarge")
	case err != nil:
		return nil, mbfFault("mines.mbf.unreadable")
	default:
		return decodeMBF(data)
	}
}

// saveFile downloads the board. That tells where the mines are, so it assists a game that is not over.
func (d dialog) saveFile() {
	s := d.Session()
	at := s.Snapshot().Position
	if at == nil || !at.Laid() {
		s.Refuse(mbfFault("mines.mbf.notLaid"))
		return
	}
	d.AskBeforeHelp(func() {
		s.Assist().Then(func() {
			browser.Download("quartet-"+model.SizeOf(at.Board).String()+".mbf", "application/octet-stream", encodeMBF(at.Layout()))
		})
	})
}

// sameBoard begins the current board again, as an assisted game.
func sameBoard(p props) {
	s := p.Session()
	if record, err := s.Puzzle(); err == nil && s.Snapshot().Position.Laid() {
		p.ToBoard(s.PlayOn(record, s.Snapshot().Game.Purpose))
	} else {
		p.ToBoard(s.Again())
	}
}
