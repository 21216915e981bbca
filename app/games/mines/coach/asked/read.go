package asked

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"quartet/app/features/ask/coach"
	"quartet/app/features/ask/question"
	"quartet/app/games/mines/coach/files"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
)

// The ways in which people and programs write a cell.
const (
	coveredSigns = ".?#xXhHuU·•■▪◼⬛🟦"
	flagSigns    = "fF*!mM🚩⚑💣"
	clueSigns    = "12345678"
	emptySigns   = "0-_ □⬜"
)

var (
	// quotedRowEnd is that of a row in a list of strings, as the console gives them.
	quotedRowEnd = regexp.MustCompile(`([^"',;\s]{2})["'] *, *["']`)
	// sizeLine is such as "30x16x99", or "30×16" without the mines.
	sizeLine = regexp.MustCompile(`^\W*([1-9]\d*) ?[x×] ?([1-9]\d*)(?: ?[x×/,-] ?(\d+))?\W*$`)
	// mineCount is such as "99 mines" or "Mines: 99", in any of the site's languages.
	mineCount = regexp.MustCompile(`(?i)(\d+) *(?:min[eoa]|bomb|spreng)|(?:min[eoa]|bomb|spreng)\D*(\d+)`)
	// minesLeft tells a count that leaves out the flags.
	minesLeft = regexp.MustCompile(`(?i)left|remain|eftir|kvar|rimast|restant`)
)

// Read takes a position. A board that shows its mines and no clue is none, and is told where it can be played.
func (game) Read(q question.Question) (p question.Position, whole bool, err error) {
	p, err = readPosition(q.Text)
	if err == nil && strings.ContainsAny(strings.Join(p.Rows, ""), clueSigns) {
		return p, true, nil
	}
	if board, _ := files.Pasted(q.Text); board.Path != "" { // a faulty board keeps the error of a position
		return p, false, coach.Unreadable(i18n.T("mines.ask.board"))
	}
	return p, err == nil, err
}

// readPosition takes a row a line. The number of mines comes from a line of its own, or else is that of a standard board.
func readPosition(text string) (p question.Position, err error) {
	var lines []string
	flagsAdd := false
	for _, line := range coach.Lines(quotedRowEnd.ReplaceAllString(coach.Plain(text), "$1\n")) {
		count := mineCount.FindStringSubmatch(line)
		if count != nil {
			p.Mode, flagsAdd = count[1]+count[2], minesLeft.MatchString(line)
		} else if !isRemark(line) {
			lines = append(lines, line)
		}
	}
	lines, count := cutSize(lines)
	p.Mode = cmp.Or(p.Mode, count)
	p.Rows, err = readRows(lines)
	if err != nil {
		return p, err
	}
	if !(game{}).Drawable(p) {
		width, height := len(p.Rows[0]), len(p.Rows)
		sentence := i18n.T("mines.ask.shape", "width", width, "height", height, "min", model.LeastAskedSide, "max", mines.MaxSide)
		return p, coach.Unreadable(sentence)
	}
	switch {
	case flagsAdd:
		p.Mode = strconv.Itoa(model.Number(p.Mode) + strings.Count(strings.Join(p.Rows, ""), "F"))
	case p.Mode == "":
		p.Mode = usualMines(len(p.Rows[0]), len(p.Rows))
	}
	return p, nil
}

// cutSize takes off a first line that gives the size of the rest, and returns any number of mines in it.
// A row may look like one, as "1x2" does, but hardly has the right numbers.
func cutSize(lines []string) (rest []string, count string) {
	if len(lines) < 2 {
		return lines, ""
	}
	size := sizeLine.FindStringSubmatch(lines[0])
	rows, err := readRows(lines[1:])
	if size == nil || model.Number(size[2]) != len(lines)-1 || err == nil && model.Number(size[1]) != len(rows[0]) {
		return lines, ""
	}
	return lines[1:], size[3]
}

// isRemark reports whether a line is words, and no row with a stray letter in it.
func isRemark(line string) bool {
	strays := 0
	for _, r := range line {
		if unicode.IsLetter(r) && !strings.ContainsRune(coveredSigns+flagSigns, r) {
			strays++
		}
	}
	return strays > 2
}

// readRows takes spaces to part the cells if they do so in every line, and otherwise for empty cells.
func readRows(lines []string) (rows []string, err error) {
	if len(lines) == 0 {
		return nil, coach.Unreadable(i18n.T("ask.none"))
	}
	isLong := func(cell string) bool { return len([]rune(cell)) > 1 }
	parted := !slices.ContainsFunc(lines, func(line string) bool { return slices.ContainsFunc(coach.Cells(line), isLong) })
	if !parted {
		lines = unpadded(lines)
	}
	for i, line := range lines {
		cells := coach.Cells(line)
		if !parted {
			cells = strings.Split(strings.Trim(line, "\t,;|[]\"'"), "")
		}
		row, err := readRow(cells, i)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, coach.CheckWidths(rows)
}

// unpadded returns lines without the spaces around them, if they line up without. Otherwise those are empty cells.
func unpadded(lines []string) []string {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	trimmed := make([]string, len(lines))
	for i, line := range lines {
		trimmed[i] = strings.Trim(line, ` ,[]"'`)
		if indent(line) != indent(lines[0]) || len([]rune(trimmed[i])) != len([]rune(trimmed[0])) {
			return lines
		}
	}
	return trimmed
}

func readRow(cells []string, index int) (string, error) {
	row := make([]byte, len(cells))
	for i, cell := range cells {
		switch {
		case strings.Contains(emptySigns, cell):
			row[i] = '0'
		case strings.Contains(coveredSigns, cell):
			row[i] = model.AskedCovered
		case strings.Contains(flagSigns, cell):
			row[i] = 'F'
		case strings.Contains(clueSigns, cell):
			row[i] = cell[0]
		default:
			return "", coach.Unreadable(i18n.T("mines.ask.noCell", "row", index+1, "column", i+1, "text", cell))
		}
	}
	return string(row), nil
}

// usualMines returns the mines of the standard board with these sides, or "".
func usualMines(width, height int) string {
	for _, size := range []model.Size{model.Beginner, model.OldBeginner, model.Portrait, model.Intermediate, model.Expert} {
		if size.Width == width && size.Height == height || size.Width == height && size.Height == width {
			return strconv.Itoa(size.Mines)
		}
	}
	return ""
}
