package model

// Detail is what the coach gives the view to draw. A box is row*size + column.
type Detail struct {
	Worth map[string]float64 // of each legal direction
	Kind  string             `json:",omitempty"` // the fault of a reviewed move, such as "left-corner"

	// Boxes are those to look at in the position, and Slid those after a direction, before its new tile.
	Boxes []int            `json:",omitempty"`
	Slid  map[string][]int `json:",omitempty"`
}
