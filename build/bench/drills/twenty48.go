package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"quartet/app/features/practice/exercise"
)

// A grid is a 2048 position, row by row.
type grid [16]int

// lines has, for each direction, the first box of the first line, the step along a line and the step to the next line.
var lines = map[string][3]int{"left": {0, 1, 4}, "right": {3, -1, 4}, "up": {0, 4, 1}, "down": {12, -4, 1}}

func (g grid) slide(direction string) (next grid) {
	first, along, across := lines[direction][0], lines[direction][1], lines[direction][2]
	for line := range 4 {
		var tiles []int
		for i := range 4 {
			if tile := g[first+line*across+i*along]; tile != 0 {
				tiles = append(tiles, tile)
			}
		}
		for i := 0; i < len(tiles); i++ {
			if i+1 < len(tiles) && tiles[i] == tiles[i+1] {
				tiles = slices.Replace(tiles, i, i+2, 2*tiles[i])
			}
			next[first+line*across+i*along] = tiles[i]
		}
	}
	return next
}

// moves returns the grid after each direction that changes it.
func (g grid) moves() map[string]grid {
	moves := map[string]grid{}
	for direction := range lines {
		if next := g.slide(direction); next != g {
			moves[direction] = next
		}
	}
	return moves
}

func (g grid) cornered() bool { return max(g[0], g[3], g[12], g[15]) == slices.Max(g[:]) }

// cornerChance returns the share of new tiles after which some move leaves the largest tile in a corner.
func (g grid) cornerChance() float64 {
	var good, all float64
	for box := range g {
		for _, tile := range []int{2, 2, 2, 2, 2, 2, 2, 2, 2, 4} {
			if g[box] != 0 {
				continue
			}
			next := g
			next[box] = tile
			all++
			for _, after := range next.moves() {
				if after.cornered() {
					good++
					break
				}
			}
		}
	}
	return good / all
}

// solveTwenty48 takes a move for right if it leaves the largest tile in a corner where the next move is sure
// to be able to keep it. Where no move reaches a corner, one is right if the next more often than not does.
func solveTwenty48(e exercise.Exercise) (solution, error) {
	var setup struct{ Grid [4][4]int }
	if err := json.Unmarshal(e.Setup, &setup); err != nil {
		return solution{}, err
	}
	var g grid
	var rows []string
	for i, row := range setup.Grid {
		copy(g[4*i:], row[:])
		rows = append(rows, fmt.Sprintf("%4d", row))
	}
	s := solution{picture: strings.Join(rows, "\n"), right: map[string]bool{}}
	if len(e.Moves) > 0 || g.cornered() != (e.Drill == "keep-corner") {
		return s, errors.New("the largest tile is not where the drill needs it")
	}
	reachable := false
	for _, next := range g.moves() {
		reachable = reachable || next.cornered()
	}
	right := 0
	for direction, next := range g.moves() {
		chance := next.cornerChance()
		if s.right[direction] = next.cornered() && chance == 1 || !reachable && chance > 0.5; s.right[direction] {
			right++
		}
	}
	if right != 1 || len(s.right) == 1 {
		return s, fmt.Errorf("%d of %d moves are right", right, len(s.right))
	}
	return s, nil
}
