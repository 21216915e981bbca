package files

import (
	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
)

const (
	lastEVF     = 4
	evfMinCell  = 5 // pixels
	evfChecksum = 32
)

// The bits of the summary, and of the settings.
const (
	evfWon        = 1 << 7
	evfNoFlags    = 1 << 4
	evfTranscoded = 1 << 3
	evfReserved   = evfTranscoded - 1

	evfMarksOff = 1 << 7
)

// EVF's events, besides those of the mouse. Before version 4 it has only the two that end the list.
const (
	evfEnd      = 0
	evfUnsigned = 255 // the end, with no checksum after it

	evfFirstLook = 100 // from here to evfLastLook, a cell changes its look
	evfLastLook  = 121
	evfNumber    = 200
	evfText      = 201
	evfPause     = 255
)

var evfEndings = map[int]game.Status{81: game.Playing, 82: game.Won, 83: game.Lost, 99: game.Playing}

// An evfHeader is what every version of EVF begins with.
type evfHeader struct {
	version, summary, settings int
	size                       model.Size
	cellSize                   int
}

func readEVFHeader(c *cursor) evfHeader {
	h := evfHeader{version: c.uint(1), summary: c.uint(1)}
	if h.version >= 3 {
		h.settings = c.uint(1)
	}
	h.size = model.Size{Height: c.uint(1), Width: c.uint(1), Mines: c.uint(2)}
	h.cellSize = c.uint(1)
	return h
}

// isEVF reports whether a file begins as EVF does, in a version that is known or may soon come.
func isEVF(data []byte) bool {
	h := readEVFHeader(&cursor{rest: data})
	hasBoard := h.size.Mines < h.size.Width*h.size.Height && h.cellSize >= evfMinCell
	return h.version <= 2*lastEVF && h.summary&evfReserved == 0 && hasBoard
}

// readEVF reads a replay of Metasweeper, in any version from 0 to 4. [isEVF] must hold.
func readEVF(c *cursor) (*recording, error) {
	h := readEVFHeader(c)
	if h.version > lastEVF {
		return nil, fault("mines.file.version", "format", "EVF", "version", h.version)
	}
	r := &recording{size: h.size, mode: c.uint(2), threeBV: c.uint(2), endings: []game.Status{game.Lost, game.Playing}}
	if h.summary&evfWon != 0 {
		r.endings = []game.Status{game.Won}
	}
	if h.settings&evfMarksOff == 0 { // Metasweeper leaves the bit clear, though it has no question marks
		r.marks = unknown
	}

	readEvents := r.readEVF3Events
	switch h.version {
	case 0, 1:
		r.millis = c.uint(3)
		c.skipStrings(7) // the program, three names, two dates and the country
	case 2, 3:
		r.millis = c.uint(3)
		c.skipStrings(8) // and the device
	default:
		readEvents = r.readEVF4Events
		r.millis = c.uint(4)
		c.take(2 + 8 + 8) // the country and two dates
		if h.summary&evfTranscoded != 0 {
			c.skipStrings(2) // by what, and from which encoding
		}
		c.skipStrings(4)  // the program and three names
		c.take(c.uint(2)) // the device
	}

	cells := h.size.Width * h.size.Height
	bits := c.take((cells + 7) / 8)
	for i := range min(cells, 8*len(bits)) {
		if bits[i/8]&(0x80>>(i%8)) != 0 {
			r.mines = append(r.mines, mines.Cell{Row: i / h.size.Width, Column: i % h.size.Width})
		}
	}
	sound := readEvents(c, h.cellSize)
	if !sound || len(r.mines) != h.size.Mines {
		return nil, fault("mines.file.damaged")
	}
	return r, nil
}

// readEVF3Events reads the events of the versions up to 3, and reports whether they are sound.
func (r *recording) readEVF3Events(c *cursor, cellSize int) bool {
	for {
		switch code := c.uint(1); {
		case code == evfEnd:
			c.take(evfChecksum)
			return true
		case code == evfUnsigned:
			return true
		case code <= int(middleTurns):
			r.add(eventKind(code), c.uint(3), c.uint(2), c.uint(2), cellSize)
		default:
			return false
		}
	}
}

// readEVF4Events is like [recording.readEVF3Events]. Here each event gives the change in time and place since the last.
func (r *recording) readEVF4Events(c *cursor, cellSize int) bool {
	c.skipStrings(c.uint(2)) // the names of the program's own figures
	var millis, x, y int
	for {
		code := c.uint(1)
		switch code {
		case evfEnd:
			c.take(c.uint(2)) // the checksum
			return true
		case evfPause:
			millis += c.uint(2)
			continue
		}
		millis += c.uint(1)
		switch {
		case code <= int(middleTurns):
			x, y = x+c.int16(), y+c.int16()
			r.add(eventKind(code), millis, x, y, cellSize)
		case evfEndings[code] != "":
			r.endings = []game.Status{evfEndings[code]}
		case evfFirstLook <= code && code <= evfLastLook:
			c.take(2)
		case code == evfNumber:
			c.take(2 + 8)
		case code == evfText:
			c.take(2)
			c.skipStrings(1)
		default:
			return false
		}
	}
}
