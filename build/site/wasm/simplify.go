package wasm

// simplifications are runs of instructions that Go's compiler often writes, and shorter ones that do the same.
var simplifications = []struct{ long, short []instruction }{
	{
		long: []instruction{do(opI64Extend), do(opI32Wrap)},
	},
	{
		long:  []instruction{do(opI64Extend), do(opI64IsZero)},
		short: []instruction{do(opI32IsZero)},
	},
	{
		long:  []instruction{do(opI32IsZero), do(opI32IsZero), do(opI32IsZero)},
		short: []instruction{do(opI32IsZero)},
	},
	{ // A return pops the frame, and then the return address.
		long: []instruction{
			tee(localSP), setSP,
			get(localSP), i32(8), do(opI32Add), tee(localSP), setSP,
			i32(0), do(opReturn),
		},
		short: []instruction{i32(8), do(opI32Add), setSP, i32(0), do(opReturn)},
	},
}

func simplify(code []instruction) []instruction {
	out := make([]instruction, 0, len(code))
	for _, in := range code {
		out = append(out, in)
		for _, s := range simplifications {
			start := len(out) - len(s.long)
			if start >= 0 && hasPrefix(out[start:], s.long) {
				out = append(out[:start], s.short...)
			}
		}
	}
	return out
}
