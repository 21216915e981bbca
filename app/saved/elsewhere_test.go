package saved_test

import (
	"testing"

	"quartet/app/saved"
	"quartet/rules/game"
)

func TestBriefOutcomeSetsNoRecordAndBeatsOnlyALoss(t *testing.T) {
	full := saved.Result{Source: saved.FromDevice}
	full.Purpose, full.Status, full.Score, full.Played, full.Millis = saved.Daily, game.Won, 500, 40, 9000
	brief, lost := saved.Result{Source: saved.Brief}, full
	brief.Purpose, brief.Status, lost.Status = saved.Daily, game.Won, game.Lost

	var tally saved.Tally
	tally.Add(full, nil)
	tally.Add(brief, nil)
	if tally.Won != 2 || len(tally.BestTimes) != 1 || !saved.LowTime.Beats(brief, lost) {
		t.Errorf("it is not counted as a win and no more: %+v", tally)
	}
	for _, m := range []saved.Measure{saved.HighScore, saved.LowTime, saved.FewMoves} {
		if tally.Series[m].Count != 1 || m.Beats(brief, full) || m.Beats(full, brief) {
			t.Errorf("it has a value by %s", m)
		}
	}
}
