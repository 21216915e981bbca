package chat

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"quartet/app/day"
)

// lastDay is 1 March 2026, when Wordle had number 1,716.
const lastDay day.Day = 59

const rows = "\n\n⬛🟨⬛⬛⬛\n⬛🟩⬛🟨⬛\n🟩🟩🟩🟩🟩\n"

func never() bool { return false }

// wordles writes a chat's results as "Ada 2024-11-04 3", with "; " between.
func wordles(text string) string {
	var all []string
	for _, s := range Read(text, lastDay, never).Senders {
		for _, d := range slices.Sorted(maps.Keys(s.Wordle)) {
			all = append(all, fmt.Sprint(s.Name, " ", d, " ", s.Wordle[d].Guesses))
		}
	}
	return strings.Join(all, "; ")
}

func TestHeadersOfEachAppAndLocale(t *testing.T) {
	for _, header := range []string{
		"04/11/2024, 08:15 - %s: ",
		"11/4/24, 8:15\u202fAM - %s: ",
		"2024-11-04, 8:15 a.m. - %s: ",
		"4/11/2024, 8:15\u00a0a.\u00a0m. - %s: ",
		"04.11.24 à 08:15 - %s: ",
		"4.11.2024 klo 8.15 - %s: ",
		"04-11-2024 08:15 - %s: ",
		"04/11/24 08.15 - %s: ",
		"2024-11-04 8 h 15 - %s: ",
		"4. 11. 2024. 08:15 - %s: ",
		"4.11.24 г., 8:15 ч. - %s: ",
		"4/11/24, 8:15 π.μ. - %s: ",
		"4.11.2024 ÖÖ 8:15 - %s: ",
		"08:15 04/11/2024 - %s: ",
		"2024/11/4 上午8:15 - %s: ",
		"2024年11月4日 8:15 - %s: ",
		"2024. 11. 4. 오전 8:15 - %s: ",
		"4/11/67 08:15 น. - %s: ",
		"\u200f٤\u200f/١١\u200f/٢٠٢٤، ٨:١٥ ص - %s: ",
		"۱۴۰۳/۸/۱۴،\u200f ۸:۱۵ - %s: ",
		"४/११/२४, ८:१५ पूर्वाह्न - %s: ",
		"4 de nov. de 2024, 8:15 p. m. – %s: ",
		"04.11.24 08:15:02: %s: ",
		"11/4/24, 8:15:02 AM: %s: ",
		"4. 11. 2024. 08:15:02 %s: ",
		"[04/11/2024, 08:15:02] %s: ",
		"\u200e[11/4/24, 8:15:02\u202fAM] ~\u202f%s: ",
		"[4.11.2024, 8:15:02 f.h.] \u2068%s\u2069: \u200e",
		"[04/11/2024 08:15:02] %s\u00a0: ",
		"[08:15, 04/11/2024] %s: ",
		"[04/11, 08:15] %s: ",
		"%s, [04.11.2024 08:15]\n",
		"%s, [11/4/2024 8:15 AM]\n[In reply to Cy]\n",
		"%s, [4 Nov 2024 at 08:15:02]:\n",
		"%s:\n",
		"> %s:\n",
		"%s: ",
		"%s — Today at 08:15\n",
		"%s — Aujourd’hui à 08:15\n",
		"%s — Вчера, в 8:15\n",
		"%s — 8:15 AM\n",
		"%s — 04/11/2024\n",
		"%s — 11/4/24, 8:15 AM\n",
		"%sRole icon, Family — 04.11.2024 08:15\n",
		"%s [CLAN],  — Yesterday at 8:15 AM\n",
		"%s\nOP\n — Today at 08:15\n",
		"[8:15 AM]%s: ",
	} {
		text := fmt.Sprintf(header+"Wordle 1,234 3/6"+rows+header+"Wordle 1,234 X/6*\n", "Ada Lee", "Björk")
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			got := wordles("\ufeff" + strings.ReplaceAll(text, "\n", ending))
			if got != "Ada Lee 2024-11-04 3; Björk 2024-11-04 0" {
				t.Errorf("%q with %q gives %q", header, ending, got)
			}
		}
	}
}

