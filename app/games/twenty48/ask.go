package twenty48

import (
	"encoding/json"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/ask"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/twenty48"
)

// paletteTiles are the empty box and the tiles up to 32,768. Larger ones can be pasted.
const paletteTiles = "0123456789abcdef"

// asking is the game's component for setting up a grid to ask about.
type asking struct {
	app.Compo
	ask.Props

	chosen byte // the tile that a tap sets down
}

func newAsking(p ask.Props) app.UI { return &asking{Props: p, chosen: '1'} }

// tap sets down the chosen tile, or takes it away if it is there.
func (a *asking) tap(row, column int) {
	p, tile := a.Editor().State().Position, a.chosen
	if p.Rows[row][column] == tile {
		tile = model.EmptyBox
	}
	a.Editor().Set(p.With(row, column, tile))
	ui.Announce(tileName(tile))
}

func (a *asking) resize(value string) {
	size, _ := strconv.Atoi(value) // one of the options
	a.Editor().Set(a.Editor().State().Position.Resized(size, size, model.EmptyBox))
}

func tileName(code byte) string {
	if code == model.EmptyBox {
		return i18n.T("twenty48.empty")
	}
	return strconv.Itoa(model.TileOf(code))
}

func (a *asking) Render() app.UI {
	rows := a.Position.Rows
	var detail model.Detail
	_ = json.Unmarshal(a.Detail, &detail) // with no answer, nothing is marked
	b := &board{Size: len(rows), Advised: a.Move, Marked: detail.Boxes}
	g, err := twenty48.New(twenty48.Setup{Grid: model.GridOf(rows)}, "")
	if err == nil { // an empty grid is no game
		b.Position = &model.Position{Game: g}
	}

	size := ui.Choice{ID: "ask-size", Label: i18n.T("twenty48.board"), Value: strconv.Itoa(len(rows)), Choose: a.resize}
	for side := twenty48.MinSize; side <= twenty48.MaxSize; side++ {
		size.Options = append(size.Options, ui.Option{Value: strconv.Itoa(side), Label: modeName(strconv.Itoa(side))})
	}
	name := func(row, column int) string { return tileName(rows[row][column]) }
	draw := func(code byte) (string, app.UI) { return tileName(code), tileOf(model.TileOf(code)) }
	form := ask.Form{
		Task:    i18n.T("twenty48.ask.task"),
		Format:  i18n.T("twenty48.ask.format"),
		Example: "0 0 2 0\n0 4 2 0\n2 8 16 4\n128 64 32 8",
	}
	return a.Layout(ask.Tappable(b, len(rows), len(rows), name, a.tap), form,
		ask.Palette(paletteTiles, &a.chosen, draw),
		ui.Block("ask-options", size.Select()),
	)
}
