package files

import (
	"bytes"
	"strconv"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// Arbiter's versions, without their "0.".
const (
	firstAVF   = 35
	lastRilian = 44 // the last with the Rilian click, which [recording] describes
	lastAVF    = 52
)

const (
	avfCell     = 16 // pixels
	avfEvent    = 8  // bytes
	avfCustom   = 6  // the level whose size follows
	avfMarksOn  = 17
	avfMarksOff = 127
)

var (
	avfLevels = map[int]model.Size{3: {Width: 8, Height: 8, Mines: 10}, 4: model.Intermediate, 5: model.Expert}
	avfKinds  = map[byte]eventKind{
		1: moved, 3: leftDown, 11: shiftDown, 5: leftUp, 21: leftUp,
		9: rightDown, 17: rightUp, 145: rightUp, 33: middleDown, 65: middleUp, 193: middleUp,
	}
)

func isAVF(data []byte) bool {
	if len(data) <= 5 {
		return false
	}
	version, level := data[0], int(data[5])
	return firstAVF <= version && version <= lastAVF && (level == avfCustom || avfLevels[level].Mines > 0)
}

// readAVF reads a replay of Minesweeper Arbiter, which does not say whether its game was won.
func readAVF(c *cursor) (*recording, error) {
	r := &recording{rilian: c.uint(1) <= lastRilian, endings: []game.Status{game.Won, game.Lost}}
	c.take(4)
	level := c.uint(1)
	r.size = avfLevels[level]
	if level == avfCustom {
		r.size = model.Size{Width: c.uint(1) + 1, Height: c.uint(1) + 1, Mines: c.uint(2)}
	}
	for range r.size.Mines {
		r.mines = append(r.mines, mines.Cell{Row: c.uint(1) - 1, Column: c.uint(1) - 1})
	}
	if err := r.readAVFResult(c); err != nil {
		return nil, err
	}
	if err := r.readAVFEvents(c); err != nil {
		return nil, err
	}
	c.until("cs=") // the checksum, after which come the player's name and the program's
	return r, nil
}

// readAVFResult reads the setting for question marks, and the text after it, such as "[2|start|end|B127T50.25]".
func (r *recording) readAVFResult(c *cursor) error {
	begins := func(b []byte) bool {
		return len(b) >= 5 && (b[0] == avfMarksOn || b[0] == avfMarksOff) && b[2] == '[' && b[4] == '|'
	}
	for !begins(c.rest) && !c.cut {
		c.take(1)
	}
	r.marks = settingOf(c.uint(1) == avfMarksOn)
	c.take(1)
	text := c.until("]")
	threeBV, clock, _ := strings.Cut(string(text[bytes.LastIndexByte(text, 'B')+1:]), "T")
	seconds, fraction, _ := strings.Cut(strings.Replace(clock, ",", ".", 1), ".")
	millis, err := strconv.ParseUint(seconds+(fraction + "000")[:3], 10, 31)
	if err != nil || seconds == "" {
		return fault("mines.file.damaged")
	}
	r.threeBV, r.millis = model.Number(threeBV), int(millis)-1000 // Arbiter's clock starts at 1
	return nil
}

func (r *recording) readAVFEvents(c *cursor) error {
	// A few bytes of unknown meaning come first. The first event is known by being in the clock's first second.
	begins := func(b []byte) bool {
		if len(b) < avfEvent {
			return false
		}
		kind, millis, x, _ := parseAVFEvent(b)
		return kind != 0 && 0 <= millis && millis < 1000 && x < avfCell*max(r.size.Width, 32)
	}
	for !begins(c.rest) && !c.cut {
		c.take(1)
	}
	for b := c.take(avfEvent); b != nil; b = c.take(avfEvent) {
		switch kind, millis, x, y := parseAVFEvent(b); {
		case millis < 0:
			return nil
		case kind == 0:
			return fault("mines.file.damaged")
		default:
			r.add(kind, millis, x, y, avfCell)
		}
	}
	return nil
}

// parseAVFEvent reads an event, whose numbers have their bytes interleaved. One in second 0 ends the list.
func parseAVFEvent(b []byte) (kind eventKind, millis, x, y int) {
	join := func(high, low int) int { return int(b[high])<<8 | int(b[low]) }
	return avfKinds[b[0]], 1000*(join(6, 2)-1) + 10*min(int(b[4]), 99), join(1, 3), join(5, 7)
}
