package lexicon

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
)

// Files returns the names under which the site serves the list of words with
// length letters. A list whose sources are partly under CC-BY-SA-3.0 and partly
// under the GPL has a file for each, as no licence covers both.
func (l Language) Files(length int) []string {
	name := "words/" + l.Code + "-" + strconv.Itoa(length)
	if l.hasGPLFile {
		return []string{name + ".txt", name + "-gpl.txt"}
	}
	return []string{name + ".txt"}
}

// Read returns the list of words with length letters, given a way to read its [Language.Files].
func (l Language) Read(read func(name string) ([]byte, error), length int) (*List, error) {
	var whole *List
	for _, name := range l.Files(length) {
		data, err := read(name)
		if err != nil {
			return nil, err
		}
		part, err := Parse(data)
		if err == nil && whole != nil {
			part, err = join(whole, part)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		whole = part
	}
	return whole, nil
}

// ReadFS is [Language.Read] from the site's public folder.
func (l Language) ReadFS(public fs.FS, length int) (*List, error) {
	return l.Read(func(name string) ([]byte, error) { return fs.ReadFile(public, name) }, length)
}

// join makes one list of two that have no word in common.
func join(a, b *List) (*List, error) {
	if a.language.Code != b.language.Code || a.length != b.length {
		return nil, errors.New("the files are of different lists")
	}
	count := len(a.guesses) + len(b.guesses)
	whole := *a
	whole.guesses, whole.usage = make([]key, 0, count), make([]Usage, 0, count)
	whole.editions = joinEditions(a, b)
	take := func(part *List, i int) {
		whole.guesses = append(whole.guesses, part.guesses[i])
		whole.usage = append(whole.usage, part.usage[i])
	}
	for i, j := 0, 0; i+j < count; {
		switch {
		case j == len(b.guesses) || i < len(a.guesses) && a.guesses[i] < b.guesses[j]:
			take(a, i)
			i++
		case i == len(a.guesses) || b.guesses[j] < a.guesses[i]:
			take(b, j)
			j++
		default:
			return nil, fmt.Errorf("%s is in two files", a.alphabet.unpack(a.guesses[i:i+1], a.length)[0])
		}
	}
	return &whole, nil
}

// joinEditions gives the whole an edition on each day on which either part has one.
func joinEditions(a, b *List) []Edition {
	var days []int
	for _, edition := range slices.Concat(a.editions, b.editions) {
		days = append(days, edition.From)
	}
	slices.Sort(days)
	var editions []Edition
	for _, day := range slices.Compact(days) {
		answers := slices.Concat(a.answersOn(day), b.answersOn(day))
		slices.Sort(answers)
		editions = append(editions, Edition{From: day, Answers: answers})
	}
	return editions
}

// answersOn returns the answers of the edition that is in force on a day from day 0.
func (l *List) answersOn(day int) (answers []string) {
	for _, edition := range l.editions {
		if edition.From <= day {
			answers = edition.Answers
		}
	}
	return answers
}
