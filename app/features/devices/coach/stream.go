package coach

import (
	"math/bits"
	"slices"
	"strings"
)

// A stream passes values through a coder: to pass a value is to encode or to decode it. Each method returns
// the value that it was given to encode, or the one that it has decoded, so one function describes both.
// A value is named by its kind, and the stream learns what is usual for each kind.
type stream struct {
	coder coder
	odds  map[place]odds
	texts []string // those that have passed, so that none is spelled twice
	bits  int      // how many have passed
}

// A place is one bit of a kind of value.
type place struct {
	kind string
	node int
}

// maxBits bounds the work that a link can ask for. Three years of three games take about 30,000.
const maxBits = 150_000

func newStream(c coder) *stream {
	return &stream{coder: c, odds: map[place]odds{}, texts: strings.Fields(commonNames)}
}

// spent reports whether too many bits have passed. Every bit is then zero, and every loop must end.
func (s *stream) spent() bool { return s.bits > maxBits }

func (s *stream) bit(kind string, node int, bit bool) bool {
	s.bits++
	if s.spent() {
		return false
	}
	at := place{kind, node}
	bit = s.coder.code(bit, s.odds[at])
	s.odds[at] = s.odds[at].with(bit)
	return bit
}

func (s *stream) flag(kind string, on bool) bool { return s.bit(kind, 0, on) }

// symbol passes the lowest bits of n, and learns how common each value is.
func (s *stream) symbol(kind string, width, n int) int {
	node := 1
	for i := width - 1; i >= 0; i-- {
		node = node<<1 | oneIf(s.bit(kind, node, n>>i&1 == 1))
	}
	return node - 1<<width
}

// widthBits is how many bits say how long a number is.
const widthBits = 6

// longestNumber is how many bits a number has at most.
const longestNumber = 47

// number passes a number that is not negative, and learns how long such numbers are.
func (s *stream) number(kind string, n int) int {
	width := min(s.symbol(kind, widthBits, bits.Len(uint(n))), longestNumber)
	passed := min(width, 1)
	for i := width - 2; i >= 0; i-- {
		passed = passed<<1 | oneIf(s.bit("digit", 0, n>>i&1 == 1))
	}
	return passed
}

// signed passes any number.
func (s *stream) signed(kind string, n int) int {
	if s.flag(kind, n < 0) {
		return -s.number(kind, -n)
	}
	return s.number(kind, n)
}

// spelled passes a text byte by byte.
func (s *stream) spelled(kind, text string) string {
	var passed []byte
	for i := range s.upTo(s.number(kind+" length", len(text))) {
		passed = append(passed, byte(s.symbol(kind, 8, int(at([]byte(text), i)))))
	}
	return string(passed)
}

// name passes a text that may have passed before.
func (s *stream) name(text string) string {
	known := s.number("name", slices.Index(s.texts, text)+1)
	if known > 0 {
		return at(s.texts, known-1)
	}
	text = s.spelled("text", text)
	s.texts = append(s.texts, text)
	return text
}

// upTo counts from 0 to n, unless the stream is spent before.
func (s *stream) upTo(n int) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < n && !s.spent(); i++ {
			if !yield(i) {
				return
			}
		}
	}
}

// list passes some values, each by a function.
func list[T any](s *stream, values []T, pass func(T) T) (passed []T) {
	for i := range s.upTo(s.number("count", len(values))) {
		passed = append(passed, pass(at(values, i)))
	}
	return passed
}

// at returns one of some values, or the zero value where a decoder has none.
func at[T any](values []T, i int) (value T) {
	if i < len(values) {
		return values[i]
	}
	return value
}

func oneIf(bit bool) int {
	if bit {
		return 1
	}
	return 0
}
