package mines

import (
	"math"
	"strconv"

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
	foundMark     = 'V' // a mine of a board that is cleared
)

// tags are what a cell is singled out for.
type tags byte

const (
	cursorTag tags = 1 << iota // the board's one tab stop
	pressedTag
	startTag
	playedTag
)

// The coach gives a cell at most one of these roles, in the upper bits of its tags.
const (
	advisedTag  tags = (iota + 1) << 4
	proofTag         // a clue of the proof
	thenTag          // one that carries it on
	knownTag         // a mine that the proof starts from
	provenTag        // a mine that it shows
	safeTag          // a cell that it shows to be safe
	eitherTag        // one of the two cells of a 50/50
	unprovedTag      // a flag that a chord trusted without proof
	wastedTag        // where a flag or a click gained nothing
	countedTag       // a number, in a frame with the cells that it counts

	roleTags tags = 0xf0
)

// coachMarks selects the cells of [model.Detail.Cells].
const coachMarks = ".advised, .proof, .known, .proven, .cleared, .either, .unproved, .wrong, .wasted"

// A board draws a position in the frame that it pans in.
type board struct {
	app.Compo
	Live    bool // it takes input
	Zoom    int
	Pixels  int  // the side of a cell before zooming, or 0 to fit the frame
	Covered bool // while the clock is stopped
	Busy    bool // while its mines are being laid
	Heat    []string
	Tags    map[int][]byte // by row, then column
	At      *model.Position

	Overview bool            // all of it is in view, however small
	Before   *model.Position // if set, what has changed since spreads from Origin
	Origin   mines.Cell

	Rulers bool         // the rows and columns are numbered
	Span   model.Size   // if set, the cells shrink until so many fit in the frame
	Marks  map[int]byte // by cell, in place of the position's own
	Rows   []string     // if set, in place of all the position's marks

	style ui.Properties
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

func (b *board) mark(cell int, mark byte) {
	if b.Marks == nil {
		b.Marks = map[int]byte{}
	}
	b.Marks[cell] = mark
}

// advise marks the coach's cell and its proof. A nil detail marks nothing.
func (b *board) advise(d *model.Detail) {
	if d == nil {
		return
	}
	roles := map[int]tags{}
	assign := func(role tags, cells []int) {
		for _, i := range cells {
			roles[i] = role
		}
	}
	assign(proofTag, d.Clues)
	assign(thenTag, d.Then)
	assign(knownTag, d.Known)
	assign(provenTag, d.Mines)
	assign(safeTag, d.Safe)
	assign(eitherTag, d.Either)
	assign(wastedTag, d.Wasted)
	assign(unprovedTag, d.Unproved)
	assign(advisedTag, d.Better)
	for i, role := range roles {
		b.tag(role, b.At.Cell(i))
	}
	for _, i := range d.Flag {
		b.mark(i, wrongFlagMark)
	}
}

func (b *board) OnMount(ctx app.Context) { b.OnUpdate(ctx) }

func (b *board) OnUpdate(app.Context) {
	b.style.Set(b,
		"--width", b.At.Board.Width, "--height", b.At.Board.Height,
		"--pixels", b.Pixels, "--scale", math.Pow(zoomStep, float64(b.Zoom)),
	)
	if b.Rulers {
		ui.SetProperties(b, "--span-width", b.Span.Width, "--span-height", b.Span.Height)
	}
}

func (b *board) Render() app.UI {
	s := b.At.Board
	rows := make([]app.UI, s.Height)
	all := marksOf(b.At)
	copy(all, b.Rows)
	for i, mark := range b.Marks {
		c := b.At.Cell(i)
		all[c.Row] = all[c.Row][:c.Column] + string(mark) + all[c.Row][c.Column+1:]
	}
	var before []string
	if b.Before != nil && !isHuge(b.At) && !b.floods() {
		before = b.Before.Rows()
	}
	for i, marks := range all {
		r := &row{Index: i, Marks: marks, Tags: string(b.Tags[i]), Campo: b.At.Campo(), Live: b.Live}
		if b.Heat != nil {
			r.Heat = b.Heat[i]
		}
		if before != nil && before[i] != marks {
			r.Origin = new(b.Origin)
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
	var content app.UI = grid.Body(rows...)
	if b.Rulers {
		down := s.Height
		if turns(b.At) { // the style sheet cuts each ruler to its side
			down = s.Width
		}
		content = ui.Block("ruled", ruler("across", s.Width), ui.Element("div", ruler("down", down), content))
	}
	frame.Body(content, app.Div().Class("pan-shadows"))
	return ui.Block("minefield "+b.classes(),
		frame,
		ui.When(b.Covered, pauseCover),
		ui.When(turns(b.At) && !b.Rulers, turnedNote),
	)
}

// floods reports whether the last move opened too many cells for a wave. Each has an
// animation of its own in that, and starting hundreds would hold up the first frame.
func (b *board) floods() bool {
	const largestWave = 50
	return b.Before != nil && b.At.Score()-b.Before.Score() > largestWave
}

// ruler numbers the rows or the columns from 1, as the list of moves does.
func ruler(class string, length int) app.UI {
	numbers := make([]app.UI, length)
	for i := range numbers {
		numbers[i] = ui.Text("span", strconv.Itoa(i+1))
	}
	return app.Div().Class("ruler", class).Aria("hidden", "true").Body(numbers...)
}

func (b *board) classes() string {
	s := b.At.Board
	classes := string(s.Mode) + " is-" + string(b.At.Status())
	add := func(class string, applies bool) {
		if applies {
			classes += " " + class
		}
	}
	add("large", isLarge(b.At) || b.Pixels > 0)
	add("sized", b.Pixels > 0)
	add("huge", isHuge(b.At))
	add("turns", turns(b.At))
	add("overview", b.Overview)
	add("moved", b.Before != nil)
	add("flooded", b.floods())
	add("wide", s.Width > model.Intermediate.Width && s.Width > s.Height)
	add("paused", b.Covered)
	add("laying", b.Busy)
	return classes
}

func pauseCover() app.UI {
	return ui.Element("p.pause-cover", ui.Icon("pause"), app.Text(i18n.T("mines.paused")))
}

// isLarge reports whether the board may need zooming on a phone.
func isLarge(p *model.Position) bool {
	return max(p.Board.Width, p.Board.Height) > model.Levels[0].Width
}

func isHuge(p *model.Position) bool {
	return p.Board.Width*p.Board.Height > 2*model.Expert.Width*model.Expert.Height
}

// turns reports whether a portrait screen draws the board upright, with its rows running
// downwards. Only the style sheet and the cursor keys know of that: every cell keeps its name.
func turns(p *model.Position) bool { return isLarge(p) && p.Board.Width > p.Board.Height && !p.Campo() }

// turnedNote is drawn only while the board is turned.
func turnedNote() app.UI { return ui.Text("p.turned-note", i18n.T("mines.turned")) }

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
			case s.Mine && p.Loss == nil && !p.Campo():
				marks[column] = foundMark
			case s.Mine && s.Flagged:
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
