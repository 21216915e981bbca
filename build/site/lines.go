package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// Go's linker has no flag that leaves out the files and line numbers of a stack
// trace, so they are cut from its function table here. The table is the one that
// package debug/gosym reads, and its mark changes whenever its layout does.

// tableMark starts the table: the format of Go 1.20 and later, for wasm.
const tableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

var errTable = errors.New("the function table is not as build/site/lines.go expects; KEEP_LINES=1 builds without that step")

// A tableHeader is the runtime's pcHeader. The parts lie in this order, so many bytes after its start.
type tableHeader struct {
	_, Count, _, _                         uint64
	Names, Units, Files, Values, Functions uint64
}

// A function is the runtime's _func. Its tables map each of its instructions to a
// value, and are given as offsets among the values, or 0 for none. The offsets of
// MoreTables further tables follow it.
type function struct {
	Entry, Name, Args, DeferReturn   uint32
	StackTable, FileTable, LineTable uint32
	MoreTables, Unit, FirstLine      uint32
	Flags                            uint32
}

// keepLines leaves a program's memory as it is.
func keepLines([]byte) error { return nil }

// dropLines zeroes the files and line numbers in a program's memory. A stack
// trace still names its functions.
func dropLines(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMark))
	if start < 0 {
		return errTable
	}
	table := memory[start:]
	var h tableHeader
	if _, err := binary.Decode(table, binary.LittleEndian, &h); err != nil || !h.fits(len(table)) {
		return errTable
	}
	values, functions := table[h.Values:h.Functions], table[h.Functions:]
	kept := repacker{from: values, to: []byte{0}, moved: map[uint32]uint32{0: 0}}
	for i := range h.Count {
		entry, offset := binary.LittleEndian.Uint32(functions[8*i:]), binary.LittleEndian.Uint32(functions[8*i+4:])
		var f function
		size, err := binary.Decode(functions[offset:], binary.LittleEndian, &f)
		if err != nil || f.Entry != entry {
			return errTable
		}
		f.StackTable, f.FileTable, f.LineTable, f.Unit, f.FirstLine = kept.add(f.StackTable), 0, 0, 0, 0
		if _, err := binary.Encode(functions[offset:], binary.LittleEndian, f); err != nil {
			return err
		}
		for n := range f.MoreTables {
			field := functions[offset+uint32(size)+4*n:]
			binary.LittleEndian.PutUint32(field, kept.add(binary.LittleEndian.Uint32(field)))
		}
	}
	clear(table[h.Units:h.Functions])
	copy(values, kept.to)
	return nil
}

func (h tableHeader) fits(size int) bool {
	return h.Count > 0 && h.Units < h.Files && h.Files < h.Values && h.Values < h.Functions && h.Functions+8*h.Count < uint64(size)
}

// A repacker copies the tables that are kept, each once.
type repacker struct {
	from, to []byte
	moved    map[uint32]uint32
}

// add returns the new offset of a table.
func (r *repacker) add(offset uint32) uint32 {
	if _, ok := r.moved[offset]; !ok {
		r.moved[offset] = uint32(len(r.to))
		r.to = append(r.to, firstTable(r.from[offset:])...)
	}
	return r.moved[offset]
}

// firstTable returns pairs of varints, up to a 0 in place of a pair after the first.
func firstTable(data []byte) []byte {
	r := wasmReader{rest: data}
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return data[:len(data)-len(r.rest)]
}
