package logic

import "math"

// A Weight is a number of layouts. A large board has some 10³⁰⁰⁰, so a Weight
// is a float64 with an exponent of its own. It never overflows, and it is zero
// only when there is no layout.
type Weight struct {
	digits float64 // in [1, radix), or 0
	scale  int     // the power of radix
}

const (
	radixBits = 256
	radix     = 1 << radixBits
)

// IsZero reports whether there is no layout.
func (w Weight) IsZero() bool { return w.digits == 0 }

// Float returns w, or +Inf if it is too large for a float64.
func (w Weight) Float() float64 { return w.Over(Weight{digits: 1}) }

// Over returns w divided by v.
func (w Weight) Over(v Weight) float64 {
	if w.scale == v.scale {
		return w.digits / v.digits
	}
	return math.Ldexp(w.digits/v.digits, radixBits*(w.scale-v.scale))
}

func (w Weight) plus(v Weight) Weight {
	if w.scale < v.scale {
		w, v = v, w
	}
	switch w.scale - v.scale {
	case 0:
		w.digits += v.digits
	case 1:
		w.digits += v.digits / radix
	}
	if w.digits >= radix {
		return Weight{w.digits / radix, w.scale + 1}
	}
	return w
}

func (w Weight) times(v Weight) Weight {
	w = Weight{w.digits * v.digits, w.scale + v.scale}
	if w.digits >= radix {
		return Weight{w.digits / radix, w.scale + 1}
	}
	if w.digits == 0 {
		return Weight{}
	}
	return w
}

// addTo adds each weight in from to the one at the same place in to.
func addTo(to, from []Weight) {
	for i, w := range from {
		to[i] = to[i].plus(w)
	}
}

// dot returns the sum of each weight in a times the one at the same place in b.
func dot(a, b []Weight) Weight {
	var sum Weight
	for i, w := range a {
		sum = sum.plus(w.times(b[i]))
	}
	return sum
}

// NearlyOne is the greatest chance short of certainty.
const NearlyOne = 1 - 0x1p-53

// Share returns part/(part+rest). It is 0 or 1 only when part or rest is zero,
// however lopsided the two are.
func Share(part, rest Weight) float64 {
	switch {
	case part.IsZero():
		return 0
	case rest.IsZero():
		return 1
	}
	return min(max(part.Over(part.plus(rest)), math.SmallestNonzeroFloat64), NearlyOne)
}

// factorials holds 0!, 1!, 2! and so on, as far as they have been needed.
type factorials []Weight

// choose returns the number of ways to place k mines in n cells.
func (f *factorials) choose(n, k int) Weight {
	if k < 0 || k > n {
		return Weight{}
	}
	if len(*f) == 0 {
		*f = append(make(factorials, 0, n+1), Weight{digits: 1})
	}
	for i := len(*f); i <= n; i++ {
		*f = append(*f, (*f)[i-1].times(Weight{digits: float64(i)}))
	}
	above, below := (*f)[n], (*f)[k].times((*f)[n-k])
	w := Weight{above.digits / below.digits, above.scale - below.scale}
	if w.digits < 1 {
		return Weight{w.digits * radix, w.scale - 1}
	}
	return w
}
