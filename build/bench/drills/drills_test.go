package main

import (
	"os"
	"strings"
	"testing"

	"quartet/app/features/practice/exercise"
)

func TestEveryKindOfDrillPassesTheSlowCheck(t *testing.T) {
	s, err := openSite(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	kinds, err := s.kinds()
	if err != nil || len(kinds) == 0 {
		t.Fatalf("got %d kinds, and %v", len(kinds), err)
	}
	for _, k := range kinds {
		count := 9 // at least one whole set
		if k.game == "word" {
			count = 5
		}
		r, err := s.run(k, "test", count, true, false)
		if err != nil || len(r.faults) > 0 || len(r.different) < count/2 {
			t.Errorf("%s: %d different drills, the faults %v, and the error %v", k, len(r.different), r.faults, err)
		}
	}
}

func TestALessonMayUseOnlyWhatTheCourseHasTaught(t *testing.T) {
	s, err := openSite(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	// Old addresses still open the 1-1's sixth exercise, which takes flags off its numbers. It is no part of the lesson.
	for number, taught := range map[int]bool{5: true, 6: false} {
		q, err := s.question(kind{game: "mines"}, exercise.Request{Drill: "1-1", Seed: "test", Number: number})
		if err != nil {
			t.Fatal(err)
		}
		_, err = s.check(q, false)
		if untaught := err != nil && strings.Contains(err.Error(), "uses reduce"); untaught == taught {
			t.Errorf("exercise %d: got %v", number, err)
		}
	}
}
