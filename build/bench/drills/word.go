package main

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"quartet/app/features/practice/exercise"
)

// sampled is how many accepted words are tried at random on each drill, and at most how many more that are right.
const sampled = 5

// A wordList has the five-letter words of a language, sorted.
type wordList struct{ accepted, plausible []string }

// clues marks each letter of a guess: + in place, ? elsewhere, - not there.
func clues(guess, answer string) [5]byte {
	g, a := [5]rune([]rune(guess)), [5]rune([]rune(answer))
	row := [5]byte([]byte("-----"))
	for i := range g {
		if g[i] == a[i] {
			row[i], a[i] = '+', 0
		}
	}
	for i := range g {
		if j := slices.Index(a[:], g[i]); row[i] == '-' && j >= 0 {
			row[i], a[j] = '?', 0
		}
	}
	return row
}

// solveWord takes a word for right if it fits the clues or, in a trap, would give different clues for each plausible word that does.
func solveWord(e exercise.Exercise, lists map[string]wordList, answer string) (solution, error) {
	var setup struct{ Answer, Lang string }
	if err := json.Unmarshal(e.Setup, &setup); err != nil {
		return solution{}, err
	}
	list, s := lists[setup.Lang], solution{right: map[string]bool{}}
	var rows [][5]byte
	for _, guess := range e.Moves {
		rows = append(rows, clues(guess, setup.Answer))
		s.picture += fmt.Sprintf("%s %s  ", guess, rows[len(rows)-1])
		if _, listed := slices.BinarySearch(list.plausible, guess); !listed || guess == setup.Answer {
			return s, fmt.Errorf("%s does not belong in the rows", guess)
		}
	}
	isRight := func(w string) bool {
		return slices.EqualFunc(e.Moves, rows, func(guess string, row [5]byte) bool { return clues(guess, w) == row })
	}
	left := slices.DeleteFunc(slices.Clone(list.plausible), func(w string) bool { return !isRight(w) })
	posed := len(left) == 1
	if e.Drill == "trap" {
		posed = len(rows) == 4 && len(left) >= 3 && differingPlaces(left) == 1
		isRight = func(guess string) bool { return tellsApart(guess, left) }
	}
	if !posed || !slices.Contains(left, setup.Answer) {
		return s, fmt.Errorf("the rows leave %s, and the answer is %s", strings.Join(left, " "), setup.Answer)
	}

	for _, w := range slices.Concat(left, e.Moves, []string{answer}) {
		s.right[w] = isRight(w)
	}
	// Go round the accepted words from a place that depends on the drill.
	start, found := int(crc32.ChecksumIEEE([]byte(s.picture))>>1), 0
	for i := 0; i < len(list.accepted) && (i < sampled || found < sampled); i++ {
		w := list.accepted[(start+i)%len(list.accepted)]
		right := isRight(w)
		if right {
			found++
		}
		if right || i < sampled {
			s.right[w] = right
		}
	}
	return s, nil
}

func tellsApart(guess string, words []string) bool {
	seen := map[[5]byte]bool{}
	for _, w := range words {
		seen[clues(guess, w)] = true
	}
	return len(seen) == len(words)
}

func differingPlaces(words []string) (places int) {
	for i, letter := range []rune(words[0]) {
		if slices.ContainsFunc(words, func(w string) bool { return []rune(w)[i] != letter }) {
			places++
		}
	}
	return places
}
