package files

import (
	"strings"
	"unicode"

	"quartet/app/games/mines/model"
	"quartet/rules/mines"
)

const (
	pttacgDigits = "0123456789abcdefghijklmnopqrstuv"
	pttacgBits   = 5 // cells to a digit
)

var pttacgLevels = map[string]model.Size{"1": {Width: 9, Height: 9}, "2": {Width: 16, Height: 16}, "3": {Width: 30, Height: 16}}

// A pttacg is the two parameters of a board such as "?b=44&m=g080".
type pttacg struct{ size, cells string }

// findPTTACG returns the first board in a text, which may be a whole address with words round it.
func findPTTACG(text string) (p pttacg, found bool) {
	parts := func(r rune) bool { return r != '=' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		p = pttacg{}
		for parameter := range strings.FieldsFuncSeq(word, parts) {
			switch name, value, _ := strings.Cut(parameter, "="); name {
			case "b":
				p.size = value
			case "m":
				p.cells = value
			}
		}
		if model.Number(p.size) > 0 && p.cells != "" {
			return p, true
		}
	}
	return p, false
}

// layout returns a layout that the rules accept.
func (p pttacg) layout() ([]string, error) {
	size, isLevel := pttacgLevels[p.size]
	if half := len(p.size) / 2; !isLevel {
		size = model.Size{Width: model.Number(p.size[:half]), Height: model.Number(p.size[half:])}
	}
	if err := checkSides(size); err != nil {
		return nil, err
	}
	want := (size.Width*size.Height + pttacgBits - 1) / pttacgBits
	if len(p.cells) != want || strings.Trim(p.cells, pttacgDigits) != "" {
		return nil, fault("mines.file.digits", "width", size.Width, "height", size.Height, "number", want)
	}
	var cells []mines.Cell
	for i := range size.Width * size.Height {
		digit := strings.IndexByte(pttacgDigits, p.cells[i/pttacgBits])
		if digit>>(pttacgBits-1-i%pttacgBits)&1 == 1 {
			cells = append(cells, mines.Cell{Row: i / size.Width, Column: i % size.Width})
		}
	}
	size.Mines = len(cells)
	return lay(size, cells)
}
