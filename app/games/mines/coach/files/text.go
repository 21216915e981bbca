package files

import (
	"strings"
	"unicode"

	"quartet/app/address"
	"quartet/app/games/mines/model"
	"quartet/app/limit"
)

// readText reads a RAWVF replay, a PTTACG string or a plain grid. found is false if the text is none of them.
func readText(text string) (file model.File, found bool, err error) {
	lines := strings.Split(strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(text), "\n")
	if isRAWVF(lines) {
		file, err = readRAWVF(lines)
		return file, true, err
	}
	if strings.ContainsFunc(text, isBinary) {
		return file, false, nil
	}
	if p, ok := findPTTACG(text); ok {
		file, err = boardFile(p.layout())
		return file, true, err
	}
	if g, ok := findGrid(lines); ok {
		file, err = boardFile(g.layout())
		return file, true, err
	}
	return file, false, nil
}

func isBinary(r rune) bool { return r < ' ' && !unicode.IsSpace(r) }

// Pasted returns the address that opens a pasted board or replay, or a zero one if the text is neither.
func Pasted(text string) (address.Address, error) {
	if len(text) > limit.MaxFile {
		return address.Address{}, nil
	}
	file, found, err := readText(text)
	if layout, mbfErr := readMBF([]byte(text)); !found && mbfErr == nil {
		found = true
		file, err = boardFile(layout, nil)
	}
	if !found || err != nil {
		return address.Address{}, err
	}
	return file.Address()
}
