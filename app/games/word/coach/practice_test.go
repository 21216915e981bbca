package coach_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/features/practice/exercise"
	"quartet/app/games/word/model"
)

func try(tab *apptest.Tab, guess string) *apptest.Tab {
	tab.Site.Entry("word").Trainer().Try(guess)
	tab.Device.Settle()
	return tab
}

func TestAPuzzleOfAnIgnoredClueTakesEveryWordThatFits(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/word")
	finish(tab, "novel", "crawl", "petal", "novel")
	d.Wait(time.Second)
	puzzle := "/word?puzzle=" + tab.Site.Practice().Puzzles()[0].ID

	try(tab.Visit(puzzle).Shows("Find a word that fits all the clues."), "petal").Shows("PETAL uses A, which was already ruled out.")
	for _, guess := range fitting(t, likelyWords(tab), "NOVEL", "CRAWL") {
		try(tab.Visit("/practice").Visit(puzzle), guess).Shows("Correct! " + guess + " fits all the clues.")
	}
}

func TestAPuzzleOfATrapKeepsItsWordsInView(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/word")
	left := fitting(t, likelyWords(tab), "WATCH", "TRACE", "BATCH")
	tab.Visit(finish(tab, "watch", "trace", "batch", "hatch", "watch") + "&try=3")
	tab.Shows("tells as many of these apart as you can: " + strings.Join(left, ", "))
	try(tab, "watch").Shows("only by luck").Shows("cannot tell").Shows(strings.Join(left, " "))
	try(tab, "clamp").Shows("Correct!").Shows(strings.Join(left, " "))
}

func TestTheTrapDrillKeepsItsWordsInView(t *testing.T) {
	const drill = "/word?drill=trap&mode=en&seed=1"
	inView := regexp.MustCompile(`Likely words:( [A-Z]{5}){3,}`)
	tab := apptest.NewDevice(t).Open(drill)
	if text := tab.Text(); !inView.MatchString(text) {
		t.Errorf("the example shows %q", text)
	}
	task := regexp.MustCompile(`[A-Z]{5}(, [A-Z]{5})+`).FindString(tab.Visit(drill + "&show=1").Text())
	words := strings.Split(task, ", ")
	try(tab, words[0]).Shows("the same clues").Shows("Likely words: " + strings.Join(words, " "))
}

func TestTheAnswerToATrapMarksOnlyLettersThatItTests(t *testing.T) {
	coaches := apptest.NewDevice(t).Coaches
	for number := range 5 {
		request := exercise.Request{Drill: "trap", Seed: "1", Number: number, Language: "en"}
		question, err := exercise.DrillJob(model.Name).Call(t.Context(), coaches, request)
		if err != nil {
			t.Fatal(err)
		}
		answer, err := exercise.SolveJob[*model.Detail](model.Name).Call(t.Context(), coaches, question.Exercise)
		if err != nil {
			t.Fatal(err)
		}
		if marked := answer.Detail.Letters; marked == "" || strings.Trim(marked, answer.Move) != "" {
			t.Errorf("exercise %d: %s marks %q", number, answer.Move, marked)
		}
	}
}

func TestAHintMarksItsKeysAtOnce(t *testing.T) {
	markedKey := regexp.MustCompile(`<button[^>]* data-marked(="true")?[ >]`)
	tab := apptest.NewDevice(t).Open("/word")
	tab.Await("word.start", `{"lang": "en", "answer": "pearl"}`)
	before := len(markedKey.FindAllString(tab.HTML(), -1))
	after := len(markedKey.FindAllString(tab.Do("word", nextHint).HTML(), -1))
	if before != 0 || after != 5 {
		t.Errorf("%d keys are marked before the hint, and %d after", before, after)
	}
}
