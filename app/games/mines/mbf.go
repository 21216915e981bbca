package mines

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
)

// An MBF file has a byte each for the width and the height, two bytes
// big-endian for the number of mines, and then a byte each for the column and
// the row of every mine. Boards are also passed round with those bytes as hex text.
const (
	mbfHeader = 4
	mbfLimit  = 3 * (mbfHeader + 2*0xffff) // as hex text, with spaces
)

func mbfFault(key string, values ...any) error { return &i18n.Error{Sentence: i18n.T(key, values...)} }

// encodeMBF writes a layout that the rules have accepted.
func encodeMBF(layout []string) []byte {
	data := []byte{byte(len(layout[0])), byte(len(layout)), 0, 0}
	for row, text := range layout {
		for column, mark := range text {
			if mark == '*' {
				data = append(data, byte(column), byte(row))
			}
		}
	}
	binary.BigEndian.PutUint16(data[2:], uint16((len(data)-mbfHeader)/2))
	return data
}

// decodeMBF returns a layout that the rules accept, or an [i18n.Error] that names the fault.
func decodeMBF(data []byte) ([]string, error) {
	if spelled, err := hex.DecodeString(strings.Join(strings.Fields(strings.TrimPrefix(string(data), "\ufeff")), "")); err == nil && len(spelled) >= mbfHeader {
		data = spelled
	}
	if len(data) < mbfHeader {
		return nil, mbfFault("mines.mbf.noHeader")
	}
	width, height, count := int(data[0]), int(data[1]), int(binary.BigEndian.Uint16(data[2:]))
	switch length := mbfHeader + 2*count; {
	case width*height < 2 || max(width, height) > mines.MaxSide:
		return nil, mbfFault("mines.mbf.size", "width", width, "height", height, "max", mines.MaxSide)
	case count < 1 || count >= width*height:
		return nil, mbfFault("mines.mbf.count", "mines", count, "max", width*height-1)
	case len(data) < length:
		return nil, mbfFault("mines.mbf.cut", "length", len(data), "expected", length)
	case len(bytes.TrimSpace(data[length:])) > 0:
		return nil, mbfFault("mines.mbf.long", "length", len(data), "expected", length)
	}
	mined := make([]bool, width*height)
	for place := range slices.Chunk(data[mbfHeader:mbfHeader+2*count], 2) {
		column, row := int(place[0]), int(place[1])
		switch {
		case column >= width || row >= height:
			return nil, mbfFault("mines.mbf.outside", "row", row+1, "column", column+1)
		case mined[row*width+column]:
			return nil, mbfFault("mines.mbf.twice", "row", row+1, "column", column+1)
		}
		mined[row*width+column] = true
	}
	return model.LayoutOf(mined, width), nil
}
