package solver

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/word"
)

const icelandic = "AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ"

func TestPatternsAgreeWithTheRules(t *testing.T) {
	chance := game.NewChance("patterns")
	for length := word.MinLength; length <= word.MaxLength; length++ {
		words := randomWords(&chance, "AÞŽ", length, 24)
		s := mustNew(t, nil, words)
		for g, guess := range words {
			for a, answer := range words {
				rows := play(t, answer, guess)
				shown := patternOf(rows[0])
				if got := s.compare(&s.words[g], &s.words[a]); got != shown {
					t.Fatalf("%s of %s: pattern %b, want %b", guess, answer, got, shown)
				}
				for n, next := range words {
					for _, rule := range allRules[1:] {
						got := accepts(rule, shown, s.compare(&s.words[g], &s.words[n]))
						if err := rule.Check(rows, next); got != (err == nil) {
							t.Fatalf("%s rule, %s after %v: accepted %t, but the rule says %v", rule, next, rows, got, err)
						}
					}
				}
			}
		}
	}
}

func TestScanAgreesWithFeedback(t *testing.T) {
	chance := game.NewChance("scan")
	squares := make([]cost, 64)
	for size := range squares {
		squares[size] = cost(2*size + 1)
	}
	for length := word.MinLength; length <= word.MaxLength; length++ {
		for _, letters := range []string{"ABC", icelandic} {
			words := randomWords(&chance, letters, length, 40)
			s := scanner{Solver: mustNew(t, nil, words)}
			for _, n := range []int{30, 1, 2, 3, 4, 5} {
				s.load(span(0, n))
				for g, guess := range words {
					var want cost
					for _, group := range slowGroups(t, guess, words[:n]) {
						want += cost(len(group) * len(group))
					}
					if got, possible := s.split(id(g), squares); got != want || possible != (g < n) {
						t.Fatalf("%s over %v: %d, %t; want %d, %t", guess, words[:n], got, possible, want, g < n)
					}
				}
			}
		}
	}
}

func TestBestAgreesWithBruteForce(t *testing.T) {
	chance := game.NewChance("brute force")
	risky := 0
	for trial := range 120 {
		// Answers that share their end are hard to tell apart, and a guess of
		// foreign letters uses up a try.
		var answers []string
		for _, start := range randomWords(&chance, "ABCDEFG", 2, 7) {
			answers = append(answers, start+"GH")
		}
		guesses := append(randomWords(&chance, "ABCDEFGH", 4, 4), answers...)
		rows := play(t, answers[0], slices.Repeat([]string{"ZZZZ"}, 2+trial%4)...)
		o := oracle{t, allRules[trial%3], guesses, map[string]cost{}}
		var weighted []Answer
		for _, answer := range answers {
			weight := 1 + chance.IntN(1+trial/40*5) // all alike in the first 40 trials
			weighted, o.weights[answer] = append(weighted, Answer{Word: answer, Weight: weight}), cost(weight)
		}

		s, err := NewWeighted(guesses, weighted)
		if err != nil {
			t.Fatal(err)
		}
		got, err := s.Best(rows, Options{Rule: o.rule})
		if err != nil {
			t.Fatal(err)
		}
		want := o.least(rows, answers)
		if guesses, risk := want.mean(o.weigh(answers)); got.Guesses != guesses || got.Risk != risk {
			t.Errorf("trial %d: %+v, want %v guesses and risk %v", trial, got, guesses, risk)
		}
		if actual := o.after(rows, got.Word, answers); actual != want {
			t.Errorf("trial %d: %s costs %d, and the best %d", trial, got.Word, actual, want)
		}
		if got.Risk > 0 {
			risky++
		}
	}
	if risky == 0 {
		t.Error("no trial could run out of tries")
	}
}

func TestHintsAreLegalAndJudgedBestOnAnyBudget(t *testing.T) {
	chance := game.NewChance("hints")
	for length := word.MinLength; length <= word.MaxLength; length++ {
		words := randomWords(&chance, "ABCDEFÅÖ", length, 600)
		s := mustNew(t, words, words[:200])
		for _, rule := range allRules {
			for _, budget := range []int64{1, 5_000, 300_000} {
				options, answer := Options{Rule: rule, Budget: budget}, words[chance.IntN(len(words))]
				g, err := word.New(word.Setup{Answer: answer, Rule: rule})
				if err != nil {
					t.Fatal(err)
				}
				for g.Status() == game.Playing {
					hint, err := s.Best(g.Rows(), options)
					if err != nil {
						t.Fatal(err)
					}
					if g, err = g.Play(hint.Word); err != nil {
						t.Fatalf("%+v: hint %s: %v", options, hint.Word, err)
					}
					v, err := s.Judge(g.Rows(), options)
					if err != nil || v.Grade != game.Best || v.Played != hint {
						t.Fatalf("%+v: hint %+v is judged %+v, %v", options, hint, v, err)
					}
				}
			}
		}
	}
}

