package catalog_test

import (
	"slices"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/saved"
)

func TestRPSConsoleRejectsWithTheCause(t *testing.T) {
	tab := newDevice(t).Open("/rps")
	for _, c := range []struct {
		call  string
		args  []string
		cause string
	}{
		{"start", []string{`{"bestOf": 4}`}, "odd number"},
		{"start", []string{`{"opponent": "wise"}`}, "opponent"},
		{"start", []string{`{"daily": true}`}, "no daily game"},
		{"move", []string{`"4"`}, `"4"`},
		{"move", []string{`"forfeit"`}, `"forfeit"`},
		{"move", []string{`"stop"`}, `"stop"`},
		{"undo", nil, "no undo"},
		{"review", []string{`[1]`}, "computer is missing"},
		{"review", []string{`[1, 2]`, `[1]`}, "lengths differ"},
		{"review", []string{`[1, 0]`, `[1, 1]`}, "player[1]"},
		{"review", []string{`"12"`, `"12"`}, "expected an array"},
	} {
		err := tab.Call("rps."+c.call, c.args...).Err
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s%v: got %v, want an error with %q", c.call, c.args, err, c.cause)
		}
	}
	const untouched = `{"bestOf":3,"computer":0,"moves":0,"opponent":"random","player":0,"rounds":[],"status":"playing"}`
	state := apptest.Decode[map[string]any](tab, "rps.state")
	tab.Device.Check("the state", string(saved.Encode(state)), untouched)
}

func TestRPSConsoleReviewKnowsOnlyEarlierRounds(t *testing.T) {
	tab := newDevice(t).Open("/")
	computer := string(saved.Encode(slices.Repeat([]int{1, 2, 3}, 10)))
	review := func(player []int) []int {
		return apptest.Decode[[]int](tab, "rps.review", string(saved.Encode(player)), computer)
	}
	rocks := slices.Repeat([]int{3}, 30)
	replies := review(rocks)
	if len(replies) != len(rocks) || !slices.Equal(replies[20:], slices.Repeat([]int{2}, 10)) {
		t.Fatalf("thirty rocks get %v", replies)
	}
	rocks[29] = 1
	tab.Device.Check("the replies after another last throw", review(rocks), replies)
	tab.Device.Check("the replies to no rounds", tab.Await("rps.review", "[]", "[]"), "[]")
}
