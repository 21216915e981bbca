package coach

import (
	"context"
	"errors"
	"maps"
	"slices"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/review"
)

// The review names so many pauses, of at least so many milliseconds.
const (
	namedPauses   = 3
	shortestPause = 500
)

type remark = engine.Remark[*model.Detail]

// A pause is the wait before a move.
type pause struct {
	move, millis int // the move's index, and the length of the wait
	at           *model.Position
}

// A clickTally follows a game click by click.
type clickTally struct {
	at          *model.Position
	moves, last int // how many have been made, and the time of the last
	pauses      []pause

	idle []model.Click

	flags, used int          // how many were set, and how many of those a chord has used
	standing    map[int]bool // the flags on the board that none has used yet, by cell
	takenBack   map[int]bool // those that came off unused
}

// pace names a game's longest pauses, and then the flags and the clicks that gained nothing.
func pace(ctx context.Context, g model.LoggedGame) ([]*remark, error) {
	start, err := model.Begin(g.Setup, g.Seed)
	if err != nil || start.Campo() {
		return nil, err
	}
	t := clickTally{at: start, standing: map[int]bool{}, takenBack: map[int]bool{}}
	clicks := start.Clicks(g.Moves, g.Log)
	if start.Board.Opened {
		clicks = clicks[1:] // the player did not make it
	}
	for _, click := range clicks {
		err := errors.Join(t.add(click), ctx.Err())
		if err != nil {
			return nil, err
		}
	}
	if !g.Timed() {
		t.pauses = nil
	}
	var remarks []*remark
	for _, p := range t.pauses {
		r, err := p.remark(ctx)
		if err != nil {
			return nil, err
		}
		remarks = append(remarks, r)
	}
	return append(remarks, t.waste()...), nil
}

func (t *clickTally) add(click model.Click) error {
	if click.Idle {
		t.idle = append(t.idle, click)
		return nil
	}
	next, err := t.at.Play(click.String())
	if err != nil {
		return err
	}
	if waited := click.Millis - t.last; waited >= shortestPause && t.at.Score() > 0 {
		t.pauses = append(t.pauses, pause{t.moves, waited, t.at})
		slices.SortStableFunc(t.pauses, func(a, b pause) int { return b.millis - a.millis })
		t.pauses = t.pauses[:min(len(t.pauses), namedPauses)]
	}
	switch cell := t.at.Index(click.Cell); {
	case click.Action == mines.Chord:
		t.useFlagsAround(click.Cell)
	case next.Flags() > t.at.Flags():
		t.flags++
		t.standing[cell] = true
	case click.Action == mines.Flag && t.standing[cell]:
		delete(t.standing, cell)
		t.takenBack[cell] = true
	}
	t.at, t.moves, t.last = next, t.moves+1, click.Millis
	return nil
}

func (t *clickTally) useFlagsAround(clue mines.Cell) {
	for row := clue.Row - 1; row <= clue.Row+1; row++ {
		for column := clue.Column - 1; column <= clue.Column+1; column++ {
			if cell := t.at.Index(t.at.Nearest(mines.Cell{Row: row, Column: column})); t.standing[cell] {
				delete(t.standing, cell)
				t.used++
			}
		}
	}
}

// waste marks the flags that no chord used, and the clicks that changed nothing, on the last position.
func (t *clickTally) waste() (remarks []*remark) {
	add := func(text, why string, cells map[int]bool) {
		marks := &model.Detail{Wasted: slices.Sorted(maps.Keys(cells))}
		remarks = append(remarks, &remark{Text: text, Why: why, At: t.moves, Detail: marks})
	}
	if t.used < t.flags {
		cells := maps.Clone(t.standing)
		maps.Copy(cells, t.takenBack)
		add(i18n.T("mines.pace.flags", "number", t.flags-t.used, "total", t.flags), i18n.T("mines.pace.flagsWhy"), cells)
	}
	if t.idle != nil {
		cells := map[int]bool{}
		for _, click := range t.idle {
			cells[t.at.Index(click.Cell)] = true
		}
		counts := model.Count(t.idle)
		text := i18n.T("mines.pace.idle", "number", counts.Total(), "left", counts.Left, "right", counts.Right, "chord", counts.Chord)
		add(text, i18n.T("mines.pace.idleWhy"), cells)
	}
	return remarks
}

// remark says what could be proved during the pause. Of a position that is too hard, it gives the pause alone.
func (p pause) remark(ctx context.Context) (*remark, error) {
	b := board(p.at.Visible())
	values := []any{"time", i18n.Seconds(p.millis), "move", p.move + 1}
	found, err := review.Hint(review.View(b), engine.Deadline(ctx, judgeTime))
	if errors.Is(err, odds.ErrTooHard) {
		return &remark{Text: i18n.T("mines.pace.pause", values...), Why: i18n.T("mines.tooHard"), At: p.move}, nil
	}
	if err != nil {
		return nil, err
	}
	r := &remark{At: p.move, Why: b.why(found.Proof), Detail: proofDetail(found.Proof)}
	if found.Risk == 0 && found.Proof != nil {
		r.Text = i18n.T("mines.pace.safe", append(values, "proof", b.proofName(found.Proof))...)
	} else {
		r.Text = i18n.T("mines.pace.guess", append(values, "risk", model.RiskText(found.Risk))...)
		r.Detail.Better = []int{found.Cell}
	}
	return r, nil
}
