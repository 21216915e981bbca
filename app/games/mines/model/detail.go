package model

import "slices"

// Detail is what the coach marks on the board. Cells are given by index.
type Detail struct {
	Kind    string `json:",omitempty"` // what a reviewed move was, such as "needless-guess"
	Pattern string `json:",omitempty"` // the name of the proof, such as "1-2-1"

	Clues    []int `json:",omitempty"` // of the proof
	Then     []int `json:",omitempty"` // the clues that carry it on
	Known    []int `json:",omitempty"` // mines that the proof starts from
	Mines    []int `json:",omitempty"` // that it shows
	Either   []int `json:",omitempty"` // the two cells of a 50/50
	Safe     []int `json:",omitempty"` // that it shows
	Flag     []int `json:",omitempty"` // the flag that was wrong, if one was
	Unproved []int `json:",omitempty"` // flags that a chord trusted without proof
	Better   []int `json:",omitempty"` // the coach's cell, if it has one to show
	Wasted   []int `json:",omitempty"` // where a flag or a click gained nothing
}

// AtStep returns what a hint shows at a step: where to look, then why, then all.
func (d *Detail) AtStep(step, steps int) *Detail {
	switch {
	case d == nil || step >= steps:
		return d
	case step == 0 && len(d.Clues) == 0: // the count alone is the proof
		return &Detail{Known: d.Known}
	case step == 0:
		return &Detail{Clues: d.Clues}
	}
	return &Detail{Clues: d.Clues, Then: d.Then, Known: d.Known, Mines: d.Mines, Either: d.Either}
}

// Cells returns all that are marked, the coach's own cell first. A nil detail has none.
func (d *Detail) Cells() []int {
	if d == nil {
		return nil
	}
	return slices.Concat(d.Better, d.Clues, d.Then, d.Known, d.Mines, d.Either, d.Safe, d.Flag, d.Unproved, d.Wasted)
}
