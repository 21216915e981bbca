package coach_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/console"
	"quartet/app/shell"
	"quartet/rules/game"
)

type (
	hint  struct{ Move, Reason string }
	state struct {
		Status game.Status
		Answer string
	}
	lists struct{ Answers, Plausible, Guesses []string }
)

func review(tab *apptest.Tab, answer, guesses string) console.Review {
	moves := strings.Join(strings.Fields(guesses), `", "`)
	return apptest.Decode[console.Review](tab, "review", fmt.Sprintf(`{"game": "word", "setup": {"lang": "en", "answer": %q}, "moves": ["%s"]}`, answer, moves))
}

// followHints plays a game to its end, and returns the hints.
func followHints(tab *apptest.Tab, options string) (hints []string, last state) {
	for last = apptest.Decode[state](tab, "word.start", options); last.Status == game.Playing; {
		move := apptest.Decode[hint](tab, "word.hint").Move
		hints, last = append(hints, move), apptest.Decode[state](tab, "word.move", strconv.Quote(move))
	}
	return hints, last
}

func TestHintsArePlausibleWordsAndWin(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/word")
	for list, rest := range map[string]string{
		`"lang": "en"`: `"unique": true`, `"lang": "en", "length": 4`: `"rule": "normal"`,
		`"lang": "is"`: `"rule": "hard"`, `"lang": "fr", "length": 6`: `"rule": "strict"`,
	} {
		plausible := apptest.Decode[lists](tab, "word.list", "{"+list+"}").Plausible
		hints, last := followHints(tab, `{"seed": 1, `+list+", "+rest+"}")
		if last.Status != game.Won || slices.ContainsFunc(hints, func(w string) bool { return !slices.Contains(plausible, w) }) {
			t.Errorf("%s: the hints %v end as %+v", list, hints, last)
		}
	}
}

func TestHintsFindAnyAcceptedWord(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/word")
	for _, answer := range []string{"clart", "misgo", "whore"} {
		if hints, last := followHints(tab, `{"answer": "`+answer+`"}`); last.Status != game.Won {
			t.Errorf("the hints for %s are %v", answer, hints)
		}
	}
}

func TestAnOffensiveWordIsTheLastHint(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/word")
	tab.Await("word.start", `{"answer": "bitch"}`)
	tab.Play("word", "pitch", "ditch", "witch", "hitch")
	if got := apptest.Decode[hint](tab, "word.hint").Move; got == "BITCH" {
		t.Errorf("the hint is %s", got)
	}
}

func nextHint(e shell.Entry) { e.NextHint() }

func TestAHintComesInSteps(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/word")
	tab.Await("word.start", `{"answer": "pearl"}`)
	tab.Play("word", "plant", "relax").Do("word", nextHint).Shows("1 likely word fits").Lacks("PEARL")
	tab.Do("word", nextHint).Shows("You need no new letter").Lacks("PEARL")
	tab.Do("word", nextHint).Shows("Try PEARL")
}

func TestAFriendsNameGetsPossibleCounts(t *testing.T) {
	counts := regexp.MustCompile(`[A-Z]{5,6} ([\d,]+) ([\d,]+|✓)`)
	for answer, guesses := range map[string][]string{
		"maria": {"crane", "diary", "varia", "mafia", "maria"}, "sophie": {"marine", "cookie", "softie", "sophie"},
	} {
		d := apptest.NewDevice(t)
		tab := d.Open("/word")
		tab.Await("word.start", `{"answer": "`+answer+`"}`)
		text := tab.Play("word", guesses...).Visit("/word?view=moves&review=" + d.Results("word")[0].ID).Text()
		var all []int
		for _, row := range counts.FindAllStringSubmatch(text, -1) {
			for _, figure := range row[1:] {
				n, _ := strconv.Atoi(strings.NewReplacer(",", "", "✓", "1").Replace(figure))
				all = append(all, n)
			}
		}
		if slices.Reverse(all); len(all) < 8 || all[0] < 1 || !slices.IsSorted(all) {
			t.Errorf("%s: the counts, from the last, are %v in %q", answer, all, text)
		}
	}
}

func TestABlunderHasOneName(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/word")
	tab.Await("word.start", `{"answer": "pearl"}`)
	tab.Play("word", "trace", "relay", "mound", "pearl").Visit("/word?review=" + d.Results("word")[0].ID).Shows("Blunder").Lacks("mistake")
}

func TestARowShowsHowItSplitTheWords(t *testing.T) {
	d := apptest.NewDevice(t)
	tab := d.Open("/word")
	tab.Await("word.start", `{"answer": "watch"}`)
	tab.Play("word", "trace", "batch", "hatch", "watch").Visit("/word?review=" + d.Results("word")[0].ID + "&view=moves&show=3")
	tab.Shows("7 words before this guess").Shows("HATCH sorts them into 2 groups").Shows("6 · your row CATCH MATCH WATCH")
}

func TestEachListIsPartOfTheNext(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/")
	for _, options := range [][]string{nil, {`{"lang": "is", "length": 4}`}} {
		l := apptest.Decode[lists](tab, "word.list", options...)
		for _, pair := range [][2][]string{{l.Answers, l.Plausible}, {l.Plausible, l.Guesses}} {
			part, whole := pair[0], pair[1]
			missing := func(w string) bool { _, found := slices.BinarySearch(whole, w); return !found }
			if len(part) == 0 || len(part) >= len(whole) || !slices.IsSorted(part) || slices.ContainsFunc(part, missing) {
				t.Errorf("%s: %d words are no sorted part of %d", options, len(part), len(whole))
			}
		}
	}
	for options, cause := range map[string]string{`{"lang": "xx"}`: "not a language", `{"length": 9}`: "from 4 to 8", `{"size": 5}`: "size"} {
		if err := tab.Call("word.list", options).Err; err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error with %q", options, err, cause)
		}
	}
}
