package wasm

// A function's arguments and results lie just above its frame, so their offsets from the stack
// pointer differ with the frame's size. Counted from the top of the frame they are the same few
// numbers everywhere. The rewrite here holds for any size, so a wrong one would only cost room.

// frameSize returns what a function first takes off the stack pointer, or 0.
func frameSize(code []instruction) int64 {
	for i, in := range code {
		if in.is(opLocalGet, localSP) && startsWith(code[i+1:], opI32Const, opI32Sub) {
			return code[i+1].operand
		}
	}
	return 0
}

// addressFromFrame takes the frame's size out of the constants that include
// it, and has it read from localFrame.
func addressFromFrame(code []instruction, frame int64) []instruction {
	if frame == 0 {
		return code
	}
	out := make([]instruction, 0, len(code))
	for i := range code {
		in, next := code[i], code[i+1:]
		switch {
		case in.is(opI32Const, frame) && (startsWith(next, opI32Add) || startsWith(next, opI32Sub)):
			out = append(out, get(localFrame))
		case in.op == opI32Const && startsWith(next, opI32Add, opI32AtMost): // the check for room on the stack
			out = append(out, get(localFrame), do(opI32Add), i32(in.operand-frame))
		case in.is(opLocalGet, localSP) && lowerOffset(next, frame):
			out = append(out, in, get(localFrame), do(opI32Add))
		default:
			out = append(out, in)
		}
	}
	return out
}

// lowerOffset takes frame off the offset that code gives the address before it.
// It reports whether there is such an offset, and one large enough.
func lowerOffset(code []instruction, frame int64) bool {
	if startsWith(code, opI32Const, opI32Add) && code[0].operand > frame {
		code[0].operand -= frame
		return true
	}
	user := accessOf(code)
	if user == nil || user.offset() < frame {
		return false
	}
	user.setOffset(user.offset() - frame)
	return true
}
