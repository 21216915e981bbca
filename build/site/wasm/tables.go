package wasm

import (
	"bytes"
	"encoding/binary"
)

// The runtime knows each function by a record of 32-bit words (runtime._func), most of them
// offsets that grow from one record to the next. As they lie in memory they compress badly.
// Sorted into a column for each field, and as differences, they take less than half the room.
//
// This file only chooses a column for each word. A wrong choice would cost room, and change no word.

// The columns of words as they are.
const (
	columnArgs = columnStep + 1 + iota
	columnDeferReturn
	columnPCDataCount
	columnFlags
	columnBlank
	columnSharedPCData   // one for each kind of table: pcsp, pcfile, pcln and the pcdata
	columnSharedFuncData = columnSharedPCData + 3 + maxPCData
)

// The columns of differences.
const (
	columnEntry = firstDifferences + iota
	columnRecord
	columnRecordEntry
	columnName
	columnUnit
	columnLine
	columnBucket
	columnNewPCData
	columnNewFuncData // one for each kind
)

// The most tables of each sort that a function has.
const (
	maxPCData   = 5
	maxFuncData = 8
)

// Offsets in runtime.pcHeader, runtime.moduledata and runtime._func, and sizes.
const (
	headerFunctions = 8
	headerNames     = 32

	moduleFunctions = 128
	moduleBuckets   = 152

	recordPCDataCount   = 28
	recordFuncDataCount = 43

	bucketSize         = 20
	bucketsPerFunction = 16
)

// headerMagic is how runtime.pcHeader begins.
var headerMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// packTables returns memory with the runtime's tables of functions packed,
// and the body of a function that makes it as it was.
func packTables(memory []byte) (packed, unpacker []byte, err error) {
	p := packer{memory: memory}
	header, module := p.findModule()
	if module < 0 {
		return nil, nil, errLayout
	}
	functions := p.word(header + headerFunctions)
	index := p.word(module + moduleFunctions)
	buckets := p.word(module + moduleBuckets)

	records := make([]int, functions)
	p.at = index
	for i := range records {
		records[i] = index + p.word(p.at+wordSize)
		p.take(columnEntry, columnRecord)
	}
	for _, record := range records {
		for p.at < record {
			p.take(columnBlank)
		}
		p.takeRecord()
	}
	// The rest of a bucket is zeros, as no two functions share one.
	for i := range (functions - 1) * bucketsPerFunction {
		p.at = buckets + i*bucketSize
		p.take(columnBucket)
	}
	packed, unpacker = p.finish()
	return packed, unpacker, nil
}

// findModule returns the addresses of the pcHeader and of the moduledata, which begins
// with pointers to that and to the functions' names. They are -1 if there are none.
func (p *packer) findModule() (header, module int) {
	for header = 0; header+headerNames+wordSize <= len(p.memory); header += 8 {
		if !bytes.HasPrefix(p.memory[header:], headerMagic) {
			continue
		}
		pointers := binary.LittleEndian.AppendUint64(nil, uint64(header))
		pointers = binary.LittleEndian.AppendUint64(pointers, uint64(header+p.word(header+headerNames)))
		module = bytes.Index(p.memory, pointers)
		if module >= 0 {
			return header, module
		}
	}
	return -1, -1
}

// takeRecord takes a function's record, and the offsets of its tables that follow it.
func (p *packer) takeRecord() {
	pcData := min(p.word(p.at+recordPCDataCount), maxPCData)
	funcData := min(int(p.memory[p.at+recordFuncDataCount]), maxFuncData)

	p.take(columnRecordEntry, columnName, columnArgs, columnDeferReturn)
	for kind := range 3 {
		p.takeOffset(columnNewPCData, columnSharedPCData+kind)
	}
	p.take(columnPCDataCount, columnUnit, columnLine, columnFlags)
	for kind := range pcData {
		p.takeOffset(columnNewPCData, columnSharedPCData+3+kind)
	}
	for kind := range funcData {
		p.takeOffset(columnNewFuncData+kind, columnSharedFuncData+kind)
	}
}

// takeOffset takes the offset of a table. A new table follows the last new one
// closely, while one that is shared with an earlier function may be anywhere.
func (p *packer) takeOffset(ifNew, ifShared int) {
	switch offset := p.word(p.at); {
	case offset > p.columns[ifNew].last:
		p.take(ifNew)
	case offset < 0: // There is no such table.
		p.take(columnBlank)
	default:
		p.take(ifShared)
	}
}
