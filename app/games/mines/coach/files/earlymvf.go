package files

import (
	"bytes"
	"unicode"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
)

// Up to version 0.96 a replay has no header. It begins as an MBF board does.
const (
	earlyEvent = 8   // bytes
	earlyName  = 100 // bytes, from version 0.76
	earlyTime  = 3
	oldSum     = 10 // digits, up to version 0.76
	newSum     = 22
)

// isEarlyMVF reports whether a file has the board of a classic level, and after that the start of a first click.
func isEarlyMVF(data []byte) bool {
	m := parseMBF(data)
	classic := m.size == avfLevels[3] || m.size == model.Intermediate || m.size == model.Expert
	return classic && len(m.rest) >= 2+earlyEvent && m.rest[2] == 0
}

// readEarlyMVF reads a replay of Minesweeper Clone up to 0.96, which does not say whether its game was won.
func readEarlyMVF(c *cursor) (*recording, error) {
	r := &recording{endings: []game.Status{game.Won, game.Lost}}
	r.size = model.Size{Width: c.uint(1), Height: c.uint(1), Mines: c.uint(2)}
	r.mines = c.cells(r.size.Mines)
	r.marks = settingOf(c.uint(1) != 0)
	c.take(1)
	end, ok := earlyEnd(c.rest)
	if !ok {
		return nil, fault("mines.file.cut")
	}
	events := &cursor{rest: c.take(len(c.rest) - end)}
	r.millis = readMVFTime(c)

	var last snapshot
	for len(events.rest) >= earlyEvent {
		millis := 1000*events.uint(1) + 10*events.uint(1)
		buttons := events.uint(1)
		next := snapshot{millis: millis, x: events.int16(), y: events.int16()}
		next.left, next.middle, next.right = buttons&1 != 0, buttons&2 != 0, buttons&4 != 0
		events.take(1)
		if millis < last.millis || millis > r.millis { // what follows the last event has no mark
			break
		}
		r.addChanges(last, next)
		last = next
	}
	r.addChanges(last, snapshot{millis: last.millis, x: last.x, y: last.y}) // the release that ends the game may be missing
	return r, nil
}

// earlyEnd returns the size of an early replay's time, name and checksum, which it tells from the last bytes.
func earlyEnd(data []byte) (size int, ok bool) {
	n := len(data)
	notDigit := func(r rune) bool { return !unicode.IsDigit(r) }
	switch {
	case n >= earlyTime+earlyName+newSum && data[n-1] == 0 && data[n-newSum] == 0:
		return earlyTime + earlyName + newSum, true
	case n < earlyTime+oldSum || bytes.ContainsFunc(data[n-oldSum:], notDigit):
		return 0, false
	case n >= earlyTime+earlyName+oldSum && bytes.HasSuffix(data[:n-oldSum], []byte("   ")):
		return earlyTime + earlyName + oldSum, true
	}
	return earlyTime + oldSum, true
}
