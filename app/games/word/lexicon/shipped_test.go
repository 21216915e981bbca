package lexicon_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"quartet/app/games/word/lexicon"
)

// These tests read the files that the site serves.

const public = "../../../../public"

func served(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(public, path))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func shipped(t testing.TB, code string, length int) *lexicon.List {
	t.Helper()
	list, err := language(t, code).ReadFS(os.DirFS(public), length)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func TestEveryListHasEnoughAnswers(t *testing.T) {
	for _, l := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			list := shipped(t, l.Code, length)
			if list.Language().Code != l.Code || list.Length() != length {
				t.Errorf("%s holds %s words of %d letters", l.Files(length), list.Language().Code, list.Length())
			}
			plain := slices.DeleteFunc(list.Answers(), func(word string) bool {
				return strings.ContainsFunc(word, func(r rune) bool { return strings.Count(word, string(r)) > 1 })
			})
			if len(list.Answers()) < 300 || len(plain) < 80 {
				t.Errorf("%s: %d answers, %d without a repeated letter", l.Files(length), len(list.Answers()), len(plain))
			}
		}
	}
}

func TestEverydayWords(t *testing.T) {
	for _, c := range []struct{ code, answers, onlyGuesses, neither string }{
		{
			"en", "book house garden kitchen umbrella",
			"cats went baked bigger running children colour wifi", "london http xvii aaaaa",
		},
		{
			"is", "epli kaffi skæri hestur blaðsíða",
			"húsið konum börnin borðaði hestinum fórum stærri línu fróun", "guðrún aaaaa",
		},
		{
			"sv", "glad cykla hallå äpple sommar kyckling",
			"huset bilarna sprang större kvinnor idéer mejlade yatzy wafer dosis sulfa", "göteborg http hbtq aaaaa",
		},
		{
			"it", "casa città caffè scuola bambino mangiare",
			"gatti belle andiamo mangiato dimmi rifatta uomini", "giuseppe xxxv aaaaa",
		},
		{
			"fr", "chat cœur école garçon fenêtre chocolat",
			"yeux belles sommes mangeait chevaux irions œufs", "toulouse http aaaaa",
		},
	} {
		check := func(words string, wantGuess, wantAnswer bool) {
			for word := range strings.FieldsSeq(words) {
				word = language(t, c.code).Fold(word)
				list := shipped(t, c.code, utf8.RuneCountInString(word))
				if guess, answer := list.Has(word), slices.Contains(list.Answers(), word); guess != wantGuess || answer != wantAnswer {
					t.Errorf("%s: %s is a guess: %t, an answer: %t", c.code, word, guess, answer)
				}
			}
		}
		check(c.answers, true, true)
		check(c.onlyGuesses, true, false)
		check(c.neither, false, false)
	}
}

func TestLoanwordsAndNewerWordsAreKnown(t *testing.T) {
	for _, c := range []struct{ code, likely, accepted string }{
		{"en", "donut baked tried", "queso mochi selfie vaped"},
		{"is", "pítsa sushi vegan sjálfa", "bloggið"},
		{"sv", "mail podd selfie", "incel elbåt"},
		{"it", "cameo selfie fanzine", "wurstel"},
		{"fr", "bebop weekend popcorn", "holdup ognon weekends"},
	} {
		for word := range strings.FieldsSeq(c.likely + " " + c.accepted) {
			wantLikely := slices.Contains(strings.Fields(c.likely), word)
			word = language(t, c.code).Fold(word)
			list := shipped(t, c.code, utf8.RuneCountInString(word))
			if !list.Has(word) || wantLikely && !slices.Contains(list.Plausible(), word) {
				t.Errorf("%s: %s is refused, or is no likely word", c.code, word)
			}
		}
	}
	if n := len(shipped(t, "en", 5).Plausible()); n > 4500 {
		t.Errorf("%d English words of five letters are likely, over 4,500", n)
	}
}

