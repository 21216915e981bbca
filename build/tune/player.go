package main

import (
	"math"
	"math/bits"

	"quartet/rules/game"
	"quartet/rules/twenty48/search/bitboard"
)

// A player plays 2048 on a bitboard, without looking ahead.
type player struct {
	slider *bitboard.Slider
	chance game.Chance
}

func newPlayer(seed string) player {
	return player{bitboard.NewSlider(), game.NewChance(seed)}
}

// A position is a board that has been slid and awaits its new tile.
type position struct {
	board bitboard.Board
	sum   int // of its tiles
}

// whim rates a board at random.
func (p *player) whim(bitboard.Board) float32 {
	return float32(p.chance.Uint64())
}

// advance adds a new tile and plays the move that is rated least. If there is
// none, it returns the position that it was given, and false.
func (p *player) advance(from position, rate func(bitboard.Board) float32) (next position, alive bool) {
	empty := from.board.Empty()
	for range p.chance.IntN(bits.OnesCount64(uint64(empty))) {
		empty &= empty - 1
	}
	tile, value := empty&-empty, 2
	if p.chance.IntN(10) == 0 {
		tile, value = 2*tile, 4
	}
	board := from.board | tile

	next, least := from, float32(math.Inf(1))
	for _, slid := range p.slider.Moves(board) {
		if slid == board {
			continue
		}
		if rating := rate(slid); rating < least {
			least, next, alive = rating, position{slid, from.sum + value}, true
		}
	}
	return next, alive
}
