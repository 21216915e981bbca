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
	d, s := dialog{p}, model.Intermediate
	if at := d.classic(); at != nil {
		s = model.SizeOf(at.Board)
	}
	field := func(id, label string, value, most int) app.UI {
		return app.Label().Class("field").Body(
			app.Span().Text(label),
			app.Input().ID(id).Type("number").Attr("inputmode", "numeric").Min(1).Max(most).Value(value),
		)
	}
	return app.Div().Class("stack mines-options").Body(
		ui.Switch("no-guess", i18n.T("mines.options.noGuess"), d.noGuess(), d.setNoGuess),
		app.P().Class("muted").Text(i18n.T("mines.options.noGuessAbout")),
		app.H3().Text(i18n.T("mines.options.custom")),
		app.Div().Class("custom-size").OnKeyDown(d.onKey).Body(
			field("custom-width", i18n.T("mines.options.width"), s.Width, mines.MaxSide),
			field("custom-height", i18n.T("mines.options.height"), s.Height, mines.MaxSide),
			field("custom-mines", i18n.T("mines.options.mines"), s.Mines, mines.MaxSide*mines.MaxSide-1),
		),
		ui.Button{ID: "custom-start", Label: i18n.T("mines.options.start"), Look: ui.Primary, Do: d.startCustom}.UI(),
		app.H3().Text(i18n.T("mines.options.boards")),
		app.Div().Class("row").Body(
			ui.FilePicker("open-mbf", i18n.T("mines.options.open"), d.openFile),
			ui.Button{ID: "save-mbf", Label: i18n.T("mines.options.save"), Icon: "download", Do: d.saveFile}.UI(),
			ui.Button{ID: "restart", Label: i18n.T("mines.options.again"), Icon: "retry", Do: func() { sameBoard(p) }}.UI(),
		),
		app.P().Class("muted").Text(i18n.T("mines.options.boardsAbout")),
	)
}

// classic returns the current position if it is one of Minesweeper, and otherwise nil.
func (d dialog) classic() *model.Position {
	if at := d.Session().Snapshot().Position; at != nil && !at.Campo() {
		return at
	}
	return nil
}

func (d dialog) noGuess() bool {
	if at := d.classic(); at != nil {
		return at.Board.NoGuess
	}
	return d.Session().Env().Store.Setting(noGuessSetting) != "off"
}

func (d dialog) setNoGuess(on bool) {
	d.Set(noGuessSetting, ui.OnOff(on))
	if at := d.classic(); at != nil {
		d.Session().NewGame(model.SizeOf(at.Board).Classic(on))
	}
}

func (d dialog) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" {
		e.PreventDefault()
		d.startCustom()
	}
}

func (d dialog) startCustom() {
	read := func(id string) int { return model.Number(browser.Element(id).Get("value").String()) }
	size := model.Size{Width: read("custom-width"), Height: read("custom-height"), Mines: read("custom-mines")}
	d.ToBoard(d.Session().NewGame(size.Classic(d.noGuess())))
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