// Players have had these days. If this fails, mend the list and not the test.
func TestGoldenDays(t *testing.T) {
	golden := map[string]string{
		"en": "ADOPT NOISY MOIST 08355333",
		"is": "FORMA TOMMA HARLA fdc0a42a",
		"sv": "NJURE IFALL HITTA 1d92729e",
		"it": "FORMA RATTO FESTA 7eac252d",
		"fr": "CASSE ARCHE MOTEL 033796a0",
	}
	for code, want := range golden {
		five := shipped(t, code, 5)
		weekly := crc32.NewIEEE()
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			list := shipped(t, code, length)
			for day := 0; day <= 357; day += 7 {
				fmt.Fprintln(weekly, list.Daily(day))
			}
		}
		if got := fmt.Sprintf("%s %s %s %08x", five.Daily(0), five.Daily(1), five.Daily(358), weekly.Sum32()); got != want {
			t.Errorf("%s: days 0, 1, 358 and a sum of every week's words are %q, want %q", code, got, want)
		}
	}
}

// Seeds draw from the first edition. If this fails, mend the list and not the test.
func TestFirstEditionsNeverChange(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, l := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			fmt.Fprintln(sum, strings.Join(shipped(t, l.Code, length).FirstAnswers(), " "))
		}
	}
	if got, want := sum.Sum32(), uint32(0xe16adb75); got != want {
		t.Errorf("the first editions sum to %#x, want %#x", got, want)
	}
}

func TestTheAnswersAreTheCommonWords(t *testing.T) {
	for _, l := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			list := shipped(t, l.Code, length)
			if !slices.Equal(list.Words(lexicon.Common, lexicon.Everyday), list.Answers()) {
				t.Errorf("%s: the common words are not the answers", l.Files(length))
			}
		}
	}
}

func TestDailyOrderIsNotAlphabetical(t *testing.T) {
	const days = 300
	list := shipped(t, "en", 5)
	rises, sameInitial := 0, 0
	for day := range days {
		today, tomorrow := list.Daily(day), list.Daily(day+1)
		if today < tomorrow {
			rises++
		}
		if today[0] == tomorrow[0] {
			sameInitial++
		}
	}
	// Chance gives about 150 and 20.
	if rises < 130 || rises > 170 || sameInitial > 40 {
		t.Errorf("of %d words, %d sort after the day before's and %d share its initial", days, rises, sameInitial)
	}
}

func TestEverySourceShipsItsLicence(t *testing.T) {
	for _, s := range lexicon.Sources() {
		if text := served(t, s.Path); !strings.Contains(text, s.Name) || !strings.Contains(text, s.Version) {
			t.Errorf("%s does not name %s %s", s.Path, s.Name, s.Version)
		}
	}
}

func TestEveryFileCreditsItsSourcesAndHasOneLicence(t *testing.T) {
	for _, l := range lexicon.Languages {
		for length := lexicon.MinLength; length <= lexicon.MaxLength; length++ {
			for i, name := range l.Files(length) {
				credits, _, _ := strings.Cut(served(t, name), "\nwords ")
				for _, s := range l.Sources()[i] {
					if !strings.Contains(credits, s.Name+" "+s.Version) {
						t.Errorf("%s does not credit %s %s", name, s.Name, s.Version)
					}
				}
				if strings.Contains(credits, "GPL") && strings.Contains(credits, "CC-BY-SA-3.0") {
					t.Errorf("%s mixes the GPL with CC-BY-SA-3.0", name)
				}
			}
		}
	}
}

func BenchmarkParseLargest(b *testing.B) {
	data := []byte(served(b, language(b, "it").Files(8)[0]))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := lexicon.Parse(data); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkGuessesLargest(b *testing.B) {
	list := shipped(b, "it", 8)
	for b.Loop() {
		list.Guesses()
	}
}

func BenchmarkDaily(b *testing.B) {
	list := shipped(b, "en", 6)
	for b.Loop() {
		list.Daily(400)
	}
}
