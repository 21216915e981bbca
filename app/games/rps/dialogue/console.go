// Package dialogue is the console's play() and games(): rock-paper-scissors in the browser's own dialogs.
package dialogue

import (
	"embed"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/console"
	"quartet/app/i18n"
)

// consoleLanguage is what play() and games() speak unless they are told otherwise.
const consoleLanguage = "is"

// The dialogs can't wait for a language to be fetched, so the program carries their texts in every language.
//
//go:embed texts
var texts embed.FS

// useLanguage reads the language that a function is given, and loads the dialogs' texts in it.
func useLanguage(args console.Args) (string, error) {
	language, err := languageArg(args)
	if err != nil {
		return "", err
	}
	file, err := texts.ReadFile(i18n.File(language))
	i18n.Add(language, string(file))
	return language, err
}

// Play is the console's play(lang?).
func Play(s console.Site, args console.Args) error {
	language, err := useLanguage(args)
	if err != nil {
		return err
	}
	return dialogue{dialogs: windowDialogs{}, language: language, newSeed: s.Random, archive: s.Keep}.run()
}

// Games is the console's games(lang?).
func Games(s console.Site, args console.Args) error {
	language, err := useLanguage(args)
	if err != nil {
		return err
	}
	s.WhenReady(func() {
		for _, line := range TallyOf(s.Tally).Lines(language) {
			browser.Global("console").Call("log", line)
		}
	})
	return nil
}

func languageArg(args console.Args) (string, error) {
	wanted := consoleLanguage
	if err := args.Allow(0, "the language", &wanted); err != nil {
		return "", err
	}
	if language := i18n.Match(wanted); language != "" {
		return language, nil
	}
	return "", fmt.Errorf("unknown language %q: use one of %s", wanted, strings.Join(i18n.Languages(), ", "))
}

// windowDialogs are the browser's own. Each is looked up when it is called, so
// a script may put its own in their place.
type windowDialogs struct{}

func (windowDialogs) prompt(question string) (answer string, ok bool) {
	value := app.Window().Call("prompt", question)
	if value.IsNull() || value.IsUndefined() {
		return "", false
	}
	return app.Window().Call("String", value).String(), true
}

func (windowDialogs) alert(message string) { app.Window().Call("alert", message) }

func (windowDialogs) confirm(question string) bool {
	return app.Window().Call("confirm", question).Truthy()
}
