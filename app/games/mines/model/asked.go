package model

// In a position that is asked about, a cell is one of AskedCells: covered, a flag, or a clue.
const (
	AskedCells   = "xF012345678"
	AskedCovered = 'x'
)

// LeastAskedSide is the fewest rows or columns of such a position.
const LeastAskedSide = 2

// AskedDetail is what the coach marks on such a position.
type AskedDetail struct {
	Marks *Detail
	Odds  []float64 `json:",omitempty"`
}
