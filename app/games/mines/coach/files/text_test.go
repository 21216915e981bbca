package files

import (
	"bytes"
	"strings"
	"testing"

	"quartet/app/address"
	"quartet/app/link"
)

func TestBoardsAsText(t *testing.T) {
	const want = "[*... .... .*.. ....]"
	for _, text := range []string{
		"?b=44&m=g100",
		"B=44&M=G100\r\n",
		"Try this: https://example.org/#/game/explorer?m=g100&b=0404&c=AB.",
		"*...\n....\n.*..\n....",
		"\ufeff*000\r\n0000\r\n0*00\r\n0000\r\n\r\n",
		"My board\n\n```\n  x - - -\n  - - - -\n  - X - -\n  - - - -\n```\nGood luck!",
		"*100\n2210\n1*10\n1110",
		"1000\n0000\n0100\n0000",
		"[[-1, 1, 0, 0],\n [2, 2, 1, 0],\n [1, -1, 1, 0],\n [1, 1, 1, 0]]",
		"[\n\"*...\",\n\"....\",\n\".*..\",\n\"....\"\n]",
		"*,1.0,0.0,0.0\n2.0,2.0,1.0,0.0\n1.0,-1.0,1.0,0.0\n1.0,1.0,1.0,0.0",
		"*;;;\n;;;\n;*;;\n;;;\n",
		"*\t\t\t\n\t\t\t\n\t*\t\t\n\t\t\t",
		"💣…\n….\n.💣..\n….",
	} {
		file, err := Read([]byte(text))
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		check(t, text, file.Board.Layout, want)
	}
}

func TestPTTACGSizes(t *testing.T) {
	for text, want := range map[string]string{
		"b=1&m=g" + strings.Repeat("0", 16):   "[9 9 1]",
		"b=2&m=v" + strings.Repeat("0", 51):   "[16 16 5]",
		"b=3&m=3" + strings.Repeat("0", 95):   "[30 16 2]",
		"b=910&m=1" + strings.Repeat("0", 17): "[9 10 1]",
		"b=1002&m=000a":                       "[10 2 2]",
	} {
		b := read(t, []byte(text)).Board
		check(t, text, []int{b.Width, b.Height, b.Mines}, want)
	}
}

func TestFaultsOfTextsAreNamed(t *testing.T) {
	edited := func(old, with string) string { return strings.Replace(string(cleared.rawvf()), old, with, 1) }
	for text, want := range map[string]string{
		"?b=44&m=g08":                         "followed by 4 characters",
		"?b=44&m=gz80":                        "followed by 4 characters",
		"?b=44&m=0000":                        "number of mines is 0",
		"?b=200200&m=0":                       "is 200×200",
		"*...\n...\n....":                     "the first has 4, and row 2 has 3",
		"*...\n..F.\n....":                    "“F” at row 2, column 3",
		"*2..\n....":                          "a 2 at row 1, column 2, but the mines round it number 1",
		"**\n**":                              "number of mines is 4",
		"12..\n....":                          "not an AVF",
		edited("Mines: 2", "Mines: 3"):        "mines as 3, but its board has 2",
		edited("000*0\n", "000*\n"):           "Line 12 ",
		edited("(19 19)", "(19"):              "Line 16 ",
		edited("0.000 lc", "0.000 zz"):        "Line 16 ",
		edited("Won", "Lost"):                 "clicks win",
		string(cleared.rawvf()[:40]):          "cut short",
		string(cleared.rawvf("Autoflag: on")): "played with Autoflag",
	} {
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestRAWVFOptions(t *testing.T) {
	for _, test := range []struct{ option, script, want string }{
		{"SuperClick: On", "rc11 rr11 lc00 lr00", "flag 1 1, chord 0 0"},
		{"SuperClick: Off", "rc11 rr11 lc00 lr00", "flag 1 1, (open 0 0)"},
		{"Marks: On", "rc11 rr11 rc11 rr11 rc11 rr11", "flag 1 1, flag 1 1, (flag 1 1)"},
		{"Marks: On", "mt00 rc11 rr11 rc11 rr11 rc11 rr11", "flag 1 1, flag 1 1, flag 1 1"},
	} {
		s := sample{layout: []string{"....*", ".*..."}, script: "lc00 lr00 " + test.script + " lc04 lr04", lost: true}
		check(t, test.option, clicksOf(read(t, s.rawvf(test.option))), "open 0 0, "+test.want+", open 0 4")
	}
	for _, data := range [][]byte{cleared.rawvf("Mode: Cheat (hinted)"), cleared.with(func(s *sample) { s.mode = 2 }).mvf(2007)} {
		check(t, "the remarks", read(t, data).Replay.Remarks, "[The file says that the game was played with help.]")
	}
	windows := bytes.ReplaceAll(cleared.rawvf(), []byte("\n"), []byte("\r\n"))
	check(t, "the time", read(t, windows).Replay.Seconds, 1.2)
	board, _, _ := bytes.Cut(cleared.rawvf(), []byte("Events"))
	check(t, "the board", read(t, board).Board.Layout, cleared.layout)
}

func TestPastedTextLeadsToItsGameWithoutTheName(t *testing.T) {
	for text, review := range map[string]string{string(cleared.rawvf()): address.Elsewhere, "b=44&m=g080": "", "04 04 00 01 02 03": ""} {
		to, err := Pasted(text)
		if err != nil {
			t.Fatal(err)
		}
		l, err := link.Parse(to.Link)
		check(t, text, []any{to.Path, to.Review, l.Sender, err}, []any{"/mines", review, "", nil})
	}
	to, err := Pasted("Ada: see you at 8...\nBo: *** ok ***")
	check(t, "a chat", []any{to.Path, err}, []any{"", nil})
}
