package model

import (
	"quartet/app/i18n"
	"quartet/rules/mines"
)

// CellName puts a cell of a board into words. Players count rows and columns from 1.
func CellName(c mines.Cell, width int, campo bool) string {
	if campo {
		return i18n.T("mines.number", "number", c.Row*width+c.Column+1)
	}
	return i18n.T("mines.place", "row", c.Row+1, "column", c.Column+1)
}

// Percent rounds a chance, and keeps 0 and 100 for what is certain.
func Percent(chance float64) int {
	if chance == 0 || chance == 1 {
		return int(100 * chance)
	}
	return min(max(int(100*chance+0.5), 1), 99)
}

// RiskText writes a chance as [Percent] rounds it.
func RiskText(chance float64) string { return i18n.Percent(float64(Percent(chance))/100, 0) }
