package mines

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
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

// A board is a position as it is to be drawn.
type board struct {
	at      position
	live    bool // it takes input
	zoom    int
	covered bool // while the clock is stopped
	busy    bool // while its mines are being laid
	heat    []string
	tags    map[int][]byte // by row, then column
}

func (b *board) tag(tag tags, cells ...mines.Cell) {
	if b.tags == nil {
		b.tags = map[int][]byte{}
	}
	for _, c := range cells {
		if b.tags[c.Row] == nil {
			b.tags[c.Row] = make([]byte, b.at.setup.Width)
		}
		b.tags[c.Row][c.Column] |= byte(tag)
	}
}

// advise marks a hint's cell and its proof. A nil hint marks nothing.
func (b *board) advise(hint *coach.Hint) {
	if hint == nil {
		return
	}
	b.tag(advisedTag, b.at.cell(hint.Cell))
	for _, i := range hint.Clues {
		b.tag(proofTag, b.at.cell(i))
	}
	for _, i := range hint.Mines {
		b.tag(provenTag, b.at.cell(i))
	}
}

// draw returns the board in the frame that it pans in.
func (b *board) draw() app.UI {
	s := b.at.setup
	if start := b.at.markedStart(); start != nil {
		b.tag(startTag, *start)
	}
	rows := make([]app.UI, s.Height)
	for i, marks := range b.at.marks() {
		r := &row{Index: i, Marks: marks, Tags: string(b.tags[i]), Campo: b.at.campo(), Live: b.live, Language: i18n.Current()}
		if b.heat != nil {
			r.Heat = b.heat[i]
		}
		rows[i] = r
	}

	name := i18n.T("mines.board", "width", s.Width, "height", s.Height)
	frame, grid := app.Div().ID("minefield"), app.Div().Class("cells").Aria("label", name)
	if b.live {
		frame.TabIndex(-1) // or Firefox would make it a second tab stop
		grid.Role("grid")
	} else {
		frame.TabIndex(0).Role("group").Aria("label", name)
		grid.Role("table")
	}
	// The style sheet reads the sides digit by digit.
	return app.Div().Class("minefield", b.classes()).
		DataSet("columns", fmt.Sprintf("%03d", s.Width)).DataSet("rows", fmt.Sprintf("%03d", s.Height)).DataSet("zoom", b.zoom).
		Body(frame.Body(grid.Body(rows...)), ui.When(b.covered, pauseCover))
}

func (b *board) classes() string {
	s := b.at.setup
	classes := string(s.Mode) + " is-" + string(b.at.Status())
	add := func(class string, applies bool) {
		if applies {
			classes += " " + class
		}
	}
	add("large", b.at.large())
	add("huge", s.Width*s.Height > 2*expert.width*expert.height)
	add("wide", s.Width > intermediate.width && s.Width > s.Height)
	add("paused", b.covered)
	add("laying", b.busy)
	return classes
}

func pauseCover() app.UI {
	return app.P().Class("pause-cover").Body(ui.Icon("pause"), app.Text(i18n.T("mines.paused")))
}

// large reports whether the board may need zooming on a phone.
func (p position) large() bool { return max(p.setup.Width, p.setup.Height) > levels[0].width }

// marks returns a character for each cell. At the end they tell the fatal mine
// from the others, and right flags from wrong.
func (p position) marks() []string {
	rows := p.Rows()
	if !p.over() {
		return rows
	}
	for r := range rows {
		marks := []byte(rows[r])
		for column, s := range p.Row(r) {
			switch {
			case s.Mine && s.Open:
				marks[column] = fatalMark
			case s.Mine && (s.Flagged || p.loss == nil && !p.campo()):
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
