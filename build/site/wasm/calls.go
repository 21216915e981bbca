package wasm

import "slices"

// Go's compiler has the caller push the return address, in twenty bytes before each call:
//
//	SP -= 8; memory[SP] = <return address>; call f(0)
//
// The argument is the place at which f is to begin, and is never as large as an address. So
// the return address can be passed instead, for f to push, and the twenty bytes stand once in f:
//
//	call f(<the caller's address> + <a small offset>)

var (
	// push begins a push. The i64.const of the value and an i64.store follow.
	push = []instruction{
		get(localSP), i32(8), do(opI32Sub), tee(localSP), setSP,
		get(localSP),
	}

	// toIndex turns the address of a function into its index in the table, and keeps that in localPC.
	toIndex = []instruction{{op: opI64Const, operand: placeBits}, do(opI64ShiftRight), do(opI32Wrap), set(localPC)}

	// pushArgument pushes the argument if it is an address, and then has the function run from its start.
	pushArgument = slices.Concat(
		[]instruction{get(localPC), i32(placeBits), do(opI32ShiftRight), begin(opIf)},
		push,
		[]instruction{get(localPC), do(opI64Extend), access(opI64Store, 0), i32(0), set(localPC), do(opEnd)},
	)
)

// passReturnAddresses has each call pass its return address, as an offset from
// localAddress, which is to hold the address of the calling function.
func passReturnAddresses(code []instruction, function int64) []instruction {
	out := make([]instruction, 0, len(code))
	for len(code) > 0 {
		address, after, found := cutPush(code)
		if !found {
			out = append(out, code[0])
			code = code[1:]
			continue
		}
		if hasPrefix(after, toIndex) {
			after = after[len(toIndex):]
			after[1] = get(localIndex)
			out = append(out, toIndex...)
			out[len(out)-1] = set(localIndex) // in place of localPC, which countPlaces needs
		}
		out = append(out, get(localAddress), i32(address-function), do(opI32Add))
		code = after[1:] // past the argument
	}
	return out
}

// cutPush returns the address and the rest of code, if that starts by pushing a return address for a call.
func cutPush(code []instruction) (address int64, after []instruction, found bool) {
	if !hasPrefix(code, push) || !startsWith(code[len(push):], opI64Const, opI64Store) {
		return 0, nil, false
	}
	address, after = code[len(push)].operand, code[len(push)+2:]
	direct := startsWith(after, opI32Const, opCall)
	indirect := hasPrefix(after, toIndex) && startsWith(after[len(toIndex):], opI32Const, opLocalGet, opCallIndirect)
	return address, after, direct || indirect
}
