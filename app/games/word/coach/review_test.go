package coach_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/rules/word"
)

// fitting returns the words that fit the clues of some guesses.
func fitting(t *testing.T, words []string, answer string, guesses ...string) []string {
	t.Helper()
	var rows []word.Row
	for _, guess := range guesses {
		row, err := word.Feedback(guess, answer)
		if err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row)
	}
	return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return word.Strict.Check(rows, w) != nil })
}

func likelyWords(tab *apptest.Tab) []string {
	return apptest.Decode[lists](tab, "word.list", `{"lang": "en"}`).Plausible
}

// finish plays a game, and returns the address of its review.
func finish(tab *apptest.Tab, answer string, guesses ...string) string {
	tab.Await("word.start", `{"lang": "en", "answer": "`+answer+`"}`)
	return "/word?review=" + tab.Play("word", guesses...).Results("word")[0].ID
}

func TestTheSentencesAccountForTheSkill(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/")
	for answer, guesses := range map[string]string{"MIDST": "AUDIO MIDST", "TREAD": "ADIEU TRADE TREAD"} {
		r := review(tab, answer, guesses)
		story := strings.Join(r.Summary, " ")
		if *r.Skill < 70 || *r.Skill == 100 || !strings.HasPrefix(story, "Solved in") {
			t.Errorf("%s: skill %d, and %q", guesses, *r.Skill, story)
		}
		for _, move := range r.Moves {
			points := math.Round(move.Cost)
			told := regexp.MustCompile(fmt.Sprintf(`%s( cost |.\()%.0f\b`, move.Move, points))
			if points > 0 && !told.MatchString(story) {
				t.Errorf("%s cost %.0f, but the story is %q", move.Move, points, story)
			}
		}
		if won := r.Moves[len(r.Moves)-1]; won.Better != nil || won.Cost != 0 {
			t.Errorf("the winning guess is judged %+v", won)
		}
	}
}

func TestALuckyHitCountsTheLikelyWords(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/")
	want := fmt.Sprintf("lucky hit: it was one of %d likely words.", len(fitting(t, likelyWords(tab), "MIDST", "AUDIO")))
	if first := review(tab, "midst", "audio midst").Summary[0]; !strings.HasSuffix(first, want) {
		t.Errorf("%q, want %q", first, want)
	}
}

func TestAFindingNamesTheFault(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/")
	for _, c := range []struct{ answer, guesses, want string }{
		{"plant", "shore moist plant", "MOIST uses S, which was already ruled out."},
		{"pearl", "plant relax pedal pearl", "PEDAL puts A in a place where it was already ruled out."},
		{"watch", "trace batch hatch latch match patch", "fitted __TCH, and BATCH tried just one."},
		{"apple", "fuzzy plant apple", "FUZZY spends more than one tile on Z."},
		{"elve", "tils lerp ulex albe olde gene", "already ruled out. Only rare words fitted"},
		{"apple", "jumpy plant apple", "JUMPY is a slow start."},
	} {
		summary := review(tab, c.answer, c.guesses).Summary
		if !slices.ContainsFunc(summary, func(text string) bool { return strings.Contains(text, c.want) }) {
			t.Errorf("%s: %q, want %q", c.guesses, summary, c.want)
		}
	}
}

func TestTheCoachsGameIsItsHints(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/word")
	hints, _ := followHints(tab, `{"lang": "en", "answer": "midst"}`)
	if own := review(tab, "midst", "audio midst").Coach; !slices.Equal(own, hints) {
		t.Errorf("the coach's game is %v, and its hints %v", own, hints)
	}
	if own := review(tab, "midst", "audio").Coach; own != nil {
		t.Errorf("the coach's game %v gives away the answer of an unfinished one", own)
	}
}

func TestTheReviewShowsTheCoachsGameAndTheFewWordsLeft(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/word")
	left := fitting(t, likelyWords(tab), "WATCH", "TRACE", "BATCH")
	own := review(tab, "watch", "trace batch hatch watch").Coach
	at := finish(tab, "watch", "trace", "batch", "hatch", "watch")
	tab.Visit(at + "&show=3").Shows("Likely words: " + strings.Join(left, " ")).Shows(fmt.Sprint("You 4 Coach ", len(own)))
	tab.Shows("Coach’s game " + strings.Join(strings.Split(strings.Join(own, ""), ""), " "))
}
