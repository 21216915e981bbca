package main

import (
	"encoding/json"
	"hash/crc32"
	"os"
	"testing"

	"quartet/app/features/practice/exercise"
)

// A drill's address has a seed, and gives the same exercises for good.
// Add a line for a new lesson, and never change one.
var golden = map[string]uint32{
	"mines 1-1":              0x1bbb6ed1,
	"mines 1-2":              0xf0f66a1e,
	"mines 1-2-1":            0x4ac154c1,
	"mines 1-2-2-1":          0xd6a220d2,
	"mines away":             0x626049bb,
	"mines count":            0x135aa165,
	"mines full":             0x285f6d4c,
	"mines odds":             0x4a633d91,
	"mines reduce":           0xc4bcaf51,
	"mines satisfied":        0x2b25a642,
	"twenty48 forced-move":   0x5e6740c3,
	"twenty48 full-row":      0xc48bbc66,
	"twenty48 keep-corner":   0x716ee902,
	"twenty48 merge-chain":   0xcec806df,
	"twenty48 regain-corner": 0x3412fb6b,
	"twenty48 small-corner":  0x4d04e71a,
	"twenty48 snake":         0x513b559b,
	"word clues":             0xad0284c6,
	"word doubles":           0xd0f9b014,
	"word fit":               0x80ff1f2,
	"word opener":            0xe84ae5bf,
	"word spend":             0xd702f82d,
	"word trap":              0xd94f8647,
}

func TestASeedGivesTheSameExercisesForGood(t *testing.T) {
	s, err := openSite(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	kinds, err := s.kinds()
	if err != nil {
		t.Fatal(err)
	}
	sums := map[string]uint32{}
	for _, k := range kinds {
		name := k.game + " " + k.drill
		for _, seed := range []string{"2026-12-31", "golden"} {
			for number := 0; ; number++ {
				q, err := s.question(k, exercise.Request{Drill: k.drill, Seed: seed, Number: number, Language: k.language})
				if err != nil { // the set has ended
					break
				}
				data, _ := json.Marshal(q.Exercise)
				sums[name] = crc32.Update(sums[name], crc32.IEEETable, data)
			}
		}
	}
	for name := range golden {
		if _, ok := sums[name]; !ok {
			t.Errorf("%s gives no exercises", name)
		}
	}
	for name, sum := range sums {
		if sum != golden[name] {
			t.Errorf("the exercises of %s have the sum %#x, want %#x", name, sum, golden[name])
		}
	}
}
