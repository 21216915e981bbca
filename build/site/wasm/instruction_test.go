package wasm

import (
	"math"
	"testing"
)

func TestSignedNumbersSurviveEncoding(t *testing.T) {
	for _, n := range []int64{0, 63, 64, -1, -64, -65, 1 << 32, math.MaxInt64, math.MinInt64} {
		r := reader{rest: appendSigned(nil, n)}
		if got := r.signed(); got != n || r.more() {
			t.Errorf("%d is read as %d, with % x left", n, got, r.rest)
		}
	}
}
