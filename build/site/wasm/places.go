package wasm

// Each call has its own place, a number that grows through the function, so no two calls read alike.
// The step from one place to the next is nearly always the same few numbers. A function that is resumed
// after a call finds that call's place in localPC. If it keeps the place there when it is not suspended
// too, the next call can count from it.

// resumable is what follows a call at which a goroutine may be suspended. The last end is where it resumes.
var resumable = []instruction{
	getSP, set(localSP),
	begin(opIf), i32(1), do(opReturn), do(opEnd),
	do(opEnd),
}

// countPlaces gives each call's place as a step from the one before, unless a jump may have come between them.
func countPlaces(code []instruction) []instruction {
	const unknown = -1
	var (
		out  = make([]instruction, 0, len(code))
		last = int64(unknown) // the place in localPC
		open []byte           // the opcode that began each open block
	)
	for len(code) > 0 {
		place, length, isCall := callAt(code)
		if !isCall {
			in := code[0]
			isTarget := in.op == opLoop // of a jump, as the end of a block is too
			switch {
			case in.nesting() > 0:
				open = append(open, in.op)
			case in.op == opEnd && len(open) > 0:
				isTarget, open = open[len(open)-1] == opBlock, open[:len(open)-1]
			}
			if isTarget || in.is(opLocalSet, localPC) && !startsWith(code[1:], opBr) {
				last = unknown
			}
			out, code = append(out, code[0]), code[1:]
			continue
		}

		if last == unknown {
			out = append(out, i32(place))
		} else {
			out = append(out, get(localPC), i32(place-last), do(opI32Add))
		}
		if hasPrefix(code[length:], resumable) && open[len(open)-1] == opBlock {
			out = append(out, tee(localPC))
			last, length, open = place, length+len(resumable), open[:len(open)-1]
		}
		out = append(append(out, get(localAddress)), code[2:length]...)
		code = code[length:]
	}
	return out
}

// callAt returns the place and the length of the call that code starts with, as [passReturnAddresses] writes one.
func callAt(code []instruction) (place int64, length int, found bool) {
	switch {
	case !code[0].is(opLocalGet, localAddress):
		return 0, 0, false
	case startsWith(code[1:], opI32Const, opI32Add, opCall):
		return code[1].operand, 4, true
	default:
		return code[1].operand, 5, true // through the table
	}
}
