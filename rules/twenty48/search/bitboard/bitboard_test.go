package bitboard_test

import (
	"fmt"
	"math/bits"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search/bitboard"
)

func Example() {
	const row = 0x0211 // 2 2 4 and an empty box, from the low end
	fmt.Printf("%04x\n", bitboard.NewSlider().Left(row))
	// Output: 0022
}

func rankAt(b bitboard.Board, row, column int) int {
	return int(b >> (16*row + 4*column) & 0xf)
}

// slideByTheRules moves b as the readable rules do.
func slideByTheRules(t *testing.T, b bitboard.Board) (slid [4]bitboard.Board) {
	t.Helper()
	rows := make([][]int, 4)
	for i := range 16 {
		rows[i/4] = append(rows[i/4], 1<<rankAt(b, i/4, i%4)&^1)
	}
	grid, err := twenty48.NewGrid(rows)
	if err != nil {
		t.Fatal(err)
	}
	for d := range twenty48.Right + 1 {
		next, _, _ := grid.Slide(d)
		for i := range 16 {
			rank := bits.Len(uint(next.At(i/4, i%4).Value) >> 1)
			slid[d] |= bitboard.Board(min(rank, bitboard.MaxRank)) << (4 * i)
		}
	}
	return slid
}

func TestEveryRowMovesAsTheRulesSay(t *testing.T) {
	slider := bitboard.NewSlider()
	for row := range bitboard.Board(1 << 16) {
		// Multiplying by odd numbers takes the other three through every row too.
		b := row | row*3&0xffff<<16 | row*12345&0xffff<<32 | row*54321<<48
		for _, b := range []bitboard.Board{b, b.Transposed()} {
			if got, want := slider.Moves(b), slideByTheRules(t, b); got != want {
				t.Fatalf("Moves(%016x) = %016x, want %016x", b, got, want)
			}
			if tamped := slider.Tamped(b); slider.Left(tamped) != slider.Left(b) || slider.Right(tamped) != slider.Right(b) {
				t.Fatalf("%016x slides otherwise when tamped to %016x", b, tamped)
			}
		}
	}
}

func TestTransposedAndEmpty(t *testing.T) {
	chance := game.NewChance("boxes")
	for range 1000 {
		b := bitboard.Board(chance.Uint64() & 0x3f3f_f3f3_3f3f_f3f3)
		for i := range 16 {
			row, column := i/4, i%4
			rank := rankAt(b, row, column)
			if got := rankAt(b.Transposed(), column, row); got != rank {
				t.Fatalf("%016x transposed has %d at (%d, %d), want %d", b, got, column, row, rank)
			}
			if got, want := rankAt(b.Empty(), row, column), 1-min(rank, 1); got != want {
				t.Fatalf("%016x's Empty has %d at (%d, %d), want %d", b, got, row, column, want)
			}
		}
	}
}
