package review_test

import (
	"strings"
	"testing"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/pattern"
	"quartet/rules/mines/review"
)

// replay reviews moves, separated by commas, on a layout whose rows are separated by spaces.
func replay(t *testing.T, mode mines.Mode, layout, moves string) (notes []review.Note) {
	t.Helper()
	g, err := mines.New(mines.Setup{Mode: mode, Layout: strings.Fields(layout)}, "")
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.SplitSeq(moves, ",") {
		move, err := mines.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		var note review.Note
		note, g = judge(t, g, move)
		notes = append(notes, note)
	}
	return notes
}

func judge(t *testing.T, g mines.Game, move mines.Move) (review.Note, mines.Game) {
	t.Helper()
	after, err := g.Play(move.String())
	if err != nil {
		t.Fatal(err)
	}
	note, err := review.Judge(review.ViewOf(g), move, after.Rows(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return note, after
}

func TestALossIsToldByItsCause(t *testing.T) {
	const wall = "..... ..... .*.*. *...*" // opening the top leaves a 1-1-2-1-1 above the third row
	for _, test := range []struct {
		layout, moves string
		cause         review.Kind
		proof         pattern.Name
	}{
		{"..* ...", "open 0 0, open 0 2", review.ForcedGuess, pattern.FiftyFifty},
		{wall, "open 0 0, open 3 0", review.NeedlessGuess, ""},
		{wall, "open 0 0, open 2 1", review.Misread, pattern.OneTwoOne},
		{wall, "open 0 0, flag 2 2, chord 1 1", review.WrongFlag, pattern.OneTwoOne},
		{"..* ...", "open 0 0, flag 1 2, chord 0 1", review.ForcedGuess, pattern.FiftyFifty},
	} {
		notes := replay(t, mines.Classic, test.layout, test.moves)
		s := review.Summarize(notes)
		if s.Fatal != len(notes)-1 {
			t.Fatalf("%s: got %+v", test.moves, s)
		}
		n, proof := notes[s.Fatal], pattern.Name("")
		if n.Proof != nil {
			proof = n.Proof.Name
		}
		if n.Kind != test.cause || proof != test.proof || (s.Flagged == 1) != (test.cause == review.WrongFlag) {
			t.Errorf("%s: got %s with the proof %q, and %+v", test.moves, n.Kind, proof, s)
		}
	}
}

func TestARiskierGuessIsBetterByTheLayoutsThatItWins(t *testing.T) {
	notes := replay(t, mines.Classic, "....**. *.*...* .*..... .*..... *.....* **..**. ..**.*.",
		"open 3 3, open 5 2, open 0 2, open 0 1, open 0 3, open 1 1, open 4 1, open 2 0, open 5 3, open 6 5")
	want := coach.Edge{Measure: coach.ByWins, Played: 14, Better: 17, Layouts: 45}
	if edge := notes[len(notes)-1].Edge; edge == nil || *edge != want {
		t.Errorf("got %+v, want %+v", edge, want)
	}
}

func TestCampoMinatoHasNoSkill(t *testing.T) {
	if s := review.Summarize(replay(t, mines.Campo, "..* ...", "open 0 0, open 1 1, open 0 2")); s.Rated || s.Fatal != 2 || s.Guesses != 3 {
		t.Errorf("got %+v", s)
	}
}

func TestPassingOverTheMarkedStartIsANeedlessGuess(t *testing.T) {
	g, err := mines.New(mines.Setup{Mode: mines.Classic, Layout: []string{"..*", "..."}, Start: &mines.Cell{Row: 1}}, "")
	if err != nil {
		t.Fatal(err)
	}
	if n, _ := judge(t, g, mines.Move{Action: mines.Open}); n.Kind != review.NeedlessGuess || n.Better.Cell != 3 || n.Grade != game.Mistake {
		t.Errorf("another cell: got %+v", n)
	}
	if n, _ := judge(t, g, mines.Move{Action: mines.Open, Cell: mines.Cell{Row: 1}}); n.Kind != review.FirstClick {
		t.Errorf("the start: got %+v", n)
	}
}
