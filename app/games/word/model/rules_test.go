package model

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"quartet/app/day"
	"quartet/app/games/word/lexicon"
	"quartet/app/session"
	"quartet/rules/word"
)

// shipped returns a cache that reads the site's own lists.
func shipped() *ListCache {
	return &ListCache{Fetch: func(_ context.Context, name string) ([]byte, error) { return os.ReadFile("../../../../public/" + name) }}
}

func begin(lists *ListCache, options string, request session.Request) (*Position, error) {
	request.Options = json.RawMessage(options)
	setup, _, err := lists.newSetup(context.Background(), request)
	if err != nil {
		return nil, err
	}
	data, _ := json.Marshal(setup)
	return Begin(data, request.Seed)
}

// played returns the game with options after guesses.
func played(t *testing.T, options string, guesses ...string) *Position {
	t.Helper()
	start, err := begin(shipped(), options, session.Request{Seed: "test"})
	if err != nil {
		t.Fatal(err)
	}
	at, err := start.Play(guesses...)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func wantError(t *testing.T, input string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: the error is %v, want one that says %q", input, err, cause)
	}
}

func TestEveryModeChoosesAWordThatFits(t *testing.T) {
	r := shipped()
	for _, language := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			o, _ := json.Marshal(Options{Lang: language.Code, Length: &length, Unique: true})
			at, err := begin(r, string(o), session.Request{Seed: "a"})
			if err != nil {
				t.Fatalf("%s: %v", o, err)
			}
			list, _ := r.List(t.Context(), language, length)
			if answer := at.Setup().Answer; !slices.Contains(list.FirstAnswers(), answer) {
				t.Errorf("%s chose %s", o, answer)
			}
		}
	}
}

