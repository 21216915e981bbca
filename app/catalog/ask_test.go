package catalog_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"quartet/app/address"
	"quartet/app/apptest"
	"quartet/app/features/ask"
	mines "quartet/app/games/mines/model"
	word "quartet/app/games/word/model"
	"quartet/app/shell"
)

// editAsked does something to the position that a tab asks about.
func editAsked(tab *apptest.Tab, name string, act func(*ask.Editor)) *ask.State {
	tab.Do(name, func(e shell.Entry) { act(e.Screen().(*ask.Editor)) })
	return askedAt(tab, name)
}

func askedAt(tab *apptest.Tab, name string) *ask.State {
	return tab.Site.Entry(name).Screen().(*ask.Editor).State()
}

func pasteAsked(tab *apptest.Tab, name, text string) *ask.State {
	return editAsked(tab, name, func(d *ask.Editor) { d.Paste(text) })
}

func openAsk(d *apptest.Device, name string) *apptest.Tab {
	return d.Open("/practice").Click("ask-" + name)
}

func TestTappedGridIsAdvisedKeptInTheAddressAndPlayedOn(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/2048").Play("twenty48", "left", "up", "right")
	free := tab.Await("twenty48.state")
	tab.Visit("/practice").Click("ask-twenty48").Shows("Pick a tile")
	editAsked(tab, "twenty48", func(editor *ask.Editor) {
		for column, tile := range []byte("a321") {
			editor.Set(editor.State().Position.With(3, column, tile))
		}
	})
	d.Check("address", tab.Address(), "/2048?ask=0000-0000-0000-a321")
	tab = tab.Reload().Shows("Up is the only way to move.")

	editAsked(tab, "twenty48", func(editor *ask.Editor) { editor.Set(editor.State().Position.With(3, 3, '0')) })
	tab.Lacks("only way").Lacks("Play on")
	editAsked(tab, "twenty48", (*ask.Editor).Ask)
	tab.Shows("Play on from here").Do("twenty48", func(e shell.Entry) { e.Screen().(*ask.Editor).PlayOn() })
	tab.Shows("Practice")
	d.Check("the grid played on", apptest.Decode[struct{ Grid [][]int }](tab, "twenty48.state").Grid[3], []int{1024, 8, 4, 0})
	d.Check("the way back", tab.Back().Address(), "/2048?ask=0000-0000-0000-a320")
	d.Check("the free game", tab.Visit("/2048").Await("twenty48.state"), free)
}

func TestPastedPositionsAreReadAsPeopleWriteThem(t *testing.T) {
	const grid, field, guesses = "/2048?ask=010-021-a43", "/mines?ask=01Fx-012x-001x&mode=2", "/word?ask=CRANE01002-SHORE00112&mode=en"
	d := newDevice(t)
	for _, c := range []struct{ name, text, want string }{
		{"twenty48", "0 2 0\n0 4 2\n1024 16 8", grid},
		{"twenty48", "0 2 0 / 0 4 2 / 1024 16 8", grid},
		{"twenty48", "[[0,2,0],[0,4,2],[1024,16,8]]", grid},
		{"twenty48", "[\n [0, 2, 0],\n [0, 4, 2],\n [1024, 16, 8]\n]", grid},
		{"twenty48", "0,2,0,0,4,2,1024,16,8", grid},
		{"twenty48", "\ufeffScore: 9000\r\n\r\n\t2\t\r\n\t4\t2\r\n1,024\t16\t8\r\n", grid},
		{"twenty48", ";2;\n;4;2\n\"1\u202f024\";16;8", grid},
		{"twenty48", "+--+--+--+\n|  | 2|  |\n+--+--+--+\n| . | 4| 2|\n|1024|16| 8|", grid},
		{"twenty48", "```\n– 2 –\n_ 4 ２\n1024 16 8\n```", grid},
		{"twenty48", "- - -\n- - -\n2 - -", "/2048?ask=000-000-100"},
		{"mines", "01F.\n012.\n001.\n2 mines", field},
		{"mines", "Mines left: 1\n 1*?\n 12?\n  1?", field},
		{"mines", "4x3x2\r\n01FH\r\n012H\r\n001H\r\n", field},
		{"mines", "minor: 2\n0 1 f x\n0 1 2 x\n0 0 1 x", field},
		{"mines", "2 mines\n,1,F,#\n,1,2,#\n,,1,#", field},
		{"mines", "2 mines\n⬜1️⃣🚩🟦\n⬜1️⃣2️⃣🟦\n⬜⬜1️⃣🟦", field},
		{"mines", `["01F.", "012.", "001."]`, "/mines?ask=01Fx-012x-001x"},
		{"mines", "1x2\nxxx\nxxx", "/mines?ask=1x2-xxx-xxx"},
		{"mines", strings.Repeat("........\n", 8), "/mines?ask=" + strings.Repeat("xxxxxxxx-", 7) + "xxxxxxxx&mode=10"},
		{"word", "CRANE ⬛🟨⬛⬛🟩\nSHORE ⬛⬛🟨🟨🟩", guesses},
		{"word", "Wordle 1,234\n⬜🟦⬜⬜🟧 crane\n⬜⬜🟦🟦🟧 shore", guesses},
		{"word", "🟦🟡🟦🟦🟥\n🟦🟦🟡🟡🟥\ncrane shore", guesses},
		{"word", "crane: bybbg\r\nshore: BBYYG\r\n", guesses},
		{"word", "crane -y--g, shore 00112", guesses},
		{"word", "crane\nshore", "/word?ask=CRANE00000-SHORE00000&mode=en"},
	} {
		tab := openAsk(d, c.name)
		said := pasteAsked(tab, c.name, c.text).Sentence
		d.Check(c.text+"\n"+said, tab.Address(), c.want)
	}
}

