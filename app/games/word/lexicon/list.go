package lexicon

import "slices"

// List holds the words of one length in one language. [Parse] makes one, and
// nothing changes it afterwards.
type List struct {
	language Language
	alphabet alphabet
	length   int
	guesses  []key     // sorted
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

// Answers returns the newest edition's answers, sorted by code point.
func (l *List) Answers() []string {
	return slices.Clone(l.editions[len(l.editions)-1].Answers)
}

// Editions returns the history of the answers, oldest first.
func (l *List) Editions() []Edition {
	editions := slices.Clone(l.editions)
	for i := range editions {
		editions[i].Answers = slices.Clone(editions[i].Answers)
	}
	return editions
}
