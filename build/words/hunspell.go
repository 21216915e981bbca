package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
)

// dictionary is as much of a Hunspell dictionary as makes plain words: stems
// and two levels of suffixes. Prefixes and compounds are left out.
type dictionary struct {
	stems    []stem
	suffixes map[string][]suffix // by flag
	options  map[string]string   // such as FLAG and NEEDAFFIX
	aliases  []string            // grammar notes that stems refer to by number
}

type stem struct {
	word    string
	flags   []string
	grammar string // such as "po:nom is:fem"
}

type suffix struct {
	strip, add string
	condition  []letterClass // what the word must end in
	flags      []string      // of the word that results
}

// letterClass matches one of its letters or, if negated, any other.
type letterClass struct {
	letters string
	negated bool
}

func parseDictionary(aff, dic string) (dictionary, error) {
	d := dictionary{suffixes: map[string][]suffix{}, options: map[string]string{}}
	for line := range strings.Lines(aff) {
		switch fields := strings.Fields(line); {
		case len(fields) < 2:
		case fields[0] == "AM":
			// The first such line is a count, so aliases are numbered from 1.
			d.aliases = append(d.aliases, strings.Join(fields[1:], " "))
		case fields[0] == "SFX":
			if err := d.addSuffix(fields[1:]); err != nil {
				return dictionary{}, fmt.Errorf("%q: %w", strings.TrimSpace(line), err)
			}
		default:
			d.options[fields[0]] = fields[1]
		}
	}
	_, entries, _ := strings.Cut(dic, "\n") // the first line is a count
	for line := range strings.Lines(entries) {
		if fields := strings.Fields(line); len(fields) > 0 {
			d.addStem(fields[0], strings.Join(fields[1:], " "))
		}
	}
	return d, nil
}

// addSuffix reads "flag strip add/flags condition". A flag's first line is only
// a heading.
func (d *dictionary) addSuffix(fields []string) error {
	flag := fields[0]
	if _, seen := d.suffixes[flag]; !seen {
		d.suffixes[flag] = nil
		return nil
	}
	if len(fields) < 3 {
		return fmt.Errorf("a suffix needs 3 fields, not %d", len(fields))
	}
	add, flags, _ := strings.Cut(fields[2], "/")
	s := suffix{strip: strings.TrimPrefix(fields[1], "0"), add: strings.TrimPrefix(add, "0"), flags: d.splitFlags(flags)}
	if len(fields) > 3 {
		s.condition = parseCondition(fields[3])
	}
	d.suffixes[flag] = append(d.suffixes[flag], s)
	return nil
}

func (d *dictionary) addStem(entry, grammar string) {
	word, flags, _ := strings.Cut(entry, "/")
	if n, err := strconv.Atoi(grammar); err == nil && 0 < n && n < len(d.aliases) {
		grammar = d.aliases[n]
	} else if grammar != "" && !strings.Contains(grammar, ":") {
		return // a phrase, or a comment
	}
	if word != "" {
		d.stems = append(d.stems, stem{word, d.splitFlags(flags), grammar})
	}
}

func (d *dictionary) splitFlags(text string) []string {
	switch d.options["FLAG"] {
	case "num":
		return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
	case "long":
		var flags []string
		for pair := range slices.Chunk([]rune(text), 2) {
			flags = append(flags, string(pair))
		}
		return flags
	}
	return strings.Split(text, "")
}

// parseCondition reads a pattern such as "[^aeiou].y".
func parseCondition(pattern string) []letterClass {
	var classes []letterClass
	for pattern != "" {
		var class letterClass
		switch pattern[0] {
		case '.':
			class.negated, pattern = true, pattern[1:]
		case '[':
			class.letters, pattern, _ = strings.Cut(pattern[1:], "]")
			class.letters, class.negated = strings.CutPrefix(class.letters, "^")
		default:
			_, size := utf8.DecodeRuneInString(pattern)
			class.letters, pattern = pattern[:size], pattern[size:]
		}
		classes = append(classes, class)
	}
	return classes
}

// apply returns word with the suffix, if the suffix fits it.
func (s suffix) apply(word string) (string, bool) {
	root, ok := strings.CutSuffix(word, s.strip)
	if !ok {
		return "", false
	}
	for _, class := range slices.Backward(s.condition) {
		last, size := utf8.DecodeLastRuneInString(word)
		if size == 0 || strings.ContainsRune(class.letters, last) == class.negated {
			return "", false
		}
		word = word[:len(word)-size]
	}
	return root + s.add, true
}

// marked reports whether flags hold the flag of any of the options.
func (d *dictionary) marked(flags []string, options ...string) bool {
	return slices.ContainsFunc(options, func(option string) bool {
		return slices.Contains(flags, d.options[option])
	})
}

// forms returns the words that the dictionary accepts, up to the game's longest.
func (d *dictionary) forms() set {
	forms, forbidden := set{}, set{}
	for _, s := range d.stems {
		switch {
		case d.marked(s.flags, "FORBIDDENWORD"):
			forbidden[s.word] = true
		case s.word == strings.ToLower(s.word) && !d.marked(s.flags, "KEEPCASE"):
			d.inflect(forms, s.word, s.flags, 2)
		}
	}
	return forms.filter(func(word string) bool { return !forbidden[word] })
}

// inflect adds word to forms, and what up to levels suffixes make of it.
func (d *dictionary) inflect(forms set, word string, flags []string, levels int) {
	if d.marked(flags, "ONLYINCOMPOUND") {
		return
	}
	if !d.marked(flags, "NEEDAFFIX", "CIRCUMFIX") && utf8.RuneCountInString(word) <= lexicon.MaxLength {
		forms[word] = true
	}
	if levels == 0 {
		return
	}
	for _, flag := range flags {
		for _, s := range d.suffixes[flag] {
			if form, ok := s.apply(word); ok {
				d.inflect(forms, form, s.flags, levels-1)
			}
		}
	}
}

// stemsWhere returns the stems that pass a test.
func (d *dictionary) stemsWhere(test func(stem) bool) set {
	words := set{}
	for _, s := range d.stems {
		if test(s) {
			words[s.word] = true
		}
	}
	return words
}
