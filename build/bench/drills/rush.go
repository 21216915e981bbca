package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"quartet/app/features/practice/exercise"
	"quartet/app/games/mines/model"
)

// rushLength is how far into a run of Minesweeper's pattern rush the checks go, which is two rounds of its last stage.
const rushLength = 33

// rush goes through whole runs, each with a seed of its own, until it has made so many patterns.
func (s *site) rush(seed string, count int, check bool) (result, error) {
	r := result{different: map[string]bool{}}
	for i := range count {
		place := model.RushPlace{Seed: fmt.Sprint(seed, "-", i/rushLength), Number: i % rushLength}
		began := time.Now()
		p, err := model.RushJob.Call(context.Background(), s.engine, place)
		if err != nil {
			return r, err
		}
		r.millis = append(r.millis, time.Since(began).Seconds()*1000)
		if !check {
			continue
		}
		f, err := replayMines(exercise.Exercise{Record: p.Record})
		if err != nil {
			return r, err
		}
		r.different[f.String()] = true
		r.verdicts += len(f.cells(false))
		if err := f.checkRush(p); err != nil {
			r.faults = append(r.faults, fmt.Errorf("%+v: %w", place, err))
		}
	}
	return r, nil
}

// checkRush wants a pattern's answers to be just the cells that no layout has a mine in, and its marks to be its pattern.
func (f *minefield) checkRush(p model.RushPattern) error {
	mine, safe := f.possible(premise{clues: f.cells(true), count: true})
	covered := f.cells(false)
	right := slices.DeleteFunc(slices.Clone(covered), func(cell int) bool { return mine[cell] })
	if !slices.Equal(p.Safe, right) {
		return fmt.Errorf("the answers are %v, and the safe cells %v", p.Safe, right)
	}
	if 2*len(right) > len(covered)-among(covered, f.flag) {
		return errors.New("most blind taps are right")
	}
	if slices.ContainsFunc(covered, func(cell int) bool { return f.flag[cell] && safe[cell] }) {
		return errors.New("a flagged cell may be safe")
	}
	return f.checkProof(p.Drill, marks{Clues: p.Detail.Clues, Known: p.Detail.Known, Mines: p.Detail.Mines, Safe: p.Detail.Safe})
}
