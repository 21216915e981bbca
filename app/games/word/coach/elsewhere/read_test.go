package elsewhere_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"quartet/app/games/word/coach/elsewhere"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
)

const root = "../../../../../"

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS(root)); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

var lists = &model.ListCache{Fetch: func(_ context.Context, name string) ([]byte, error) {
	return os.ReadFile(root + "public/" + name)
}}

func read(t testing.TB, typed model.TypedGame) model.Reading {
	t.Helper()
	if typed.Lang == "" {
		typed.Lang = "en"
	}
	reading, err := elsewhere.Read(t.Context(), lists, typed)
	if err != nil {
		t.Fatalf("%+v: %v", typed, err)
	}
	return reading
}

// tell writes a game as "en normal PLANT: CRANE PLANT", and a doubt as "Sentence [reply] [reply]".
func tell(t testing.TB, reading model.Reading) string {
	t.Helper()
	if doubt := reading.Doubt; doubt != nil {
		text := doubt.Sentence
		if doubt.AboutAnswer {
			text = "answer: " + text
		}
		for _, reply := range doubt.Replies {
			text += " [" + reply.Label + "]"
		}
		return text
	}
	at, err := model.Begin(reading.Record.Setup, "")
	if err != nil {
		t.Fatal(err)
	}
	setup := at.Setup()
	return fmt.Sprintf("%s %s %s: %s", setup.Lang, setup.Rule, setup.Answer, strings.Join(reading.Record.Moves, " "))
}

const (
	six   = "crane moist build xylem quaff jumpy"
	grid  = "⬛⬛🟩🟩⬛\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩\n"
	lined = "⬜⬜🟩🟩⬜ CRANE\n⬜⬜⬜⬜🟩 MOIST\n🟩🟩🟩🟩🟩 PLANT\n"
)

