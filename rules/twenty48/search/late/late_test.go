package late

import (
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48/search/bitboard"
)

// Boards are written from the last box to the first.
const snake bitboard.Board = 0x0001_0023_a987_bcde

func ranksOf(b bitboard.Board) (ranks [16]int) {
	for box := range ranks {
		ranks[box] = int(b >> (4 * box) & 0xf)
	}
	return ranks
}

func TestCappedAgreesWithALoop(t *testing.T) {
	chance := game.NewChance("capped")
	for i := range 3000 {
		b, limit := bitboard.Board(chance.Uint64()), 1+i%bitboard.MaxRank
		want := ranksOf(b)
		for box, rank := range want {
			if rank >= limit {
				want[box] = bitboard.MaxRank
			}
		}
		if got := capped(b, uint64(limit)); ranksOf(bitboard.Board(got)) != want {
			t.Fatalf("capped(%016x, %d) = %016x", b, limit, got)
		}
	}
}

func TestOrderOfLargeAgreesWithSorting(t *testing.T) {
	chance := game.NewChance("order")
	for range 3000 {
		b := bitboard.Board(chance.Uint64())
		ranks := ranksOf(b)
		distinct := slices.Compact(slices.Sorted(slices.Values(ranks[:])))
		var want [16]int
		var occur uint16
		for box, rank := range ranks {
			occur |= 1 << rank
			if rank > largestSmall {
				want[box] = len(distinct) - slices.Index(distinct, rank)
			}
		}
		if got := orderOfLarge(b, occur); ranksOf(bitboard.Board(got)) != want {
			t.Fatalf("orderOfLarge(%016x) = %016x", b, got)
		}
	}
}

func TestDisorder(t *testing.T) {
	n := New()
	for b, want := range map[bitboard.Board]int{
		snake:                 0,
		0x5142_3514_a987_bcde: 0, // small tiles in any order
		0x0000_0000_789a_bcde: 3, // the second row the wrong way
		0x0000_0000_0000_cde1: 9, // the top row pushed out of the corner
		0x0000_0000_a000_1cde: 5, // a 2 above the 1024
		0x0000_0060_a987_bcde: 1, // a 64 between empty boxes
	} {
		if got := n.Disorder(b); got != want {
			t.Errorf("Disorder(%016x) = %d, want %d", b, got, want)
		}
	}
}

func TestOrientUndoesEveryTurnAndReflection(t *testing.T) {
	n := New()
	// The second has no disorder either way round its corner, so its ratings decide.
	for _, b := range []bitboard.Board{snake, 0x0000_0001_0012_013c} {
		want := n.Orient(b)
		if want != b && want != b.Transposed() || n.Disorder(want) != 0 {
			t.Errorf("Orient(%016x) = %016x", b, want)
		}
		for range 4 {
			b = upsideDown(b).Transposed()
			if n.Orient(b) != want || n.Orient(b.Transposed()) != want {
				t.Errorf("%016x or its transpose is not turned to %016x", b, want)
			}
		}
	}
}

func TestTunedNetworkFearsACrowdedBoard(t *testing.T) {
	const roomy, crowded = 0x0000_0012_a000_bcde, 0x0213_3142_a421_bcde
	if len(file) != Slots {
		t.Fatalf("weights.bin has %d bytes for %d slots", len(file), Slots)
	}
	if n := New(); n.LogOdds(crowded) < n.LogOdds(roomy)+Unit {
		t.Errorf("a roomy board is rated %d, and a crowded one %d", n.LogOdds(roomy), n.LogOdds(crowded))
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New()
	}
}
