package wasm

import "encoding/binary"

// maxGap is the longest run of zeros that is written out within a segment.
const maxGap = 1024

// A segment is data that lies in memory when the program starts.
type segment struct {
	offset int
	data   []byte
}

// readMemory returns the memory that a data section describes, up to its last segment.
func readMemory(section []byte) (memory []byte, err error) {
	r := reader{rest: section}
	for range r.number() {
		index, first, offset, last := r.number(), r.number(), r.number(), r.number()
		data := r.bytes(r.number())
		if r.failed || index != 0 || first != opI32Const || last != opEnd {
			return nil, errLayout
		}
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return memory, nil
}

// segmentsOf cuts memory at its long runs of zeros. Go's linker cuts at every run,
// at the price of up to 100,000 segment headers that compress far worse than zeros.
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
		section = appendSigned(append(section, 0, opI32Const), int64(s.offset))
		section = appendSized(append(section, opEnd), s.data)
	}
	return section
}
