package lexicon

import (
	"slices"
)

// List holds the words of one length in one language. [Language.Read] makes
// one, and nothing changes it afterwards.
type List struct {
	language Language
	alphabet alphabet
	length   int
	guesses  []key     // sorted
	usage    []Usage   // of each guess
	editions []Edition // never empty; oldest first
}

// Usage says how well people know an accepted word. The words from [Rare] up
// are the plausible ones, which the coach takes for possible answers.
type Usage int8

// The usages, from the least likely answer to the likeliest.
const (
	Offensive Usage = iota - 1 // the coach avoids it
	Unlikely                   // obscure, or an inflected form
	Rare                       // in an ordinary dictionary, or a past tense of five letters
	Familiar                   // and known to most people
	Common                     // and fit to be an answer
	Everyday                   // and among the commonest in speech
)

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

// Words returns the accepted words whose usage is from least to most, sorted by code point.
func (l *List) Words(least, most Usage) []string {
	var keys []key
	for i, usage := range l.usage {
		if least <= usage && usage <= most {
			keys = append(keys, l.guesses[i])
		}
	}
	return l.alphabet.unpack(keys, l.length)
}

// Plausible returns the words that the coach takes for possible answers,
// sorted by code point. They include [List.Answers].
func (l *List) Plausible() []string { return l.Words(Rare, Everyday) }

// Answers returns the newest edition's answers, sorted by code point.
func (l *List) Answers() []string {
	return slices.Clone(l.editions[len(l.editions)-1].Answers)
}

// FirstAnswers returns the first edition's answers, sorted by code point. A
// seed that a player gives draws from these, so that it gives one word for good.
func (l *List) FirstAnswers() []string { return slices.Clone(l.editions[0].Answers) }

// Editions returns the history of the answers, oldest first.
func (l *List) Editions() []Edition {
	editions := slices.Clone(l.editions)
	for i := range editions {
		editions[i].Answers = slices.Clone(editions[i].Answers)
	}
	return editions
}
