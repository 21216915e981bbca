package twenty48

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

// view draws the game and puts it into words.
type view struct{}

func (view) Page(props stage.Props) app.UI { return &page{Props: props} }

func (view) Picture(scene stage.Scene) app.UI {
	b := board{game: gameAt(scene.Position), played: scene.Move}
	if scene.Note != nil {
		b.advised = scene.Note.Move
	}
	return b.draw()
}

func (view) Help() app.UI {
	tiles := func(values ...int) app.UI {
		var boxes []app.UI
		for _, value := range values {
			box := app.Span()
			if value > 0 {
				box.DataSet("rank", bits.Len(uint(value))-1).Text(value)
			}
			boxes = append(boxes, box)
		}
		return app.Div().Class("tile-line").Body(boxes...)
	}
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("twenty48.help.slide")),
		app.Div().Class("help-picture").Role("img").Aria("label", i18n.T("twenty48.help.picture")).Body(
			tiles(2, 2, 4, 0), ui.Icon("arrow-right"), tiles(0, 0, 4, 4),
		),
		app.P().Text(i18n.T("twenty48.help.insert")),
		app.P().Text(i18n.T("twenty48.help.goal")),
	)
}

func (v view) Options(seat *stage.Seat) app.UI {
	var sizes, paces []ui.Option
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		sizes = append(sizes, ui.Option{Value: strconv.Itoa(size), Label: v.ModeName(strconv.Itoa(size))})
	}
	for _, s := range speeds {
		paces = append(paces, ui.Option{Value: s.name, Label: i18n.T("twenty48.speed." + s.name)})
	}
	return app.Div().Class("stack").Body(
		ui.Choice{ID: "size", Label: i18n.T("twenty48.size"), Options: sizes, Value: seat.Mode(), Choose: func(value string) {
			size, _ := strconv.Atoi(value) // one of our own
			seat.Change(options{Size: &size})
		}}.Segments(),
		ui.Choice{ID: "speed", Label: i18n.T("twenty48.autoplaySpeed"), Options: paces, Value: chosenSpeed(seat).name, Choose: func(value string) {
			seat.Store.Set(speedSetting, value)
		}}.Segments(),
		ui.Switch("letters", i18n.T("twenty48.letters"), seat.Store.Setting(lettersSetting) == "on", func(on bool) {
			seat.Store.Set(lettersSetting, map[bool]string{true: "on", false: "off"}[on])
		}),
	)
}

func (view) Caption(at referee.Position, _ referee.Desk) string {
	g := gameAt(at)
	switch status := g.Status(); {
	case status == game.Lost:
		return i18n.T("twenty48.over", "score", g.Score(), "tile", strconv.Itoa(g.Grid().Largest()))
	case status == game.Won:
		return i18n.T("twenty48.won")
	case g.Moves() == 0:
		return i18n.T("twenty48.begin")
	}
	return ""
}

// Narrate says what merged, and where the new tile is.
func (v view) Narrate(_ referee.Position, move string, after referee.Position) string {
	g := gameAt(after)
	grid := g.Grid()
	var merged []string
	for i := range grid.Size() * grid.Size() {
		if at := (twenty48.Place{Row: i / grid.Size(), Column: i % grid.Size()}); len(g.Origins(at)) > 1 {
			merged = append(merged, strconv.Itoa(grid.At(at.Row, at.Column).Value))
		}
	}
	key := "twenty48.said.merged"
	if merged == nil {
		key = "twenty48.said.moved"
	}
	last := lastInserted(grid)
	return i18n.T(key, "direction", v.MoveName(move), "tiles", strings.Join(merged, ", "),
		"value", grid.At(last.Row, last.Column).Value, "row", last.Row+1, "column", last.Column+1)
}

func (view) Explain(error) string { return "" }

func (view) MoveName(move string) string { return i18n.T("twenty48.direction." + move) }

func (view) ModeName(size string) string { return size + "×" + size }

func (view) Measure(string) stage.Measure { return stage.HighScore }

// Brag shows the last grid by the size of its tiles.
func (view) Brag(at referee.Position, _ referee.Desk) (squares, sentence string) {
	g := gameAt(at)
	shades := []rune("⬜🟦🟪🟩🟨")
	for _, row := range g.Grid().Rows() {
		for _, value := range row {
			squares += string(shades[min(bits.Len(uint(value))/3, len(shades)-1)])
		}
		squares += "\n"
	}
	sentence = i18n.T("twenty48.brag", "score", g.Score(), "tile", strconv.Itoa(g.Grid().Largest()))
	return squares + sentence, sentence
}
