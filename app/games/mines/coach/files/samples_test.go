package files

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"quartet/app/i18n"
	"quartet/rules/mines"
)

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS("../../../..")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// A sample is a game to write as another program would. Its writers share no code or constant with the readers.
type sample struct {
	layout []string
	script string // events 100 ms apart, each a name and a cell: "lc00 lr00". A row or column of 9 is off the board.

	lost            bool
	millis, threeBV int
	mode            int
	marks           bool
}

// cleared has a 3BV of 3: the opening on the left, and the two cells behind the mines.
// It is cleared with a flag, a chord that does nothing, and three left clicks.
var cleared = sample{
	layout:  []string{"...*.", "...*."},
	script:  "lc00 lr00 mv01 rc03 rr03 lc02 rc02 rr02 lr02 lc04 lr04 mv99 lc14 lr14",
	millis:  1200,
	threeBV: 3,
}

func (s sample) with(change func(*sample)) sample {
	change(&s)
	return s
}

// name is in no valid encoding, and has the marks that the formats use.
const name = "\xcd\xf5\xbc [B1T2] \xff#"

// A step is an event of a script, at the last pixel of its cell.
type step struct {
	name         string
	millis, x, y int
}

func (s sample) steps(cellSize int) (steps []step) {
	for i, word := range strings.Fields(s.script) {
		place := func(digit byte) int { return (int(digit-'0')+1)*cellSize - 1 }
		n := len(word) - 2
		steps = append(steps, step{word[:n], 100 * i, place(word[n+1]), place(word[n])})
	}
	return steps
}

func (s step) code() int {
	return 1 + slices.Index([]string{"mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"}, s.name)
}

func (s sample) mines() (cells []mines.Cell) {
	for i, mark := range strings.Join(s.layout, "") {
		if mark == '*' {
			cells = append(cells, mines.Cell{Row: i / len(s.layout[0]), Column: i % len(s.layout[0])})
		}
	}
	return cells
}

// A draft is a file being written.
type draft struct{ bytes.Buffer }

// put writes big-endian numbers of so many bytes.
func (d *draft) put(size int, numbers ...int) {
	for _, n := range numbers {
		for i := range size {
			d.WriteByte(byte(n >> (8 * (size - 1 - i))))
		}
	}
}

func choose(condition bool, yes, no int) int {
	if condition {
		return yes
	}
	return no
}

