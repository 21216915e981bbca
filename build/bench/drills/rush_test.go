package main

import (
	"os"
	"testing"
)

func TestRushPassesTheSlowCheck(t *testing.T) {
	s, err := openSite(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	r, err := s.rush("test", rushLength, true)
	if err != nil || len(r.faults) > 0 || len(r.different) < rushLength*3/4 {
		t.Errorf("%d different patterns, the faults %v, and the error %v", len(r.different), r.faults, err)
	}
}
