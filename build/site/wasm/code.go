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
//	    push <return address>; call f; br_if <the outermost block>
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

// The locals that every such function has, and those that are added. All are i32s.
const (
	localPC = iota
	localSP
	localAddress
	localFrame
	localIndex

	addedLocals = 3
)

// These read and write the stack pointer, which is the first global.
var getSP, setSP = do(opGlobalGet), do(opGlobalSet)

// copySP is how every such function begins.
var copySP = []instruction{getSP, set(localSP)}

// The nth function's addresses begin at (firstFunction+n) << placeBits.
const (
	firstFunction = 0x1000
	placeBits     = 16
	maxFunctions  = 1<<(32-placeBits) - firstFunction // for which an address fits an i32
)

// rewriteCode rewrites each function of a code section.
func rewriteCode(section []byte) ([]byte, error) {
	r := reader{rest: section}
	count := r.number()
	if count > maxFunctions {
		return nil, errLayout
	}
	out := binary.AppendUvarint(nil, uint64(count))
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
	if r.failed || !hasPrefix(code, copySP) || len(locals) == 0 || locals[0] != 1 {
		return body, r.err() // It is assembly with a convention of its own.
	}
	code = code[len(copySP):]
	locals[0] += addedLocals
	makeRoomForLocals(code)

	if code[0].op == opBlock {
		code = shortenBranches(jumpDirectly(returnToSuspend(code)))
	}
	code = countPlaces(passReturnAddresses(code, address))
	code = simplify(foldOffsets(addNarrowly(code)))
	frame := frameSize(code)
	code = slices.Concat(copySP, pushArgument, addressFromFrame(code, frame))
	code = initialize(code, localAddress, address)
	code = initialize(code, localFrame, frame)
	return appendBody(nil, locals, code), nil
}

// makeRoomForLocals renumbers the locals that come after the added ones.
func makeRoomForLocals(code []instruction) {
	for i, in := range code {
		if opLocalGet <= in.op && in.op <= opLocalTee && in.operand > localSP {
			code[i].operand += addedLocals
		}
	}
}

// initialize sets a local before all else, if the code reads it.
func initialize(code []instruction, local, value int64) []instruction {
	if !slices.ContainsFunc(code, func(in instruction) bool { return in.is(opLocalGet, local) }) {
		return code
	}
	return slices.Insert(code, 0, i32(int64(int32(value))), set(local))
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
