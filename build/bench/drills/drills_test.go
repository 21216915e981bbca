package main

import (
	"os"
	"testing"
)

func TestEveryKindOfDrillPassesTheSlowCheck(t *testing.T) {
	const count = 18 // at least two whole sets
	s, err := openSite(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	kinds, err := s.kinds()
	if err != nil || len(kinds) == 0 {
		t.Fatalf("got %d kinds, and %v", len(kinds), err)
	}
	for _, k := range kinds {
		r, err := s.run(k, "test", count, true, false)
		if err != nil || len(r.faults) > 0 || len(r.different) < count/2 {
			t.Errorf("%s: %d different drills, the faults %v, and the error %v", k, len(r.different), r.faults, err)
		}
	}
}
