package word

import (
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/rules/word"
)

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS("../..")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// played returns the game with a setup, in English unless it says otherwise, after guesses.
func played(t *testing.T, setup string, guesses ...string) *model.Position {
	t.Helper()
	at, err := model.Begin([]byte(`{"lang": "en", `+setup[1:]), "")
	if err == nil {
		at, err = at.Play(guesses...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func TestARefusalNamesTheLetter(t *testing.T) {
	for _, c := range []struct{ rule, answer, first, second, want string }{
		{"hard", "pearl", "plant", "slant", "P must stay in place 1."},
		{"hard", "pearl", "plant", "peach", "The guess must contain L."},
		{"hard", "terse", "steer", "rests", "The guess must contain E at least 2 times."},
		{"strict", "pearl", "plant", "place", "L cannot be in place 2."},
		{"strict", "pearl", "pitch", "point", "The word has no I."},
		{"strict", "pearl", "geese", "fever", "The word has E only once."},
	} {
		_, err := played(t, `{"rule": "`+c.rule+`", "answer": "`+c.answer+`"}`, c.first).Play(c.second)
		if got := model.Explain(err); got != c.want {
			t.Errorf("%s after %s: %q, want %q", c.second, c.first, got, c.want)
		}
	}
}

func TestShareTextSpoilsNothing(t *testing.T) {
	at := played(t, `{"answer": "pearl", "rule": "hard"}`, "plant", "pearl")
	want := parts.ShareText{
		Score: "2/6*", Squares: "🟩🟨🟩⬜⬜\n🟩🟩🟩🟩🟩",
		Sentence: "Found in 2 guesses of six. Hard rule.",
	}
	if got := shareText(at, saved.Result{Progress: saved.Progress{Outcome: at.Outcome(), Played: 2}}, false); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestModeNameBearsAnyText(t *testing.T) {
	for mode, want := range map[string]string{"sv-6": "Svenska · 6 letters", "en": "en", "xx-5": "xx-5", "en-x": "en-x", "-": "-"} {
		if got := modeName(mode); got != want {
			t.Errorf("%q is named %q, want %q", mode, got, want)
		}
	}
}

func TestAFirstGameIsInTheInterfacesLanguageIfThatHasLists(t *testing.T) {
	defer i18n.Use(i18n.English)
	for language, want := range map[string]string{"en": "en", "is": "is", "sv": "sv", "it": "it", "fr": "fr", "xx": "en"} {
		i18n.Use(language)
		if got := model.OptionsAt(nil).Lang; got != want {
			t.Errorf("in %s a first game is in %s, want %s", language, got, want)
		}
	}
}

func TestEachLanguageHasAnExample(t *testing.T) {
	for _, code := range i18n.Languages() {
		row, err := word.Feedback(i18n.In(code, "word.example.guess"), i18n.In(code, "word.example.answer"))
		for _, result := range []word.Result{word.Correct, word.Misplaced, word.Incorrect} {
			if !slices.ContainsFunc(row, func(c word.Clue) bool { return c.Result == result }) {
				t.Errorf("%s: the example has no %s letter (%v)", code, result, err)
			}
		}
	}
}

func TestThePictureShowsTheAnswerOnlyOnceItIsLost(t *testing.T) {
	for guesses, want := range map[int]bool{0: false, 5: false, 6: true} {
		at := played(t, `{"answer": "pearl"}`, slices.Repeat([]string{"mound"}, guesses)...)
		if got := strings.Contains(app.HTMLString(picture(&snapshot{Position: at, Last: at}, nil)), "PEARL"); got != want {
			t.Errorf("after %d guesses, the answer shows: %t", guesses, got)
		}
	}
}

func TestArrowsMoveAmongTheKeys(t *testing.T) {
	k := keyboardOf(lexicon.Languages[0])
	for _, c := range [][3]string{
		{"Q", "ArrowRight", "W"}, {"P", "ArrowRight", "A"}, {"Q", "ArrowLeft", eraseKey}, {"Q", "ArrowUp", "Q"},
		{"P", "ArrowDown", "L"}, {"A", "ArrowDown", enterKey}, {"G", "Home", "Q"}, {"G", "End", eraseKey}, {"G", "F5", ""},
	} {
		if got := k.neighbour(c[0], c[1]); got != c[2] {
			t.Errorf("%s from %s leads to %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestADeadKeyMakesALetterOfTheAlphabet(t *testing.T) {
	for _, c := range [][3]string{
		{"is", "a", "Á"}, {"is", "O", "Ó"}, {"is", "á", "Á"}, {"is", "t", "T"}, {"sv", "a", "Ä"}, {"sv", "e", "E"}, {"fr", "e", "E"},
	} {
		language, _ := lexicon.Find(c[0])
		if got := language.Fold(withAccent(language, c[1])); got != c[2] {
			t.Errorf("%s: a dead key and %s give %q, want %s", c[0], c[1], got, c[2])
		}
	}
}
