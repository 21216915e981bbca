package model

// Detail is what the coach marks on the board. Cells are given by index.
type Detail struct {
	Kind    string `json:",omitempty"` // what a reviewed move was, such as "needless-guess"
	Pattern string `json:",omitempty"` // the name of the proof, such as "1-2-1"

	Clues  []int `json:",omitempty"` // of the proof
	Known  []int `json:",omitempty"` // mines that the proof starts from
	Mines  []int `json:",omitempty"` // that it shows
	Either []int `json:",omitempty"` // the two cells of a 50/50
	Safe   []int `json:",omitempty"` // that it shows
	Flag   []int `json:",omitempty"` // the flag that was wrong, if one was
	Better []int `json:",omitempty"` // the coach's cell, if it has one to show
	Wasted []int `json:",omitempty"` // where a flag or a click gained nothing
}

// AtStep returns what a hint shows at a step: where to look, then why, then all.
func (d *Detail) AtStep(step, steps int) *Detail {
	switch {
	case d == nil || step >= steps:
		return d
	case step == 0:
		return &Detail{Clues: d.Clues}
	}
	return &Detail{Clues: d.Clues, Known: d.Known, Mines: d.Mines, Either: d.Either}
}
