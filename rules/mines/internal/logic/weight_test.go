package logic

import (
	"math"
	"math/big"
	"testing"
)

func TestChooseAgainstBigIntegers(t *testing.T) {
	var f factorials
	for _, test := range [][2]int{{0, 0}, {5, 2}, {58, 57}, {480, 99}, {10000, 1}, {10000, 5000}} {
		w := f.choose(test[0], test[1])
		got := new(big.Float).SetMantExp(big.NewFloat(w.digits), radixBits*w.scale)
		want := new(big.Float).SetInt(new(big.Int).Binomial(int64(test[0]), int64(test[1])))
		if ratio, _ := got.Quo(got, want).Float64(); math.Abs(ratio-1) > 1e-12 {
			t.Errorf("choose%v is off by a factor of %v", test, ratio)
		}
	}
}

func TestShareIsCertainOnlyForZero(t *testing.T) {
	var f factorials
	one, vast := f.choose(1, 1), f.choose(10000, 5000)
	if small, large := Share(one, vast), Share(vast, one); small <= 0 || small > 1e-300 || large != NearlyOne {
		t.Errorf("got %v and %v, want shares just inside 0 and 1", small, large)
	}
	if none, all := Share(Weight{}, vast), Share(vast, Weight{}); none != 0 || all != 1 {
		t.Errorf("got %v and %v, want 0 and 1", none, all)
	}
}
