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

// maxGap is the longest run of zeros that is written out within a segment.
const maxGap = 1024

var errWasm = errors.New("the wasm is not laid out as build/site/wasm.go expects")

// A segment is data that lies in memory when the program starts.
type segment struct {
	offset int
	data   []byte
}

// joinSegments rewrites the memory that a module starts with as a few long
// segments. Go's linker leaves out every run of zeros, at
// the price of up to 100,000 segment headers that compress far worse than zeros.
func joinSegments(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	out := append([]byte(nil), r.bytes(wasmHeaderSize)...)
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		body := r.bytes(r.number())
		if id == dataSection {
			memory, err := readMemory(body)
			if err != nil {
				return nil, err
			}
			body = writeSegments(segmentsOf(memory))
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	if r.failed {
		return nil, errWasm
	}
	return out, nil
}

func readMemory(section []byte) (memory []byte, err error) {
	r := wasmReader{rest: section}
	for range r.number() {
		index, first, offset, last := r.number(), r.number(), r.number(), r.number()
		data := r.bytes(r.number())
		if r.failed || index != 0 || first != opConst || last != opEnd {
			return nil, errWasm
		}
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return memory, nil
}

// segmentsOf cuts memory at its long runs of zeros.
func segmentsOf(memory []byte) (segments []segment) {
	end := 0 // of the last segment
	for i, b := range memory {
		if b == 0 {
			continue
		}
		if segments == nil || i-end > maxGap {
			segments = append(segments, segment{offset: i})
		}
		end = i + 1
		last := &segments[len(segments)-1]
		last.data = memory[last.offset:end]
	}
	return segments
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
