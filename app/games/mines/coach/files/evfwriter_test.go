package files

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"quartet/app/games/mines/model"
	"quartet/rules/game"
	"quartet/rules/mines"
)

func export(setup mines.Setup, clicks ...model.Click) model.Export {
	e := model.Export{Format: model.EVF, Game: linkTo(setup), Ended: 1_700_000_000_000}
	e.Game.Moves, e.Game.Log = model.SplitClicks(clicks)
	return e
}

func write(t *testing.T, e model.Export) []byte {
	t.Helper()
	data, err := Write(e)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

var gap = mines.Setup{Mode: mines.Classic, Layout: []string{".*."}}

func TestEVFClaimsNothingThatItIsNot(t *testing.T) {
	e := export(gap, model.Click{Move: model.Parsed("open 0 0")}, model.Click{Move: model.Parsed("open 0 2"), Millis: 300})
	var want draft
	want.put(1, 4, 0b1001_0000, 0b1000_0000, 1, 3) // won with no flags; neither official, fair nor transcoded
	want.put(1, 0, 1, 16, 0, 4, 0, 2)
	want.put(4, 300)
	want.WriteString("XX")
	want.put(8, 1_699_999_999_700_000, 1_700_000_000_000_000)
	want.WriteString("Quartet\x00\x00\x00\x00\x00\x00\x40\x00\x00") // no names and no device; the board
	want.put(1, 2, 0, 0, 8, 0, 8, 3, 0, 0, 0, 0, 0)
	want.put(1, 255, 1, 44, 2, 0, 0, 32, 0, 0, 3, 0, 0, 0, 0, 0)
	want.put(1, 0, 0, 0) // no checksum
	if got := write(t, e); !bytes.Equal(got, want.Bytes()) {
		t.Errorf("got  %v\nwant %v", got, want.Bytes())
	}
	e.Assisted = true
	check(t, "an assisted game", read(t, write(t, e)).Replay.Remarks, "[The file says that the game was played with help.]")
}

func TestEVFHasTheStartThatWasGivenOpen(t *testing.T) {
	daily := gap
	daily.Start, daily.Opened = &mines.Cell{}, true
	check(t, "the clicks", clicksOf(read(t, write(t, export(daily, model.Click{Move: model.Parsed("open 0 2")})))), "open 0 0, open 0 2")
}

func TestTakingAwayAQuestionMarkSetsNoFlag(t *testing.T) {
	flag, unmark := model.Click{Move: model.Parsed("flag 0 2")}, model.Click{Move: model.Parsed("flag 0 2"), Idle: true}
	e := export(gap, flag, flag, unmark, model.Click{Move: model.Parsed("open 0 0")}, flag, flag, unmark, model.Click{Move: model.Parsed("open 0 2")})
	check(t, "the clicks", clicksOf(read(t, write(t, e))), "flag 0 2, flag 0 2, open 0 0, flag 0 2, flag 0 2, (flag 0 0), open 0 2")
}

func TestGameWithNoWholeReplayIsNotWritten(t *testing.T) {
	uncounted := export(gap, model.Click{Move: model.Parsed("open 0 1")})
	uncounted.Game.Counted = false
	for want, e := range map[string]model.Export{
		"not laid":        export(mines.Setup{Mode: mines.Classic, Width: 9, Height: 9, Mines: 10}),
		"Finish the game": export(gap, model.Click{Move: model.Parsed("open 0 0")}),
		"not all kept":    uncounted,
	} {
		if _, err := Write(e); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// randomGame clicks at random, with pauses of up to two minutes, until the game is over.
func randomGame(t *testing.T, seed string) model.Export {
	t.Helper()
	chance := game.NewChance(seed)
	setup := mines.Setup{Mode: mines.Classic, Width: 4 + chance.IntN(30), Height: 4 + chance.IntN(8), Mines: 2 + chance.IntN(9)}
	g, err := mines.New(setup, seed)
	var clicks []model.Click
	for millis := 0; err == nil && g.Status() == game.Playing; millis += chance.IntN(120_000) >> chance.IntN(12) {
		move := mines.Move{Action: mines.Open, Cell: mines.Cell{Row: chance.IntN(setup.Height), Column: chance.IntN(setup.Width)}}
		if len(clicks) > 0 {
			move.Action = []mines.Action{mines.Open, mines.Flag, mines.Chord}[chance.IntN(3)]
		}
		before := g.Moves()
		g, err = g.Play(move.String())
		clicks = append(clicks, model.Click{Move: move, Millis: millis, Idle: g.Moves() == before})
	}
	if err != nil {
		t.Fatal(err)
	}
	setup.Layout = g.Layout()
	return export(setup, clicks...)
}

func TestEVFOfOursReadsBackAsTheSameGame(t *testing.T) {
	for i := range 100 {
		e := randomGame(t, fmt.Sprint(i))
		file := read(t, write(t, e))
		check(t, fmt.Sprint("game ", i), []any{file.Game.Moves, file.Game.Log, file.Replay.Remarks}, []any{e.Game.Moves, e.Game.Log, "[]"})
	}
}