func TestTextThatIsNoPositionIsNamedAndChangesNothing(t *testing.T) {
	d := newDevice(t)
	for _, c := range []struct{ name, text, cause string }{
		{"twenty48", "0 2 0\n0 6 2\n4 4 4", "“6” in row 2 is no tile"},
		{"twenty48", "0 2 0\n0 <b> 2\n4 4 4", "“<b>” in row 2"},
		{"twenty48", "0 2 0\n0 2\n4 4 4", "Row 2 has a length of 2, where 3 is expected"},
		{"twenty48", "0 2 0\n0 2 4", "3 wide and 2 high"},
		{"twenty48", "hello there", "no rows of a board"},
		{"twenty48", strings.Repeat("2 ", 200_000), "too long"},
		{"mines", "01.\n09.", "“9” in row 2, column 2"},
		{"mines", "01.\n01\n...", "Row 2 has a length of 2"},
		{"mines", strings.Repeat("..\n", 101), "2 wide and 101 high"},
		{"mines", "?b=44&m=g080", "a whole board"},
		{"mines", "..*\n*..\n...", "a whole board"},
		{"word", "⬛🟨⬛⬛🟩", "needs the words"},
		{"word", "crane ⬛🟨⬛⬛🟩\nshore\nmoist", "Guesses: 3. Rows of colours: 1."},
		{"word", "crane shores moist", "SHORES: Every guess must have 5 letters"},
		{"word", "cat", "CAT: "},
		{"word", "þorri", "“Þ” is not a letter"},
		{"word", strings.Repeat("crane ", 7), "at most 6 guesses"},
	} {
		tab := openAsk(d, c.name)
		before := tab.Address()
		d.Check("refused", pasteAsked(tab, c.name, c.text).Refused, true)
		d.Check("address", tab.Shows(c.cause).Address(), before)
	}
}

