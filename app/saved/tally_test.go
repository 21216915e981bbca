package saved_test

import (
	"reflect"
	"testing"

	"quartet/app/saved"
	"quartet/rules/game"
)

func result(status game.Status, moves int, assisted bool) saved.Result {
	return saved.Result{Progress: saved.Progress{
		Purpose:  saved.Free,
		Outcome:  saved.Outcome{Status: status, Score: 10 * moves},
		Played:   moves,
		Millis:   1000 * moves,
		Assisted: assisted,
	}}
}

func TestTallyCountsDecidedUnaidedGames(t *testing.T) {
	var got saved.Tally
	for _, r := range []saved.Result{
		result(game.Won, 3, false),
		result(game.Lost, 6, true),
		result(game.Won, 3, false),
		result(game.Lost, 6, false),
		result(game.Playing, 9, false),
		result(game.Won, 1, true),
		result(game.Won, 4, false),
	} {
		got.Add(r, nil)
	}
	want := saved.Tally{
		Played: 4, Won: 3, Streak: 1, Longest: 2,
		WinsByMoves: []int{0, 0, 0, 2, 1},
		BestTimes:   []saved.BestTime{{Millis: 3000}},
		Series: map[saved.Measure]saved.Series{
			saved.FewMoves:  {Count: 3, Sum: 10, Low: 3, High: 4, Latest: []float64{3, 3, 4}},
			saved.LowTime:   {Count: 3, Sum: 10000, Low: 3000, High: 4000, Latest: []float64{3000, 3000, 4000}},
			saved.HighScore: {Count: 4, Sum: 160, Low: 30, High: 90, Latest: []float64{30, 30, 60, 40}},
			saved.Wins:      {Count: 4, Sum: 3, Low: 0, High: 1, Latest: []float64{1, 1, 0, 1}},
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for moves, best := range map[int]int{2: 2, 5: 3} {
		if with, _ := got.BestWith(saved.FewMoves, result(game.Won, moves, false)); with != best {
			t.Errorf("with a win in %d the record is %d", moves, with)
		}
	}
}
