// Openers works out the best first guess for every word list and rule, and
// writes them where package lexicon embeds them. Run it from the project's
// root whenever the lists or the solver change. It takes a few minutes, and the
// same lists always give the same file. Given lists by name, such as en-5, it
// works out only theirs.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/lexicon/coaching"
	"quartet/rules/word"
	"quartet/rules/word/solver"
)

const header = `# Made by "go run ./build/openers". Do not edit.
# Language, length, then normal, hard and strict: for all answers, and for those with no repeated letter.
`

func main() {
	log.SetFlags(0)
	public := flag.String("public", "public", "the `folder` that holds words/")
	out := flag.String("out", "app/games/word/lexicon/openers.txt", "the `file` to write")
	budget := flag.Int64("budget", 200_000_000, "the solver's budget for each opener")
	flag.Parse()

	var text strings.Builder
	text.WriteString(header)
	for _, language := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			list, err := language.ReadFS(os.DirFS(*public), length)
			if err != nil {
				log.Fatal(err)
			}
			name := fmt.Sprintf("%s-%d", language.Code, length)
			words := present(list)
			if flag.NArg() == 0 || slices.Contains(flag.Args(), name) {
				words, err = openers(list, *budget)
			}
			if err != nil {
				log.Fatalf("%s: %v", name, err)
			}
			line := fmt.Sprintln(language.Code, length, strings.Join(words, " "))
			log.Print(line)
			text.WriteString(line)
		}
	}
	if err := os.WriteFile(*out, []byte(text.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

// rules are in the order of the file's columns.
var rules = []word.Rule{word.Normal, word.Hard, word.Strict}

// present returns the openers that a list has now.
func present(list *lexicon.List) []string {
	var words []string
	for _, unique := range []bool{false, true} {
		for _, rule := range rules {
			words = append(words, list.Language().Opener(list.Length(), rule, unique))
		}
	}
	return words
}

// openers works out a list's openers.
func openers(list *lexicon.List, budget int64) ([]string, error) {
	var words []string
	for _, unique := range []bool{false, true} {
		coach, err := solver.NewWeighted(nil, coaching.Words(list, unique).Plausible)
		if err != nil {
			return nil, err
		}
		for _, rule := range rules {
			best, err := coach.Best(nil, solver.Options{Rule: rule, Budget: budget})
			if err != nil {
				return nil, err
			}
			words = append(words, best.Word)
		}
	}
	return words, nil
}
