package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"quartet/app/games/word/lexicon"
)

func TestSpellAll(t *testing.T) {
	for _, c := range []struct{ code, words, want string }{
		{"fr", "cœur œil été école Paris l'eau en-cas œillades xvii http mixe", "COEUR ECOLE MIXE OEIL"},
		{"is", "þjóð pizza ég", "ÞJÓÐ"},
		{"it", "vidi viii invii mp3s", "INVII VIDI"},
	} {
		language, _ := lexicon.Find(c.code)
		if got := sorted(spellAll(language, setOf(strings.Fields(c.words)))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.code, got, c.want)
		}
	}
}

func TestInflectedInEnglish(t *testing.T) {
	known := setOf(strings.Fields("cat box city bake stop try walk big bigger biggest farm see the mas for re"))
	words := setOf(strings.Fields("cats boxes cities baked stopped tried walking bigger biggest farmer seed thing mass forest ring"))
	got := sorted(words.filter(func(word string) bool { return !inflectedInEnglish(word, known) }))
	if want := "farmer forest mass ring seed thing"; got != want {
		t.Errorf("uninflected: %q, want %q", got, want)
	}
}

func TestParseReview(t *testing.T) {
	icelandic, _ := lexicon.Find("is")
	if words, err := parseReview(icelandic, "# A note\nþjóð epli # more\n"); sorted(words) != "EPLI ÞJÓÐ" || err != nil {
		t.Errorf("got %q, %v", sorted(words), err)
	}
	_, err := parseReview(icelandic, "epli pizza")
	wantError(t, err, `"pizza"`)
}

// shipped returns the text of a language's files, as the site serves them.
func shipped(t *testing.T, language lexicon.Language) (lists [][]byte) {
	t.Helper()
	for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
		for _, name := range language.Files(length) {
			text, err := os.ReadFile(filepath.Join("..", "..", "public", name))
			if err != nil {
				t.Fatal(err)
			}
			lists = append(lists, text)
		}
	}
	return lists
}

func TestShippedListsFollowTheReviews(t *testing.T) {
	for _, language := range lexicon.Languages {
		offensive, err := readOffensive(language)
		if err != nil {
			t.Fatal(err)
		}
		var guesses, familiar, answers set
		for _, text := range shipped(t, language) {
			list, err := lexicon.Parse(text)
			if err != nil {
				t.Fatal(err)
			}
			guesses, answers = union(guesses, setOf(list.Guesses())), union(answers, setOf(list.Answers()))
			familiar = union(familiar, setOf(list.Words(lexicon.Familiar, lexicon.Everyday)))
			for _, word := range list.Words(lexicon.Unlikely, lexicon.Familiar) {
				if offensive.has(word) {
					t.Errorf("%s does not mark %s as offensive; run make words", language.Files(list.Length()), word)
				}
			}
		}
		if wrong := offensive.words.filter(func(word string) bool { return answers[word] }); len(wrong) > 0 {
			t.Errorf("%s has offensive answers; run make words: %s", language.Code, sorted(wrong))
		}
		for folder, isWrong := range map[string]func(string) bool{
			"deny":    func(word string) bool { return answers[word] },
			"answers": func(word string) bool { return !answers[word] },
			"loans":   func(word string) bool { return !familiar[word] && !offensive.has(word) },
			"extra":   func(word string) bool { return !guesses[word] },
		} {
			words, err := review(folder, language)
			if wrong := words.filter(isWrong); len(wrong) > 0 || err != nil {
				t.Errorf("the lists ignore %s/%s.txt; run make words: %s (%v)", folder, language.Code, sorted(wrong), err)
			}
		}
	}
}

func TestShippedListsFitTheBudget(t *testing.T) {
	const budget = 1_200_000
	for name, newWriter := range map[string]func(io.Writer) io.WriteCloser{
		"gzip":     func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) },
		"brotli 5": func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, 5) },
	} {
		var all bytes.Buffer
		for _, language := range lexicon.Languages {
			for _, text := range shipped(t, language) {
				w := newWriter(&all)
				if _, err := w.Write(text); err != nil {
					t.Fatal(err)
				}
				if err := w.Close(); err != nil {
					t.Fatal(err)
				}
			}
		}
		t.Logf("%s: %d bytes", name, all.Len())
		if all.Len() > budget {
			t.Errorf("at %s the lists take %d bytes, over %d", name, all.Len(), budget)
		}
	}
}
