package network

import (
	"math"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48/search/bitboard"
)

// randomWeights gives every slot a weight of its own.
func randomWeights() []float64 {
	chance := game.NewChance("weights")
	weights := make([]float64, Slots)
	for s := range weights {
		weights[s] = float64(chance.IntN(2001) - 1000)
	}
	return weights
}

func TestRiskIsTheSumOfWhatWasEncoded(t *testing.T) {
	weights := randomWeights()
	data := Encode(func(s int) (weight, tolerance float64) { return weights[s], 0 })
	decoded := decode(string(data))
	n := expand(decoded)

	chance := game.NewChance("boards")
	for range 2000 {
		b := bitboard.Board(chance.Uint64())
		want := 0
		for tuple, pattern := range Patterns(b) {
			want += int(decoded[Slot(tuple, pattern)])
		}
		if got := n.Risk(b); got != want {
			t.Fatalf("Risk(%016x) = %d, want %d", b, got, want)
		}
	}
}

func TestEncodeKeepsToTheTolerance(t *testing.T) {
	const finest = 46 // half the gap between the codes for the largest change here
	weights := randomWeights()
	for _, tolerance := range []float64{0, 300} {
		decoded := decode(string(Encode(func(s int) (float64, float64) { return weights[s], tolerance })))
		for s := range used() {
			if off := math.Abs(float64(decoded[s]) - weights[s]); off > max(tolerance, finest) {
				t.Fatalf("with tolerance %v, slot %x is off by %v", tolerance, s, off)
			}
		}
	}
}

func TestTurnsAndReflectionsAreRatedAlike(t *testing.T) {
	n := New()
	chance := game.NewChance("symmetry")
	for range 2000 {
		b := bitboard.Board(chance.Uint64())
		// These two make all the others.
		upsideDown := b>>48 | b>>16&0xffff0000 | b&0xffff0000<<16 | b<<48
		if risk := n.Risk(b); n.Risk(upsideDown) != risk || n.Risk(b.Transposed()) != risk {
			t.Fatalf("%016x is rated %d, upside down %d, transposed %d", b, risk, n.Risk(upsideDown), n.Risk(b.Transposed()))
		}
	}
}

func TestParent(t *testing.T) {
	for pattern, want := range map[uint16]uint16{0x9821: 0x8721, 0x9921: 0x8821, 0x9721: 0x8721, 0x0321: 0x0210, 0: 0} {
		if got := Parent(Slot(0, pattern)); got != Slot(0, want) {
			t.Errorf("the parent of %04x is %04x, want %04x", pattern, got, want)
		}
	}
	slots := 0
	for s := range used() {
		slots++
		if uint16(s) != 0 && Parent(s) >= s {
			t.Fatalf("slot %x is decoded before its parent %x", s, Parent(s))
		}
	}
	if len(file) != slots {
		t.Errorf("weights.bin has %d bytes for %d slots", len(file), slots)
	}
}

func TestTunedNetworkPrefersOrder(t *testing.T) {
	const snake, scattered = 0x0000_0001_3456_a987, 0x4007_0a30_1090_8506
	if n := New(); n.Risk(snake) >= n.Risk(scattered) {
		t.Errorf("a snake is rated %d, and the same tiles scattered %d", n.Risk(snake), n.Risk(scattered))
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New()
	}
}
