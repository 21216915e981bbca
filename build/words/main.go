// Words makes the word game's lists from pinned Debian and npm packages, which
// it downloads with apt-get and npm. Run it from the top of the repository:
//
//	go run ./build/words [-from YYYY-MM-DD]
//
// A list that is already there is its own history. It loses no guess, and its
// answers change only by a new edition, which starts on the future day given
// with -from. So no past daily word and no saved game ever changes.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"quartet/app/games/word/lexicon"
)

func main() {
	public := flag.String("public", "public", "the `folder` that holds words/")
	cache := flag.String("cache", filepath.Join(".tools", "words"), "the `folder` for downloaded packages")
	from := flag.String("from", "", "the `date` on which changed answers enter the daily game, as YYYY-MM-DD")
	flag.Parse()
	if err := run(*public, *cache, *from); err != nil {
		fmt.Fprintln(os.Stderr, "words:", err)
		os.Exit(1)
	}
}

// run makes every list before it writes any, so that a refusal changes nothing.
func run(public, cache, date string) error {
	from, err := editionDay(date, time.Now())
	if err != nil {
		return err
	}
	if _, err := os.Stat(public); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	data := newLibrary(cache)
	files := map[string][]byte{}
	for _, language := range lexicon.Languages {
		words, err := gather(language, data)
		if err != nil {
			return fmt.Errorf("%s: %w", language.Code, err)
		}
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			made, err := remake(os.DirFS(public), words.draft(length), from)
			if err != nil {
				return fmt.Errorf("%s-%d: %w", language.Code, length, err)
			}
			maps.Copy(files, made)
		}
		fmt.Printf("%s: %d guesses, %d answers\n", language.Code, len(words.guesses), len(words.answers))
	}
	for name, text := range files {
		path := filepath.Join(public, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// remake returns the new files of a list, which need not be in public yet.
func remake(public fs.FS, wanted draft, from int) (map[string][]byte, error) {
	exists := func(name string) bool {
		_, err := fs.Stat(public, name)
		return !errors.Is(err, fs.ErrNotExist)
	}
	if !slices.ContainsFunc(wanted.language.Files(wanted.length), exists) {
		return wanted.files()
	}
	published, err := wanted.language.ReadFS(public, wanted.length)
	if err != nil {
		return nil, err
	}
	revised, err := wanted.after(published, from)
	if err != nil {
		return nil, err
	}
	return revised.files()
}
