package review_test

import (
	"fmt"
	"math"
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/players"
	"quartet/rules/twenty48/review"
	"quartet/rules/twenty48/search"
	"quartet/rules/twenty48/search/bitboard"
	"quartet/rules/twenty48/search/network"
)

var player = search.New()

// play plays a game of up to limit moves, so many in a hundred at random and
// the rest by the coach's first glance.
func play(t testing.TB, setup twenty48.Setup, seed string, slips, limit int) (steps []review.Step) {
	t.Helper()
	g, err := twenty48.New(setup, seed)
	chance := game.NewChance(seed + " keys")
	for err == nil && g.Status() != game.Lost && len(steps) < limit {
		advice, _ := player.Advise(g.Grid(), func() bool { return true })
		step := review.Step{Before: g.Grid(), Played: advice.Best}
		for random := chance.IntN(100) < slips; random; random = !advice.Legal[step.Played] {
			step.Played = twenty48.Direction(chance.IntN(4))
		}
		g, err = g.Play(step.Played.String())
		step.After = g.Grid()
		steps = append(steps, step)
	}
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func judge(t testing.TB, steps []review.Step) []review.Note {
	t.Helper()
	notes := make([]review.Note, len(steps))
	for i, step := range steps {
		var err error
		if notes[i], err = review.Judge(player, step); err != nil {
			t.Fatal(err)
		}
	}
	return notes
}

// stepOn plays one move on a given grid.
func stepOn(t *testing.T, rows [][]int, d twenty48.Direction) review.Step {
	t.Helper()
	before, err := twenty48.New(twenty48.Setup{Grid: rows}, "seed")
	if err != nil {
		t.Fatal(err)
	}
	after, err := before.Play(d.String())
	if err != nil {
		t.Fatal(err)
	}
	return review.Step{Before: before.Grid(), Played: d, After: after.Grid()}
}

func TestSkillTellsPlayersApart(t *testing.T) {
	for _, test := range []struct {
		slips, games int
		least, most  float64
	}{{100, 4, 0, 0.15}, {25, 1, 0.3, 0.7}, {0, 1, 0.9, 1}} {
		mean := 0.0
		for seed := range test.games {
			steps := play(t, twenty48.Setup{}, fmt.Sprint(seed), test.slips, 400)
			mean += review.Summarize(steps, judge(t, steps)).Skill / float64(test.games)
		}
		if mean < test.least || mean > test.most {
			t.Errorf("with %d%% random moves the skill is %.2f, want %v to %v", test.slips, mean, test.least, test.most)
		}
	}
}

func TestAForcedMoveWeighsNothing(t *testing.T) {
	steps := []review.Step{stepOn(t, [][]int{{64, 32, 16, 8}, {2, 4, 8, 4}, {0, 0, 0, 0}, {0, 0, 0, 0}}, twenty48.Down)}
	notes := judge(t, steps)
	if n := notes[0]; !n.Forced() || n.Stake != 0 || n.Fault != nil || n.Uncornered != 64 || review.Summarize(steps, notes).Rated {
		t.Errorf("got %+v", n)
	}
}

func TestLeavingTheCornerIsAMistakeHoweverEasyTheWayBack(t *testing.T) {
	n := judge(t, []review.Step{stepOn(t, [][]int{{256, 16, 4, 0}, {8, 4, 0, 0}, {0, 2, 0, 0}, {0, 0, 0, 0}}, twenty48.Down)})[0]
	if n.Grade == game.Best || n.Grade == game.Good || n.Fault == nil || n.Fault.Kind != review.LeftCorner || n.Fault.Tile != 256 {
		t.Errorf("got %+v with the fault %+v", n, n.Fault)
	}
}

func TestOneLegalMoveIsNamed(t *testing.T) {
	// Left leaves a box in the third row, and the new tile there leaves only Down.
	step := review.Step{Before: gridOf([][]int{{512, 256, 128, 64}, {4, 8, 16, 32}, {4, 4, 32, 8}, {0, 0, 0, 0}}), Played: twenty48.Left}
	advice := search.Advice{Best: twenty48.Up}
	advice.Legal[twenty48.Up], advice.Legal[twenty48.Left] = true, true
	advice.Worth[twenty48.Up] = 1
	f := review.Contrast(step.Before, advice)
	if f == nil || f.Kind != review.OneMove || !holds(*f, step, slide(step.Before, twenty48.Up), twenty48.Up) {
		t.Errorf("got %+v", f)
	}
}

func TestAGameWithoutAMistakeHasASkillOfSeventy(t *testing.T) {
	steps := play(t, twenty48.Setup{}, "short", 100, 25)
	notes := judge(t, steps)
	if slices.ContainsFunc(notes, func(n review.Note) bool { return n.Fault != nil }) {
		t.Fatal("these first moves have a mistake")
	}
	if skill := review.Summarize(steps, notes).Skill; skill < 0.7 {
		t.Errorf("the skill is %.2f", skill)
	}
}

// playWith plays up to limit moves from a grid.
func playWith(t *testing.T, rows [][]int, seed string, limit int, choose players.Player) (steps []review.Step) {
	t.Helper()
	g, err := twenty48.New(twenty48.Setup{Grid: rows}, seed)
	chance := game.NewChance(seed + " keys")
	for err == nil && g.Status() != game.Lost && len(steps) < limit {
		step := review.Step{Before: g.Grid(), Played: choose(g, &chance)}
		g, err = g.Play(step.Played.String())
		step.After = g.Grid()
		steps = append(steps, step)
	}
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func TestNineInTenMistakesOfAPlayerWhoKeepsToACornerHaveATrueName(t *testing.T) {
	mistakes, kinds := 0, map[review.Kind]int{}
	for seed := range 16 {
		steps := playWith(t, nil, fmt.Sprint(seed), 2000, players.Tidy)
		for i, n := range judge(t, steps) {
			if n.Fault == nil {
				continue
			}
			mistakes++
			kinds[n.Fault.Kind]++
			if problem := checkNote(steps[i], n); problem != "" {
				t.Errorf("%v on %v: %s: %+v", steps[i].Played, steps[i].Before.Rows(), problem, n.Fault)
			}
		}
	}
	if 10*kinds[review.Unnamed] > mistakes {
		t.Errorf("%d of %d mistakes have no name", kinds[review.Unnamed], mistakes)
	}
	for _, kind := range []review.Kind{review.TightSpot, review.SlowMerge, review.EarlyMerge, review.FewerMerges, review.JammedTile} {
		if kinds[kind] == 0 {
			t.Errorf("no %s was checked, only %v", kind, kinds)
		}
	}
}

// The early network keeps to no formation, and plays a late board well enough.
func TestAFormationOtherThanASnakeIsNotBlamed(t *testing.T) {
	slider, early := bitboard.NewSlider(), network.New()
	choose := func(g twenty48.Game, _ *game.Chance) (best twenty48.Direction) {
		var board bitboard.Board
		for i, value := range slices.Concat(g.Grid().Rows()...) {
			board |= bitboard.Board(bits.Len(uint(value)>>1)) << (4 * i)
		}
		least := math.MaxInt
		for d, slid := range slider.Moves(board) {
			if slid != board && early.Risk(slid) < least {
				best, least = twenty48.Direction(d), early.Risk(slid)
			}
		}
		return best
	}
	skillWith := func(largest int) float64 {
		square := [][]int{{largest, 512, 16, 2}, {256, 64, 4, 0}, {8, 4, 0, 0}, {2, 0, 0, 0}}
		var steps []review.Step
		for seed := range 4 {
			steps = append(steps, playWith(t, square, fmt.Sprint(seed), 150, choose)...)
		}
		return review.Summarize(steps, judge(t, steps)).Skill
	}
	// Only a board with a 4096 is put to the late network, which was taught a snake.
	if early, late := skillWith(2048), skillWith(4096); late < early-0.03 {
		t.Errorf("the same play has a skill of %.2f with a 2048, and %.2f with a 4096", early, late)
	}
}

func TestTheCoachsOwnMoveIsNeverBlamedForTheCorner(t *testing.T) {
	for seed := range 6 {
		for _, step := range play(t, twenty48.Setup{}, fmt.Sprint(seed), 50, 400) {
			advice, _ := player.Choose(step.Before)
			n, _ := review.Try(player, step.Before, advice.Best)
			if n.Fault != nil && n.Loss == 0.4 {
				t.Fatalf("%v on %v: %+v", advice.Best, step.Before.Rows(), n.Fault)
			}
		}
	}
}

func TestAPuzzleJudgesAsTheReviewDoes(t *testing.T) {
	lessons := 0
	for seed := range 4 {
		steps := play(t, twenty48.Setup{}, fmt.Sprint(seed), 40, 700)
		for i, n := range judge(t, steps) {
			if n.Fault == nil {
				continue
			}
			step, puzzle := steps[i], review.Pose(player, steps[i].Before)
			if !slices.Contains(puzzle.Wrong, step.Played) || !slices.Contains(puzzle.Right, n.Better) || !reflect.DeepEqual(puzzle.Notes[step.Played].Fault, n.Fault) {
				t.Fatalf("%v on %v: the review has %+v, and the puzzle %+v", step.Played, step.Before.Rows(), n, puzzle)
			}
			if puzzle.Lesson == nil {
				continue
			}
			lessons++
			for _, right := range puzzle.Right {
				if f := puzzle.Avoided[right]; f == nil || f.Kind != n.Fault.Kind || puzzle.Notes[right].Uncornered > 0 {
					t.Errorf("%v on %v avoids %+v, not %+v", right, step.Before.Rows(), f, n.Fault)
				}
			}
		}
	}
	if lessons < 10 {
		t.Errorf("only %d positions had a lesson", lessons)
	}
}

func TestJudgeRefusesAMoveThatShiftsNothing(t *testing.T) {
	step := stepOn(t, [][]int{{2, 0, 0}, {0, 0, 0}, {0, 0, 0}}, twenty48.Up)
	if _, err := review.Judge(player, step); err == nil {
		t.Error("got no error")
	}
}

// TestEveryClaimHolds checks each fault and each story against the grids, by
// the rules of the game and none of the review's code.
func TestEveryClaimHolds(t *testing.T) {
	seen := map[string]int{}
	for seed := range 10 {
		setup := twenty48.Setup{Size: []int{4, 3}[seed%2]}
		steps := play(t, setup, fmt.Sprint(seed), []int{25, 100, 40}[seed%3], 700)
		notes := judge(t, steps)
		for i, n := range notes {
			if problem := checkNote(steps[i], n); problem != "" {
				t.Fatalf("game %d, move %d, %v on %v: %s: %+v %+v", seed, i, steps[i].Played, steps[i].Before.Rows(), problem, n, n.Fault)
			}
			if n.Fault != nil {
				seen[string(n.Fault.Kind)]++
			}
		}
		s := review.Summarize(steps, notes)
		if problem := checkSummary(steps, notes, s); problem != "" {
			t.Fatalf("game %d: %s: %+v", seed, problem, s)
		}
		if s.CornerLost >= 0 {
			seen["a corner lost for good"]++
		}
	}
	if len(seen) < 12 {
		t.Errorf("the games had only %v", seen)
	}
}

func checkNote(step review.Step, n review.Note) (problem string) {
	before, played := step.Before.Rows(), slide(step.Before, step.Played)
	left := inCorner(before) && !inCorner(played) && largest(before) >= 32 && largest(played) == largest(before)
	for d, value := range n.Values {
		if _, _, moved := step.Before.Slide(twenty48.Direction(d)); moved != n.Legal[d] || value < 0 || value > 1 {
			return "the values disagree with the legal moves"
		}
	}
	switch {
	case left != (n.Uncornered == largest(before)):
		return "the corner is misreported"
	case (n.Fault != nil) != (n.Grade == game.Mistake || n.Grade == game.Blunder):
		return "a fault goes with a mistake, and only with one"
	case n.Skill != 1-n.Loss || (n.Fault != nil) != (n.Loss >= 0.4) || (n.Grade == game.Best) != (n.Loss == 0):
		return "the grade does not follow from the loss"
	case n.Fault != nil && n.Better == step.Played:
		return "a fault has no better move"
	case n.Fault != nil && !holds(*n.Fault, step, slide(step.Before, n.Better), n.Better):
		return "the fault is not on the board"
	}
	return ""
}

func holds(f review.Fault, step review.Step, better [][]int, d twenty48.Direction) bool {
	before, played := step.Before.Rows(), slide(step.Before, step.Played)
	switch f.Kind {
	case review.DeadEnd:
		return f.Chance == chanceOfFewerMoves(played, 1) && f.BetterChance == chanceOfFewerMoves(better, 1) && f.Chance > f.BetterChance
	case review.LeftCorner:
		return at(before, f.Before...)[0] == f.Tile && f.Tile == largest(before) && inCorner(before) && !inCorner(played) && at(better, f.Before...)[0] >= f.Tile
	case review.OneMove:
		return chanceOfFewerMoves(played, 2) > 0 && chanceOfFewerMoves(better, 2) == 0
	case review.StayedOut:
		return !inCorner(before) && !inCorner(played) && inCorner(better) && at(better, f.Better...)[0] == f.Tile
	case review.LooseRow:
		line := at(played, f.Played...)
		return inCorner(played) && len(line) == len(played) && max(line[0], line[len(line)-1]) == f.Tile &&
			slices.Contains(line, 0) && !slices.Contains(at(better, f.Played...), 0)
	case review.BuriedTile:
		return at(played, f.Played...)[0] == f.Tile && slices.Min(beside(played, f.Played[0])) >= 4*f.Tile
	case review.MissedMerge:
		_, gained, _ := step.Before.Slide(d)
		return slices.Equal(at(before, f.Before...), []int{f.Tile, f.Tile}) && gained >= 2*f.Tile &&
			tally(better, 2*f.Tile) > tally(before, 2*f.Tile) && tally(played, 2*f.Tile) == tally(before, 2*f.Tile)
	case review.SplitTiles:
		return f.Tile == largest(played) && touch(better, f.Tile, f.Second) && !touch(played, f.Tile, f.Second) && tally(played, f.Second) > 0
	case review.MissedPair:
		return slices.Equal(at(better, f.Better...), []int{f.Tile, f.Tile}) && canMake(better, 2*f.Tile) && !canMake(played, 2*f.Tile)
	case review.LessRoom:
		return len(f.Played) == tally(played, 0) && len(f.Better) == tally(better, 0) && len(f.Played) < len(f.Better)
	case review.OutOfOrder:
		return len(f.Played) == valleys(played) && len(f.Better) == valleys(better) && len(f.Played) > len(f.Better)
	case review.TightSpot:
		return near(1-f.Chance, chanceOf(played, 3, 0)) && near(1-f.BetterChance, chanceOf(better, 3, 0)) && f.Chance > f.BetterChance
	case review.SlowMerge:
		return near(f.Chance, chanceOfMerge(before, step.Played, f.Tile)) && near(f.BetterChance, chanceOfMerge(before, d, f.Tile)) && f.Chance < f.BetterChance
	case review.EarlyMerge:
		return merges(before, step.Played, f.Tile) && !merges(before, d, f.Tile) && canMerge(better, f.Tile)
	case review.FewerMerges:
		return meanRoom(played, 3) < meanRoom(better, 3)
	case review.FarTwins:
		return slices.Equal(at(better, f.Better...), []int{f.Tile, f.Tile}) && distance(better, f.Tile) < distance(played, f.Tile) && tally(played, f.Tile) > 1
	case review.JammedTile:
		line, open := at(played, f.Played...), at(better, f.Better...)
		return slices.Contains(line, f.Tile) && !slices.Contains(line, 0) && slices.Contains(open, f.Tile) && slices.Contains(open, 0)
	}
	return f.Kind == review.Unnamed
}

func checkSummary(steps []review.Step, notes []review.Note, s review.Summary) (problem string) {
	named := func(i int) bool { return i < 0 || notes[i].Fault != nil && notes[i].Fault.Kind != review.Unnamed }
	times, cornered := 0, 0
	for i, n := range notes {
		if n.Fault != nil && n.Fault.Kind == s.Habit {
			times++
		}
		if rows := steps[i].Before.Rows(); largest(rows) >= 32 && inCorner(rows) {
			cornered++
		}
		if s.CornerLost >= 0 && i >= s.CornerLost && inCorner(steps[i].After.Rows()) {
			return "the tile did get back to a corner"
		}
	}
	switch {
	case times != s.Times || times > 0 && notes[s.Example].Fault.Kind != s.Habit:
		return "the habit is miscounted"
	case cornered != s.Cornered || s.Adrift >= 0 && inCorner(steps[s.Adrift].Before.Rows()):
		return "the time in the corner is miscounted"
	case s.CornerLost >= 0 && !inCorner(steps[s.CornerLost].Before.Rows()):
		return "the tile had no corner to lose"
	case (s.Decline >= 0) != (legalMoves(steps[len(steps)-1].After.Rows()) == 0):
		return "only a lost game has a story, and each has one"
	case !named(s.Began), !named(s.Worst), !named(s.Ended), s.Ended >= 0 && s.Ended <= s.Began:
		return "the story blames a move without a named fault"
	}
	return ""
}

func BenchmarkReviewOf1000Moves(b *testing.B) {
	steps := play(b, twenty48.Setup{}, "bench", 2, 1000)
	for b.Loop() {
		review.Summarize(steps, judge(b, steps))
	}
}
