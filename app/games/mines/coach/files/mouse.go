package files

import (
	"cmp"

	"quartet/app/games/mines/model"
	"quartet/app/limit"
	"quartet/rules/mines"
)

// An event is something that the mouse did over a cell, which may be off the board.
type event struct {
	kind   eventKind
	millis int
	cell   mines.Cell
}

var offBoard = mines.Cell{Row: -1, Column: -1}

// An eventKind is numbered as in EVF. RMV has the first seven, under the same numbers.
type eventKind int

const (
	moved eventKind = iota + 1
	leftDown
	leftUp
	rightDown
	rightUp
	middleDown
	middleUp
	preflag     // a flag that stood before the recording began
	bothDown    // the second button, whichever it is
	leftTurns   // down if it was up, and up if it was down
	rightTurns  // likewise
	middleTurns // likewise
	shiftDown   // the left button with Shift, which chords; only AVF and RAWVF have it
	marksTurn   // question marks are turned on or off; only RAWVF has it
)

// A player is the mouse's state machine: it turns events into clicks, and plays them.
//
// The left button opens when it comes up, and the right one flags when it goes
// down. While both are down, the first to come up chords, and the other does nothing.
type player struct {
	game                      mines.Game
	size                      model.Size
	marks, rilian, leftChords bool // as in a [recording]

	left, right, middle bool        // the button is down
	shifted             bool        // the left one went down with Shift
	chorded             bool        // the left one is still down after a chord
	idleRight           *mines.Cell // the open cell that the right one went down on: a click, unless a chord follows
	marked              map[mines.Cell]bool

	clicks []model.Click
	first  *model.Click // the first that opened a cell, which starts the clock
	now    int
}

func newPlayer(setup mines.Setup) (*player, error) {
	g, err := mines.New(setup, "")
	return &player{game: g, size: model.SizeOf(setup), marked: map[mines.Cell]bool{}}, err
}

// handle takes the next event of a game that is not over.
func (p *player) handle(e event) {
	p.now = max(p.now, e.millis)
	switch p.plain(e.kind) {
	case leftDown, shiftDown:
		p.left, p.shifted, p.chorded = true, e.kind == shiftDown, false
	case leftUp:
		p.releaseLeft(e.cell)
	case rightDown:
		p.pressRight(e.cell)
	case rightUp:
		p.releaseRight(e.cell)
	case middleDown:
		p.middle = true
	case middleUp:
		p.middle = false
		p.click(mines.Chord, e.cell)
	case bothDown:
		p.left, p.right = true, true
	case marksTurn:
		p.marks = !p.marks
	case preflag:
		p.click(mines.Flag, e.cell)
	}
}

// plain says which way a button that turns has gone.
func (p *player) plain(kind eventKind) eventKind {
	turn := func(held bool, down, up eventKind) eventKind {
		if held {
			return up
		}
		return down
	}
	switch kind {
	case leftTurns:
		return turn(p.left, leftDown, leftUp)
	case rightTurns:
		return turn(p.right, rightDown, rightUp)
	case middleTurns:
		return turn(p.middle, middleDown, middleUp)
	}
	return kind
}

func (p *player) releaseLeft(c mines.Cell) {
	switch {
	case !p.left:
	case p.right || p.shifted || p.leftChords && !p.chorded && p.square(c).Open:
		p.idleRight = nil
		p.click(mines.Chord, c)
	case !p.chorded, p.rilian && !p.square(c).Open:
		p.click(mines.Open, c)
	}
	p.left = false
}

func (p *player) pressRight(c mines.Cell) {
	p.right = true
	switch square := p.square(c); {
	case p.left:
	case square.Open:
		p.idleRight = &c
	case p.marked[c]:
		p.marked[c] = false
		p.log(mines.Move{Action: mines.Flag, Cell: c}, true)
	default:
		p.marked[c] = p.marks && square.Flagged
		p.click(mines.Flag, c)
	}
}

func (p *player) releaseRight(c mines.Cell) {
	switch {
	case !p.right:
	case p.left:
		p.chorded = true
		p.click(mines.Chord, c)
	case p.idleRight != nil:
		p.click(mines.Flag, *p.idleRight)
	}
	p.right, p.idleRight = false, nil
}

// square returns what a cell shows. One that is off the board is covered.
func (p *player) square(c mines.Cell) mines.Square {
	if !onBoard(c, p.size) {
		return mines.Square{}
	}
	return p.game.Row(c.Row)[c.Column]
}

// click plays a click. The rules refuse one that is off the board, and it is not counted.
func (p *player) click(action mines.Action, c mines.Cell) {
	move := mines.Move{Action: action, Cell: c}
	next, err := p.game.Play(move.String())
	if err != nil {
		return
	}
	idle := next.Moves() == p.game.Moves()
	p.game = next
	p.log(move, idle)
}

func (p *player) log(move mines.Move, idle bool) {
	click := model.Click{Move: move, Millis: p.now, Idle: idle}
	p.clicks = append(p.clicks, click)
	if p.first == nil && move.Action == mines.Open && !idle {
		p.first = new(click)
	}
}

func (p *player) checkLimits() error {
	moves := p.game.Moves()
	return cmp.Or(checkLimit(limit.Moves, moves, limit.MaxMoves), checkLimit(limit.Idle, len(p.clicks)-moves, limit.MaxIdle))
}

// logged returns the clicks as a game keeps them, timed from the first that opened a cell.
func (p *player) logged() []model.Click {
	clicks := make([]model.Click, len(p.clicks))
	for i, c := range p.clicks {
		clicks[i] = model.Click{Move: c.Move, Millis: max(c.Millis-p.first.Millis, 0), Idle: c.Idle}
	}
	return clicks
}