func (s sample) avf(version int) []byte {
	var d draft
	d.put(1, version, 30, 1, 12, 31, 6, len(s.layout[0])-1, len(s.layout)-1)
	d.put(2, len(s.mines()))
	for _, c := range s.mines() {
		d.put(1, c.Row+1, c.Column+1)
	}
	d.put(1, 6, '[', 200, 7, choose(s.marks, 17, 127), '9')
	fmt.Fprintf(&d, "[3|W5H2M2|3.9.2025.17:00:08:6660|3.17:00:14:081|B%dT%d,%02d]", s.threeBV, s.millis/1000+1, s.millis%1000/10)
	d.put(1, 4, 3, 9, 5, 3)
	codes := map[string]int{"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
	for _, e := range s.steps(16) {
		second := e.millis/1000 + 1
		d.put(1, codes[e.name], e.x>>8, second, e.x, e.millis%1000/10, e.y>>8, second>>8, e.y)
	}
	d.put(1, 1, 0, 0, 0, 0, 0, 0, 0)
	d.WriteString("\rcs=0123456789abcdef\rRealTime: 1.20\rSkin: 3.1\r" + name + "\rMinesweeper Arbiter")
	return d.Bytes()
}

// rmv leaves out the first press, as Viennasweeper does. opened are cells that the file shows open.
func (s sample) rmv(version int, opened ...mines.Cell) []byte {
	var result, program, player, board, preflags, properties, extensions, events, checksum draft
	fmt.Fprintf(&result, "\nLEVEL:Custom#NAME:%s#3BV:%d#NF:0#\n", name, s.threeBV)
	program.WriteString("Vienna Minesweeper")
	player.put(2, 1)
	player.put(1, len(name))
	player.WriteString(name)
	board.put(4, 1_700_000_000)
	board.put(1, len(s.layout[0]), len(s.layout))
	board.put(2, len(s.mines()))
	for _, c := range s.mines() {
		board.put(1, c.Column, c.Row)
	}
	properties.put(1, choose(s.marks, 1, 0), 0, s.mode, 3)
	extensions.put(2, 0)
	checksum.put(1, make([]int, 18)...)

	cellSize, left, top := 16, 12, 56
	sections := []*draft{&result, &program, &player, &board, &preflags, &properties, &events, &checksum}
	if version == 1 {
		events.put(1, 0, 1, 2, 3, 4) // a timestamp
	} else {
		cellSize, left, top = 24, 0, 0
		sections = []*draft{&program, &player, &board, &preflags, &properties, &extensions, &events, &checksum}
		properties.put(1, s.threeBV, s.threeBV>>8, cellSize)
	}
	steps := s.steps(cellSize)
	if flags := strings.Count(s.script, "pf"); flags > 0 {
		preflags.put(2, flags)
		for _, e := range steps[:flags] {
			preflags.put(1, e.x/cellSize, e.y/cellSize)
		}
		steps = steps[flags:]
	}
	for _, e := range steps[1:] {
		events.put(1, e.code())
		events.put(3, e.millis-steps[1].millis)
		events.put(1, 0)
		events.put(2, e.x+left, e.y+top)
		events.put(1, choose(version == 1, 9, 28), 1, 1) // a cell is pressed, or the mouse moves a little
	}
	for _, c := range opened {
		events.put(1, 19, c.Column, c.Row)
	}
	events.put(1, choose(s.lost, 15, 16))
	events.put(3, s.millis)

	var d draft
	d.WriteString("*rmv")
	d.put(2, version)
	if version != 1 {
		d.put(1, 1, 5)
	}
	d.put(4, 0) // the file's size, which no reader can trust
	for _, section := range sections {
		d.put(choose(section == &events, 4, 2), section.Len())
	}
	for _, section := range sections {
		d.Write(section.Bytes())
	}
	return d.Bytes()
}

func (s sample) evf(version int) []byte {
	const cellSize = 30
	var d draft
	d.put(1, version, choose(s.lost, 0, 0xe0)|choose(version >= 4, 0x08, 0))
	if version >= 3 {
		d.put(1, choose(s.marks, 0, 0x80))
	}
	d.put(1, len(s.layout), len(s.layout[0]))
	d.put(2, len(s.mines()))
	d.put(1, cellSize)
	d.put(2, s.mode, s.threeBV)
	if version < 4 {
		d.put(3, s.millis)
		d.WriteString("Meta\x00" + name + "\x00\x00\x001\x002\x00CN\x00" + strings.Repeat("device\x00", version/2))
	} else {
		d.put(4, s.millis)
		d.WriteString("CN0123456701234567Arbiter\x00Meta\x00gbk\x00" + name + "\x00\x00\x00\x00\x02id")
	}
	bits := make([]byte, (len(s.layout)*len(s.layout[0])+7)/8)
	for _, c := range s.mines() {
		i := c.Row*len(s.layout[0]) + c.Column
		bits[i/8] |= 1 << (7 - i%8)
	}
	d.Write(bits)

	if version < 4 {
		for _, e := range s.steps(cellSize) {
			d.put(1, e.code())
			d.put(3, e.millis)
			d.put(2, e.x, e.y)
		}
		d.WriteString([]string{"\xff", "\x00" + strings.Repeat("c", 32)}[version%2])
		return d.Bytes()
	}
	d.WriteString("\x00\x01speed\x00")
	var last step
	for _, e := range s.steps(cellSize) {
		d.put(1, 255, 0, 40, 118, 10, 0, 0)                 // a pause, and a cell that is pressed
		d.WriteString("\xc8\x0a\x27\x1012345678")           // a number
		d.WriteString("\xc9\x0a\x27\x10fast\x00")           // a text
		d.put(1, e.code(), max(e.millis-last.millis-70, 0)) // those took 70 ms
		d.put(2, e.x-last.x, e.y-last.y)
		last = e
	}
	d.put(1, choose(s.lost, 83, 82), 0, 0, 0, 2, 'c', 'c')
	return d.Bytes()
}

// everyFormat returns a sample in each version of each format.
func (s sample) everyFormat() map[string][]byte {
	all := map[string][]byte{"AVF 35": s.avf(35), "AVF 52": s.avf(52), "RMV 1": s.rmv(1), "RMV 2": s.rmv(2)}
	for version := range 5 {
		all[fmt.Sprint("EVF ", version)] = s.evf(version)
	}
	return all
}
