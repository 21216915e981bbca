package model

// Detail is what the coach gives the view to draw. A box is row*size + column.
type Detail struct {
	// Worth rates each legal direction from 0 to 1: in a hint by its chances, and in a review by its skill.
	Worth map[string]float64
	Kind  string `json:",omitempty"` // the fault of a reviewed move, such as "left-corner"

	// Boxes are those to look at in the position, and Slid those after a direction, before its new tile.
	Boxes []int            `json:",omitempty"`
	Slid  map[string][]int `json:",omitempty"`
}
