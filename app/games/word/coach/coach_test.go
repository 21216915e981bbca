package coach

import (
	"context"
	"log"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quartet/app/engine"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
)

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS("../../..")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func newCoach() *coach {
	return &coach{lists: model.ListCache{Fetch: func(_ context.Context, name string) ([]byte, error) { return os.ReadFile("../../../../public/" + name) }}}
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

// judged returns the note on the last of the guesses.
func judged(t *testing.T, c *coach, setup string, guesses ...string) *engine.Note[*model.Detail] {
	t.Helper()
	note, err := c.Judge(t.Context(), played(t, setup, guesses[:len(guesses)-1]...), "", played(t, setup, guesses...))
	if err != nil {
		t.Fatal(err)
	}
	return note
}

func TestAHintIsNotToldTheAnswer(t *testing.T) {
	if a, b := played(t, `{"answer": "pearl"}`, "might").Question(), played(t, `{"answer": "crane"}`, "might").Question(); !reflect.DeepEqual(a, b) {
		t.Errorf("two games that look alike ask\n%+v\n%+v", a, b)
	}
}

func TestHintsAreLegalAndWin(t *testing.T) {
	c := newCoach()
	for _, setup := range []string{
		`{"answer": "moody"}`, `{"answer": "pearl", "unique": true}`,
		`{"answer": "fugla", "lang": "is", "rule": "hard"}`, `{"answer": "maison", "lang": "fr", "rule": "strict"}`,
	} {
		at := played(t, setup)
		for at.Status() == game.Playing {
			advice, err := c.hint(t.Context(), at.Question())
			if err != nil {
				t.Fatalf("%s: %v", setup, err)
			}
			if opener := at.Language.Opener(at.Length(), at.Setup().Rule, at.Setup().Unique); at.Moves() == 0 && advice.Move != opener {
				t.Errorf("%s: the first hint is %s, want the opener %s", setup, advice.Move, opener)
			}
			if !strings.HasPrefix(advice.Reason, "Try "+advice.Move) || strings.Contains(advice.Reason, "{") {
				t.Errorf("%s: the reason is %q", setup, advice.Reason)
			}
			_, refusal := model.Rules(&c.lists).Validate(t.Context(), at, "", advice.Move)
			if at, err = at.Play(advice.Move); refusal != nil || err != nil {
				t.Fatalf("%s: the hint %s is refused: %v, %v", setup, advice.Move, refusal, err)
			}
		}
		if at.Status() != game.Won {
			t.Errorf("%s: the coach lost", setup)
		}
	}
}

func TestNotesCountTheAnswers(t *testing.T) {
	c := newCoach()
	guesses := []string{"plant", "relax", "mound", "pearl"}
	reasons := []string{"saves", "was better", "only one likely answer: PEARL", "the only answer left"}
	var left []string
	for i := range guesses {
		note := judged(t, c, `{"answer": "pearl"}`, guesses[:i+1]...)
		if d := note.Detail; i > 0 && !slices.Equal(d.Before, left) || !slices.Contains(d.After, "PEARL") {
			t.Errorf("%s: the answers before are %v after %v; then %v", guesses[i], d.Before, left, d.After)
		}
		if !strings.Contains(note.Reason, reasons[i]) {
			t.Errorf("%s: the reason is %q, want %q in it", guesses[i], note.Reason, reasons[i])
		}
		left = note.Detail.After
	}
}

func TestTheCoachNamesNoOffensiveWord(t *testing.T) {
	const setup = `{"answer": "bitch"}`
	c, guesses := newCoach(), []string{"pitch", "ditch", "witch", "hitch"}
	d, at := judged(t, c, setup, guesses...).Detail, played(t, setup, guesses...)
	advice, err := c.hint(t.Context(), at.Question())
	if err != nil {
		t.Fatal(err)
	}
	if named := slices.Concat(d.Before, d.After, []string{d.Best.Word, advice.Move}); !d.Unlisted || slices.Contains(named, "BITCH") {
		t.Errorf("the coach names %v; beyond the answers: %t", named, d.Unlisted)
	}
	if _, err := model.Rules(&c.lists).Validate(t.Context(), at, "", "BITCH"); err != nil {
		t.Errorf("the player's guess is refused: %v", err)
	}
}

func TestRarerWordsRepeatNoLetterIfTheAnswerDoesNot(t *testing.T) {
	c := newCoach()
	for unique, want := range map[string]bool{"false": true, "true": false} {
		left := judged(t, c, `{"answer": "bears", "unique": `+unique+`}`, "years").Detail.After
		if !slices.Contains(left, "BEARS") || slices.Contains(left, "REARS") != want {
			t.Errorf("unique %s: left are %v", unique, left)
		}
	}
}