func TestWaysToPasteAWonGame(t *testing.T) {
	codes := strings.NewReplacer("⬜", ":white_large_square:", "🟩", ":large_green_square:")
	for _, text := range []string{
		"crane moist plant",
		"CRANE,Moist,  plant.",
		"\ufeff crane\r\nmo\u00adist\r\n\r\nplant\u200b\r\n",
		"crane;\tmoi\u0308st\u00a0plant plant",
		"crane → moist ➡️ plant",
		"crane->moist=>plant",
		"crane/moist/plant",
		"crane:moist:plant",
		"1. crane\n2) moist\n3: plant",
		"1️⃣crane 2️⃣moist 3️⃣plant",
		"1st crane, 2nd moist, 3rd plant",
		"Guess 1: crane\nGuess 2: moist\nGuess 3: plant\nAnswer: plant",
		"My guesses:\n- **crane**\n- _moist_\n- `plant` :tada:",
		"crane (253 left)\nmoist (2 words)\nplant (1)",
		"C R A N E\nM O I S T\nP L A N T",
		"||crane|| >!moist!< [spoiler]plant[/spoiler]",
		"crane moist plant 3/6",
		"Wordle 3/6 crane moist plant",
		"Wordle 1,234 3/6*\n\n" + lined,
		"Wordle 1\u202f234 3/6\n" + strings.ToLower(lined) + "Tough one today!",
		"Wordle 1.234 🎉 3/6 " + strings.ReplaceAll(lined, "\n", " "),
		"Wordle 1234 3/6\n" + codes.Replace(lined),
		"Wordle 1234 3/6\n" + grid + "crane moist plant, phew\nhttps://example.com/games/wordle",
		"Wordle 1234 3/6\n" + grid + "Tough! I went ||crane moist plant||",
		"Wordle 1234 3/6\n" + grid + "Scoredle 3/6\n14,855\n" + strings.ReplaceAll(lined, "\n", " - 12 words\n"),
		strings.NewReplacer("🟩", "🟧", "⬜", "🟦").Replace(lined),
		strings.NewReplacer("🟩", "💚 ", "⬜", "◻️ ").Replace(lined),
		"CRANE: ⬜⬜🟩🟩⬜\nMOIST: ⬜⬜⬜⬜🟩\nPLANT: 🟩🟩🟩🟩🟩",
		"4/6/24, 08:15 - Maria: Wordle 1,234 3/6\n" + grid + "4/6/24, 08:16 - Maria: crane moist plant",
		"\u200e[04/11/2024, 08:15:02] Maria: my words: crane moist plant",
		"Maria, [04.11.2024 08:15]\ncrane moist plant",
		"Maria — Today at 08:15\nWordle 1,234 3/6\n" + grid + "crane moist plant",
	} {
		if got, want := tell(t, read(t, model.TypedGame{Guesses: text})), "en normal PLANT: CRANE MOIST PLANT"; got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestHowAGameEnded(t *testing.T) {
	var (
		lost     = "en normal PLANT: " + strings.ToUpper(six)
		won      = "en normal JUMPY: " + strings.ToUpper(six)
		sixLines = "⬜⬜🟨⬜⬜ " + strings.ReplaceAll(six, " ", "\n⬜⬜🟨⬜⬜ ")
	)
	for _, c := range []struct{ guesses, answer, want string }{
		{"crane moist", " ||Plant|| ", "en normal PLANT: CRANE MOIST PLANT"},
		{"crane moist plant", "plant", "en normal PLANT: CRANE MOIST PLANT"},
		{"Wordle 1,234 2/6*\nslant plant", "", "en hard PLANT: SLANT PLANT"},
		{"**Wordle 1,234 2/6**\nslant plant", "", "en normal PLANT: SLANT PLANT"},
		{six + " plant", "", lost},
		{six + " plant", "plant", lost},
		{six, "plant", lost},
		{"Wordle 1,234 X/6\n" + sixLines, "plant", lost},
		{"Wordle 1,234 X/6\n" + sixLines + "\nAnswer: plant", "", lost},
		{strings.ToUpper(sixLines) + "\nTough! The word was PLANT", "", lost},
		{six, "jumpy", won},
		{"Wordle 1,234 6/6\n" + six, "", won},
	} {
		if got := tell(t, read(t, model.TypedGame{Guesses: c.guesses, Answer: c.answer})); got != c.want {
			t.Errorf("%q and %q give %q, want %q", c.guesses, c.answer, got, c.want)
		}
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	const wordsNeeded = "The coach needs the words"
	for _, c := range []struct {
		typed model.TypedGame
		want  string
	}{
		{model.TypedGame{Guesses: " ,\n", Answer: "plant"}, "Type or paste your guesses"},
		{model.TypedGame{Guesses: grid}, wordsNeeded},
		{model.TypedGame{Guesses: "Wordle 1,234 3/6*"}, wordsNeeded},
		{model.TypedGame{Guesses: "Wordle 1,234 3/6*\n\n" + grid + "So close", Answer: "plant"}, wordsNeeded},
		{model.TypedGame{Guesses: "Quartet · Word game #12 3/6\nEnglish · 5 letters\n" + grid + "https://example.com/word"}, wordsNeeded},
		{model.TypedGame{Guesses: "cat dog"}, "CAT: The word must have 4 to 8"},
		{model.TypedGame{Guesses: "crane plant moist", Answer: "plant"}, "MOIST comes after PLANT"},
		{model.TypedGame{Guesses: "crane", Answer: "moist plant"}, "answer: The answer must be one word"},
		{model.TypedGame{Guesses: six + " vixen plant"}, "A game has at most six"},
		{model.TypedGame{Guesses: six + " vixen", Answer: "plant"}, "A game has at most six"},
		{model.TypedGame{Guesses: strings.Repeat("a", 1<<20)}, "A game has at most six"},
		{model.TypedGame{Guesses: "crane moist plant", Rule: word.Hard}, "MOIST: A must stay in place 3"},
	} {
		if got := tell(t, read(t, c.typed)); !strings.HasPrefix(got, c.want) {
			t.Errorf("%.80q gives %q, want %q", c.typed.Guesses, got, c.want)
		}
	}
}

// Each step is what the form says. A star marks the reply that is tapped.
func TestQuestionsAreSettledInOneTap(t *testing.T) {
	for _, c := range []struct {
		typed model.TypedGame
		steps []string
	}{
		{model.TypedGame{Guesses: "crnae stoyr sport"}, []string{
			"CRNAE is not in the word list. Is it a typo? *[CRANE]",
			"STOYR is not in the word list. Is it a typo? *[STORY]",
			"en normal SPORT: CRANE STORY SPORT",
		}},
		{model.TypedGame{Guesses: "qqqqq sport"}, []string{"Is it a typo? *[Keep QQQQQ]", "en normal SPORT: QQQQQ SPORT"}},
		{model.TypedGame{Guesses: "1.cran 2.crane 3.plant"}, []string{"CRAN has 4 letters, not 5. *[CRANE]", "PLANT: CRANE CRANE PLANT"}},
		{model.TypedGame{Guesses: "crane m0ist plant"}, []string{"“0” is not a letter of this game’s language (English). *[MOIST]", "CRANE MOIST PLANT"}},
		{model.TypedGame{Guesses: "crane", Answer: "plamt"}, []string{"answer: PLAMT is not in the word list. Is it a typo? *[PLANT]", "CRANE PLANT"}},
		{model.TypedGame{Guesses: "crane moist plant", Lang: "sv"}, []string{"Which did you play in? *[English] [Svenska]", "en normal PLANT"}},
		{model.TypedGame{Guesses: "crane mosit plant", Lang: "is"}, []string{"*[English] [Íslenska]", "*[MOIST]", "en normal PLANT"}},
		{model.TypedGame{Guesses: "cœur école", Lang: "it"}, []string{"*[Français] [Italiano]", "fr normal ECOLE: COEUR ECOLE"}},
		{model.TypedGame{Guesses: "moist sport", Lang: "sv"}, []string{"[English] *[Svenska]", "*[Keep MOIST]", "sv normal SPORT"}},
		{model.TypedGame{Guesses: six}, []string{"answer: Did you win with JUMPY? If not, type the answer here. *[It was JUMPY]", "en normal JUMPY"}},
		{model.TypedGame{Guesses: "Wordle 1,234 X/6 " + six}, []string{"answer: The answer is missing. What was it?"}},
		{model.TypedGame{Guesses: strings.Replace(lined, "PLANT", "", 1)}, []string{"answer: The answer is missing"}},
		{model.TypedGame{Guesses: "Wordle 1,234 2/6\ncrane moist plant"}, []string{
			"The result shows 2 guesses, but the words do not match it. Is a word missing, or one too many? *[The words are right]",
			"CRANE MOIST PLANT",
		}},
	} {
		typed := c.typed
		for _, step := range c.steps {
			reading := read(t, typed)
			if got := tell(t, reading); !strings.Contains(got, strings.Replace(step, "*", "", 1)) {
				t.Errorf("%q gives %q, want %q", typed.Guesses, got, step)
				break
			}
			if reading.Doubt != nil {
				for _, reply := range reading.Doubt.Replies {
					if strings.Contains(step, "*["+reply.Label+"]") {
						typed = reply.Game
					}
				}
			}
		}
	}
}

func TestAListThatDoesNotComeIsNamed(t *testing.T) {
	offline := &model.ListCache{Fetch: func(context.Context, string) ([]byte, error) { return nil, os.ErrNotExist }}
	_, err := elsewhere.Read(t.Context(), offline, model.TypedGame{Guesses: "crane plant", Lang: "en"})
	if err == nil || !strings.Contains(err.Error(), "could not be loaded") {
		t.Errorf("got %v", err)
	}
}

func TestAnyPasteEndsInAGameOrAReason(t *testing.T) {
	pieces := []string{
		"crane", "PLANT", "mosit", "cran", "œuvre", "åskan", "x", "\u0301", "\u200b", "\xff", " ", " ", "\n", "\n", ":", ": ", "(", ")", "||",
		"1", "08:15", "3/6*", "X/6", "/6", "🟩🟩🟩🟩🟩", "⬜🟨⬜⬜⬜", "🟦", ":green_square:",
	}
	chance := game.NewChance("pastes")
	for range 1000 {
		var typed model.TypedGame
		for range chance.IntN(14) {
			typed.Guesses += pieces[chance.IntN(len(pieces))]
		}
		reading := read(t, typed)
		for taps := 0; reading.Doubt != nil && len(reading.Doubt.Replies) > 0; taps++ {
			if taps > 10 {
				t.Fatalf("the questions about %q never end: %s", typed.Guesses, tell(t, reading))
			}
			reading = read(t, reading.Doubt.Replies[chance.IntN(len(reading.Doubt.Replies))].Game)
		}
		if tell(t, reading) == "" {
			t.Fatalf("%q is refused without a reason", typed.Guesses)
		}
	}
}
