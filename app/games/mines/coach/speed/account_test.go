package speed

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/mines"
)

func TestMain(m *testing.M) {
	if err := i18n.LoadAll(os.DirFS("../../../..")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// logged returns a game on a layout whose clicks are 1,234 ms apart. One in brackets changes nothing.
func logged(layout, script string) model.LoggedGame {
	var clicks []model.Click
	for i, text := range strings.Split(script, ", ") {
		move := strings.Trim(text, "()")
		clicks = append(clicks, model.Click{Move: model.Parsed(move), Millis: 1234 * i, Idle: move != text})
	}
	setup, _ := json.Marshal(mines.Setup{Mode: mines.Classic, Layout: strings.Fields(layout)})
	g := model.LoggedGame{Record: game.Record{Game: model.Name, Setup: setup}}
	g.Moves, g.Log = model.SplitClicks(clicks)
	return g
}

func TestEachWaitGoesToItsClick(t *testing.T) {
	const wall = ".*.*. ..... ....."
	for _, test := range []struct{ what, layout, script, want string }{
		{"a pattern is paid for once", wall, "open 2 0, open 0 2, open 0 0, open 0 4", "[1-2-1 plain plain]"},
		{"a flag that a chord uses", wall, "open 2 0, open 0 2, flag 0 1, chord 1 0, (chord 1 0), open 0 4", "[1-2-1 plain plain waste plain]"},
		{"flags that none uses", wall, "open 2 0, open 0 2, flag 0 1, flag 0 3, flag 0 3, open 0 0, open 0 4", "[1-2-1 waste waste waste plain plain]"},
		{"a flag that takes a pattern", wall, "open 2 0, flag 0 1, open 0 0", "[1-2-1 plain]"},
		{"a 1-1 at the edge", "*..*. ..... .....", "open 2 0, open 0 2", "[1-1]"},
		{"a coin's toss", "*. .. ..", "open 2 0, open 0 1", "[guess]"},
		{"a flag that is part of a guess", "*. .. ..", "open 2 0, flag 0 0, chord 1 1", "[guess guess]"},
		{"a wrong flag is no guess", wall, "open 2 0, flag 0 2, flag 0 2, open 0 2", "[waste waste 1-2-1]"},
		{"a far cell", ".*.*.*.*. ......... .........", "open 2 0, open 0 2, open 0 8", "[1-2-1 jump]"},
		{"the count", "*... .... .... ....", "open 1 1, open 3 3", "[count]"},
	} {
		waits, err := waitsOf(t.Context(), logged(test.layout, test.script))
		var got []kind
		for _, w := range waits {
			got = append(got, w.kind)
		}
		if err != nil || fmt.Sprint(got) != test.want {
			t.Errorf("%s: got %v and %v, want %s", test.what, got, err, test.want)
		}
	}
}

func TestGameWonAtOnceHasNoParts(t *testing.T) {
	a, err := Account(t.Context(), []model.LoggedGame{logged("..*", "open 0 0")})
	if err != nil || a.Parts != nil || len(a.Advice) != 1 {
		t.Errorf("got %+v and %v", a, err)
	}
}

// waitsIn returns a ledger of one game with these waits.
func waitsIn(millis map[kind][]int) ledger {
	l := ledger{games: 1, waits: map[kind][]wait{}}
	for k, all := range millis {
		for _, m := range all {
			l.waits[k] = append(l.waits[k], wait{kind: k, millis: m})
		}
	}
	return l
}

func TestSavingIsAgainstTheQuickerMoments(t *testing.T) {
	l := waitsIn(map[kind][]int{
		plain:     {200, 300, 1000},
		oneOne:    {600, 600, 900, 3000},
		oneTwoOne: {4000, 4000, 4000},
		waste:     {100, 5000},
		jump:      {100, 200, 200},
	})
	for k, want := range map[kind]string{plain: "600 own", oneOne: "2700 own", oneTwoOne: "10200 others", waste: "400 plain", jump: "0 plain"} {
		_, by := l.quick(k)
		if got := fmt.Sprint(l.saving(k), " ", by); got != want {
			t.Errorf("%s: got %s, want %s", k, got, want)
		}
	}
}

func TestRoundedPartsAddUp(t *testing.T) {
	all, shares := waitsIn(map[kind][]int{plain: {149}, jump: {148}, guess: {147}, waste: {20}}).tenths()
	if got := fmt.Sprint(all, shares); got != "5 map[guess:1 jump:2 plain:2 waste:0]" {
		t.Errorf("got %s", got)
	}
}
