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
	all["MVF 0.97"], all["MVF 2007"], all["RAWVF"] = s.mvf(2005), s.mvf(2007), s.rawvf()
	for version := range 5 {
		all[fmt.Sprint("EVF ", version)] = s.evf(version)
	}
	return all
}

// held calls write for each event with the buttons that are down after it: left 1, middle 2 and right 4.
func (s sample) held(write func(e step, buttons int)) {
	buttons := 0
	for _, e := range s.steps(16) {
		bit := map[byte]int{'l': 1, 'm': 2, 'r': 4}[e.name[0]]
		switch e.name[1] {
		case 'c':
			buttons |= bit
		case 'r':
			buttons &^= bit
		}
		write(e, buttons)
	}
}

// mvfKey shuffles the bits of a snapshot as mvfDigits say.
const (
	mvfKey    = 12345
	mvfDigits = "968740119695217533966870868443344010719491604656"
)

// mvf writes a replay of the Clone of 2005, which is 0.97, or of a later year.
func (s sample) mvf(year int) []byte {
	var d draft
	for _, text := range []string{"Minesweeper Clone", fmt.Sprint("2004-", year), strings.Repeat("a", 24), strings.Repeat("v", choose(year == 2005, 17, 14))} {
		d.put(1, len(text))
		d.WriteString(text)
	}
	d.put(1, 9, 9, 9, 5, 22, 7, 221, 15, 12, 19, 4, choose(s.mode == 2, 4, 1))
	size := 6
	if year == 2005 {
		size = 5
		d.put(2, s.millis/1000)
		d.put(1, s.millis%1000/10)
		d.put(2, s.threeBV, choose(s.lost, s.threeBV+1, s.threeBV), 0, 0, 0)
	} else {
		d.put(3, s.millis)
	}
	d.put(1, choose(s.marks, 1, 0), len(s.layout[0]), len(s.layout))
	d.put(2, len(s.mines()))
	for _, c := range s.mines() {
		d.put(1, c.Column+1, c.Row+1)
	}
	d.put(1, len(name))
	d.WriteString(name)
	d.put(2, mvfKey)
	d.put(3, len(s.steps(16)))

	places := make([]int, 8*size)
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int { return int(mvfDigits[a]) - int(mvfDigits[b]) })
	s.held(func(e step, buttons int) {
		plain := buttons>>2 | buttons&2 | buttons&1<<2
		if year == 2005 {
			plain |= e.y<<3 | e.x<<12 | e.millis%1000/10<<21 | e.millis/1000<<28
		} else {
			plain |= (e.y+32)<<3 | (e.x+32)<<14 | e.millis<<25
		}
		shuffled := make([]byte, size)
		for i, place := range places {
			shuffled[place/8] |= byte(plain >> i & 1 << (place % 8))
		}
		d.Write(shuffled)
	})
	return d.Bytes()
}

// earlyMVF writes a replay of a Clone before 0.97, which has some bytes after its time.
func (s sample) earlyMVF(end string) []byte {
	var d draft
	d.put(1, len(s.layout[0]), len(s.layout), 0, len(s.mines()))
	for _, c := range s.mines() {
		d.put(1, c.Column, c.Row)
	}
	d.put(2, 0)
	s.held(func(e step, buttons int) {
		d.put(1, e.millis/1000, e.millis%1000/10, buttons)
		d.put(2, e.x, e.y)
		d.put(1, 0)
	})
	d.put(1, 0, 0, 1, 1, 186, 0, 0, s.millis/1000, s.millis%1000/10)
	d.WriteString(end)
	return d.Bytes()
}

// rawvf writes the text form, with further lines of its description.
func (s sample) rawvf(options ...string) []byte {
	var d draft
	fmt.Fprintf(&d, "RawVF_Version: Rev6\nPlayer: %s\nWidth: %d\nHeight: %d\nMines: %d\nSquareSize: 20\n", name, len(s.layout[0]), len(s.layout), len(s.mines()))
	fmt.Fprintf(&d, "Time: %.2f\nBBBV: %d\nStatus: %s\n", float64(s.millis)/1000, s.threeBV, map[bool]string{false: "Won", true: "Lost"}[s.lost])
	fmt.Fprintf(&d, "%s\nBoard:\n%s\nEvents:\n0.000 start\n", strings.Join(options, "\n"), strings.ReplaceAll(strings.Join(s.layout, "\n"), ".", "0"))
	for _, e := range s.steps(20) {
		fmt.Fprintf(&d, "%.3f %s %d %d (%d %d)\nnumber1 2 3\n", float64(e.millis)/1000, e.name, e.x/20+1, e.y/20+1, e.x, e.y)
	}
	return d.Bytes()
}