func TestTheSeedChoosesTheWord(t *testing.T) {
	r := shipped()
	answer := func(seed string) string {
		at, err := begin(r, `{}`, session.Request{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		return at.Setup().Answer
	}
	if first, again, other := answer("a"), answer("a"), answer("b"); first != again || first == other {
		t.Errorf("the seeds a, a and b chose %s, %s and %s", first, again, other)
	}
}

func TestOnlyAFreshSeedDrawsFromANewEdition(t *testing.T) {
	lists := &ListCache{Fetch: func(context.Context, string) ([]byte, error) {
		return []byte("words en 4 2\nfrom 400 +CARE -CARD\nCARD*\nE3\n"), nil
	}}
	for fresh, want := range map[bool]string{false: "CARD", true: "CARE"} {
		if at, err := begin(lists, `{"length": 4}`, session.Request{Seed: "a", Fresh: fresh}); err != nil || at.Setup().Answer != want {
			t.Errorf("fresh %t: %+v, %v; want %s", fresh, at, err, want)
		}
	}
}

func TestTheDailyWordDependsOnLanguageAndLengthAlone(t *testing.T) {
	r := shipped()
	list, _ := r.List(t.Context(), lexicon.Languages[0], defaultLength)
	for d := range day.Day(20) {
		at, err := begin(r, `{"unique": true, "rule": "hard"}`, session.Request{Daily: &d})
		want := word.Setup{Answer: list.Daily(int(d)), Lang: "en", Rule: word.Hard}
		if err != nil || at.Setup() != want || at.Outcome().Mode != "en-5" {
			t.Fatalf("day %d: %+v, %v; want %+v", d, at.Setup(), err, want)
		}
	}
	_, err := begin(r, `{"answer": "pearl"}`, session.Request{Daily: new(day.First)})
	wantError(t, "a daily game with an answer", err, "takes no answer")
}

func TestBadOptionsNameTheirCause(t *testing.T) {
	for options, cause := range map[string]string{
		`{"lang": "de"}`:                      `"de" is not a language`,
		`{"length": 3}`:                       "from 4 to 8, not 3",
		`{"length": 0}`:                       "from 4 to 8, not 0",
		`{"length": "5"}`:                     "length: expected a whole number",
		`{"rule": "easy"}`:                    `"easy" is not a rule`,
		`{"letters": 5}`:                      `unknown option "letters"`,
		`{"answer": ""}`:                      "from 4 to 8 letters, not 0",
		`{"answer": "pe4rl"}`:                 "'4' is not a letter",
		`{"answer": "pizza", "lang": "is"}`:   "'Z' is not a letter",
		`{"answer": "pearl", "length": 6}`:    "has 5 letters, but the length is 6",
		`{"answer": "books", "unique": true}`: "repeats a letter",
	} {
		_, err := begin(shipped(), options, session.Request{})
		wantError(t, options, err, cause)
	}
}

func TestValidate(t *testing.T) {
	r := shipped()
	for _, c := range []struct{ options, move, text, cause string }{
		{`{"lang": "sv"}`, " halla\u030a ", "HALLÅ", ""},
		{`{"lang": "fr"}`, "cœur", "COEUR", ""},
		{`{"lang": "it"}`, "città", "CITTA", ""},
		{`{"answer": "zyxwv"}`, "zyxwv", "ZYXWV", ""},
		{`{}`, "zyxwv", "", "ZYXWV is not in the word list"},
		{`{}`, "cat", "", "too short"},
		{`{}`, "planet", "", "too long"},
		{`{}`, "cr3ane", "", "'3' is not a letter"},
		{`{}`, "cr ane", "", "' ' is not a letter"},
	} {
		valid, _, err := Rules(r).Validate(t.Context(), played(t, c.options), "", c.move)
		if c.cause != "" {
			wantError(t, c.move, err, c.cause)
		} else if err != nil || valid != c.text {
			t.Errorf("%s: taken as %q, %v; want %s", c.move, valid, err, c.text)
		}
	}
}

func TestARecordReplaysWithoutLists(t *testing.T) {
	start, err := Begin(json.RawMessage(`{"answer": "ZYXWV", "lang": "en"}`), "")
	if err != nil {
		t.Fatal(err)
	}
	if end, err := start.Play("QQQQQ", "ZYXWV"); err != nil || !end.Outcome().Over {
		t.Errorf("the game ends as %+v, %v", end.Outcome(), err)
	}
	for _, move := range []string{"", "ABC", "ЖЖЖЖЖ", "<b>aa"} {
		if _, err := start.Play(move); err == nil {
			t.Errorf("the move %q was played", move)
		}
	}
	for _, setup := range []string{``, `null`, `[]`, `{"answer": "PEARL"}`, `{"answer": "ЖЖЖЖЖ", "lang": "en"}`, `{"answer": "A", "lang": "en"}`} {
		if _, err := Begin(json.RawMessage(setup), ""); err == nil {
			t.Errorf("the setup %s began a game", setup)
		}
	}
}

func TestStateKeepsTheAnswerUntilTheEnd(t *testing.T) {
	state := func(at *Position) string {
		data, _ := json.Marshal(at.State("a<b>cdefg", 0))
		return string(data)
	}
	if s := state(played(t, `{"answer": "pearl"}`, "plant")); strings.Contains(s, "PEARL") || !strings.Contains(s, `"draft":"ABCDE"`) {
		t.Errorf("under way, the state is %s", s)
	}
	if s := state(played(t, `{"answer": "pearl"}`, "pearl")); !strings.Contains(s, `"answer":"PEARL"`) {
		t.Errorf("at the end, the state is %s", s)
	}
}

func TestAListIsFetchedUntilItComes(t *testing.T) {
	lists, fetches := shipped(), 0
	read := lists.Fetch
	lists.Fetch = func(ctx context.Context, name string) ([]byte, error) {
		switch fetches++; fetches {
		case 1:
			return nil, errors.New("offline")
		case 2:
			return []byte("<!doctype html>"), nil
		}
		return read(ctx, name)
	}
	for i, want := range []error{ErrNoList, ErrNoList, nil, nil} {
		if _, err := lists.List(t.Context(), lexicon.Languages[0], defaultLength); !errors.Is(err, want) {
			t.Errorf("try %d: %v, want %v", i+1, err, want)
		}
	}
	if fetches != 3 {
		t.Errorf("%d fetches, want 3", fetches)
	}
}
