package network

import (
	_ "embed" // for the weights
	"iter"
	"math"
	"math/bits"
)

// file has one signed byte for each slot in use. A byte c says that the slot's
// weight is its parent's plus c·|c|. Most are 0, so the file compresses well.
//
//go:embed weights.bin
var file string

// New returns the tuned network.
func New() *Network {
	return expand(decode(file))
}

func decode(data string) *[Slots]int16 {
	weights := new([Slots]int16)
	for s := range used() {
		weights[s] = weights[Parent(s)] + int16(step(int(int8(data[0]))))
		data = data[1:]
	}
	return weights
}

// expand copies each weight to all its patterns, so that rating a board needs no [Slot].
func expand(weights *[Slots]int16) *Network {
	n := new(Network)
	for p := range n.outer {
		n.outer[p] = weights[slot(outerLine, uint16(p))]
		n.inner[p] = weights[slot(innerLine, uint16(p))]
	}
	for i := range n.squares {
		for p := range n.squares[i] {
			n.squares[i][p] = weights[Slot(lines+i, uint16(p))]
		}
	}
	return n
}

// Encode returns the contents of weights.bin. For each slot, want gives its
// weight and how far off that may be for the sake of a smaller download.
func Encode(want func(slot int) (weight, tolerance float64)) []byte {
	var data []byte
	weights := make([]int, Slots)
	for s := range used() {
		weight, tolerance := want(s)
		code := roundestCode(weight-float64(weights[Parent(s)]), tolerance)
		weights[s] = weights[Parent(s)] + step(code)
		data = append(data, byte(code))
	}
	return data
}

// roundestCode returns a code whose step is within tolerance of change, or
// else the nearest. It prefers 0 and multiples of large powers of two, as few
// different bytes compress better than many.
func roundestCode(change, tolerance float64) (code int) {
	if math.Abs(change) <= tolerance {
		return 0
	}
	exact := math.Copysign(math.Sqrt(math.Abs(change)), change)
	for grain := 16; grain >= 1; grain /= 2 {
		code = grain * int(math.Round(exact/float64(grain)))
		code = max(-math.MaxInt8, min(code, math.MaxInt8))
		if math.Abs(float64(step(code))-change) <= tolerance {
			break
		}
	}
	return code
}

func step(code int) int { return code * max(code, -code) }

// used yields, in rising order, the slots that [Slot] can return.
func used() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s := range Slots {
			if slot(s>>16, uint16(s)) == s && !yield(s) {
				return
			}
		}
	}
}

// Parent returns the slot whose weight is the best guess at that of s: the
// same pattern with its top run of consecutive ranks lowered by one, so that
// 512 256 4 2 follows 256 128 4 2. It is less than s, but for the empty
// pattern, which is its own parent.
func Parent(s int) int {
	var present uint
	for shift := 0; shift < 16; shift += 4 {
		present |= 1 << (s >> shift & 0xf)
	}
	lowest := bits.Len(present) - 1
	for lowest > 1 && present>>(lowest-1)&1 != 0 {
		lowest--
	}
	pattern := uint16(s)
	for shift := 0; shift < 16; shift += 4 {
		if s>>shift&0xf >= max(lowest, 1) {
			pattern -= 1 << shift
		}
	}
	return slot(s>>16, pattern)
}
