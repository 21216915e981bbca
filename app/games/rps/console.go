package rps

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/stage"
	"quartet/app/ui"
)

// consoleLanguage is what play() and games() speak unless they are told otherwise.
const consoleLanguage = "is"

// play is the console's play(lang?).
func play(seat *stage.Seat, args stage.Args) error {
	language, err := languageArg(args)
	if err != nil {
		return err
	}
	defer ui.Redraw() // the page may be showing the tally
	return dialogue{dialogs: windowDialogs{}, language: language, newSeed: browser.RandomText, file: seat.Table.Enter}.run()
}

// games is the console's games(lang?).
func games(seat *stage.Seat, args stage.Args) error {
	language, err := languageArg(args)
	if err != nil {
		return err
	}
	log := func() {
		for _, line := range tallyOf(seat.Store.Results(gameName)).lines(language) {
			browser.Global("console").Call("log", line)
		}
	}
	if seat.Store.ResultsLoaded() {
		log()
		return nil
	}
	go func() {
		seat.Store.LoadResults()
		log()
	}()
	return nil
}

func languageArg(args stage.Args) (string, error) {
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
