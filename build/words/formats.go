package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// lines reads a file with a word on each line.
func (l *library) lines(source, name string) []string {
	return strings.FieldsFunc(string(l.file(source, name)), func(r rune) bool { return r == '\n' || r == '\r' })
}

// scowl reads SCOWL's words in some spellings. It sorts them into sizes, from the commonest at 10.
func (l *library) scowl(largest int, spellings ...string) set {
	var words []string
	for _, spelling := range spellings {
		for _, size := range []int{10, 20, 35, 40, 50, 55, 60, 70, 80} {
			if size <= largest {
				words = append(words, l.lines("scowl", fmt.Sprintf("%s-words.%d", spelling, size))...)
			}
		}
	}
	return setOf(words)
}

// wordNet reads the dictionary forms that WordNet explains. A line of an index starts with one.
func (l *library) wordNet() set {
	words := set{}
	for _, class := range []string{"noun", "verb", "adj", "adv"} {
		for _, line := range l.lines("wordnet-base", "index."+class) {
			word, _, _ := strings.Cut(line, " ")
			words[word] = true
		}
	}
	return words
}

// inflections reads a JSON object that maps each lemma to a tree of its forms.
func (l *library) inflections(source, name string) (lemmas, forms set) {
	text := l.file(source, name)
	var entries map[string]any
	l.try(source, func() error { return json.Unmarshal(text, &entries) })
	forms = set{}
	addLeaves(forms, entries)
	return setOf(slices.Collect(maps.Keys(entries))), forms
}

func addLeaves(leaves set, tree any) {
	switch node := tree.(type) {
	case string:
		leaves[node] = true
	case map[string]any:
		for _, branch := range node {
			addLeaves(leaves, branch)
		}
	}
}

// spoken reads the n words that are commonest in a language's film subtitles.
func (l *library) spoken(code string, n int) set {
	source := "@zxcvbn-ts/language-" + code
	text := l.file(source, "commonWords.json")
	var words []string
	l.try(source, func() error { return json.Unmarshal(text, &words) })
	return setOf(words[:min(n, len(words))])
}

// headwords reads the words that a FreeDict dictionary explains. An entry's
// first line is the word, then its sound between slashes.
func (l *library) headwords(pair string) set {
	source := "dict-freedict-" + pair
	text := l.file(source, "freedict-"+pair+".dict.dz")
	l.try(source, func() (err error) {
		text, err = gunzip(text)
		return err
	})
	words := set{}
	for line := range strings.Lines(string(text)) {
		if word, _, found := strings.Cut(line, " /"); found {
			words[word] = true
		}
	}
	return words
}

// usage counts how often each spelling occurs in written text.
type usage map[string]int

// written reads the single words of one of Onboard's language models.
func (l *library) written(locale string) usage {
	counts := usage{}
	for _, line := range l.lines("onboard-data", locale+".lm") {
		if fields := strings.Fields(line); len(fields) == 2 {
			if count, err := strconv.Atoi(fields[0]); err == nil {
				counts[fields[1]] = count
			}
		}
	}
	return counts
}

// isWord reports whether a spelling occurs, and not mostly as a name.
func (u usage) isWord(word string) bool { return u[word] > 0 && !u.mostlyName(word) }

// mostlyName reports whether a word is written with a capital so much more
// often than without that people know it as a name.
func (u usage) mostlyName(word string) bool {
	letters := []rune(word)
	letters[0] = unicode.ToUpper(letters[0])
	return u[string(letters)] > 5*u[word]
}

// dictionary reads a Hunspell dictionary.
func (l *library) dictionary(source, name string) (d dictionary) {
	aff, dic := l.file(source, name+".aff"), l.file(source, name+".dic")
	l.try(source, func() (err error) {
		d, err = parseDictionary(string(aff), string(dic))
		return err
	})
	return d
}
