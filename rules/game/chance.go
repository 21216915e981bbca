package game

import "math/bits"

// Chance is a seeded source of random numbers. It is a plain value: a copy
// draws what the original would, so a position that holds one cannot be
// rerolled by undo. What a seed draws never changes.
type Chance struct {
	state uint64
}

// NewChance returns the source that seed stands for. Any text is a seed.
func NewChance(seed string) Chance {
	var c Chance
	for i := range len(seed) {
		c.state = c.Uint64() ^ uint64(seed[i])
	}
	return c
}

// Uint64 draws 64 random bits, by the SplitMix64 algorithm.
func (c *Chance) Uint64() uint64 {
	c.state += 0x9e3779b97f4a7c15
	z := c.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN draws a uniform number in [0, n). It panics unless n is positive.
func (c *Chance) IntN(n int) int {
	if n <= 0 {
		panic("game: IntN needs a positive bound")
	}
	bound := uint64(n)
	for {
		// The few products whose low half is below 2⁶⁴ mod n would add a bias.
		high, low := bits.Mul64(c.Uint64(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}
