package catalog_test

import (
	"context"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/apptest"
	"quartet/app/i18n"
	"quartet/app/shell"
)

const offer = "Learn in 30 s"

// shownMove returns the move that a guided game asks for, or "" at its end.
func shownMove(tab *apptest.Tab, name string) string { return tab.Site.Entry(name).GuidedMove() }

func TestGuidedFirstGameLeadsBackToTheGameThatWasAskedFor(t *testing.T) {
	for _, c := range []struct {
		name, address string
		said          []string
		end           string // part of the last state
	}{
		{"rps", "/rps", []string{"Choose rock", "Rock beats scissors", "the match is yours"}, `"computer":0,"moves":2,"opponent":"random","player":2`},
		{"word", "/word?daily", []string{"type PLANT", "A filled square", "You found it"}, `"status":"won"`},
		{"mines", "/mines", []string{"Sixteen cells", "that is a point", "This one is a bomb", "A bomb ends"}, `"score":2,"status":"lost"`},
		{"mines", "/mines?daily", []string{"Two mines", "to set a flag", "under your flag", "The same goes", "a win"}, `"01F2","012."],"score":14,"seconds":0,"status":"won"`},
		{"twenty48", "/2048?daily", []string{"Swipe left", "made a 4", "join the 8s", "double up"}, `],[16,`},
	} {
		t.Run(c.address, func(t *testing.T) {
			tab := newDevice(t).Open(c.address).Shows(offer)
			before := stateOf(tab, c.name)
			tab.Click("guide")
			for _, sentence := range c.said {
				if tab.Shows(sentence); shownMove(tab, c.name) != "" {
					tab.Shows("Skip").Play(c.name, shownMove(tab, c.name))
				}
			}
			if state := tab.Shows("Now play your own game").Await(c.name + ".state"); !strings.Contains(state, c.end) {
				t.Errorf("the lesson ends in %s", state)
			}
			tab.Device.Check("the game that was asked for", stateOf(tab.Back().Lacks(offer), c.name), before)
			tab.Reload().Lacks(offer).Device.Check("games stored", len(tab.Device.Exported()), 0)
		})
	}
}

func TestGuidedGameTakesOnlyTheMoveThatItShows(t *testing.T) {
	tab := newDevice(t).Open("/2048").Click("guide").Play("twenty48", "up").Shows("Swipe left").Lacks("Undo")
	tab.Device.Check("the next move", shownMove(tab, "twenty48"), "left")
}

func TestGuidedWordIsPlayableInEveryLanguage(t *testing.T) {
	t.Cleanup(func() { i18n.Use(i18n.English) })
	for _, language := range i18n.Languages() {
		d := newDevice(t)
		i18n.Use(language)
		tab := d.Open("/word?game=guide")
		for range 2 {
			tab.Play("word", shownMove(tab, "word"))
		}
		tab.Shows(i18n.T("guide.done"))
	}
}

func TestGuideIsOfferedOnlyForAGameThatWasNeverPlayed(t *testing.T) {
	tab := newDevice(t).Open("/word").Shows(offer).Play("word", "xylem").Lacks(offer)
	tab.Visit("/word?daily").Lacks(offer).Visit("/2048").Shows(offer)
}

func TestRulesArePrerenderedForTheWait(t *testing.T) {
	d := newDevice(t)
	for _, page := range shell.Pages(d.Games(func(context.Context, string) ([]byte, error) { return nil, nil })) {
		d.Check(page.Path+" shows how to play", strings.Contains(app.HTMLString(page.Body), "<h2>How to play</h2>"), page.Game)
	}
}

func TestHomeLeadsWithTheSloganOnlyForANewcomer(t *testing.T) {
	tab := newDevice(t).Open("/")
	isRegular := func() bool { return !strings.Contains(tab.Visit("/").HTML(), `data-regular="false"`) }
	tab.Device.Check("at first", isRegular(), false)
	winWord(tab.Visit("/word"))
	tab.Device.Check("after a game", isRegular(), true)
}
