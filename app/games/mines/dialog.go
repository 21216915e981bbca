package mines

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// noGuessSetting is "off" for a player who wants ordinary boards.
const noGuessSetting = "mines-no-guess"

func prefersNoGuess(seat *stage.Seat) bool { return seat.Store.Setting(noGuessSetting) != "off" }

// dialog is the body of the options dialog.
type dialog struct {
	seat *stage.Seat
}

func (view) Options(seat *stage.Seat) app.UI {
	d, s := dialog{seat}, intermediate
	if at, ok := d.classic(); ok {
		s = sizeOf(at.setup)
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
			field("custom-width", i18n.T("mines.options.width"), s.width, mines.MaxSide),
			field("custom-height", i18n.T("mines.options.height"), s.height, mines.MaxSide),
			field("custom-mines", i18n.T("mines.options.mines"), s.mines, mines.MaxSide*mines.MaxSide-1),
		),
		ui.Button{ID: "custom-start", Label: i18n.T("mines.options.start"), Look: ui.Primary, Do: d.startCustom}.UI(),
		app.H3().Text(i18n.T("mines.options.boards")),
		app.Div().Class("row").Body(
			ui.FilePicker("open-mbf", i18n.T("mines.options.open"), ".mbf", d.openFile),
			ui.Button{ID: "save-mbf", Label: i18n.T("mines.options.save"), Icon: "download", Do: func() { seat.Do(d.saveFile) }}.UI(),
			ui.Button{ID: "restart", Label: i18n.T("mines.options.again"), Icon: "retry", Do: func() { sameBoard(seat) }}.UI(),
		),
		app.P().Class("muted").Text(i18n.T("mines.options.boardsAbout")),
	)
}

// classic returns the current position, if it is one of Minesweeper.
func (d dialog) classic() (position, bool) {
	at, ok := d.seat.Position().(position)
	return at, ok && !at.campo()
}

func (d dialog) noGuess() bool {
	if at, ok := d.classic(); ok {
		return at.setup.NoGuess
	}
	return prefersNoGuess(d.seat)
}

func (d dialog) setNoGuess(on bool) {
	d.seat.Store.Set(noGuessSetting, map[bool]string{true: "on", false: "off"}[on])
	if at, ok := d.classic(); ok {
		d.seat.Change(sizeOf(at.setup).classic(on))
	}
}

func (d dialog) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" {
		e.PreventDefault()
		d.startCustom()
	}
}

func (d dialog) startCustom() {
	read := func(id string) int { return number(browser.Element(id).Get("value").String()) }
	d.seat.Start(size{read("custom-width"), read("custom-height"), read("custom-mines")}.classic(d.noGuess()))
}

// openFile starts a game on the board in an MBF file. It waits.
func (d dialog) openFile(file app.Value) {
	layout, err := readMBF(file)
	if err != nil {
		d.seat.Refuse(err.Error())
		return
	}
	d.seat.Start(options{Mode: mines.Classic, Layout: layout})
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
func (d dialog) saveFile() error {
	at, ok := d.seat.Position().(position)
	if !ok || !at.laid() {
		d.seat.Refuse(i18n.T("mines.mbf.notLaid"))
		return nil
	}
	if !at.over() {
		if err := d.seat.Table.Assist(); err != nil {
			return err
		}
	}
	browser.Download("quartet-"+sizeOf(at.setup).String()+".mbf", "application/octet-stream", encodeMBF(at.Layout()))
	return nil
}

// sameBoard begins the current board again, as an assisted game.
func sameBoard(seat *stage.Seat) {
	seat.Do(func() error {
		if at, ok := seat.Position().(position); ok && !at.laid() {
			seat.Again()
			return nil
		}
		record, err := seat.Table.Puzzle()
		if err == nil {
			seat.Open(record)
		}
		return err
	})
}