func TestImpossiblePositionsArePointedAt(t *testing.T) {
	d := newDevice(t)
	for _, c := range []struct{ name, at, cause, marks string }{
		{"twenty48", "/2048?ask=b00-000-001", "too little room to make the marked 2048", `"Boxes":[0]`},
		{"twenty48", "/2048?ask=a00-0a0-001", "2 tiles of 1024 or more", `"Boxes":[0,4]`},
		{"mines", "/mines?ask=xx1-x31-111&mode=4", "more mines (4) than covered cells (3)", "null"},
		{"mines", "/mines?ask=xx-12&mode=1", "The 2 marked cells contradict", `"Clues":[2,3]`},
		{"mines", "/mines?ask=x1xxxxx-xxxxx4x-xxxx000&mode=5", "marked cells", `"Clues":[12,`},
		{"mines", "/mines?ask=xx11-xx13&mode=2", "The marked 1 (row 1, column 4) touches too few", `"Clues":[3]`},
		{"mines", "/mines?ask=3xxx-xxxx&mode=1", "The nearest number of mines that fits is 3", "null"},
		{"mines", "/mines?ask=3xxx-xxxx", "How many mines", "null"},
		{"word", "/word?ask=CRANE20000-SHORE20000&mode=en", "C and S cannot both be in place 1", `[{"Row":0,"Place":0},{"Row":1,"Place":0}]`},
		{"word", "/word?ask=CRANE00002-SHORE00001&mode=en", "E is in place 5, but SHORE", `[{"Row":0,"Place":4},{"Row":1,"Place":4}]`},
		{"word", "/word?ask=CRANE00000-SHORT00010&mode=en", "the word has no R, but SHORT", `[{"Row":1,"Place":3},{"Row":0,"Place":1}]`},
		{"word", "/word?ask=GEESE01000-EMBED10010&mode=en", "EMBED shows E more times than GEESE", `{"Row":0,"Place":2}`},
		{"word", "/word?ask=SPEED00010&mode=en", "Swap the colours", `[{"Row":0,"Place":2},{"Row":0,"Place":3}]`},
		{"word", "/word?ask=CRANE11100-MOIST11100&mode=en", "All 6 marked letters", `{"Row":1,"Place":2}`},
		{"word", "/word?ask=CRANE00000-JUMPY22210-BUILD02000&mode=en", "After JUMPY, no word", `{"Row":1,"Place":4}`},
		{"word", "/word?ask=H%C3%85LLA00000&mode=en", "“Å” is not a letter", `[{"Row":0,"Place":1}]`},
	} {
		state := askedAt(d.Open(c.at).Shows(c.cause), c.name)
		if !state.Refused || !strings.Contains(string(state.Detail), c.marks) {
			t.Errorf("%s: refused %t, with the marks %s, want %s", c.at, state.Refused, state.Detail, c.marks)
		}
	}
}

func TestDamagedAddressGivesAnEmptyBoard(t *testing.T) {
	d := newDevice(t)
	for _, at := range []string{
		"/2048?ask=000-000-00", "/2048?ask=-", "/2048?ask=00%C3%A9-0000-0000-0000",
		"/mines?ask=x", "/mines?ask=x9-xx", "/word?ask=CRANE0100&mode=en", "/word?ask=CRANE01003&mode=en", "/word?ask=0000&mode=en",
	} {
		d.Open(at).Shows("damaged or cut short").Shows("Ask the coach")
	}
}

func TestAskedMinefieldHasItsProofAndOdds(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/mines?ask=xxx-121&mode=2").Shows("the marked 1-2-1 proves it safe").Shows("Minesweeper")
	state := askedAt(tab, "mines")
	var detail mines.AskedDetail
	d.Must(json.Unmarshal(state.Detail, &detail))
	d.Check("move and odds", fmt.Sprint(state.Move, detail.Odds), "open 0 1[1 0 1 0 0 0]")
	tab.Visit("/mines?ask=xx-11&mode=1").Shows("risk of 50%")
	tab.Visit("/mines?ask=x1-11&mode=1").Shows("this board is cleared")
}

func TestScatteredCluesAreTooHard(t *testing.T) {
	rows := strings.Repeat(strings.Repeat("x", 100)+"-"+strings.Repeat("x3", 50)+"-", 50)
	newDevice(t).Open("/mines?mode=2800&ask=" + strings.TrimSuffix(rows, "-")).Shows("too hard to work out")
}

// coloursOf returns the digits that stand for a guess's colours in an address.
func coloursOf(tab *apptest.Tab, guess, answer string) (digits string) {
	for _, clue := range apptest.Decode[[]word.PlainClue](tab, "word.feedback", quote(guess), quote(answer)) {
		digits += map[string]string{"incorrect": "0", "misplaced": "1", "correct": "2"}[string(clue.Result)]
	}
	return digits
}

// The colours of a real game never contradict each other, and leave its answer.
func TestRealGuessesLeaveTheirAnswer(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/")
	for _, c := range []struct{ lang, answer, guesses string }{
		{"en", "ABBEY", "speed kebab babes"},
		{"en", "LLAMA", "allay label"},
		{"sv", "CYKLA", "hallå cykel"},
	} {
		var rows []string
		for guess := range strings.FieldsSeq(strings.ToUpper(c.guesses)) {
			rows = append(rows, guess+coloursOf(tab, guess, c.answer))
		}
		tab.Visit(address.Address{Path: "/word", Ask: strings.Join(rows, "-"), Mode: c.lang}.String()).Shows("Try ")
		var detail word.Detail
		d.Must(json.Unmarshal(askedAt(tab, "word").Detail, &detail))
		d.Check(c.answer+" is left", strings.Contains(fmt.Sprint(detail.Left), c.answer), true)
	}
	tab.Visit("/word?ask=CRNAE00000&mode=en").Shows("CRNAE is not in the word list.").Shows("The likeliest 100 are listed.")
	tab.Visit("/word?ask=CRANE22222&mode=en").Shows("so that is the answer")
	tab.Visit("/word?mode=en&ask=" + strings.Repeat("MATCH02222-", 5) + "LATCH02222").Shows("WATCH").Lacks("Try ")
}

