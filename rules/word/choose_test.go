// Strategy: Choose takes its chance as a function, so the tests need not sample.
// They answer its one draw with each possible number in turn, and so see every
// word that it can return, and by how many draws.
//
// Why this is complete: Choose filters, and then draws or fails.
//
//  1. The filter has two conditions, length and repeats. The table has words that
//     are shorter, longer and just right, with repeats that are adjacent, apart
//     and absent, under both settings, and the spellings that could mislead
//     either condition: case, spaces, accents and letters of several bytes.
//  2. Each fitting word comes from exactly one number, so a uniform draw gives
//     a uniform word. One test with the game's own chance confirms it.
//  3. It fails when the list is empty, or either condition leaves nothing.
//     Each is tested, as is that the list is left alone.

package word_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/word"
)

// everyChoice returns the word that Choose gives for each number it could draw.
func everyChoice(t *testing.T, words []string, length int, mayRepeat bool) (chosen []string) {
	t.Helper()
	for draw, bound := 0, 1; draw < bound; draw++ {
		choice, err := word.Choose(words, length, mayRepeat, func(n int) int {
			bound = n
			return draw
		})
		if err != nil {
			t.Fatal(err)
		}
		chosen = append(chosen, choice)
	}
	return chosen
}

func TestChooseGivesEachFittingWordOneChance(t *testing.T) {
	for _, test := range []struct {
		name             string
		words            []string
		unique, anyWords []string // those of four letters that fit without and with repeats
	}{
		{"length", []string{"cat", "lion", "tiger", "", "wolf"}, []string{"lion", "wolf"}, []string{"lion", "wolf"}},
		{"repeats", []string{"deer", "lion", "dodo", "tent"}, []string{"lion"}, []string{"deer", "lion", "dodo", "tent"}},
		{"case", []string{"Anna", "Tent", "LiOn"}, []string{"LiOn"}, []string{"Anna", "Tent", "LiOn"}},
		{"spaces", []string{"cat ", " lion\r"}, []string{" lion\r"}, []string{" lion\r"}},
		{"bytes", []string{"får", "åsna", "hälå"}, []string{"åsna", "hälå"}, []string{"åsna", "hälå"}},
		{"accents", []string{"fa\u030ar", "a\u030asna", "a\u030aska", "a\u030atgå"},
			[]string{"a\u030asna", "a\u030aska"}, []string{"a\u030asna", "a\u030aska", "a\u030atgå"}},
	} {
		list := slices.Clone(test.words)
		if got := everyChoice(t, list, 4, false); !slices.Equal(got, test.unique) {
			t.Errorf("%s: without repeats the choices are %q, want %q", test.name, got, test.unique)
		}
		if got := everyChoice(t, list, 4, true); !slices.Equal(got, test.anyWords) {
			t.Errorf("%s: with repeats the choices are %q, want %q", test.name, got, test.anyWords)
		}
		if !slices.Equal(list, test.words) {
			t.Errorf("%s: the list became %q", test.name, list)
		}
	}
}

func TestChooseIsUniform(t *testing.T) {
	const draws = 6000
	words := []string{"cat", "deer", "dodo", "lion", "wolf", "tiger", "bear"}
	chance := game.NewChance("uniform")
	counts := map[string]float64{}
	for range draws {
		choice, _ := word.Choose(words, 4, false, chance.IntN)
		counts[choice]++
	}
	for _, fitting := range []string{"lion", "wolf", "bear"} {
		if math.Abs(counts[fitting]-draws/3) > 4*math.Sqrt(draws/3) {
			t.Errorf("%s came %.0f times, want about %d", fitting, counts[fitting], draws/3)
		}
	}
}

func TestChooseFailsWhenNoWordFits(t *testing.T) {
	for _, test := range []struct {
		words     []string
		length    int
		mayRepeat bool
		want      string
	}{
		{nil, 5, true, "no word fits: none has 5 letters"},
		{[]string{"lion", "badger"}, 5, true, "no word fits: none has 5 letters"},
		{[]string{"lion"}, -1, true, "no word fits: none has -1 letters"},
		{[]string{"deer", "cat"}, 4, false, "no word fits: none has 4 letters that all differ"},
	} {
		got, err := word.Choose(test.words, test.length, test.mayRepeat, nil)
		if got != "" || !errors.Is(err, word.ErrNoWord) || err.Error() != test.want {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}
