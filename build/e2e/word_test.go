package e2e

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"quartet/build/drive"
)

type wordClue struct{ Letter, Result string }

type wordState struct {
	Status, Lang, Rule, Draft, Answer string
	Moves, Length                     int
	Unique                            bool
	Rows                              [][]wordClue
}

func wordNow(p *drive.Page) wordState { return drive.Eval[wordState](p, `quartet.word.state()`) }

// wordStart begins a game with options, given as JavaScript.
func wordStart(p *drive.Page, options string) { p.Do(`await quartet.word.start(` + options + `)`) }

func wordGuess(p *drive.Page, guesses ...string) {
	for _, guess := range guesses {
		p.Type(guess)
		p.Press("Enter")
	}
}

func wordKey(key string) string { return `#keyboard [data-key="` + key + `"]` }

func wordWant[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wordWantAxe(t *testing.T, p *drive.Page) {
	t.Helper()
	p.WaitStill()
	if faults := p.Axe(); len(faults) > 0 {
		t.Errorf("axe finds:\n%s", strings.Join(faults, "\n"))
	}
}

func TestWordIsWonInEachLanguage(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", drive.Phone, drive.OfflineCopy)
	for _, c := range []struct{ lang, first, answer string }{
		{"en", "plant", "PEARL"}, {"sv", "hallå", "CYKLA"}, {"it", "città", "SEDIA"}, {"fr", "école", "COEUR"}, {"is", "þetta", "HÚSIÐ"},
	} {
		if c.lang == "is" {
			p.GoOffline()
			p.Reload()
		}
		wordStart(p, `{lang: "`+c.lang+`", answer: "`+c.answer+`"}`)
		wordGuess(p, c.first)
		for _, letter := range c.answer {
			p.Tap(wordKey(string(letter)))
		}
		p.Tap(wordKey("Enter"))
		p.WaitText("#caption", "Got it! "+c.answer+" in 2 guesses")
	}
}

func TestWordFirstVisitSpeaksTheBrowsersLanguage(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", drive.Locale("sv-SE"))
	s := wordNow(p)
	if s.Lang != "sv" || s.Length != 5 || s.Unique || s.Rule != "normal" || s.Answer != "" {
		t.Errorf("the first game is %+v", s)
	}
	wordWant(t, "the keys", strings.Join(p.Texts("#keyboard button"), ""), "QWERTYUIOPÅASDFGHJKLÖÄZXCVBNM")
}

func TestWordTakesOverWithoutAShift(t *testing.T) {
	t.Parallel()
	const boxes = `JSON.stringify([...document.querySelectorAll("#board .word-tile, #keyboard")].map((e) => e.getBoundingClientRect()))`
	p := drive.Open(t, "/word", drive.Phone, drive.Locale("is")) // whose keyboard has a row more than the prerendered one
	prerendered := p.Server.NewPage(drive.Phone, drive.NoJavaScript)
	prerendered.Visit("/word")
	prerendered.Wait(`document.readyState === "complete" && document.querySelectorAll("#board .word-tile").length === 6 * 5`)
	wordWant(t, "the tiles and the keyboard", drive.Eval[string](p, boxes), drive.Eval[string](prerendered, boxes))
}

func TestWordIsLostAfterSixGuesses(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", drive.Phone)
	boardTop := func() float64 {
		return drive.Eval[float64](p, `Math.round(document.querySelector(".word-board").getBoundingClientRect().top)`)
	}
	top := boardTop()
	wordStart(p, `{answer: "pearl"}`)
	wordGuess(p, "plant", "mound", "quick", "fight", "jumbo", "waltz")
	p.WaitText("#caption", "The word was PEARL")
	wordWant(t, "the top of the board", boardTop(), top)

	wordGuess(p, "pearl", "")
	if s := wordNow(p); s.Status != "lost" || s.Moves != 6 || s.Draft != "" || s.Answer != "PEARL" {
		t.Errorf("stray keys left %+v", s)
	}
	wordWantAxe(t, p)
	p.Click("#new-game")
	p.Wait(`(await quartet.word.state()).moves === 0`)
}

func TestWordShowsWhatIsKnown(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	wordStart(p, `{answer: "pearl"}`)
	wordGuess(p, "plant")
	p.WaitText("#announcer", "Guess 1, PLANT: P, correct; L, misplaced; A, correct; N, incorrect; T, incorrect.")
	for key, want := range map[string]string{"P": "correct", "L": "misplaced", "N": "incorrect", "Q": ""} {
		wordWant(t, "the key "+key, p.Attr(wordKey(key)+" span", "data-look"), want)
	}
	wordWant(t, "the tiles' motion", p.Style(`.word-tile[data-look="correct"]`, "animation-name"), "word-turn")
	p.WaitStill()
	if p.Style(`.word-tile[data-look="correct"]`, "border-radius") == p.Style(`.word-tile[data-look="misplaced"]`, "border-radius") {
		t.Error("correct and misplaced tiles have the same shape")
	}
	wordGuess(p, "relax")
	wordWant(t, "a key that was correct once", wordNow(p).Moves, 2)
	wordWant(t, "the key A", p.Attr(wordKey("A"), "aria-label"), "A, correct")
}

func TestWordRefusalCostsNoGuess(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word")
	for _, c := range []struct{ rule, guess, message string }{
		{"normal", "pea", "Too short"},
		{"normal", "zzzzz", "ZZZZZ is not in the word list"},
		{"hard", "slant", "P must stay in place 1"},
		{"strict", "place", "L cannot be in place 2"},
	} {
		wordStart(p, `{answer: "pearl", rule: "`+c.rule+`"}`)
		wordGuess(p, "plant", c.guess)
		p.WaitText(`#caption[data-tone="refusal"]`, c.message)
		shake := p.Style(`[data-kind="current"]`, "animation-name")
		p.Press("Enter")
		s := wordNow(p)
		if again := p.Style(`[data-kind="current"]`, "animation-name"); !strings.Contains(shake, "shake") || !strings.Contains(again, "shake") || again == shake {
			t.Errorf("%s: the row moves by %s and then by %s", c.guess, shake, again)
		}
		if s.Moves != 1 || s.Draft != strings.ToUpper(c.guess) {
			t.Errorf("%s left %+v", c.guess, s)
		}
		p.Press("Backspace")
		p.WaitText("#caption", "5 guesses left")
	}
}

func TestWordOptionsStartAGameThatIsKept(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", drive.Phone)
	p.Tap("#word-plate")
	p.WaitFor("#word-lang")
	p.WaitStill()
	for _, control := range []string{`#word-lang [value="is"]`, `#word-length [value="8"]`, `#word-rule [value="strict"]`, "#word-repeats"} {
		p.Tap(control)
	}
	p.WaitText("#word-plate", "no repeats")
	wordWantAxe(t, p)
	p.Press("Escape")
	p.Tap("#new-game")
	p.Reload()
	if s := wordNow(p); s.Lang != "is" || s.Length != 8 || s.Rule != "strict" || !s.Unique {
		t.Errorf("the game is %+v", s)
	}
	p.WaitText("#word-plate", "Íslenska · 8 letters")
	wordWant(t, "rows of keys", p.Count("#keyboard > div"), 4)
	wordWant(t, "keys", p.Count("#keyboard button"), 32+2)

	for _, size := range [][2]int{{320, 568}, {360, 640}, {667, 375}, {1920, 1080}} {
		p.Set(drive.Device(size[0], size[1], 1, true))
		p.Wait(`document.documentElement.scrollWidth <= $1 && document.documentElement.scrollHeight <= $2`, size[0], size[1])
	}
}

func TestWordForAFriend(t *testing.T) {
	p := drive.Open(t, "/word", drive.Clipboard)
	clickInMenu(p, "#options")
	p.Click("#friend-word")
	wordGuess(p, "zo")
	p.WaitText(".dialog-status", "4 to 8 letters")
	wordGuess(p, "3")
	p.WaitText(".dialog-status", "“3” is not a letter")
	p.Press("Backspace")
	wordGuess(p, "rbix")
	p.WaitText(".dialog-body .dialog-status", "Copied")
	url := lastLine(drive.Eval[string](p, `navigator.clipboard.readText()`))
	if strings.Contains(strings.ToUpper(url), "ZORBIX") {
		t.Errorf("the word can be read off %s", url)
	}
	wordWant(t, "the setter's own draft", wordNow(p).Draft, "")

	friend := p.Server.NewPage()
	friend.Open(url)
	wordGuess(friend, "planet", "zorbix")
	friend.WaitText("#caption", "Got it! ZORBIX in 2 guesses")
}

func TestWordListThatFailsCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	server := drive.Serve(t)
	var mended atomic.Bool
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		broken := strings.Contains(r.URL.Path, "/words/") && !mended.Load()
		if broken {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return broken
	})
	p := server.NewPage()
	p.AllowErrors("503")
	p.Open("/word")
	p.WaitText("#caption", "The word list could not be loaded")
	mended.Store(true)
	p.Type("ab")
	wordWant(t, "the draft", wordNow(p).Draft, "AB")
}

