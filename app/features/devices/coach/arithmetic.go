package coach

import (
	"encoding/binary"
	"math"
)

// A binary arithmetic coder spends a small part of a bit on what is nearly
// certain, such as that a day's game was played without help. That is how a day takes about two bits.

// A coder is an encoder, which returns the bit that it is given, or a decoder, which ignores it and returns the next of its data.
type coder interface {
	code(bit bool, o odds) bool
}

// odds counts the bits that have come in one context.
type odds struct{ zeros, ones uint64 }

// with returns the odds after one more bit.
func (o odds) with(bit bool) odds {
	if bit {
		o.ones++
	} else {
		o.zeros++
	}
	return o
}

// An interval is the numbers that the bits so far may be written as, less the bytes that they all share.
type interval struct{ low, high uint32 }

// middle returns the last number that stands for a one. Half a bit of each kind is added to the counts, so neither is impossible.
func (in *interval) middle(o odds) uint32 {
	return in.low + uint32(uint64(in.high-in.low)*(2*o.ones+1)/(2*(o.zeros+o.ones)+2))
}

// narrow keeps the part that stands for a bit, and calls shift with each byte that is then settled.
func (in *interval) narrow(bit bool, middle uint32, shift func(settled byte)) {
	if bit {
		in.high = middle
	} else {
		in.low = middle + 1
	}
	for in.low>>24 == in.high>>24 {
		shift(byte(in.low >> 24))
		in.low, in.high = in.low<<8, in.high<<8|0xff
	}
}

type encoder struct {
	interval
	data []byte
}

func newEncoder() *encoder { return &encoder{interval: interval{high: math.MaxUint32}} }

func (e *encoder) code(bit bool, o odds) bool {
	e.narrow(bit, e.middle(o), func(settled byte) { e.data = append(e.data, settled) })
	return bit
}

// finish returns all the bytes.
func (e *encoder) finish() []byte { return binary.BigEndian.AppendUint32(e.data, e.low) }

type decoder struct {
	interval
	number  uint32 // the four bytes that the interval is about
	rest    []byte
	overrun bool // it has wanted more bytes than there are
}

func newDecoder(data []byte) *decoder {
	d := &decoder{interval: interval{high: math.MaxUint32}, rest: data}
	for range 4 {
		d.shift(0)
	}
	return d
}

func (d *decoder) code(_ bool, o odds) bool {
	middle := d.middle(o)
	bit := d.number <= middle
	d.narrow(bit, middle, d.shift)
	return bit
}

func (d *decoder) shift(byte) {
	d.number <<= 8
	if len(d.rest) == 0 {
		d.overrun = true
		return
	}
	d.number |= uint32(d.rest[0])
	d.rest = d.rest[1:]
}
