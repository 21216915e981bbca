// Package wasm rewrites a WebAssembly module that Go has linked, so that it
// compresses better. The program behaves as before: the memory that it starts
// with, its function numbers and its stack traces are unchanged.
package wasm

import (
	"encoding/binary"
	"errors"
)

const (
	headerSize = 8
	pageSize   = 1 << 16
)

// The ids of the sections that are read or rewritten.
const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	memorySection   = 5
	startSection    = 8
	codeSection     = 10
	dataSection     = 11
)

var errLayout = errors.New("the wasm is not laid out as build/site/wasm expects")

// Shrink returns a module that does the same as the given one, and is a smaller download.
func Shrink(linked []byte) ([]byte, error) {
	m, err := readModule(linked)
	if err != nil {
		return nil, err
	}
	memory, err := readMemory(m.sections[dataSection])
	if err != nil {
		return nil, err
	}
	m.sections[codeSection], err = rewriteCode(m.sections[codeSection])
	if err != nil {
		return nil, err
	}
	memory, unpacker, err := packTables(memory)
	if err != nil {
		return nil, err
	}
	m.setMemory(memory)
	m.setStart(unpacker)
	return m.bytes(), nil
}

// A reader reads a module's bytes. Past their end it gives zeros, and has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) more() bool { return len(r.rest) > 0 && !r.failed }

func (r *reader) err() error {
	if r.failed {
		return errLayout
	}
	return nil
}

func (r *reader) bytes(n int) (taken []byte) {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

// number reads an unsigned LEB128 number.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) numbers(count int) (numbers []int) {
	for len(numbers) < count && !r.failed {
		numbers = append(numbers, r.number())
	}
	return numbers
}

// signed reads a signed LEB128 number.
func (r *reader) signed() (n int64) {
	for i, b := range r.rest {
		if b < 0x80 {
			r.rest = r.rest[i+1:]
			return n | int64(int8(b<<1)>>1)<<(7*i) // The last byte's top bit of seven is the sign.
		}
		n |= int64(b&0x7f) << (7 * i)
	}
	r.failed = true
	return 0
}

// appendSigned appends a signed LEB128 number.
func appendSigned(out []byte, n int64) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}

// appendSized appends data after its length.
func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}
