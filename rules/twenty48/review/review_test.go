package review_test

import (
	"fmt"
	"slices"
	"testing"

	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
	"quartet/rules/twenty48/search"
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
	crowded := review.Step{Before: gridOf([][]int{{512, 256, 128, 64}, {4, 8, 16, 32}, {4, 4, 32, 8}, {0, 0, 0, 0}}), Played: twenty48.Left,
		After: gridOf([][]int{{512, 256, 128, 64}, {4, 8, 16, 32}, {8, 32, 8, 2}, {0, 0, 0, 0}})}
	n := judge(t, []review.Step{crowded})[0]
	if n.Fault == nil || n.Fault.Kind != review.OneMove || checkNote(crowded, n) != "" {
		t.Errorf("got %+v with the fault %+v", n, n.Fault)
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
	if delete(seen, string(review.OneMove)); len(seen) != 12 {
		t.Errorf("the games had only %v", seen)
	}
}

func checkNote(step review.Step, n review.Note) (problem string) {
	before, played := step.Before.Rows(), slide(step.Before, step.Played)
	left := inCorner(before) && !inCorner(played) && largest(before) >= 32 && largest(played) == largest(before)
	for d, value := range n.Values {
		if _, _, moved := step.Before.Slide(twenty48.Direction(d)); moved != n.Legal[d] || value < 0 || value > n.Values[n.Better] {
			return "the values disagree with the better move or the legal ones"
		}
	}
	switch {
	case left != (n.Uncornered == largest(before)):
		return "the corner is misreported"
	case n.Fault == nil && (n.Grade == game.Mistake || n.Grade == game.Blunder):
		return "a mistake has no fault"
	case n.Fault != nil && (n.Better == step.Played || n.Values[n.Better] < n.Values[step.Played]):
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
		return legalMoves(step.After.Rows()) == 1 && chanceOfFewerMoves(better, 2) == 0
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
	}
	return f.Kind == review.Unnamed
}

func checkSummary(steps []review.Step, notes []review.Note, s review.Summary) (problem string) {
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
	case s.Began >= 0 && notes[s.Began].Fault == nil, s.Ended >= 0 && (notes[s.Ended].Fault == nil || s.Ended <= s.Began):
		return "the story blames a move without a fault"
	}
	return ""
}

func BenchmarkReviewOf1000Moves(b *testing.B) {
	steps := play(b, twenty48.Setup{}, "bench", 2, 1000)
	for b.Loop() {
		review.Summarize(steps, judge(b, steps))
	}
}
