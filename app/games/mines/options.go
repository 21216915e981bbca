package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
)

func prefersNoGuess(p props) bool { return p.Settings[noGuessSetting] != "off" }

// options draws the body of the options dialog. That of a daily game chooses among the day's boards.
func options(p props) app.UI {
	at := p.Position.OrDefault()
	if p.Game.Purpose == saved.Daily {
		return ui.Block("stack mines-options", dailyChoice(p), inputOptions(p), fileOptions(p))
	}
	form := &customBoard{Size: model.SizeOf(at.Board), NoGuess: prefersNoGuess(p), props: p}
	if p.Game.Purpose == saved.Free { // the player did not choose any other board
		form.NoGuess = at.Board.NoGuess
	}
	return ui.Block("stack mines-options", form, otherBoards(p), inputOptions(p), fileOptions(p))
}

func dailyChoice(p props) app.UI {
	choose := func(mode string) {
		ui.CloseDialog()
		p.Site.Visit(address.Address{Path: model.Path, Daily: p.Session().Snapshot().Game.Daily, Mode: mode})
	}
	return ui.Choice{ID: "daily-size", Label: i18n.T("mines.size"), Value: p.Game.Mode, Choose: choose, Options: []ui.Option{
		{Value: model.PortraitDaily, Label: sizeName(model.Portrait)},
		{Value: model.SquareDaily, Label: sizeName(model.Intermediate)},
	}}.Segments()
}

// otherBoards offers the sizes that are too like another to stand above the board.
func otherBoards(p props) app.UI {
	button := func(s model.Size) app.UI {
		start := func() { p.ToBoard(p.Site.NewGame(s.Classic(p.Setting(noGuessSetting) != "off"))) }
		return ui.Button{ID: "board-" + s.String(), Label: sizeName(s), Do: start}.UI()
	}
	sizes := append([]model.Size{model.OldBeginner}, model.Levels...)
	return folded("other-boards", i18n.T("mines.options.others"), ui.Block("row", ui.Each(sizes, button)...))
}

// folded draws what stays out of the way until it is asked for.
func folded(id, title string, body ...app.UI) app.UI {
	return app.Elem("details").ID(id).Body(ui.Text("summary", title), ui.Block("stack", body...))
}

// sameBoard begins the current board again, as an assisted game.
func sameBoard(p props) {
	s := p.Session()
	if record, err := s.StartToShare(); err == nil && s.Snapshot().Position.Laid() {
		p.ToBoard(p.Site.Restart(record))
	} else {
		p.ToBoard(p.Site.Again())
	}
}
