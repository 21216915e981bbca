package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"quartet/app/games/word/lexicon"
)

// draft is a list on its way to its files.
type draft struct {
	language lexicon.Language
	length   int
	guesses  []string // sorted
	editions []lexicon.Edition
	usage    func(word string) lexicon.Usage
	gpl      set // the words for the second file
}

// noEdition stands for the first day of a new edition when none may be made.
const noEdition = 0

// editionDay turns a date into a day number. The date must not have begun in
// any time zone; without a date there is no new edition.
func editionDay(date string, now time.Time) (int, error) {
	if date == "" {
		return noEdition, nil
	}
	midnight, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0, fmt.Errorf("-from %q is not a date such as 2030-01-31", date)
	}
	const earliestZone = 14 * time.Hour
	if !midnight.After(now.Add(earliestZone)) {
		return 0, fmt.Errorf("-from %s has begun somewhere, and its daily word may not change", date)
	}
	dayZero := time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)
	return int((midnight.Unix() - dayZero.Unix()) / (24 * 60 * 60)), nil
}

// after makes a fresh draft follow a published list. It keeps that list's
// guesses and editions, and adds an edition if the answers differ.
func (d draft) after(published *lexicon.List, from int) (draft, error) {
	answers := d.editions[0].Answers
	d.guesses = slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.guesses, published.Guesses()))))
	d.editions = published.Editions()
	newest := d.editions[len(d.editions)-1]
	switch {
	case slices.Equal(answers, newest.Answers):
		return d, nil
	case from == noEdition:
		return draft{}, fmt.Errorf("the answers change (%.60s): say with -from when the new edition starts",
			changes(newest.Answers, answers))
	case from <= newest.From:
		return draft{}, fmt.Errorf("-from is day %d, but must be after the newest edition's day %d", from, newest.From)
	}
	d.editions = append(d.editions, lexicon.Edition{From: from, Answers: answers})
	return d, nil
}

// changes spells the difference between two sorted lists, as "+NEW -GONE".
func changes(before, after []string) string {
	var marked []string
	mark := func(sign string, words, others []string) {
		for _, word := range words {
			if _, found := slices.BinarySearch(others, word); !found {
				marked = append(marked, sign+word)
			}
		}
	}
	mark("+", after, before)
	mark("-", before, after)
	return strings.Join(marked, " ")
}

// files returns the text of each of the list's files, by its name.
func (d draft) files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for i, name := range d.language.Files(d.length) {
		isGPLFile := i > 0
		part := d.only(func(word string) bool { return d.gpl[word] == isGPLFile })
		text, err := part.encode(d.language.Sources()[i])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		files[name] = text
	}
	return files, nil
}

// only returns the draft with the words that keep approves of, and the editions that change any of them.
func (d draft) only(keep func(word string) bool) draft {
	kept := func(words []string) []string {
		return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !keep(word) })
	}
	var editions []lexicon.Edition
	for _, edition := range d.editions {
		editions = append(editions, lexicon.Edition{From: edition.From, Answers: kept(edition.Answers)})
	}
	d.guesses = kept(d.guesses)
	d.editions = slices.CompactFunc(editions, func(a, b lexicon.Edition) bool { return slices.Equal(a.Answers, b.Answers) })
	return d
}

// encode writes the format of [lexicon.Parse], and checks that it reads back.
func (d draft) encode(sources []lexicon.Source) ([]byte, error) {
	var text bytes.Buffer
	for _, s := range sources {
		fmt.Fprintf(&text, "# Made from %s %s: %s. Licence: %s, see %s\n", s.Name, s.Version, s.Credit, s.Licence, s.Path)
	}
	fmt.Fprintf(&text, "words %s %d %d\n", d.language.Code, d.length, len(d.guesses))
	for i, edition := range d.editions[1:] {
		fmt.Fprintf(&text, "from %d %s\n", edition.From, changes(d.editions[i].Answers, edition.Answers))
	}
	var previous []rune
	for _, word := range d.guesses {
		letters := []rune(word)
		shared := 0
		for shared < min(len(previous), len(letters)) && previous[shared] == letters[shared] {
			shared++
		}
		text.WriteString(string(letters[shared:]))
		if _, isAnswer := slices.BinarySearch(d.editions[0].Answers, word); isAnswer {
			text.WriteByte('*')
		}
		switch usage := d.usage(word); {
		case usage == lexicon.Offensive:
			text.WriteByte('!')
		case usage >= lexicon.Rare:
			text.WriteByte('0' + byte(usage))
		}
		text.WriteByte('\n')
		previous = letters
	}
	if _, err := lexicon.Parse(text.Bytes()); err != nil {
		return nil, err
	}
	return text.Bytes(), nil
}
