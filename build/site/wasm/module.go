package wasm

import (
	"encoding/binary"
	"slices"
)

// A module is a wasm file, taken apart into its sections.
type module struct {
	header   []byte
	sections [dataSection + 1][]byte // by id, which is also their order
	custom   []byte                  // the sections with id 0, which may stand anywhere, as they are encoded
}

func readModule(file []byte) (*module, error) {
	r := reader{rest: file}
	m := &module{header: r.bytes(headerSize)}
	for r.more() {
		id := r.number()
		section := r.bytes(r.number())
		switch {
		case id == 0:
			m.custom = appendSized(append(m.custom, 0), section)
		case id == startSection, id > dataSection: // Go's linker writes none of these.
			return nil, errLayout
		default:
			m.sections[id] = section
		}
	}
	return m, r.err()
}

func (m *module) bytes() []byte {
	file := slices.Clone(m.header)
	for id, section := range m.sections {
		if section != nil {
			file = appendSized(append(file, byte(id)), section)
		}
	}
	return append(file, m.custom...)
}

// count returns the number of entries in a section.
func (m *module) count(id int) int {
	return (&reader{rest: m.sections[id]}).number()
}

// add appends an entry to a section, and returns its index there.
func (m *module) add(id int, entry []byte) int {
	r := reader{rest: m.sections[id]}
	index := r.number()
	m.sections[id] = slices.Concat(binary.AppendUvarint(nil, uint64(index+1)), r.rest, entry)
	return index
}

// setStart adds a function that is called as the module is instantiated.
func (m *module) setStart(body []byte) {
	signature := m.add(typeSection, []byte{typeFunc, 0, 0})
	m.add(functionSection, binary.AppendUvarint(nil, uint64(signature)))
	index := m.count(importSection) + m.add(codeSection, appendSized(nil, body))
	m.sections[startSection] = binary.AppendUvarint(nil, uint64(index))
}

// setMemory sets what the memory starts with, and enlarges it if need be.
func (m *module) setMemory(memory []byte) {
	r := reader{rest: m.sections[memorySection]}
	oneWithoutLimit := slices.Clone(r.bytes(2))
	pages := max(r.number(), len(memory)/pageSize+1)
	m.sections[memorySection] = binary.AppendUvarint(oneWithoutLimit, uint64(pages))
	m.sections[dataSection] = writeSegments(segmentsOf(memory))
}
