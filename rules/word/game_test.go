package word_test

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/word"
)

func play(t *testing.T, setup word.Setup, guesses ...string) word.Game {
	t.Helper()
	g, err := word.New(setup)
	if err == nil {
		g, err = game.Replay(g, guesses...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestNewTakesFourToEightLetters(t *testing.T) {
	for answer, length := range map[string]int{"åsna": 4, "hallå": 5, "þjóðsaga": 8} {
		g := play(t, word.Setup{Answer: answer, Lang: "sv"})
		want := word.Setup{Answer: strings.ToUpper(answer), Lang: "sv", Rule: word.Normal}
		if g.Setup() != want || g.Length() != length || g.Status() != game.Playing {
			t.Errorf("%s starts as %+v, %d letters, %s", answer, g.Setup(), g.Length(), g.Status())
		}
	}
}

func TestABadSetupNamesItsFault(t *testing.T) {
	for setup, want := range map[word.Setup]string{
		{}:                              "from 4 to 8 letters, not 0",
		{Answer: "får"}:                 "from 4 to 8 letters, not 3",
		{Answer: "crocodile"}:           "from 4 to 8 letters, not 9",
		{Answer: "r2d2"}:                "letters only",
		{Answer: "to be"}:               "letters only",
		{Answer: "Tent", Unique: true}:  "repeats a letter",
		{Answer: "lion", Rule: "tough"}: `"tough" is not a rule`,
	} {
		if _, err := word.New(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", setup, err, want)
		}
	}
}

func TestSixGuesses(t *testing.T) {
	setup := word.Setup{Answer: "lion", Unique: true} // which binds the answer, not the guesses
	for misses := range word.MaxGuesses {
		if g := play(t, setup, append(slices.Repeat([]string{"deer"}, misses), " Lion ")...); g.Status() != game.Won {
			t.Errorf("the answer after %d misses is %s", misses, g.Status())
		}
	}
	g := play(t, setup, slices.Repeat([]string{"deer"}, 6)...)
	if _, err := g.Play("lion"); g.Status() != game.Lost || !errors.Is(err, game.ErrOver) {
		t.Errorf("six misses are %s, and a seventh guess gives %v", g.Status(), err)
	}
}

func TestARefusedGuessCostsNothing(t *testing.T) {
	g := play(t, word.Setup{Answer: "terse", Rule: word.Hard}, "mouse")
	for guess, want := range map[string]string{
		"":       "0 letters against 5",
		"tens":   "4 letters against 5",
		"tenses": "6 letters against 5",
		"t3nse":  "letters only",
		"steer":  "letter 4 must be S",
	} {
		if next, err := g.Play(guess); next.Moves() != 1 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v at move %d, want %q", guess, err, next.Moves(), want)
		}
	}
}

func TestKnownKeepsEachLettersBestResult(t *testing.T) {
	for guesses, want := range map[string]map[rune]word.Result{
		"":          {},
		"llll":      {'L': word.Correct},
		"xoox":      {'X': word.Incorrect, 'O': word.Correct},
		"ooxx":      {'X': word.Incorrect, 'O': word.Misplaced},
		"oxxx xxox": {'X': word.Incorrect, 'O': word.Correct},
		"xxox oxxx": {'X': word.Incorrect, 'O': word.Correct},
	} {
		if got := play(t, word.Setup{Answer: "lion"}, strings.Fields(guesses)...).Known(); !maps.Equal(got, want) {
			t.Errorf("after %q the keyboard knows %q, want %q", guesses, got, want)
		}
	}
}

func TestPositionsAreImmutable(t *testing.T) {
	setup := word.Setup{Answer: "lion"}
	before := play(t, setup, "bear", "deer", "wolf") // three rows leave room for a fourth in a grown slice
	first, _ := before.Play("mole")
	second, _ := before.Play("lion")
	first.Rows()[0][0].Letter = 'X'

	for _, test := range [][2]word.Game{
		{before, play(t, setup, "bear", "deer", "wolf")},
		{first, play(t, setup, "bear", "deer", "wolf", "mole")},
		{second, play(t, setup, "bear", "deer", "wolf", "lion")},
	} {
		if got, want := test[0].Rows(), test[1].Rows(); !reflect.DeepEqual(got, want) {
			t.Errorf("the rows are %q, want %q", got, want)
		}
	}
}
