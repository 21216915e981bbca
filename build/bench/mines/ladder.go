package main

import (
	"fmt"

	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
	"quartet/rules/mines/review"
)

// A model stands in for a person.
type model struct {
	name  string
	slips int // clicks in a hundred that are blind
	sees  int // the most clues that it takes together
}

// everything is the sight of a model that follows the coach's hints.
const everything = 100

// ladder has the models from the weakest to the strongest.
var ladder = []model{
	{"random", 100, 0},
	{"single clues, 1 click in 20 blind", 5, 1},
	{"single clues", 0, 1},
	{"patterns, 1 click in 100 blind", 1, 4},
	{"patterns", 0, 4},
	{"the coach", 0, everything},
}

// choose returns the cell to open. A model that sees no safe cell guesses among
// those that it does not know to be mines.
func (m model) choose(g mines.Game, chance *game.Chance) (int, error) {
	if m.sees == everything {
		hint, err := review.Hint(review.ViewOf(g), nil)
		return hint.Cell, err
	}
	p, err := odds.Parse(g.Rows(), g.Setup().Mines)
	if err != nil {
		return 0, err
	}
	blind, mined := chance.IntN(100) < m.slips, map[int]bool{}
	for _, proof := range pattern.Find(p) {
		if len(proof.Clues) > m.sees {
			continue
		}
		if len(proof.Safe) > 0 && !blind {
			return proof.Safe[0], nil
		}
		for _, cell := range proof.Mines {
			mined[cell] = true
		}
	}
	for {
		if cell := chance.IntN(len(p.Cells)); p.Cells[cell] == odds.Covered && !mined[cell] {
			return cell, nil
		}
	}
}

// play plays and reviews one game.
func (m model) play(l level, seed string) (won bool, skill float64, err error) {
	g, err := mines.New(mines.Setup{Mode: mines.Classic, Width: l.width, Height: l.height, Mines: l.mines}, seed)
	if err != nil {
		return false, 0, err
	}
	chance := game.NewChance(seed + " clicks")
	var notes []review.Note
	for g.Status() == game.Playing {
		cell, err := m.choose(g, &chance)
		if err != nil {
			return false, 0, err
		}
		before, move := review.ViewOf(g), mines.Move{Action: mines.Open, Cell: mines.Cell{Row: cell / l.width, Column: cell % l.width}}
		if g, err = g.Play(move.String()); err != nil {
			return false, 0, err
		}
		note, err := review.Judge(before, move, g.Rows(), nil)
		if err != nil {
			return false, 0, err
		}
		notes = append(notes, note)
	}
	return g.Status() == game.Won, review.Summarize(notes).Skill, nil
}

// climb prints the results and the skill of each model.
func climb(l level, seed string, games int) error {
	if games < 2 {
		return nil
	}
	for _, m := range ladder {
		wins, skills := 0, make([]float64, games)
		for i := range games {
			won, skill, err := m.play(l, fmt.Sprint(seed, " ladder ", i))
			if err != nil {
				return fmt.Errorf("%s, game %d: %w", m.name, i, err)
			}
			if skills[i] = 100 * skill; won {
				wins++
			}
		}
		mean, margin := stat.Mean(skills)
		fmt.Printf("ladder, %v, %s: wins %s, skill %.0f ± %.0f\n", l, m.name, stat.Rate(wins, games), mean, margin)
	}
	return nil
}
