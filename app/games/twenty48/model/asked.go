package model

import "strings"

// In a position that is asked about, a box is one character of TileCodes: the nth stands for 2ⁿ.
const (
	TileCodes = "0123456789abcdefghijklmnopqrstuvwxyz"
	EmptyBox  = '0'
)

// TileOf returns the value that one of [TileCodes] stands for, which is 0 for an empty box.
func TileOf(code byte) int {
	if code == EmptyBox {
		return 0
	}
	return 1 << strings.IndexByte(TileCodes, code)
}

// GridOf returns the values in rows of [TileCodes].
func GridOf(rows []string) [][]int {
	grid := make([][]int, len(rows))
	for i, row := range rows {
		for _, code := range []byte(row) {
			grid[i] = append(grid[i], TileOf(code))
		}
	}
	return grid
}
