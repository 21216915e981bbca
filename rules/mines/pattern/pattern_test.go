package pattern_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
)

func Example() {
	position, _ := odds.Parse([]string{
		"o121o",
		".....",
	}, 2)
	for _, proof := range pattern.Find(position) {
		fmt.Println(proof.Name, "in", proof.Clues, "has mines in", proof.Mines, "and none in", proof.Safe)
	}
	// Output: 1-2-1 in [1 2 3] has mines in [6 8] and none in [5 7 9]
}

// turn returns a position's rows as columns.
func turn(rows []string) []string {
	turned := make([]string, len(rows[0]))
	for _, row := range slices.Backward(rows) {
		for column := range row {
			turned[column] += row[column : column+1]
		}
	}
	return turned
}

// The property test of package review checks these proofs in whole games.
func TestEachNameInEveryOrientation(t *testing.T) {
	for _, test := range []struct {
		rows string
		want string // each proof's name, and how many known mines, mines and safe cells it has
	}{
		{"1.1..", "[full 0 1 0 satisfied 1 0 1]"},
		{"11o ...", "[1-1 0 0 1]"},
		{"o12o ....", "[1-2 0 1 1]"},
		{"o121o .....", "[1-2-1 0 2 3]"},
		{"o1221o ......", "[1-2-2-1 0 2 4]"},
		{"oo1o ooo. o13o ....", "[1-2 1 1 1 full 0 1 0]"},
		{"22o ... ooo", "[full 0 2 0 satisfied 2 0 1]"},
		{"1o1 ...", "[]"},
		{"..o 22o ..o", "[]"},
		{"... 22o ..o", "[subset 0 0 1]"},
		{"o13. ....", "[overlap 0 2 1]"},
		{"12o1 .... oooo", "[1-2 0 1 1]"},
	} {
		rows := strings.Fields(test.rows)
		for range 4 {
			rows = turn(rows)
			p, err := odds.Parse(rows, 3)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, proof := range pattern.Find(p) {
				got = append(got, fmt.Sprintf("%s %d %d %d", proof.Name, len(proof.Known), len(proof.Mines), len(proof.Safe)))
			}
			slices.Sort(got)
			if fmt.Sprint(got) != test.want {
				t.Errorf("%v: got %v, want %v", rows, got, test.want)
			}
		}
	}
}
