package files

import (
	"slices"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
)

const rmvSignature = "*rmv"

// RMV's events, besides those of the mouse.
const (
	rmvTimestamp = 0
	rmvFirstLook = 9 // from here to rmvLastLook, but for the endings, a cell changes its look
	rmvOpenZero  = 18
	rmvOpenEight = 26
	rmvLastLook  = 27
	rmvSmallMove = 28
)

var rmvEndings = map[int]game.Status{15: game.Lost, 16: game.Won, 17: game.Playing}

// Version 1 has cells of one size, and counts pixels from the corner of the window.
const (
	rmv1Cell = 16
	rmv1Left = 12
	rmv1Top  = 56
)

// readRMV reads a replay of Viennasweeper, in version 1 or 2.
func readRMV(c *cursor) (*recording, error) {
	c.take(len(rmvSignature))
	version := c.uint(2)
	if version != 1 && version != 2 {
		return nil, fault("mines.file.version", "format", "RMV", "version", version)
	}
	s := readRMVSections(c, version)

	r := new(recording)
	s.board.take(4) // when it was made
	r.size = model.Size{Width: s.board.uint(1), Height: s.board.uint(1), Mines: s.board.uint(2)}
	r.mines = s.board.cells(r.size.Mines)
	for _, cell := range s.preflags.cells(s.preflags.uint(2)) { // the section may be empty
		r.events = append(r.events, event{kind: preflag, cell: cell})
	}

	r.marks = settingOf(s.properties.uint(1) != 0)
	s.properties.take(1) // whether it was played without flags
	r.mode = s.properties.uint(1)
	s.properties.take(1) // the level
	cellSize := rmv1Cell
	if version == 1 {
		_, after, _ := strings.Cut(string(s.result.rest), "#3BV:")
		threeBV, _, _ := strings.Cut(after, "#")
		r.threeBV = model.Number(threeBV)
	} else {
		r.threeBV = s.properties.uint(1) | s.properties.uint(1)<<8 // little-endian
		cellSize = s.properties.uint(1)
	}

	if s.board.cut || s.properties.cut || cellSize == 0 {
		return nil, fault("mines.file.damaged")
	}
	sound := r.readRMVEvents(&s.events, version, cellSize)
	if !sound {
		return nil, fault("mines.file.damaged")
	}
	// Viennasweeper begins to record when the first click is already under way.
	if i := slices.IndexFunc(r.events, func(e event) bool { return e.kind != preflag }); i >= 0 && r.events[i].kind == leftUp {
		r.events = slices.Insert(r.events, i, event{kind: leftDown})
	}
	return r, nil
}

// rmvSections are the parts of an RMV file that matter to its game.
type rmvSections struct {
	result, board, preflags, properties, events cursor
}

// readRMVSections reads the sizes of all the sections, and then the sections.
func readRMVSections(c *cursor, version int) (s rmvSections) {
	var other cursor // the program, the player, extensions and the checksum
	sections := []*cursor{&s.result, &other, &other, &s.board, &s.preflags, &s.properties, &s.events, &other}
	if version == 2 {
		sections = []*cursor{&other, &other, &s.board, &s.preflags, &s.properties, &other, &s.events, &other}
		c.take(2) // the program and its version
	}
	c.take(4) // the file's size, which Viennasweeper 5 has two bytes short
	sizes := make([]int, len(sections))
	for i, section := range sections {
		sizes[i] = c.uint(2)
		if section == &s.events { // its size has four bytes
			sizes[i] = sizes[i]<<16 | c.uint(2)
		}
	}
	for i, section := range sections {
		section.rest = c.take(sizes[i])
	}
	return s
}

// readRMVEvents reports whether the events are sound, and lead to an ending.
func (r *recording) readRMVEvents(c *cursor, version, cellSize int) bool {
	for !c.cut {
		switch code := c.uint(1); {
		case code == rmvTimestamp && version == 1:
			c.take(4)
		case int(moved) <= code && code <= int(middleUp):
			millis := c.uint(3)
			c.take(1) // the buttons that are down
			x, y := c.int16(), c.int16()
			if version == 1 {
				x, y = x-rmv1Left, y-rmv1Top
			}
			r.add(eventKind(code), millis, x, y, cellSize)
		case rmvEndings[code] != "":
			r.endings, r.millis = []game.Status{rmvEndings[code]}, c.uint(3)
			return !c.cut
		case rmvOpenZero <= code && code <= rmvOpenEight:
			r.opened = append(r.opened, c.cells(1)...)
		case rmvFirstLook <= code && code <= rmvLastLook, code == rmvSmallMove && version == 2:
			c.take(2) // a button's event has its own time and place, so a move can be skipped
		default:
			return false
		}
	}
	return false
}
