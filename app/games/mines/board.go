package mines

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// The marks that a finished game adds to those of [mines.Game.Rows].
const (
	fatalMark     = 'X'
	wrongFlagMark = 'W'
)

// tags are what a cell is singled out for.
type tags byte

const (
	cursorTag tags = 1 << iota // the board's one tab stop
	pressedTag
	startTag
	playedTag
	advisedTag
	proofTag  // a clue that proves the advised cell safe
	provenTag // a mine that those clues prove
)

// A board draws a position in the frame that it pans in.
type board struct {
	app.Compo
	Live    bool // it takes input
	Zoom    int
	Covered bool // while the clock is stopped
	Busy    bool // while its mines are being laid
	Heat    []string
	Tags    map[int][]byte // by row, then column
	At      *model.Position
}

// newBoard returns a board with the safe start tagged, if there is one.
func newBoard(at *model.Position) *board {
	b := &board{At: at}
	if start := at.MarkedStart(); start != nil {
		b.tag(startTag, *start)
	}
	return b
}

func (b *board) tag(tag tags, cells ...mines.Cell) {
	if b.Tags == nil {
		b.Tags = map[int][]byte{}
	}
	for _, c := range cells {
		if b.Tags[c.Row] == nil {
			b.Tags[c.Row] = make([]byte, b.At.Board.Width)
		}
		b.Tags[c.Row][c.Column] |= byte(tag)
	}
}

// advise marks a hint's cell and its proof. A nil hint marks nothing.
func (b *board) advise(hint *model.Detail) {
	if hint == nil {
		return
	}
	b.tag(advisedTag, b.At.Cell(hint.Cell))
	for _, i := range hint.Clues {
		b.tag(proofTag, b.At.Cell(i))
	}
	for _, i := range hint.Mines {
		b.tag(provenTag, b.At.Cell(i))
	}
}

func (b *board) OnMount(ctx app.Context) { b.OnUpdate(ctx) }

func (b *board) OnUpdate(app.Context) {
	ui.SetProperties(b, "--columns", b.At.Board.Width, "--rows", b.At.Board.Height, "--scale", math.Pow(zoomStep, float64(b.Zoom)))
}

func (b *board) Render() app.UI {
	s := b.At.Board
	rows := make([]app.UI, s.Height)
	for i, marks := range marksOf(b.At) {
		r := &row{Index: i, Marks: marks, Tags: string(b.Tags[i]), Campo: b.At.Campo(), Live: b.Live}
		if b.Heat != nil {
			r.Heat = b.Heat[i]
		}
		rows[i] = r
	}

	name := i18n.T("mines.board", "width", s.Width, "height", s.Height)
	frame, grid := app.Div().ID("minefield"), app.Div().Class("cells").Aria("label", name)
	if b.Live {
		frame.TabIndex(-1) // or Firefox would make it a second tab stop
		grid.Role("grid")
	} else {
		frame.TabIndex(0).Role("group").Aria("label", name)
		grid.Role("table")
	}
	frame.Body(grid.Body(rows...), app.Div().Class("pan-shadows"))
	return app.Div().Class("minefield", b.classes()).Body(frame, ui.When(b.Covered, pauseCover))
}

func (b *board) classes() string {
	s := b.At.Board
	classes := string(s.Mode) + " is-" + string(b.At.Status())
	add := func(class string, applies bool) {
		if applies {
			classes += " " + class
		}
	}
	add("large", isLarge(b.At))
	add("huge", s.Width*s.Height > 2*model.Expert.Width*model.Expert.Height)
	add("wide", s.Width > model.Intermediate.Width && s.Width > s.Height)
	add("paused", b.Covered)
	add("laying", b.Busy)
	return classes
}

func pauseCover() app.UI {
	return app.P().Class("pause-cover").Body(ui.Icon("pause"), app.Text(i18n.T("mines.paused")))
}

// isLarge reports whether the board may need zooming on a phone.
func isLarge(p *model.Position) bool {
	return max(p.Board.Width, p.Board.Height) > model.Levels[0].Width
}

// marksOf returns a character for each cell. At the end they tell the fatal mine
// from the others, and right flags from wrong.
func marksOf(p *model.Position) []string {
	rows := p.Rows()
	if !p.Over() {
		return rows
	}
	for r := range rows {
		marks := []byte(rows[r])
		for column, s := range p.Row(r) {
			switch {
			case s.Mine && s.Open:
				marks[column] = fatalMark
			case s.Mine && (s.Flagged || p.Loss == nil && !p.Campo()):
				marks[column] = 'F'
			case s.Mine:
				marks[column] = '*'
			case s.Flagged:
				marks[column] = wrongFlagMark
			}
		}
		rows[r] = string(marks)
	}
	return rows
}
