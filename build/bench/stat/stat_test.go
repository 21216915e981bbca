package stat_test

import (
	"math"
	"slices"
	"testing"

	"quartet/build/bench/stat"
)

func TestRate(t *testing.T) {
	for _, test := range []struct {
		successes, trials int
		want              string
	}{
		{50, 100, "50.00% (40.38–59.62, n=100)"},
		{81, 263, "30.80% (25.53–36.62, n=263)"},
		{0, 20, "0.00% (0.00–16.11, n=20)"},
		{40, 40, "100.00% (91.24–100.00, n=40)"},
	} {
		if got := stat.Rate(test.successes, test.trials); got != test.want {
			t.Errorf("Rate(%d, %d) = %s, want %s", test.successes, test.trials, got, test.want)
		}
	}
}

func TestMean(t *testing.T) {
	for _, test := range []struct {
		samples      []float64
		mean, margin float64
	}{
		{[]float64{3, 3}, 3, 0},
		{[]float64{-1, 1}, 0, 1.96},
		{[]float64{2, 4, 4, 4, 5, 5, 7, 9}, 5, 1.4816},
	} {
		mean, margin := stat.Mean(test.samples)
		if !(math.Abs(mean-test.mean) < 1e-4 && math.Abs(margin-test.margin) < 1e-4) {
			t.Errorf("Mean(%v) = %v ± %v, want %v ± %v", test.samples, mean, margin, test.mean, test.margin)
		}
	}
}

func TestPercentile(t *testing.T) {
	samples := []float64{40, 15, 50, 20, 35}
	for p, want := range map[float64]float64{0: 15, 20: 15, 21: 20, 50: 35, 80: 40, 99: 50, 100: 50} {
		if got := stat.Percentile(samples, p); got != want {
			t.Errorf("percentile %v is %v, want %v", p, got, want)
		}
	}
	if !slices.Equal(samples, []float64{40, 15, 50, 20, 35}) {
		t.Errorf("the samples became %v", samples)
	}
}

func TestFreshSeedsDiffer(t *testing.T) {
	if a, b := stat.FreshSeed(), stat.FreshSeed(); a == b {
		t.Errorf("two fresh seeds are both %q", a)
	}
}

func TestCPUTimeGrowsWithWork(t *testing.T) {
	start := stat.CPUTime()
	for range 10_000_000 {
		if stat.CPUTime() > start {
			return
		}
	}
	t.Errorf("the processor time stays at %v", start)
}
