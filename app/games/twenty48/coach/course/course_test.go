package course

import (
	"fmt"
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
)

func TestEachLessonSettlesAMoveThatTheEarlierOnesDoNot(t *testing.T) {
	for lesson, test := range map[Lesson]struct {
		rows [][]int
		want twenty48.Direction
	}{
		FullRow:     {[][]int{{256, 64, 8, 0}, {2, 4, 4, 2}, {0, 0, 0, 0}, {0, 0, 0, 0}}, twenty48.Up},
		Snake:       {[][]int{{512, 256, 128, 16}, {8, 4, 0, 0}, {2, 0, 0, 0}, {0, 0, 2, 0}}, twenty48.Right},
		Merge:       {[][]int{{256, 64, 32, 8}, {4, 2, 4, 16}, {2, 8, 8, 0}, {0, 0, 0, 0}}, twenty48.Right},
		SmallCorner: {[][]int{{0, 4, 4, 2}, {0, 8, 16, 2}, {0, 32, 4, 16}, {2, 256, 64, 8}}, twenty48.Up},
		Regain:      {[][]int{{0, 0, 256, 32}, {0, 16, 8, 4}, {2, 8, 4, 2}, {4, 2, 8, 4}}, twenty48.Left},
		Forced:      {[][]int{{0, 0, 0, 0}, {4, 4, 0, 0}, {64, 2, 0, 2}, {512, 16, 8, 0}}, twenty48.Down},
	} {
		grid, err := twenty48.NewGrid(test.rows)
		if err != nil {
			t.Fatal(err)
		}
		at, want := Read(grid), []twenty48.Direction{test.want}
		if got, earlier := at.Moves(lesson), at.Moves(lesson-1); !slices.Equal(got, want) || slices.Equal(earlier, want) {
			t.Errorf("%s allows %v, and the lesson before it %v; want only it to give %v", lesson, got, earlier, want)
		}
	}
}

func TestAPositionSlidesAsTheGameDoes(t *testing.T) {
	for seed := range 20 {
		play(t, players.Random, fmt.Sprint(seed), func(g twenty48.Grid) {
			at := Read(g)
			for d := range twenty48.Right + 1 {
				next, _, _ := g.Slide(d)
				if at.Slide(d).tiles != Read(next).tiles {
					t.Fatalf("%v, %s: got %v, want %v", g.Rows(), d, at.Slide(d).tiles, next.Rows())
				}
			}
		})
	}
}

// The rescues gain too little to show in so few games; build/bench/course2048 measures them.
func TestThePupilScoresMoreAfterEachBasicLesson(t *testing.T) {
	total := func(player players.Player) (sum int) {
		for seed := range 200 {
			sum += play(t, player, fmt.Sprint(seed), func(twenty48.Grid) {})
		}
		return sum
	}
	before := total(players.Random)
	for lesson := range Merge + 1 {
		after := total(Pupil(lesson))
		if after <= before {
			t.Errorf("the pupil scores %d before %s, and %d after it", before, lesson, after)
		}
		before = after
	}
}

// play shows each grid of a game to visit, and returns the score.
func play(t *testing.T, player players.Player, seed string, visit func(twenty48.Grid)) int {
	t.Helper()
	g, err := twenty48.New(twenty48.Setup{}, seed)
	chance := game.NewChance(seed + " keys")
	for err == nil && g.Status() != game.Lost {
		visit(g.Grid())
		g, err = g.Play(player(g, &chance).String())
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.Score()
}