func TestWordConsole(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	for _, c := range [][3]string{
		{"HALLÅ", "cykla", "H incorrect, A misplaced, L incorrect, L correct, Å incorrect"},
		{" halla\u030a ", "CYKLA", "H incorrect, A misplaced, L incorrect, L correct, Å incorrect"},
		{"RISKS", "BOOKS", "R incorrect, I incorrect, S incorrect, K correct, S correct"},
		{"STEER", "TERSE", "S misplaced, T misplaced, E misplaced, E misplaced, R misplaced"},
	} {
		got := drive.Eval[string](p, `(await quartet.word.feedback($1, $2)).map((c) => c.letter + " " + c.result).join(", ")`, c[0], c[1])
		wordWant(t, c[0], got, c[2])
	}
	wordWant(t, "choose", drive.Eval[string](p, `quartet.word.choose(["hallå", "Cykla", "katt"], 5, true)`), "Cykla")
	chosen := drive.Eval[[]string](p, `Promise.all(Array.from({length: 40}, () => quartet.word.choose(["hallå", "cykla"], 5, false)))`)
	if !slices.Contains(chosen, "hallå") || !slices.Contains(chosen, "cykla") {
		t.Errorf("choose gave %v", chosen)
	}

	wordStart(p, `{lang: "sv", answer: "cykla"}`)
	s := drive.Eval[wordState](p, `quartet.word.move(" halla\u030a ")`)
	wordWant(t, "the last clue", s.Rows[0][4], wordClue{"Å", "incorrect"})
	for call, cause := range map[string]string{
		`feedback("abc", "abcd")`: "length", `feedback("abc")`: "answer is missing", `choose(["aa"], 2, true)`: "no word fits",
		`move("cy3kla")`: "not a letter", `move("cyk")`: "too short", `move("zzzzz")`: "not in the word list", `undo()`: "no undo",
		`start({lang: "de"})`: "not a language", `start({length: 9})`: "from 4 to 8", `start({rule: "x"})`: "not a rule",
	} {
		if message := p.Rejects("quartet.word." + call); !strings.Contains(message, cause) {
			t.Errorf("%s rejects with %q, want %q in it", call, message, cause)
		}
	}
	if s := wordNow(p); s.Moves != 1 || s.Lang != "sv" || s.Answer != "" {
		t.Errorf("after the refusals the game is %+v", s)
	}
}
