package files

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"slices"

	"quartet/app/games/mines/model"
	"quartet/rules/mines"
)

const (
	mbfHeader = 4
	maxHexMBF = 4 * (mbfHeader + 2*0xffff) // with room for spaces and line breaks
)

// An mbf is an MBF file as it stands, unchecked.
type mbf struct {
	size  model.Size
	mines []mines.Cell
	cursor
}

// parseMBF takes the bytes of an MBF file, or those bytes as hex text, which is how boards are often passed round.
func parseMBF(data []byte) (m mbf) {
	m.rest = data
	if len(data) <= maxHexMBF {
		text := bytes.Join(bytes.Fields(bytes.TrimPrefix(data, []byte("\ufeff"))), nil)
		if spelled, err := hex.AppendDecode(nil, text); err == nil && len(spelled) >= mbfHeader {
			m.rest = spelled
		}
	}
	m.size = model.Size{Width: m.uint(1), Height: m.uint(1), Mines: m.uint(2)}
	m.mines = m.cells(m.size.Mines)
	return m
}

func (m *mbf) tooLong() bool { return len(bytes.TrimSpace(m.rest)) > 0 }

// isMBF reports whether a file is meant as MBF: either its length is right, or its board is.
func isMBF(data []byte) bool {
	m := parseMBF(data)
	outside := func(c mines.Cell) bool { return !onBoard(c, m.size) }
	return !m.cut && !m.tooLong() || checkSize(m.size) == nil && !slices.ContainsFunc(m.mines, outside)
}

// readMBF returns a layout that the rules accept.
func readMBF(data []byte) ([]string, error) {
	switch m := parseMBF(data); {
	case m.cut:
		return nil, fault("mines.file.cut")
	case m.tooLong():
		return nil, fault("mines.file.long")
	default:
		return lay(m.size, m.mines)
	}
}

// writeMBF writes a layout that the rules have accepted.
func writeMBF(layout []string) []byte {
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
