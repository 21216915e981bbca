package files

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"quartet/app/games/mines/model"
	"quartet/rules/mines"
)

// The marks of a plain grid.
const (
	mineMarks  = "*xX💣"
	safeMarks  = ".-_oO0·"
	clueMarks  = "12345678"
	separators = ",;\t|"
	emptyField = ' ' // between two separators
)

// A grid is a board as rows of marks, unchecked.
type grid [][]rune

// findGrid returns the lines from the first that is mostly marks to the last, if those are two or more and have a mine.
func findGrid(lines []string) (g grid, found bool) {
	for _, line := range lines {
		if row := splitRow(line); len(row) > 0 {
			g = append(g, row)
		}
	}
	first := slices.IndexFunc(g, mostlyMarks)
	if first < 0 {
		return nil, false
	}
	g = g[first:]
	for !mostlyMarks(g[len(g)-1]) {
		g = g[:len(g)-1]
	}
	if g.has(safeMarks) { // then an empty field is no cell, but a spreadsheet's margin or a comma after a row
		g = g.withoutEmptyFields()
	}
	if strings.Trim(g.marks(), "01") == "" {
		g.replace('1', '*')
	}
	return g, len(g) >= 2 && g.has(mineMarks) && !slices.ContainsFunc(g, isProse)
}

// splitRow returns the marks of a line, without the spaces, quotes and brackets round them.
func splitRow(line string) (row []rune) {
	padding := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"'[]`, r) }
	separated := strings.ContainsAny(line, separators)
	for _, separator := range separators {
		line = strings.ReplaceAll(line, string(separator), ",")
	}
	for field := range strings.SplitSeq(line, ",") {
		words := strings.FieldsFunc(field, padding)
		if len(words) == 0 && separated {
			row = append(row, emptyField)
		}
		for _, word := range words {
			if separated || len(words) > 1 {
				word = numberMark(word)
			}
			row = append(row, []rune(strings.ReplaceAll(word, "…", "..."))...) // as a word processor writes three dots
		}
	}
	return row
}

// numberMark returns the mark for a number as a program writes it, such as -1 or 2.0, and any other word as it is.
func numberMark(word string) string {
	n, err := strconv.ParseFloat(word, 64)
	switch {
	case err != nil || !strings.ContainsAny(word, "-."):
		return word
	case n == -1:
		return "*"
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

func isMark(r rune) bool {
	return r == emptyField || strings.ContainsRune(mineMarks+safeMarks+clueMarks, r)
}

func mostlyMarks(row []rune) bool {
	marks, others := 0, 0
	for _, r := range row {
		switch {
		case !isMark(r):
			others++
		case r != emptyField:
			marks++
		}
	}
	return marks >= others
}

func isProse(row []rune) bool { return !mostlyMarks(row) }

func (g grid) marks() string         { return string(slices.Concat(g...)) }
func (g grid) has(marks string) bool { return strings.ContainsAny(g.marks(), marks) }

func (g grid) replace(old, with rune) {
	for i, row := range g {
		g[i] = []rune(strings.ReplaceAll(string(row), string(old), string(with)))
	}
}

func (g grid) withoutEmptyFields() (rows grid) {
	for _, row := range g {
		row = slices.DeleteFunc(row, func(r rune) bool { return r == emptyField })
		if len(row) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// layout returns a layout that the rules accept.
func (g grid) layout() ([]string, error) {
	size := model.Size{Width: len(g[0]), Height: len(g)}
	if err := checkSides(size); err != nil {
		return nil, err
	}
	var cells []mines.Cell
	for row, marks := range g {
		if len(marks) != size.Width {
			return nil, fault("mines.file.ragged", "row", row+1, "found", len(marks), "width", size.Width)
		}
		for column, mark := range marks {
			switch {
			case !isMark(mark):
				return nil, fault("mines.file.mark", "row", row+1, "column", column+1, "mark", string(mark))
			case strings.ContainsRune(mineMarks, mark):
				cells = append(cells, mines.Cell{Row: row, Column: column})
			}
		}
	}
	if err := g.checkClues(); err != nil {
		return nil, err
	}
	size.Mines = len(cells)
	return lay(size, cells)
}

// checkClues refuses a number that does not count the mines round it, as in a position whose mines are not all shown.
func (g grid) checkClues() error {
	for row, marks := range g {
		for column, mark := range marks {
			if !strings.ContainsRune(clueMarks, mark) {
				continue
			}
			if found := g.minesAround(row, column); found != int(mark-'0') {
				return fault("mines.file.clue", "row", row+1, "column", column+1, "mark", string(mark), "found", found)
			}
		}
	}
	return nil
}

func (g grid) minesAround(row, column int) (n int) {
	for _, marks := range g[max(row-1, 0):min(row+2, len(g))] {
		for _, mark := range marks[max(column-1, 0):min(column+2, len(marks))] {
			if strings.ContainsRune(mineMarks, mark) {
				n++
			}
		}
	}
	return n
}