func TestScores(t *testing.T) {
	const found = "Ada 2024-11-04 4"
	for line, want := range map[string]string{
		"Wordle 1234 4/6":            found,
		"Wordle 1.234 4/6*":          found,
		"Wordle 1 234 4/6":           found,
		"Wordle 1\u202f234 4/6":      found,
		"Wordle\u00a01\u2009234 4/6": found,
		"Wordle 1’234 4/6":           found,
		"Wordle ١٬٢٣٤ 4/6":           found,
		"*wordle #1,234 4/6*":        found,
		"Wordle 1,234 🎉 4/6\\*":      found,
		"Phew! Wordle 1,234 4/6":     found,
		"wordle! Wordle 1,234 4/6":   found,
		"Wordle 0 1/6":               "Ada 2021-06-19 1",
		"Wordle 234 x/6":             "Ada 2022-02-08 0",
		"Wordle 1,716 6/6":           "Ada 2026-03-01 6",
		"Wordle 1,717 6/6":           "",
		"Wordle 1,234 7/6":           "",
		"Wordle 1,234 0/6":           "",
		"Wordle 1,234 4/60":          "",
		"Wordle 4/6":                 "",
		"Wordle (ES) #234 4/6":       "",
		"Swordle 234 4/6":            "",
		"#Worldle #234 4/6":          "",
		"Wordle 99999999999999 4/6":  "",
	} {
		if got := wordles("04/11/2024, 08:15 - Ada: " + line); got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func TestQuotedAndRepeatedResultsCountOnce(t *testing.T) {
	const (
		ada = "04/11/2024, 08:15 - Ada: Wordle 1,234 3/6" + rows
		bo  = "04/11/2024, 09:00 - Bo: "
		own = "Wordle 1,234 5/6\n⬛⬛⬛⬛⬛\n"
	)
	const once, both = "Ada 2024-11-04 3", "Ada 2024-11-04 3; Bo 2024-11-04 5"
	for _, c := range []struct{ name, text, want string }{
		{"sent twice", ada + ada, once},
		{"a second try", ada + strings.Replace(ada, "3/6", "1/6", 1), once},
		{"quoted", ada + bo + "> Wordle 1,234 3/6\nwow", once},
		{"quoted above one's own", ada + bo + "> Wordle 1,234 3/6\n" + own, both},
		{"copied with its header", ada + bo + "[04/11, 08:15] Ada: Wordle 1,234 3/6" + rows, once},
		{"mentioned", ada + bo + "How did you get Wordle 1,234 3/6?", once},
		{"forwarded", ada + "Bo, [04.11.2024 09:00]\n[Forwarded from Ada]\nWordle 1,234 3/6" + rows, once},
		{"forwarded in French", ada + "Bo, [04.11.2024 09:00]\n[Transféré de Ada]\nWordle 1,234 3/6" + rows, once},
		{"forwarded without a mark", ada + bo + "Wordle 1,234 3/6" + rows + bo + own, both},
		{"a reply in Discord", ada + "Bo — 09:00\nhi\n@Ada Wordle 1,234 3/6 ⬛🟨⬛⬛⬛\nCy — 09:01\nwow", once},
		{"the same squares", ada + bo + "Wordle 1,234 3/6" + rows, "Ada 2024-11-04 3; Bo 2024-11-04 3"},
		{"after a notice", ada + "04/11/2024, 08:20 - Cy left\n" + own, once},
		{"after a sentence with a time", ada + bo + "great — see you at 8:15\nPlan:\n" + own, both},
	} {
		if got := wordles(c.text); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestPhoneNumbersAreMasked(t *testing.T) {
	first := func(name string) *Sender {
		return Read("[04/11/2024, 08:15:02] "+name+": Wordle 1,234 3/6", lastDay, never).Senders[0]
	}
	for name, want := range map[string]string{
		"+44 7700 900123": "•••123",
		"\u202a+1\u00a0(555)\u00a0555‑0123\u202c": "•••123",
		"+٤٤ ٧٧٠٠ ٩٠٠١٢٣":                         "•••123",
		"555 0123":                                "•••123",
		"Plumber (work) 07700-900123 new":         "Plumber (work) •••12",
		"Agent 007":                               "Agent 007",
		"<b>Ada</b>":                              "<b>Ada</b>",
	} {
		if got := first(name).Name; got != want {
			t.Errorf("%q is stored as %q, want %q", name, got, want)
		}
	}
	if a, b := first("+44 7700 900123"), first("+354 555 0123"); a.ID != b.ID {
		t.Errorf("the ids %s and %s tell more of two numbers than their masks do", a.ID, b.ID)
	}
	got := wordles("[08:15] +44 7700 900123: Wordle 1 3/6\n[08:16] +354 555 0123: Wordle 1 4/6\n[08:17] +44 7700 900123: Wordle 2 5/6")
	if want := "•••123 2021-06-20 3; •••123 2021-06-21 5; •••123 (2) 2021-06-20 4"; got != want {
		t.Errorf("two numbers with one ending give %q, want %q", got, want)
	}
}

func TestReadingStopsWhenAsked(t *testing.T) {
	text := strings.Repeat("[08:15] Ada: hello\n", 2*linesPerStop) + "[08:15] Ada: Wordle 1 3/6"
	if c := Read(text, lastDay, func() bool { return true }); len(c.Senders) > 0 {
		t.Error("it read to the end")
	}
}

func FuzzRead(f *testing.F) {
	f.Add("[04/11/2024, 08:15:02] +44 7700 900123: Wordle 1,234 3/6" + rows)
	f.Add("Ada — 8:15\nQuartet · 2048 #60 · 1,200 points\n4×4\nhttps://q.example/2048?daily=2026-03-01&mode=4")
	f.Add("Ada:\nQuartet · Word game · English · 5 letters · 2026-03-01\nFound in 4.\nhttps://q.example/word")
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range Read(text, lastDay, never).Senders {
			if s.Name != Mask(s.Name) && !strings.Contains(s.Name, "•") {
				t.Errorf("the name %q is not masked", s.Name)
			}
		}
	})
}
