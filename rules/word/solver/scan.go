package solver

import (
	"cmp"
	"slices"
)

// A feature is a letter at a place of a guess, with how often it came before.
// It alone decides that place's two bits of a pattern.
type feature struct {
	place, letter, repeats uint8
}

// numberFeatures lists the features that words have, and writes their numbers
// into the words. Number 0 is kept for the places past a word's end.
func numberFeatures(words []spelling, length int) []feature {
	features := make([]feature, 1)
	var numbers [maxLength][maxLength][maxLetters]uint16
	for i := range words {
		w := &words[i]
		for place := range length {
			f := feature{uint8(place), w.letter(place), w.repeats[place]}
			number := &numbers[f.place][f.repeats][f.letter]
			if *number == 0 {
				*number = uint16(len(features))
				features = append(features, f)
			}
			w.features[place] = *number
		}
	}
	return features
}

// lanes is how many patterns fit in a uint64.
const lanes = 4

// padding fills the unused lanes. It is no pattern, as a first letter in place
// is also present.
const padding = uint64(inPlace)

// A scanner tells how each of many guesses would split one set of answers. It
// tabulates every feature's bits for the set, so that a guess's patterns, four
// answers at a time, are the union of the table's rows for its features.
type scanner struct {
	*Solver
	blocks   int      // the length of a row of the table
	unused   int      // how many lanes of a row are padding
	table    []uint64 // a row for each feature
	patterns []uint64
	loaded   [][lanes]cost  // the answers' weights; 0 for padding
	sizes    [1 << 16]int32 // by pattern; all zero between guesses
}

// load tabulates a set of answers.
func (s *scanner) load(answers []id) {
	s.blocks = (len(answers) + lanes - 1) / lanes
	s.unused = s.blocks*lanes - len(answers)
	s.table = resize(s.table, len(s.features)*s.blocks)
	s.patterns = resize(s.patterns, s.blocks)
	s.loaded = resize(s.loaded, s.blocks)
	clear(s.table[:s.blocks])
	clear(s.loaded)
	for block := range s.blocks {
		var atPlace, moreThan [maxLength][maxLetters]uint64
		for lane, answer := range answers[block*lanes : min((block+1)*lanes, len(answers))] {
			w := &s.words[answer]
			s.loaded[block][lane] = s.weights[answer]
			for place := range s.length {
				atPlace[place][w.letter(place)] |= uint64(inPlace) << (16 * lane)
				moreThan[w.repeats[place]][w.letter(place)] |= uint64(present) << (16 * lane)
			}
		}
		for i, f := range s.features[1:] {
			s.table[(i+1)*s.blocks+block] = (atPlace[f.place][f.letter] | moreThan[f.repeats][f.letter]) << (2 * f.place)
		}
	}
}

// split divides the loaded answers into groups by guess. It returns the sum of
// each answer's weight times steps[i], where i answers come before it in its
// group. It also reports whether guess is one of the answers.
func (s *scanner) split(guess id, steps []cost) (sum cost, possible bool) {
	f, table, n, sizes := &s.words[guess].features, s.table, s.blocks, &s.sizes
	patterns := s.patterns
	for b := range patterns {
		p := table[int(f[0])*n+b] | table[int(f[1])*n+b] | table[int(f[2])*n+b] | table[int(f[3])*n+b] | table[int(f[4])*n+b]
		if s.length > 5 {
			p |= table[int(f[5])*n+b] | table[int(f[6])*n+b] | table[int(f[7])*n+b]
		}
		if b == n-1 {
			p |= padding * 0x0001000100010001 << (16 * (lanes - s.unused))
		}
		patterns[b] = p
		weights := &s.loaded[b]
		sum += weights[0] * steps[sizes[pattern(p)]]
		sizes[pattern(p)]++
		sum += weights[1] * steps[sizes[pattern(p>>16)]]
		sizes[pattern(p>>16)]++
		sum += weights[2] * steps[sizes[pattern(p>>32)]]
		sizes[pattern(p>>32)]++
		sum += weights[3] * steps[sizes[pattern(p>>48)]]
		sizes[pattern(p>>48)]++
	}
	possible = sizes[s.solved()] > 0
	for _, p := range patterns {
		sizes[pattern(p)], sizes[pattern(p>>16)], sizes[pattern(p>>32)], sizes[pattern(p>>48)] = 0, 0, 0, 0
	}
	return sum, possible
}

// promising returns the count words of pool whose letters, each taken alone,
// divide the answers most evenly. It is a rough measure, but its time does not
// grow with the number of answers times the number of words.
func (s *Solver) promising(pool, answers []id, count int) []id {
	var atPlace, moreThan [maxLength][maxLetters]int64
	for _, answer := range answers {
		w := &s.words[answer]
		for place := range s.length {
			atPlace[place][w.letter(place)]++
			moreThan[w.repeats[place]][w.letter(place)]++
		}
	}
	// A feature is worth the pairs of answers that it tells apart.
	n := int64(len(answers))
	worth := make([]int64, len(s.features))
	for i, f := range s.features[1:] {
		placed, has := atPlace[f.place][f.letter], moreThan[f.repeats][f.letter]
		worth[i+1] = has*(n-has) + placed*max(has-placed, 0)
	}
	type rated struct {
		word  id
		worth int64
	}
	ratings := make([]rated, len(pool))
	for i, w := range pool {
		ratings[i].word = w
		for _, f := range s.words[w].features[:s.length] {
			ratings[i].worth += worth[f]
		}
	}
	slices.SortFunc(ratings, func(a, b rated) int {
		return cmp.Or(cmp.Compare(b.worth, a.worth), cmp.Compare(a.word, b.word))
	})
	best := make([]id, count)
	for i := range best {
		best[i] = ratings[i].word
	}
	return best
}

func resize[T any](buffer []T, length int) []T {
	return slices.Grow(buffer[:0], length)[:length]
}
