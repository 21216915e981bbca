package main

import (
	"encoding/binary"
	"errors"
)

// The parts of the WebAssembly format that joinSegments needs.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	opConst        = 0x41 // i32.const
	opEnd          = 0x0b
)

// maxGap is the longest run of zeros that is written out to join two segments.
const maxGap = 1024

var errWasm = errors.New("the wasm is not laid out as build/site/segments.go expects")

// A segment is data that lies in memory when the program starts.
type segment struct {
	offset int
	data   []byte
}

// joinSegments returns a module that starts with the same memory, from a few
// long data segments. Go's linker leaves out every run of zeros, at the price
// of up to 100,000 segment headers that compress far worse than the zeros do.
func joinSegments(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	out := append([]byte(nil), r.bytes(wasmHeaderSize)...)
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		body := r.bytes(r.number())
		if id == dataSection {
			segments, err := readSegments(body)
			if err != nil {
				return nil, err
			}
			body = writeSegments(join(segments))
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	if r.failed {
		return nil, errWasm
	}
	return out, nil
}

func join(segments []segment) (joined []segment) {
	for _, s := range segments {
		if n := len(joined); n > 0 {
			last := &joined[n-1]
			if gap := s.offset - last.offset - len(last.data); gap >= 0 && gap <= maxGap {
				last.data = append(append(last.data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		joined = append(joined, segment{s.offset, append([]byte(nil), s.data...)})
	}
	return joined
}

func readSegments(section []byte) ([]segment, error) {
	r := wasmReader{rest: section}
	segments := make([]segment, r.number())
	for i := range segments {
		memory, first, offset, last := r.number(), r.number(), r.number(), r.number()
		segments[i] = segment{offset, r.bytes(r.number())}
		if r.failed || memory != 0 || first != opConst || last != opEnd {
			return nil, errWasm
		}
	}
	return segments, nil
}

func writeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = binary.AppendUvarint(append(section, 0, opConst), uint64(s.offset))
		if last := len(section) - 1; section[last]&0x40 != 0 { // The offset is signed, and that bit is its sign.
			section[last] |= 0x80
			section = append(section, 0)
		}
		section = append(binary.AppendUvarint(append(section, opEnd), uint64(len(s.data))), s.data...)
	}
	return section
}

// A wasmReader reads a module's bytes. Past their end it gives zeros, and has failed.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *wasmReader) bytes(n int) (taken []byte) {
	if n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}
