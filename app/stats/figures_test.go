package stats

import (
	"slices"
	"testing"
)

func TestRunningMeansForgetOldValues(t *testing.T) {
	if got, want := runningMeans([]float64{1, 0, 0, 1}, 2), []float64{1, 0.5, 0, 0.5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
