package files

import (
	"math"
	"slices"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// What an EVF file of ours says of its origin. It has no checksum, and calls its game neither official nor fair.
const (
	evfProgram  = "Quartet"
	evfCountry  = "XX" // unknown
	evfCellSize = 16
)

// gestures are the events that make each kind of click.
var gestures = map[mines.Action][]eventKind{
	mines.Open:  {leftDown, leftUp},
	mines.Flag:  {rightDown, rightUp},
	mines.Chord: {leftDown, rightDown, rightUp, leftUp},
}

// An evfWriter writes version 4 of EVF.
type evfWriter struct {
	data         []byte
	millis, x, y int // of the last event
}

// writeEVF writes a finished game whose clicks were counted. The pointer's path
// is not kept, so each click is made in an instant, in the middle of its cell.
func writeEVF(e model.Export, start, end *model.Position) []byte {
	clicks := start.Clicks(e.Game.Moves, e.Game.Log)
	first := clicks[slices.IndexFunc(clicks, func(c model.Click) bool { return c.Action == mines.Open && !c.Idle })]
	millis := clicks[len(clicks)-1].Millis - first.Millis

	w := &evfWriter{millis: clicks[0].Millis}
	w.header(e, end, clicks, millis)
	w.board(end.Layout())
	w.uint(2, 0) // no figures of our own
	for _, click := range clicks {
		if click.Idle && click.Action == mines.Flag {
			click.Cell = idleRightCell(click, first, start)
		}
		for _, kind := range gestures[click.Action] {
			w.event(kind, click)
		}
		if next, err := start.Play(click.String()); err == nil && !click.Idle {
			start = next
		}
	}
	w.uint(1, evfEnd)
	w.uint(2, 0) // no checksum
	return w.data
}

// idleRightCell returns where to write a right click that changed nothing. One that
// only took away a question mark would set a flag in other programs, so it moves
// to an open cell or, while there is none, off the board.
func idleRightCell(click, first model.Click, at *model.Position) mines.Cell {
	switch {
	case at.Square(click.Cell).Open:
		return click.Cell
	case at.Score() > 0:
		return first.Cell
	}
	return mines.Cell{Row: at.Board.Height, Column: at.Board.Width}
}

func (w *evfWriter) header(e model.Export, end *model.Position, clicks []model.Click, millis int) {
	summary, mode := 0, openingMode
	if end.Status() == game.Won {
		summary |= evfWon
	}
	if !slices.ContainsFunc(clicks, func(c model.Click) bool { return c.Action == mines.Flag && !c.Idle }) {
		summary |= evfNoFlags
	}
	switch {
	case e.Assisted:
		mode = helpedMode
	case end.Board.NoGuess:
		mode = noGuessMode
	}
	_, threeBV := end.ThreeBV()

	w.uint(1, lastEVF, summary, evfMarksOff, end.Board.Height, end.Board.Width)
	w.uint(2, end.Board.Mines)
	w.uint(1, evfCellSize)
	w.uint(2, mode, threeBV)
	w.uint(4, millis)
	w.data = append(w.data, evfCountry...)
	w.uint(8, 1000*(int(e.Ended)-millis), 1000*int(e.Ended))
	w.data = append(w.data, evfProgram+"\x00"...)
	w.uint(1, 0, 0, 0) // three empty names
	w.uint(2, 0)       // no device
}

func (w *evfWriter) board(layout []string) {
	cells := strings.Join(layout, "")
	bits := make([]byte, (len(cells)+7)/8)
	for i, mark := range cells {
		if mark == '*' {
			bits[i/8] |= 0x80 >> (i % 8)
		}
	}
	w.data = append(w.data, bits...)
}

func (w *evfWriter) event(kind eventKind, click model.Click) {
	wait := click.Millis - w.millis
	for wait > math.MaxUint8 {
		pause := min(wait, math.MaxUint16)
		w.uint(1, evfPause)
		w.uint(2, pause)
		wait -= pause
	}
	x, y := click.Column*evfCellSize+evfCellSize/2, click.Row*evfCellSize+evfCellSize/2
	w.uint(1, int(kind), wait)
	w.uint(2, x-w.x, y-w.y)
	w.millis, w.x, w.y = click.Millis, x, y
}

// uint writes numbers of so many bytes each, big-endian. A negative one comes out in two's complement.
func (w *evfWriter) uint(size int, numbers ...int) {
	for _, n := range numbers {
		for i := size - 1; i >= 0; i-- {
			w.data = append(w.data, byte(n>>(8*i)))
		}
	}
}
