package twenty48

import (
	"testing"

	"quartet/app/games/twenty48/model"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/twenty48"
)

type snapshot = session.Snapshot[*model.Position, *model.Detail]

// making returns the snapshot of a free game after a move that makes a tile.
func making(t *testing.T, tile, target int) *snapshot {
	t.Helper()
	setup := twenty48.Setup{Grid: [][]int{{tile / 2, tile / 2, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}, Target: target}
	at, err := model.Begin(saved.Encode(setup), "")
	if err != nil {
		t.Fatal(err)
	}
	return moved(t, at, "left")
}

func moved(t *testing.T, before *model.Position, move string) *snapshot {
	t.Helper()
	at, err := before.Play(move)
	if err != nil {
		t.Fatal(err)
	}
	now := &snapshot{Position: at, Change: session.Change[*model.Position]{Cause: session.Moved, Before: before}}
	now.Game.Purpose, now.Game.Outcome = saved.Free, at.Outcome()
	return now
}

func TestWhichTilesHaveAMoment(t *testing.T) {
	for name, c := range map[string]struct {
		tile, target, best int
		assisted           bool
		goal, record       bool
	}{
		"a new best":          {tile: 512, best: 256, record: true},
		"the best once more":  {tile: 512, best: 512},
		"a small first":       {tile: 64},
		"a best with help":    {tile: 512, best: 256, assisted: true},
		"2048, every time":    {tile: 2048, best: 8192, goal: true},
		"a first 4096":        {tile: 4096, best: 2048, goal: true, record: true},
		"a sprint's target":   {tile: 512, target: 512, goal: true},
		"short of the target": {tile: 512, target: 1024},
	} {
		now := making(t, c.tile, c.target)
		now.Game.Assisted = c.assisted
		if got := (moment{}).after(now, c.best); got.Goal != c.goal || got.Record != c.record || (got.Tile == c.tile) != (c.goal || c.record) {
			t.Errorf("%s has %+v", name, got)
		}
	}
}

func TestAMomentOutlastsQuickMovesButNotAnUndo(t *testing.T) {
	now := making(t, 2048, 0)
	m := moment{}.after(now, 0)
	if undone := m.after(&snapshot{Change: session.Change[*model.Position]{Cause: session.Undone}}, 0); undone.Tile != 0 {
		t.Errorf("an undo leaves %+v", undone)
	}
	for i := 0; m.Tile == 2048 && i < 100; i++ {
		now = moved(t, now.Position, []string{"down", "right", "up", "left"}[i%4])
		m = m.after(now, 0)
	}
	if moves := now.Position.Moves(); m.Tile != 0 || moves != momentMoves+2 {
		t.Errorf("after %d moves there is %+v", moves, m)
	}
}
