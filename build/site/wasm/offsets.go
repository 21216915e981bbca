package wasm

import "slices"

// Go's compiler widens the stack pointer to 64 bits to add an offset, and narrows
// the sum again for each load or store. Those can take the offset themselves.

// addNarrowly adds in 32 bits where the sum is cut to 32 bits anyway.
func addNarrowly(code []instruction) []instruction {
	out := make([]instruction, 0, len(code))
	for i := 0; i < len(code); i++ {
		if startsWith(code[i:], opI64Extend, opI64Const, opI64Add, opI32Wrap) {
			out = append(out, instruction{op: opI32Const, operand: int64(int32(code[i+1].operand))}, instruction{op: opI32Add})
			i += 3
		} else {
			out = append(out, code[i])
		}
	}
	return out
}

// foldOffsets moves a constant that is added to the stack pointer into the load or store that uses the sum.
func foldOffsets(code []instruction) []instruction {
	for i := range slices.Backward(code) { // so that a stored value is folded before its address
		if !startsWith(code[i:], opLocalGet, opI32Const, opI32Add) || code[i].operand != localSP || code[i+1].operand < 0 {
			continue
		}
		if user := accessOf(code[i+3:]); user != nil {
			user.setOffset(user.offset() + code[i+1].operand)
			code = slices.Delete(code, i+1, i+3)
		}
	}
	return code
}

// accessOf returns the load or store whose address is on top of the
// stack before code, or nil if the code up to it is not simple enough to tell.
func accessOf(code []instruction) *instruction {
	above := 0 // how many values lie on the address
	for i := range code {
		switch in := &code[i]; {
		case in.isLoad() && above == 0, in.isStore() && above == 1:
			return in
		case in.op == opLocalGet, in.op == opI32Const, in.op == opI64Const:
			above++
		case (in.isLoad() || in.op == opI32Wrap || in.op == opI64Extend) && above > 0: // one value in, one out
		case (in.op == opI32Add || in.op == opI64Add) && above > 1:
			above--
		default:
			return nil
		}
	}
	return nil
}