// hinted is what the console's hint() gives.
type hinted struct{ Move, Reason string }

// agreesWithHint asks about a position in a second tab, and returns the move that the game's own hint gives there.
func agreesWithHint(t *testing.T, playing, asking *apptest.Tab, name, text string) string {
	t.Helper()
	hint := apptest.Decode[hinted](playing, name+".hint")
	asked := pasteAsked(asking, name, text)
	if asked.Move != hint.Move || !strings.Contains(asked.Sentence, hint.Reason) {
		t.Errorf("%s\nis answered with %q, %q, but its hint is %+v", text, asked.Move, asked.Sentence, hint)
	}
	return hint.Move
}

func TestAskedMinefieldAgreesWithTheHint(t *testing.T) {
	type state struct {
		Status string
		Rows   []string
	}
	playing, asking := newDevice(t).Open("/"), openAsk(newDevice(t), "mines")
	for seed := range 3 {
		playing.Await("mines.start", fmt.Sprintf(`{"mode":"classic","width":9,"height":9,"mines":16,"seed":%d}`, seed))
		now := apptest.Decode[state](playing, "mines.move", quote("open 4 4"))
		for now.Status == "playing" {
			move := agreesWithHint(t, playing, asking, "mines", strings.Join(now.Rows, "\n")+"\n16 mines")
			now = apptest.Decode[state](playing, "mines.move", quote(move))
		}
	}
}

func TestAskedGuessesAgreeWithTheHint(t *testing.T) {
	playing, asking := newDevice(t).Open("/"), openAsk(newDevice(t), "word")
	for _, answer := range []string{"ABBEY", "WATCH", "PLANT"} {
		playing.Await("word.start", `{"lang":"en","answer":`+quote(answer)+`}`)
		text := ""
		for guess := "CRANE"; guess != answer; {
			playing.Await("word.move", quote(guess))
			text += guess + " " + coloursOf(playing, guess, answer) + "\n"
			guess = agreesWithHint(t, playing, asking, "word", text)
			count, _, _ := strings.Cut(askedAt(asking, "word").Sentence, " ")
			if count != "1" && count != "Likely" { // the list has the words that the hint counts
				asking.Shows(" " + count + " words")
			}
		}
	}
}

func TestAskedGridAgreesWithTheHint(t *testing.T) {
	playing, asking := newDevice(t).Open("/"), openAsk(newDevice(t), "twenty48")
	for _, grid := range []string{
		"[[0,0,0,0],[0,0,0,0],[0,0,0,0],[64,8,4,2]]",
		"[[2,4,2,0],[4,8,16,2],[16,32,8,4],[512,128,128,16]]",
		"[[0,0,0,2],[0,0,2,4],[0,4,8,16],[0,512,128,32]]",
	} {
		playing.Await("twenty48.start", `{"grid":`+grid+`}`)
		agreesWithHint(t, playing, asking, "twenty48", grid)
	}
}

func TestGuessesAreAddedOneByOne(t *testing.T) {
	d := newDevice(t)
	tab, taken := openAsk(d, "word"), 0
	for _, text := range []string{"crane", "", "toolong", "shore bbyyg"} {
		editAsked(tab, "word", func(editor *ask.Editor) { editor.Add(text, func() { taken++ }) })
	}
	d.Check("guesses taken", taken, 2)
	d.Check("address", tab.Address(), "/word?ask=CRANE00000-SHORE00112&mode=en")
}

func TestAskingSurvivesAnEngineThatIsDown(t *testing.T) {
	d := newDevice(t)
	d.EngineDown = true
	tab := d.Open("/2048?ask=000-000-a21").Shows("could not be loaded")
	d.EngineDown = false
	editAsked(tab, "twenty48", (*ask.Editor).Ask)
	tab.Shows("Up is the only way")
}
