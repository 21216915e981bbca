package stats

import (
	"reflect"
	"slices"
	"testing"

	"quartet/app/store"
	"quartet/rules/game"
)

func result(status game.Status, moves int, assisted bool) *store.Result {
	return &store.Result{Outcome: store.Outcome{Status: status, Score: 10 * moves}, Played: moves, Millis: 1000 * moves, Assisted: assisted, Purpose: store.Free}
}

func TestTallyCountsDecidedUnaidedGames(t *testing.T) {
	results := []*store.Result{
		result(game.Won, 3, false),
		result(game.Lost, 6, true),
		result(game.Won, 3, false),
		result(game.Lost, 6, false),
		result(game.Playing, 2, false),
		result(game.Won, 1, true),
		result(game.Won, 4, false),
	}
	for measure, want := range map[Measure]tally{
		FewMoves:  {trend: []float64{3, 3, 4}, byMoves: []int{0, 0, 0, 2, 1, 0, 0}},
		LowTime:   {trend: []float64{3000, 3000, 4000}},
		HighScore: {trend: []float64{30, 30, 60, 40}},
		Wins:      {trend: []float64{1, 1, 2.0 / 3, 0.75}},
	} {
		want.played, want.won, want.streak, want.longest = 4, 3, 1, 2
		if got := tallyOf(results, measure); !reflect.DeepEqual(got, want) {
			t.Errorf("measure %d: got %+v, want %+v", measure, got, want)
		}
	}
}

func TestRunningMeansForgetOldValues(t *testing.T) {
	if got, want := runningMeans([]float64{1, 0, 0, 1}, 2), []float64{1, 0.5, 0, 0.5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
