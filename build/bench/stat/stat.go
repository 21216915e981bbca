// Package stat holds the arithmetic that the benchmarks share.
package stat

import (
	"crypto/rand"
	"fmt"
	"math"
	"slices"
)

// z95 is the half-width of a 95% interval, in standard deviations.
const z95 = 1.96

// FreshSeed returns a seed that no tuning has seen.
func FreshSeed() string {
	return rand.Text()[:10]
}

// Rate formats a share of successes with its 95% Wilson interval.
func Rate(successes, trials int) string {
	n := float64(trials)
	p := float64(successes) / n
	centre := p + z95*z95/(2*n)
	spread := z95 * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))
	scale := 100 / (1 + z95*z95/n)
	return fmt.Sprintf("%.2f%% (%.2f–%.2f, n=%d)", 100*p, max(centre-spread, 0)*scale, (centre+spread)*scale, trials)
}

// Mean returns the mean of at least two samples and the half-width of its 95% interval.
func Mean(samples []float64) (mean, margin float64) {
	n := float64(len(samples))
	for _, x := range samples {
		mean += x / n
	}
	var squares float64
	for _, x := range samples {
		squares += (x - mean) * (x - mean)
	}
	return mean, z95 * math.Sqrt(squares/(n-1)/n)
}

// Percentile returns the least sample that p percent of the samples do not exceed.
func Percentile(samples []float64, p float64) float64 {
	sorted := slices.Sorted(slices.Values(samples))
	rank := int(math.Ceil(p * float64(len(sorted)) / 100))
	return sorted[max(rank, 1)-1]
}
