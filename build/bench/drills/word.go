package main

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"quartet/app/features/practice/exercise"
)

// sampled is how many accepted words are tried at random on each drill, and at most how many more that are right.
const sampled = 5

// A wordList has the five-letter words of a language, sorted.
type wordList struct{ accepted, plausible, common []string }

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

// solveWord checks that the rows pose the drill's question, and tries a sample of words by the drill's own measure.
func solveWord(e exercise.Exercise, lists map[string]wordList, task, answer string) (solution, error) {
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
	posed, offered := len(left) == 1, left
	switch e.Drill {
	case "opener":
		letters := commonLetters(list.common)
		isRight = func(guess string) bool { return !hasDouble(guess) && strings.Trim(guess, letters) == "" }
		offered = capitals.FindAllString(task, -1)
		posed, s.picture = len(rows) == 0 && len(offered) == 3, task
		if err := checkOpener(answer, offered, list.common); err != nil {
			return s, err
		}
	case "fit": // a rarer word may fit too, and is as right
		left = slices.DeleteFunc(slices.Clone(left), func(w string) bool { return !slices.Contains(list.common, w) })
		posed = len(left) == 1
	case "doubles":
		posed = posed && slices.ContainsFunc(slices.Concat(left, e.Moves), hasDouble)
	case "trap":
		posed = len(rows) == 4 && len(left) >= 3 && differingPlaces(left) == 1
		isRight = func(guess string) bool { return tellsApart(guess, left) }
	case "spend":
		posed = len(left) > 1
		isRight = quickest(left, 6-len(rows), answer)
	}
	s.uses = wordLessons(e.Moves, left, answer)
	if !posed || !slices.Contains(left, setup.Answer) {
		return s, fmt.Errorf("the rows leave %s, and the answer is %s", strings.Join(left, " "), setup.Answer)
	}

	for _, w := range slices.Concat(offered, e.Moves, []string{answer}) {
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

// wordLessons names the lessons that it takes to get from some guesses, which leave some words, to an answer.
func wordLessons(guesses, left []string, answer string) []string {
	if len(guesses) == 0 {
		return []string{"opener"}
	}
	uses := []string{"clues"}
	if slices.ContainsFunc(slices.Concat(guesses, left), hasDouble) {
		uses = append(uses, "doubles")
	}
	switch {
	case !slices.Contains(left, answer):
		uses = append(uses, "trap")
	case len(left) > 1:
		uses = append(uses, "spend")
	}
	return uses
}

func hasDouble(w string) bool {
	return strings.ContainsFunc(w, func(letter rune) bool { return strings.Count(w, string(letter)) > 1 })
}

// capitals finds the words that a task offers.
var capitals = regexp.MustCompile(`\p{Lu}{5}`)

// commonLetters returns the ten letters that most words have. Of two that are as common, the earlier in Unicode comes first.
func commonLetters(words []string) string {
	alphabet := slices.Compact(slices.Sorted(slices.Values([]rune(strings.Join(words, "")))))
	having := map[rune]int{}
	for _, letter := range alphabet {
		for _, w := range words {
			if strings.ContainsRune(w, letter) {
				having[letter]++
			}
		}
	}
	slices.SortStableFunc(alphabet, func(a, b rune) int { return having[b] - having[a] })
	return string(alphabet[:10])
}

// groups counts the words that a guess would give each row of clues for.
func groups(guess string, words []string) map[[5]byte]int {
	sizes := map[[5]byte]int{}
	for _, w := range words {
		sizes[clues(guess, w)]++
	}
	return sizes
}

// checkOpener wants the answer to leave fewer words on average than the others that are offered.
func checkOpener(answer string, offered, words []string) error {
	leaves := func(guess string) (sum int) {
		for _, size := range groups(guess, words) {
			sum += size * size
		}
		return sum
	}
	if !slices.Contains(offered, answer) {
		return fmt.Errorf("%s is not among %v", answer, offered)
	}
	for _, other := range offered {
		if other != answer && leaves(other) <= leaves(answer) {
			return fmt.Errorf("%s leaves no more words than %s", other, answer)
		}
	}
	return nil
}

// quickest returns a test for the guesses that can win on the last try. Before that, it is
// for those that need no more guesses in all than any of the words, or than the coach's answer.
func quickest(words []string, tries int, answer string) func(guess string) bool {
	if tries == 1 {
		return func(guess string) bool { return slices.Contains(words, guess) }
	}
	// further sums up, over the words, the fewest guesses that could follow: one for the first of a group, and two for each other.
	further := func(guess string) (sum int) {
		for row, size := range groups(guess, words) {
			if string(row[:]) != "+++++" {
				sum += 2*size - 1
			}
		}
		return sum
	}
	best := further(answer)
	for _, w := range words {
		best = min(best, further(w))
	}
	return func(guess string) bool { return further(guess) <= best }
}

func tellsApart(guess string, words []string) bool { return len(groups(guess, words)) == len(words) }

func differingPlaces(words []string) (places int) {
	for i, letter := range []rune(words[0]) {
		if slices.ContainsFunc(words, func(w string) bool { return []rune(w)[i] != letter }) {
			places++
		}
	}
	return places
}
