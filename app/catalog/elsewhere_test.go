package catalog_test

import (
	"context"
	"os"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/features/review"
	reader "quartet/app/games/word/coach/elsewhere"
	"quartet/app/games/word/model"
	"quartet/app/link"
	"quartet/rules/game"
)

func elsewhere(d *apptest.Device, record game.Record) string {
	a, err := review.Elsewhere("/word", link.Link{Record: record})
	d.Must(err)
	return a.String()
}

func readPublic(_ context.Context, name string) ([]byte, error) {
	return os.ReadFile("../../public/" + name)
}

func typedReview(d *apptest.Device, typed model.TypedGame) string {
	d.Helper()
	reading, err := reader.Read(d.Context(), &model.ListCache{Fetch: readPublic}, typed)
	d.Must(err)
	if reading.Doubt != nil {
		d.Fatal(reading.Doubt.Sentence)
	}
	return elsewhere(d, reading.Record)
}

func TestWordGameFromElsewhereIsReviewedAndCountsForNothing(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/word?daily").Play("word", "xylem")
	underWay := stateOf(tab, "word")
	to := typedReview(d, model.TypedGame{Guesses: "crane moist plant", Lang: "en"})
	tab = tab.Visit(allMoves(to)).Reload().Shows("Played elsewhere").Shows("After 3 moves").Shows("MOIST").Shows("Skill")
	d.Wait(time.Minute)
	d.Check("the game under way", stateOf(tab.Back(), "word"), underWay)
	d.Check("games stored", len(d.Exported()), 1)

	d.Open(to[:len(to)-9]).Shows("cut short")
	d.Open(elsewhere(d, game.Record{Game: "twenty48"})).Shows("altered")
}

func TestWordGameFromElsewhereNeedsNoWordOfOurLists(t *testing.T) {
	d := newDevice(t)
	sure := model.Confirmed{Words: []string{"QQQQQ", "ZORBS", "WWWW", "ÅÄÖZ"}}
	d.Open(allMoves(typedReview(d, model.TypedGame{Guesses: "crane qqqqq zorbs", Lang: "en", Sure: sure}))).Shows("After 3 moves").Shows("ZORBS").Shows("Luck")
	lost := model.TypedGame{Guesses: "kaka hund katt wwww boll sova", Answer: "åäöz", Lang: "sv", Sure: sure}
	d.Open(allMoves(typedReview(d, lost))).Shows("After 6 moves").Shows("ÅÄÖZ").Shows("Luck")
}
