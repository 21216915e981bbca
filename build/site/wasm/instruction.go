package wasm

import (
	"encoding/binary"
	"slices"
)

// The opcodes that are written or rewritten, or that have operands.
const (
	opBlock         = 0x02
	opLoop          = 0x03
	opIf            = 0x04
	opElse          = 0x05
	opEnd           = 0x0b
	opBr            = 0x0c
	opBrIf          = 0x0d
	opBrTable       = 0x0e
	opReturn        = 0x0f
	opCall          = 0x10
	opCallIndirect  = 0x11
	opLocalGet      = 0x20
	opLocalSet      = 0x21
	opLocalTee      = 0x22
	opGlobalGet     = 0x23
	opGlobalSet     = 0x24
	opFirstLoad     = 0x28
	opI32Load       = 0x28
	opI32Load8      = 0x2d // unsigned
	opFirstStore    = 0x36
	opI32Store      = 0x36
	opI64Store      = 0x37
	opLastStore     = 0x3e
	opMemoryGrow    = 0x40
	opI32Const      = 0x41
	opI64Const      = 0x42
	opF32Const      = 0x43
	opF64Const      = 0x44
	opI32IsZero     = 0x45
	opI32Less       = 0x49 // unsigned
	opI32AtMost     = 0x4d // unsigned
	opI64IsZero     = 0x50
	opI32Add        = 0x6a
	opI32Sub        = 0x6b
	opI32And        = 0x71
	opI32Or         = 0x72
	opI32Xor        = 0x73
	opI32ShiftLeft  = 0x74
	opI32ShiftRight = 0x76 // unsigned
	opI64Add        = 0x7c
	opI64ShiftRight = 0x88 // unsigned
	opI32Wrap       = 0xa7
	opI64Extend     = 0xad // unsigned
	opLastNumeric   = 0xc4
	opExtended      = 0xfc // Its first operand says which instruction it is.
)

// Operands of opExtended. Those below these are conversions.
const (
	memoryCopy = 10
	memoryFill = 11
)

const (
	typeI32  = 0x7f
	typeI64  = 0x7e
	typeFunc = 0x60
	typeNone = 0x40 // of a block with no result
)

// An instruction is an opcode with its first operand, if that is an integer,
// and with any others as they are encoded.
type instruction struct {
	op      byte
	operand int64
	others  []byte
}

func hasSignedOperand(op byte) bool { return op == opI32Const || op == opI64Const }

func hasUnsignedOperand(op byte) bool {
	switch op {
	case opBlock, opLoop, opIf, opBr, opBrIf, opBrTable, opCall, opCallIndirect, opExtended:
		return true
	default:
		return opLocalGet <= op && op <= opMemoryGrow
	}
}

// instruction reads one of the instructions that Go's compiler writes.
func (r *reader) instruction() instruction {
	in := instruction{op: r.bytes(1)[0]}
	if hasSignedOperand(in.op) {
		in.operand = r.signed()
	} else if hasUnsignedOperand(in.op) {
		in.operand = int64(r.number())
	}

	start := r.rest
	switch {
	case in.op == opBrTable:
		r.numbers(int(in.operand) + 1)
	case in.op == opCallIndirect, in.isLoad(), in.isStore(), in.is(opExtended, memoryFill):
		r.number()
	case in.is(opExtended, memoryCopy):
		r.numbers(2)
	case in.op == opF32Const:
		r.bytes(4)
	case in.op == opF64Const:
		r.bytes(8)
	case in.op == opExtended && in.operand > memoryFill, in.op != opExtended && in.op > opLastNumeric:
		r.failed = true
	}
	in.others = start[:len(start)-len(r.rest)]
	return in
}

func (in instruction) is(op byte, operand int64) bool { return in.op == op && in.operand == operand }

func (in instruction) isLoad() bool  { return opFirstLoad <= in.op && in.op < opFirstStore }
func (in instruction) isStore() bool { return opFirstStore <= in.op && in.op <= opLastStore }

// offset returns what a load or a store adds to its address.
func (in instruction) offset() int64 { return int64((&reader{rest: in.others}).number()) }

func (in *instruction) setOffset(offset int64) { in.others = binary.AppendUvarint(nil, uint64(offset)) }

func (in instruction) appendTo(out []byte) []byte {
	out = append(out, in.op)
	if hasSignedOperand(in.op) {
		out = appendSigned(out, in.operand)
	} else if hasUnsignedOperand(in.op) {
		out = binary.AppendUvarint(out, uint64(in.operand))
	}
	return append(out, in.others...)
}

// nesting returns the change in the number of open blocks.
func (in instruction) nesting() int64 {
	switch in.op {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	default:
		return 0
	}
}

// startsWith reports whether code starts with the opcodes.
func startsWith(code []instruction, ops ...byte) bool {
	for i, op := range ops {
		if i == len(code) || code[i].op != op {
			return false
		}
	}
	return true
}

// hasPrefix reports whether code starts with the instructions, going by their opcodes and first operands.
func hasPrefix(code, prefix []instruction) bool {
	same := func(a, b instruction) bool { return a.is(b.op, b.operand) }
	return len(code) >= len(prefix) && slices.EqualFunc(code[:len(prefix)], prefix, same)
}

// These make instructions, for code that reads like the text format.

func get(local int64) instruction { return instruction{op: opLocalGet, operand: local} }
func set(local int64) instruction { return instruction{op: opLocalSet, operand: local} }
func tee(local int64) instruction { return instruction{op: opLocalTee, operand: local} }
func i32(n int64) instruction     { return instruction{op: opI32Const, operand: n} }
func do(op byte) instruction      { return instruction{op: op} }
func begin(op byte) instruction   { return instruction{op: op, operand: typeNone} }

// access returns a load or a store that claims no alignment.
func access(op byte, offset int64) instruction {
	in := do(op)
	in.setOffset(offset)
	return in
}

// appendBody appends the body of a function. Its locals are pairs of a count and a type.
func appendBody(out []byte, locals []int, code []instruction) []byte {
	out = binary.AppendUvarint(out, uint64(len(locals)/2))
	for _, n := range locals {
		out = binary.AppendUvarint(out, uint64(n))
	}
	for _, in := range code {
		out = in.appendTo(out)
	}
	return out
}
