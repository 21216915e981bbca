package mines

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// reviewBoard is the board in the review, and in an exercise.
type reviewBoard struct {
	app.Compo
	Move     string
	Odds     bool
	Detail   *model.Detail
	Position *model.Position
	Showing  string // changes when the marks are to be brought back into view

	// In an exercise
	Cursor  *mines.Cell // nil unless it takes input
	Pressed []mines.Cell
	Counted bool // the mines that are left stand in the key

	// In a position that is asked about, its cells and their odds
	Rows, Heat []string

	env  session.Env
	heat heatMap
	ctx  app.Context

	// What the board was last panned to.
	showing string
	detail  *model.Detail
}

func (r *reviewBoard) OnMount(ctx app.Context) {
	r.ctx = ctx
	r.OnUpdate(ctx)
}

func (r *reviewBoard) OnDismount() { r.heat.clear() }

func (r *reviewBoard) OnUpdate(ctx app.Context) {
	if r.Odds && r.Position.HasOdds() {
		r.heat.follow(ctx, r.env, r.Position, func(error) {}) // the board is shown without odds
	} else {
		r.heat.clear()
	}
	if r.Showing != r.showing || r.Detail != r.detail {
		r.showing, r.detail = r.Showing, r.Detail
		bringIntoView(ctx, ".played, .fatal, "+coachMarks, r.mainMarks(), ".advised", `[tabindex="0"]`)
	}
}

// mainMarks selects the cells to pan to if the marked ones do not all fit in the frame.
func (r *reviewBoard) mainMarks() string {
	if r.Detail != nil && r.Detail.Kind == "" && r.Detail.Clues != nil { // a remark's proof, which may lie far from the move
		return ".proof"
	}
	return ".played, .fatal"
}

// span returns the size of the smallest block of cells that holds the move and the coach's marks.
func (r *reviewBoard) span() model.Size {
	cells := r.Detail.Cells()
	if len(cells) == 0 {
		return model.Size{}
	}
	if r.Move != "" {
		cells = append(cells, r.Position.Index(model.Parsed(r.Move).Cell))
	}
	var rows, columns []int
	for _, i := range cells {
		c := r.Position.Cell(i)
		rows = append(rows, c.Row)
		columns = append(columns, c.Column)
	}
	return model.Size{Width: slices.Max(columns) - slices.Min(columns) + 1, Height: slices.Max(rows) - slices.Min(rows) + 1}
}

func (r *reviewBoard) Render() app.UI {
	b := newBoard(r.Position)
	b.Heat, b.Rulers, b.Span = r.heat.rows, !r.Position.Campo(), r.span()
	if r.Rows != nil {
		b.Rows, b.Heat = r.Rows, r.Heat
	}
	if r.Move != "" {
		b.tag(playedTag, model.Parsed(r.Move).Cell)
	}
	b.Live = r.Cursor != nil
	if b.Live {
		b.tag(cursorTag, *r.Cursor)
		b.tag(pressedTag, r.Pressed...)
	}
	b.advise(r.Detail)
	return ui.Block("mines-review", ui.Element("div", b), ui.When(b.Rulers, r.key))
}

// key explains the marks that are on the board. Each of its entries pans to its cells.
func (r *reviewBoard) key() app.UI {
	d := cmp.Or(r.Detail, &model.Detail{})
	var entries []app.UI
	advised := i18n.T("mines.key.advised")
	if r.Counted {
		advised = i18n.T("mines.key.answer") // an exercise has no move for it to be better than
		entries = append(entries, ui.Text("p.mines-left", i18n.T("mines.minesLeft", "number", r.Position.MinesLeft())))
	}
	for _, entry := range []struct {
		shown bool
		class string
		face  face
		label string
	}{
		{r.Move != "", "played", face{class: "shut"}, i18n.T("mines.key.played")},
		{d.Better != nil && r.Rows == nil, "advised", face{class: "shut"}, advised},
		{d.Clues != nil, "proof", face{class: "clue"}, i18n.T("mines.key.proof")},
		{d.Known != nil, "known", face{class: "shut", icon: "mine"}, i18n.T("mines.key.known")},
		{d.Mines != nil, "proven", face{class: "shut", icon: "mine"}, i18n.T("mines.key.proven")},
		{len(d.Safe) > len(d.Better), "cleared", face{class: "shut"}, i18n.T("mines.key.cleared")},
		{d.Either != nil, "either", face{class: "shut"}, "50/50"},
		{d.Wasted != nil, "wasted", face{class: "clue"}, i18n.T("mines.key.wasted")},
		{d.Unproved != nil, "unproved", face{class: "shut flag", icon: "flag"}, i18n.T("mines.key.unproved")},
		{d.Flag != nil, "wrong", face{icon: "wrong-flag"}, i18n.T("mines.key.wrong")},
	} {
		if entry.shown {
			entry.face.class += " " + entry.class
			pan := func() { bringIntoView(r.ctx, "."+entry.class) }
			button := ui.Button{ID: "key-" + entry.class, Label: entry.label, Look: "key-entry", Do: pan}
			entries = append(entries, button.UI().Body(sample(entry.face), ui.Text("span", entry.label)))
		}
	}
	return ui.Block("mines-key", append(entries, ui.When(turns(r.Position), turnedNote))...)
}

// sample draws one cell as an illustration, which screen readers skip.
func sample(f face) app.UI {
	return app.Div().Class("cells sample").Aria("hidden", "true").Body(&ui.Row{Role: "cell", Cells: []ui.Cell{f.cell()}})
}
