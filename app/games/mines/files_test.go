package mines_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/features/paste"
	"quartet/app/games/mines"
	"quartet/app/games/mines/model"
)

// waitFor runs work in a tab, which may wait.
func waitFor(tab *apptest.Tab, work func(mines.Site)) {
	tab.Wait(func(context.Context) { work(tab.Site.Entry("mines").(mines.Site)) })
}

func save(tab *apptest.Tab, format model.Format) (data []byte) {
	var err error
	waitFor(tab, func(s mines.Site) { data, err = mines.WriteFile(tab.Device.Context(), s.Session(), format) })
	tab.Device.Must(err)
	return data
}

func open(tab *apptest.Tab, data []byte) (said, offered string) {
	waitFor(tab, func(s mines.Site) {
		var lines []string
		lines, offered = mines.OpenFile(s, data)
		said = strings.Join(lines, " ")
	})
	return said, offered
}

// wallReplay is a win in 1.25 s with six clicks, saved as EVF. Its board was given, so it says that it had help.
func wallReplay(t *testing.T) []byte {
	tab := apptest.NewDevice(t).Open("/mines")
	tab.Await("mines.start", wall)
	return save(clickThrough(tab, "open 0 0", "chord 0 2", "flag 0 3", "open 0 3", "open 0 4", "open 1 4"), model.EVF)
}

// underWay returns a tab with a free game on a no-guess board, and its first cell open.
func underWay(t *testing.T) *apptest.Tab {
	tab := apptest.NewDevice(t).Open("/mines")
	tab.Await("mines.start", `{"mode": "classic", "width": 16, "height": 16, "mines": 40, "seed": 1}`)
	return tab.Play("mines", "open 8 8")
}

func uint8Array(data []byte) string {
	text, _ := json.Marshal(map[string][]byte{"Uint8Array": data})
	return string(text)
}

func TestReplayOpensInTheReviewAndIsNotStored(t *testing.T) {
	const mode = 9 // the byte of an EVF file
	replay := wallReplay(t)
	replay[mode] = 0
	tab := underWay(t)
	d, before := tab.Device, tab.Await("mines.state")

	said, _ := open(tab, replay)
	d.Check("what is said", said, "")
	tab = tab.Shows("Played elsewhere").Shows("4 moves").Reload().Shows("4 moves")
	d.Check("the saved games", len(d.Exported()), 1)
	d.Check("the free game", tab.Visit("/mines").Await("mines.state"), before)
}

func TestReplayWithRemarksWaitsForThePlayer(t *testing.T) {
	tab := underWay(t)
	said, offered := open(tab, wallReplay(t))
	tab.Device.Check("the page", []string{said, tab.Address()}, "[The file says that the game was played with help. /mines]")
	tab.Visit(offered).Shows("Played elsewhere")
}

func TestRefusedFileChangesNothing(t *testing.T) {
	tab, replay := underWay(t), wallReplay(t)
	d := tab.Device
	everything := func() string { return fmt.Sprint(tab.Address(), tab.Text(), d.Exported()[0], len(d.Exported())) }
	before := everything()
	said, _ := open(tab, replay[:len(replay)-9])
	d.Check("a file that is cut short", said, "The file is cut short: its end is missing.")
	d.Check("the page and the saves", everything(), before)

	d.EngineDown = true
	if said, _ = open(tab, replay); !strings.Contains(said, "coach") {
		t.Errorf("without the engine the page says %q", said)
	}
}

func TestNoGuessBoardComesBackWithAWarningAndChangesNoSetting(t *testing.T) {
	tab := underWay(t)
	d, before := tab.Device, tab.Await("mines.state")
	open(tab, save(tab, model.MBF))
	tab.Shows("even the first cell may be a mine").Shows("Practice")
	if strings.Contains(tab.HTML(), "take-back") { // that button would stand in the warning's place
		t.Error("the board replaced a game")
	}

	d.Check("the free game", tab.Visit("/mines").Await("mines.state"), before)
	waitFor(tab, func(s mines.Site) { s.Again() })
	tab.Shows("Logic alone clears this board")
}

func TestConsoleReadsAReplay(t *testing.T) {
	tab, replay := underWay(t), wallReplay(t)
	d := tab.Device
	figures, link, _ := strings.Cut(tab.Await("mines.read", uint8Array(replay)), `,"link":`)
	d.Check("the figures", figures, `{"width":5,"height":2,"mines":2,"status":"won","seconds":1.25,"bbbv":3,`+
		`"clicks":{"left":4,"right":1,"chord":1},"remarks":["The file says that the game was played with help."]`)
	d.Check("the address and the saves", []any{tab.Address(), len(d.Exported())}, "[/mines 1]")

	link = strings.TrimSuffix(link, "}")
	d.Check("its review's moves", len(apptest.Decode[struct{ Moves []any }](tab, "review", link).Moves), 4)
	d.Open(strings.Trim(link, `"`)).Shows("Played elsewhere")

	for argument, want := range map[string]string{
		`"BAAA"`:                "not an AVF",
		`[4, 0]`:                "expected a Uint8Array",
		`{}`:                    "expected a Uint8Array",
		uint8Array([]byte{}):    "empty",
		uint8Array(replay[:40]): "cut short",
	} {
		if err := tab.Call("mines.read", argument).Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want an error with %q", argument, err, want)
		}
	}
}

func TestBoardAsTextOpensEveryWay(t *testing.T) {
	const board = "?b=44&m=g080"
	tab := underWay(t)
	read := apptest.Decode[model.Board](tab, "mines.read", `"`+board+`"`)
	tab.Device.Check("the board", []any{read.Mines, read.Layout}, "[2 [*... .... ...* ....]]")

	pasteText := func(text string) {
		tab.Visit("/paste").Site.Inbox().Read(paste.Text(text))
		tab.Device.Settle()
	}
	for way, do := range map[string]func(){
		"a file":   func() { open(tab, []byte(board)) },
		"its link": func() { tab.Visit(read.Link) },
		"a paste":  func() { pasteText("*...\n....\n...*\n....") },
	} {
		tab.Visit("/mines")
		do()
		tab.Device.Check(way, apptest.Decode[model.Board](tab, "mines.state").Width, 4)
	}
	pasteText("*...\n...")
	tab.Shows("row 2 has 3")
	pasteText("Width: 3\nHeight: 1\nPlayer: Ada\nBoard:\n0*0\n0.00 lc (1 1)\n0.00 lr (1 1)\n1.00 lc (40 1)\n1.10 lr (40 1)")
	tab.Shows("Played elsewhere").Lacks("Ada")
}
