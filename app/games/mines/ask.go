package mines

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features/ask"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// asking is the game's component for setting up a position to ask about.
type asking struct {
	app.Compo
	ask.Props

	ctx     app.Context
	chosen  byte // what a tap puts in a cell
	cursor  mines.Cell
	pointer pointer
	cleanup ui.Cleanup

	decoded *ask.State // the one whose detail this is
	detail  model.AskedDetail
}

func newAsking(p ask.Props) app.UI { return &asking{Props: p, chosen: '1'} }

func (a *asking) OnMount(ctx app.Context) {
	a.ctx, a.pointer.surface = ctx, a
	a.cleanup.Add(a.pointer.listen()...)
	a.cleanup.Add(ui.OnKey(a.onKey))
}

func (a *asking) OnDismount()            { a.cleanup.Run() }
func (a *asking) redraw()                { a.ctx.Dispatch(nil) }
func (a *asking) setCursor(c mines.Cell) { a.cursor = c }
func (a *asking) Setting(string) string  { return "" }

// position returns a covered board of the right size, which the cells are drawn over.
func (a *asking) position() *model.Position {
	rows := a.Editor().State().Position.Rows
	setup := mines.Setup{Mode: mines.Classic, Width: len(rows[0]), Height: len(rows), Mines: 1}
	g, _ := mines.New(setup, "") // the engine and resize keep the sides in range
	return &model.Position{Game: g, Board: setup}
}

func (a *asking) play(in input, c mines.Cell) {
	if in == rightClick {
		a.put('F', c)
	} else {
		a.put(a.chosen, c)
	}
}

// put changes a cell, or covers it if it is like that already.
func (a *asking) put(cell byte, c mines.Cell) {
	p := a.Editor().State().Position
	if p.Rows[c.Row][c.Column] == cell {
		cell = model.AskedCovered
	}
	a.Editor().Set(p.With(c.Row, c.Column, cell))
	ui.Announce(askedFace(cell).name())
}

// onKey moves the cursor and changes its cell, also to the digit or the F that is typed.
func (a *asking) onKey(key string, event app.Event) (used bool) {
	at := a.position()
	a.cursor = at.Nearest(a.cursor)
	next, moves := stepFrom(at, a.cursor, key)
	switch typed := strings.ToUpper(key); {
	case !browser.Closest(event, "#minefield").Truthy():
		return false
	case moves:
		a.cursor = next
	case key == "Enter" || key == " ":
		a.put(a.chosen, a.cursor)
	case len(typed) == 1 && strings.IndexByte(model.AskedCells, typed[0]) >= 0:
		a.put(typed[0], a.cursor)
	default:
		return false
	}
	ui.Focus(a.ctx, `#board [tabindex="0"]`)
	panToCursor(a.ctx)
	return true
}

// resize takes the size and the mines from their fields.
func (a *asking) resize(app.Context, app.Event) {
	read := func(id string, least, most int) int {
		field := browser.Element(id)
		n := min(max(model.Number(field.Get("value").String()), least), most)
		field.Set("value", n)
		return n
	}
	width := read("ask-width", model.LeastAskedSide, mines.MaxSide)
	height := read("ask-height", model.LeastAskedSide, mines.MaxSide)
	p := a.Editor().State().Position.Resized(width, height, model.AskedCovered)
	p.Mode = browser.Element("ask-total").Get("value").String()
	a.Editor().Set(p)
}

func askedFace(cell byte) face {
	if cell == model.AskedCovered {
		return classicFace('.')
	}
	return classicFace(cell)
}

func (a *asking) Render() app.UI {
	now := a.Editor().State() // the props may be a frame behind it
	if a.decoded != now {     // the board pans whenever its detail is a new one
		a.decoded, a.detail = now, model.AskedDetail{}
		_ = json.Unmarshal(now.Detail, &a.detail) // with no answer, nothing is marked
	}
	at := a.position()
	b := &reviewBoard{Position: at, Detail: a.detail.Marks, Cursor: new(at.Nearest(a.cursor))}
	b.Heat = percentRows(a.detail.Odds, at.Board.Width)
	b.Rows = make([]string, at.Board.Height)
	for i, row := range now.Position.Rows {
		b.Rows[i] = strings.ReplaceAll(row, string(model.AskedCovered), ".")
	}

	number := func(id, label, value string) app.UI {
		input := app.Input().ID(id).Type("number").Value(value).OnChange(a.resize)
		return ui.Element("label.field", ui.Text("span", label), input)
	}
	draw := func(cell byte) (string, app.UI) { return askedFace(cell).name(), sample(askedFace(cell)) }
	form := ask.Form{
		Task:    i18n.T("mines.ask.task"),
		Format:  i18n.T("mines.ask.format"),
		Example: "01F..\n012..\n001..",
	}
	return a.Layout(b, form,
		ask.Palette(model.AskedCells, &a.chosen, draw),
		ui.Block("row",
			number("ask-width", i18n.T("mines.options.width"), strconv.Itoa(at.Board.Width)),
			number("ask-height", i18n.T("mines.options.height"), strconv.Itoa(at.Board.Height)),
			number("ask-total", i18n.T("mines.ask.count"), a.Position.Mode),
		),
	)
}
