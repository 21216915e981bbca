package wasm

import (
	"encoding/binary"
	"slices"
)

// Words that are taken out of memory are stored after its end, in this form:
//
//	for each column, two words: the address of its next number, and its last word
//	for each number, in the order of taking, a byte that names its column
//	each column's numbers, as binary.AppendVarint writes them
const (
	wordSize       = 4
	columnHeadBits = 3 // A column's two words are 1<<3 bytes.
)

const (
	columnStep       = 0  // Its numbers say how far each word from now on lies from the one before.
	firstDifferences = 32 // From this column on, a number is the difference from the column's last word.
	columnCount      = 64
)

// A packer moves words of memory into columns.
type packer struct {
	memory []byte
	at     int // the address of the next word to take

	taken, step int // the address of the last word taken, and its distance from the one before
	order       []byte
	columns     [columnCount]struct {
		numbers []byte
		last    int
	}
}

func (p *packer) word(address int) int {
	return int(int32(binary.LittleEndian.Uint32(p.memory[address:])))
}

// take moves the next words out of memory, one into each of the columns.
func (p *packer) take(columns ...int) {
	for _, column := range columns {
		if p.at-p.taken != p.step {
			p.step = p.at - p.taken
			p.write(columnStep, p.step)
		}
		p.write(column, p.word(p.at))
		clear(p.memory[p.at:][:wordSize])
		p.taken = p.at
		p.at += wordSize
	}
}

func (p *packer) write(column, word int) {
	c := &p.columns[column]
	c.numbers = binary.AppendVarint(c.numbers, int64(int32(word-c.last)))
	if column >= firstDifferences {
		c.last = word
	}
	p.order = append(p.order, byte(column))
}

// finish returns the memory with the columns after it, and the body of the function that unpacks them.
func (p *packer) finish() (memory, unpacker []byte) {
	start := len(p.memory)
	order := start + columnCount<<columnHeadBits
	numbers := order + len(p.order)

	var heads, columns []byte
	for _, c := range p.columns {
		heads = binary.LittleEndian.AppendUint64(heads, uint64(numbers+len(columns)))
		columns = append(columns, c.numbers...)
	}
	memory = slices.Concat(p.memory, heads, p.order, columns)
	return memory, unpackerFor(int64(start), int64(order), int64(numbers), int64(len(memory)))
}

// unpackerFor returns the body of a function that puts each word back, and then clears the
// memory from start to end. The other addresses are those of the second and third parts.
func unpackerFor(start, order, numbers, end int64) []byte {
	const (
		next = iota // in the order
		column
		head
		cursor
		part // a byte of a number
		shift
		number
		step
		address
		locals
	)
	code := []instruction{
		i32(order), set(next),
		begin(opLoop),
		get(next), access(opI32Load8, 0), tee(column),
		i32(columnHeadBits), do(opI32ShiftLeft), i32(start), do(opI32Add), tee(head),
		access(opI32Load, 0), set(cursor),

		// Read a number, seven bits at a time.
		i32(0), tee(number), set(shift),
		begin(opLoop),
		get(cursor), access(opI32Load8, 0), tee(part),
		i32(0x7f), do(opI32And), get(shift), do(opI32ShiftLeft), get(number), do(opI32Or), set(number),
		get(shift), i32(7), do(opI32Add), set(shift),
		get(cursor), i32(1), do(opI32Add), set(cursor),
		get(part), i32(0x80), do(opI32And), do(opBrIf),
		do(opEnd),
		get(head), get(cursor), access(opI32Store, 0),

		// Its lowest bit is the sign: number = number>>1 ^ -(number&1) + last.
		get(number), i32(1), do(opI32ShiftRight),
		i32(0), get(number), i32(1), do(opI32And), do(opI32Sub), do(opI32Xor),
		get(head), access(opI32Load, wordSize), do(opI32Add), set(number),

		i32(firstDifferences - 1), get(column), do(opI32Less), begin(opIf),
		get(head), get(number), access(opI32Store, wordSize),
		do(opEnd),

		// It is a word, unless it is of columnStep.
		get(column), begin(opIf),
		get(address), get(step), do(opI32Add), tee(address), get(number), access(opI32Store, 0),
		do(opElse),
		get(number), set(step),
		do(opEnd),

		get(next), i32(1), do(opI32Add), tee(next), i32(numbers), do(opI32Less), do(opBrIf),
		do(opEnd),

		i32(start), i32(0), i32(end - start), {op: opExtended, operand: memoryFill, others: []byte{0}},
		do(opEnd),
	}
	return appendBody(nil, []int{locals, typeI32}, code)
}
