package wasm

import (
	"encoding/binary"
	"slices"
)

// A goroutine must be able to leave a function at any call and resume there, so
// Go's compiler (cmd/internal/obj/wasm) gives every function this shape:
//
//	global.get SP; local.set SP
//	block                                 ;; left when the goroutine is suspended
//	  loop
//	    block block block ...             ;; one for each place to resume at or jump to
//	      local.get PC; br_table ...
//	    end
//	    i64.const <return address>; i64.store; call f; br_if <the outermost block>
//	    end
//	    i32.const <place>; local.set PC; br <the loop>
//	    end ...
//	  end
//	  unreachable
//	end
//	i32.const 1
//
// Each number in angle brackets differs from one use to the next, which is what
// compresses badly. The rewrites here take them out, or make them small.

// The locals that every such function has, and the one that is added.
const (
	localPC = iota
	localSP
	localAddress
)

// The nth function's addresses begin at (firstFunction+n) << placeBits.
const (
	firstFunction = 0x1000
	placeBits     = 16
)

// rewriteCode rewrites each function of a code section.
func rewriteCode(section []byte) ([]byte, error) {
	r := reader{rest: section}
	out := binary.AppendUvarint(nil, uint64(r.number()))
	for n := int64(0); r.more(); n++ {
		body, err := rewriteFunction(r.bytes(r.number()), (firstFunction+n)<<placeBits)
		if err != nil {
			return nil, err
		}
		out = appendSized(out, body)
	}
	return out, r.err()
}

func rewriteFunction(body []byte, address int64) ([]byte, error) {
	r := reader{rest: body}
	locals := r.numbers(2 * r.number()) // pairs of a count and a type
	var code []instruction
	for r.more() {
		code = append(code, r.instruction())
	}
	if r.failed || !startsWith(code, opGlobalGet, opLocalSet, opBlock) || code[1].operand != localSP || len(locals) == 0 || locals[0] != 1 {
		return body, r.err() // It is too simple to gain, or is assembly with a convention of its own.
	}

	code = shortenBranches(jumpDirectly(returnToSuspend(code)))
	code = foldOffsets(addNarrowly(code))
	if slices.ContainsFunc(code, func(in instruction) bool { return in.holdsAddressIn(address) }) {
		code = addressRelatively(code, address)
		locals = slices.Insert(locals, 2, 1, typeI64)
	}

	return appendBody(nil, locals, code), nil
}

// returnToSuspend replaces each branch out of the outermost block with the
// "return 1" that follows that block, which reads the same at any depth.
func returnToSuspend(code []instruction) []instruction {
	if tail := code[len(code)-3:]; !startsWith(tail, opEnd, opI32Const, opEnd) {
		return code
	}
	result := code[len(code)-2]
	out := make([]instruction, 0, len(code))
	var depth int64
	for _, in := range code {
		depth += in.nesting()
		if in.is(opBrIf, depth-1) {
			out = append(out, instruction{op: opIf, operand: typeNone}, result, instruction{op: opReturn}, instruction{op: opEnd})
		} else {
			out = append(out, in)
		}
	}
	return out
}

// jumpDirectly has each forward jump branch straight to its place, and not by
// way of the loop and its table.
func jumpDirectly(code []instruction) []instruction {
	var (
		out        = make([]instruction, 0, len(code))
		depth      int64 // how many blocks are open
		table      []int // for each place, how many blocks a branch from the table passes
		tableDepth int64
		stillOpen  int64 // how many of the blocks round the table have not ended
	)
	for i := 0; i < len(code); i++ {
		in := code[i]
		depth += in.nesting()
		stillOpen = min(stillOpen, depth)
		switch {
		case in.op == opBrTable && table == nil:
			table = (&reader{rest: in.others}).numbers(int(in.operand) + 1)
			tableDepth, stillOpen = depth, depth
		case table != nil && startsWith(code[i:], opI32Const, opLocalSet, opBr) && code[i+1].operand == localPC:
			if target := tableDepth - int64(table[min(int(in.operand), len(table)-1)]); target <= stillOpen {
				in = instruction{op: opBr, operand: depth - target}
				i += 2
			}
		}
		out = append(out, in)
	}
	return out
}

// shortenBranches turns "if br end" into br_if.
func shortenBranches(code []instruction) []instruction {
	out := make([]instruction, 0, len(code))
	for i := 0; i < len(code); i++ {
		in := code[i]
		if startsWith(code[i:], opIf, opBr, opEnd) && code[i+1].operand > 0 {
			in = instruction{op: opBrIf, operand: code[i+1].operand - 1}
			i += 2
		}
		out = append(out, in)
	}
	return out
}

// holdsAddressIn reports whether an instruction is a constant that lies within the function at an address.
func (in instruction) holdsAddressIn(function int64) bool {
	return in.op == opI64Const && in.operand>>placeBits == function>>placeBits
}

// addressRelatively keeps the function's address in a new local, and gives
// each return address as an offset from that.
func addressRelatively(code []instruction, function int64) []instruction {
	out := make([]instruction, 0, len(code))
	out = append(out, instruction{op: opI64Const, operand: function}, instruction{op: opLocalSet, operand: localAddress})
	for _, in := range code {
		switch {
		case in.holdsAddressIn(function):
			in.operand -= function
			out = append(out, in, instruction{op: opLocalGet, operand: localAddress}, instruction{op: opI64Add})
		case opLocalGet <= in.op && in.op <= opLocalTee && in.operand >= localAddress:
			in.operand++
			out = append(out, in)
		default:
			out = append(out, in)
		}
	}
	return out
}
