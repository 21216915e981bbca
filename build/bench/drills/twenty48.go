package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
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

// solveTwenty48 finds the moves that do what a lesson's exercises ask, of which there must be just one.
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
	displaced := e.Drill == "regain-corner" || e.Drill == "small-corner"
	if len(e.Moves) > 0 || g.cornered() == displaced {
		return s, errors.New("the largest tile is not where the drill needs it")
	}
	isRight, err := g.goal(e.Drill)
	if err != nil {
		return s, err
	}
	right := 0
	for direction, next := range g.moves() {
		s.right[direction] = isRight(next)
		if s.right[direction] {
			right++
		}
	}
	if right != 1 || len(s.right) == 1 {
		return s, fmt.Errorf("%d of %d moves are right", right, len(s.right))
	}
	return s, nil
}

// goal returns the test of the grid that a move leaves, in an exercise of a lesson.
func (g grid) goal(lesson string) (func(next grid) bool, error) {
	offset := 0
	switch lesson {
	case "keep-corner", "regain-corner", "forced-move":
		return g.cornerGoal(), nil
	case "small-corner":
		offset = 1
	}
	path := g.path(offset)
	if path == nil {
		return nil, errors.New("the two largest tiles do not show which row is meant")
	}
	keepsCorner := func(next grid) bool { return next[path[0]] == g[path[0]] }
	switch lesson {
	case "full-row":
		return func(next grid) bool { return keepsCorner(next) && !slices.Contains(next.along(path[:4]), 0) }, nil
	case "snake":
		return func(next grid) bool { return keepsCorner(next) && next.snake(path) > g.snake(path) }, nil
	case "merge-chain":
		return func(next grid) bool { return keepsCorner(next) && next.largestPair() > g.largestPair() }, nil
	case "small-corner":
		return g.rescueGoal(path), nil
	}
	return nil, fmt.Errorf("there is no check for the lesson %s", lesson)
}

// cornerGoal takes a move that leaves the largest tile in a corner where the next move is sure to be
// able to keep it. Where no move reaches a corner, it takes one after which the next more often than not does.
func (g grid) cornerGoal() func(next grid) bool {
	if g.hasMove(grid.cornered) {
		return func(next grid) bool { return next.cornered() && next.cornerChance() == 1 }
	}
	return func(next grid) bool { return next.cornerChance() > 0.5 }
}

// rescueGoal takes a move that leaves the two largest tiles in place and, if any such move can, empties the corner.
func (g grid) rescueGoal(path []int) func(next grid) bool {
	stays := func(next grid) bool { return slices.Equal(next.along(path[1:3]), g.along(path[1:3])) }
	clears := func(next grid) bool { return stays(next) && next[path[0]] == 0 }
	if g.hasMove(clears) {
		return clears
	}
	return stays
}

func (g grid) hasMove(good func(next grid) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(g.moves())), good)
}

// windings has the first nine boxes of each path that winds out from a corner.
var windings = [][]int{
	{0, 1, 2, 3, 7, 6, 5, 4, 8}, {3, 2, 1, 0, 4, 5, 6, 7, 11},
	{12, 13, 14, 15, 11, 10, 9, 8, 4}, {15, 14, 13, 12, 8, 9, 10, 11, 7},
	{0, 4, 8, 12, 13, 9, 5, 1, 2}, {12, 8, 4, 0, 1, 5, 9, 13, 14},
	{3, 7, 11, 15, 14, 10, 6, 2, 1}, {15, 11, 7, 3, 2, 6, 10, 14, 13},
}

// path returns the winding that has the two largest tiles, in order, after so
// many boxes. It is nil if none has, or if either tile has an equal.
func (g grid) path(offset int) []int {
	sorted := slices.Sorted(slices.Values(g[:]))
	largest, second, third := sorted[15], sorted[14], sorted[13]
	for _, path := range windings {
		if g[path[offset]] == largest && g[path[offset+1]] == second && largest > second && second > third {
			return path
		}
	}
	return nil
}

func (g grid) along(path []int) (tiles []int) {
	for _, box := range path {
		tiles = append(tiles, g[box])
	}
	return tiles
}

// snake counts the tiles of a path before the first gap or rise.
func (g grid) snake(path []int) int {
	tiles := g.along(path)
	for i, tile := range tiles {
		if tile == 0 || i > 0 && tile > tiles[i-1] {
			return i
		}
	}
	return len(tiles)
}

// largestPair returns the largest value that two neighbours share.
func (g grid) largestPair() (value int) {
	for _, line := range lines {
		for n := range 4 {
			for i := range 3 {
				box := line[0] + n*line[2] + i*line[1]
				if g[box] == g[box+line[1]] {
					value = max(value, g[box])
				}
			}
		}
	}
	return value
}