func TestLeftFallsBackToTheGuesses(t *testing.T) {
	s := mustNew(t, []string{"BOLD", "COLD", "GOLD", "MILK"}, []string{"MILK", "SILK", "MILK"})
	for _, c := range []struct{ answer, guess, want string }{
		{"SILK", "BOLD", "MILK SILK"},
		{"SILK", "ŽILK", "MILK SILK"},
		{"GOLD", "BOLD", "COLD GOLD"},
		{"HOLD", "BOLD", "COLD GOLD"},
		{"ŽILK", "ŽOLD", ""},
	} {
		left, err := s.Left(play(t, c.answer, c.guess))
		if got := strings.Join(left, " "); got != c.want || err != nil {
			t.Errorf("%s of %s leaves %q, %v; want %q", c.guess, c.answer, got, err, c.want)
		}
	}
}

func TestAnObscureWordIsSuggestedLast(t *testing.T) {
	s, err := NewWeighted(nil, []Answer{{"BILK", 1, true}, {"MILK", 2, false}, {"SILK", 3, false}, {"SIMB", 9, true}})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"SILK", "MILK", "BILK"} {
		if got, err := s.Best(play(t, "BILK", []string{"SILK", "MILK"}[:i]...), Options{}); got.Word != want || err != nil {
			t.Errorf("guess %d: %+v, %v; want %s", i+1, got, err, want)
		}
	}
}

func TestOpenerIsOnlyTheFirstGuess(t *testing.T) {
	s, options := mustNew(t, []string{"BOLD"}, []string{"MILK", "SILK"}), Options{Opener: "BOLD"}
	if got, err := s.Best(nil, options); got.Word != "BOLD" || got.MostLeft != 2 || err != nil {
		t.Errorf("first guess: %+v, %v", got, err)
	}
	if got, err := s.Best(play(t, "SILK", "MILK"), options); got.Word != "SILK" || err != nil {
		t.Errorf("second guess: %+v, %v", got, err)
	}
}

func TestNewNamesWhatIsWrong(t *testing.T) {
	chance := game.NewChance("alphabet")
	for want, lists := range map[string][2][]string{
		"is empty":            {{"MILK"}, nil},
		"from 4 to 8 letters": {nil, {"ALPHABETS"}},
		`"TEA" has 3 letters`: {{"TEA"}, {"MILK"}},
		"past 32 letters":     {randomWords(&chance, icelandic, 4, 200), {"QUIZ"}},
		"the most is":         {make([]string, maxWords), {"MILK"}},
	} {
		if _, err := New(lists[0], lists[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}

func TestBestNamesWhatIsWrong(t *testing.T) {
	s := mustNew(t, nil, []string{"MILK", "SILK"})
	for want, options := range map[string]Options{
		"not a rule":            {Rule: "easy"},
		"negative":              {Budget: -1},
		"not an accepted guess": {Opener: "BOLD"},
	} {
		if _, err := s.Best(nil, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	if _, err := s.Best(play(t, "WATER", "CREAM"), Options{}); err == nil || !strings.Contains(err.Error(), "has 5 letters") {
		t.Errorf("a long row: %v", err)
	}
	for _, c := range []struct {
		rows []word.Row
		want error
	}{
		{play(t, "BOLD", "MILK"), ErrNothingFits},
		{play(t, "MILK", "MILK"), game.ErrOver},
		{play(t, "MILK", slices.Repeat([]string{"SILK"}, word.MaxGuesses)...), game.ErrOver},
	} {
		if _, err := s.Best(c.rows, Options{}); !errors.Is(err, c.want) {
			t.Errorf("after %v: error %v, want %v", c.rows, err, c.want)
		}
	}
}

func BenchmarkScan(b *testing.B) {
	chance := game.NewChance("benchmark")
	words := randomWords(&chance, icelandic, 5, 4000)
	s := search{scanner: scanner{Solver: mustNew(b, nil, words)}}
	now := position{span(0, 100), span(0, len(words)), word.MaxGuesses}
	for b.Loop() {
		s.shortlist(now, rootBreadth, 0, infinite)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(now.answers)*len(now.pool)), "ns/pair")
}
