// Openers works out the best first guess for every word list and rule, and
// writes them where package lexicon embeds them. Run it from the project's
// root whenever the lists or the solver change. It takes a few minutes, and the
// same lists always give the same file.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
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
			path := filepath.Join(*public, language.Path(length))
			words, err := openers(path, *budget)
			if err != nil {
				log.Fatalf("%s: %v", path, err)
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

// openers returns a list's openers in the order of the file's columns.
func openers(path string, budget int64) ([]string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	list, err := lexicon.Parse(data)
	if err != nil {
		return nil, err
	}
	var words []string
	for _, unique := range []bool{false, true} {
		coach, err := solver.NewWeighted(nil, coaching.Words(list, unique).Plausible)
		if err != nil {
			return nil, err
		}
		for _, rule := range []word.Rule{word.Normal, word.Hard, word.Strict} {
			best, err := coach.Best(nil, solver.Options{Rule: rule, Budget: budget})
			if err != nil {
				return nil, err
			}
			words = append(words, best.Word)
		}
	}
	return words, nil
}
