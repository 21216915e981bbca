package lexicon

import (
	"slices"
	"strings"
)

// List holds the words of one length in one language. [Parse] makes one, and
// nothing changes it afterwards.
type List struct {
	language Language
	alphabet alphabet
	length   int
	guesses  []key     // sorted
	avoided  []key     // sorted; the guesses that may offend
	editions []Edition // never empty; oldest first
}

// Edition is a list's answers from one day until the next edition.
type Edition struct {
	From    int      // 0 for the first edition
	Answers []string // sorted, and never empty
}

// Language returns the language of the words.
func (l *List) Language() Language { return l.language }

// Length returns the number of letters in each word.
func (l *List) Length() int { return l.length }

// Has reports whether a word, as [Language.Fold] spells it, is an accepted guess.
func (l *List) Has(word string) bool {
	k, ok := l.alphabet.pack(word, l.length)
	_, found := slices.BinarySearch(l.guesses, k)
	return ok && found
}

// Guesses returns every accepted word, sorted by code point. They include the
// answers of every edition. Each call spells them out anew, so keep the result.
func (l *List) Guesses() []string { return l.alphabet.unpack(l.guesses, l.length) }

// ForCoach returns the words that a solver may name: the guesses but for
// those marked as offensive, and the newest answers. With unique, none of them
// repeats a letter.
func (l *List) ForCoach(unique bool) (guesses, answers []string) {
	keys, avoided := make([]key, 0, len(l.guesses)), l.avoided
	for _, k := range l.guesses {
		if len(avoided) > 0 && k == avoided[0] {
			avoided = avoided[1:]
		} else {
			keys = append(keys, k)
		}
	}
	guesses, answers = l.alphabet.unpack(keys, l.length), l.Answers()
	if unique {
		return slices.DeleteFunc(guesses, repeatsLetter), slices.DeleteFunc(answers, repeatsLetter)
	}
	return guesses, answers
}

// Answers returns the newest edition's answers, sorted by code point.
func (l *List) Answers() []string {
	return slices.Clone(l.editions[len(l.editions)-1].Answers)
}

func repeatsLetter(word string) bool {
	for i, r := range word {
		if strings.ContainsRune(word[:i], r) {
			return true
		}
	}
	return false
}

// Editions returns the history of the answers, oldest first.
func (l *List) Editions() []Edition {
	editions := slices.Clone(l.editions)
	for i := range editions {
		editions[i].Answers = slices.Clone(editions[i].Answers)
	}
	return editions
}
