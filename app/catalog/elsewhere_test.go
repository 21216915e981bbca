package catalog_test

import (
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/features/review"
	"quartet/app/games/word/model"
	"quartet/app/link"
	"quartet/rules/game"
	"quartet/rules/word"
)

func elsewhere(d *apptest.Device, record game.Record) string {
	a, err := review.Elsewhere("/word", link.Link{Record: record})
	d.Must(err)
	return a.String()
}

func typedReview(d *apptest.Device, typed model.TypedGame) string {
	d.Helper()
	record, err := typed.Record()
	d.Must(err)
	return elsewhere(d, record)
}

func TestWordGameFromElsewhereIsReviewedAndCountsForNothing(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/word?daily").Play("word", "xylem")
	underWay := stateOf(tab, "word")
	to := typedReview(d, model.TypedGame{Guesses: "crane moist plant", Lang: "en"})
	tab = tab.Visit(to).Reload().Shows("Played elsewhere").Shows("After 3 moves").Shows("MOIST").Shows("Skill")
	d.Wait(time.Minute)
	d.Check("the game under way", stateOf(tab.Back(), "word"), underWay)
	d.Check("games stored", len(d.Exported()), 1)

	d.Open(to[:len(to)-9]).Shows("cut short")
	d.Open(elsewhere(d, game.Record{Game: "twenty48"})).Shows("altered")
}

func TestWordGameFromElsewhereNeedsNoWordOfOurLists(t *testing.T) {
	d := newDevice(t)
	d.Open(typedReview(d, model.TypedGame{Guesses: "crane qqqqq zorbs", Lang: "en"})).Shows("After 3 moves").Shows("ZORBS").Shows("Luck")
	lost := model.TypedGame{Guesses: "kaka hund katt wwww boll sova", Answer: "åäöz", Lang: "sv"}
	d.Open(typedReview(d, lost)).Shows("After 6 moves").Shows("ÅÄÖZ").Shows("Luck")
}

func TestWaysToTypeAWordGameGiveOneRecord(t *testing.T) {
	d := newDevice(t)
	const six = "crane moist build xylem quaff jumpy"
	for want, ways := range map[string][][2]string{
		"PLANT: CRANE ECLAT PLANT": {
			{"crane eclat plant", ""}, {"CRANE,Éclat,  plant.", " "}, {"\ufeff crane\r\ne\u0301clat\r\n\r\nplant\u200b\r\n", ""},
			{"crane;\teclat\u00a0", " Plant "}, {"crane eclat plant", "plant"}, {"crane eclat plant plant", ""},
		},
		"PLANT: " + strings.ToUpper(six): {{six + " plant", ""}, {six, "plant"}, {six + " plant", "plant"}},
		"JUMPY: " + strings.ToUpper(six): {{six, ""}, {six, "jumpy"}},
	} {
		for _, way := range ways {
			record, err := model.TypedGame{Guesses: way[0], Answer: way[1], Lang: "en"}.Record()
			d.Must(err)
			at, err := model.Begin(record.Setup, record.Seed)
			d.Must(err)
			d.Check(quote(way[0]), at.Setup().Answer+": "+strings.Join(record.Moves, " "), want)
		}
	}
}

func TestTypedWordGameIsRefusedWithTheWordAtFault(t *testing.T) {
	newDevice(t) // for the texts
	for want, typed := range map[string]model.TypedGame{
		"Type or paste your guesses":            {Guesses: " ,\n", Answer: "plant"},
		"CRAN has 4 letters, but PLANT has 5":   {Guesses: "cran moist plant"},
		"PLANTS has 6 letters, but MOIST has 5": {Guesses: "crane moist", Answer: "plants"},
		"DOG: The word must have 4 to 8":        {Guesses: "cat dog"},
		"M0IST: “0” is not a letter":            {Guesses: "crane m0ist plant"},
		"MOIST comes after PLANT":               {Guesses: "crane plant moist", Answer: "plant"},
		"The answer must be one word":           {Guesses: "crane", Answer: "moist plant"},
		"at most six guesses":                   {Guesses: "crane moist build xylem quaff jumpy vixen plant"},
		"at most six":                           {Guesses: strings.Repeat("a", 1<<20)},
		"MOIST: A must stay in place 3":         {Guesses: "crane moist plant", Rule: word.Hard},
	} {
		typed.Lang = "en"
		if _, err := typed.Record(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
