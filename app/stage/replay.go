package stage

import (
	"cmp"
	"context"
	"slices"
	"time"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/store"
	"quartet/app/ui"
	"quartet/rules/game"
)

// A replay steps through a game while the coach reviews it.
type replay struct {
	game *store.Game
	line *referee.Timeline
	last referee.Position

	at    int // moves played in the scene
	scene Scene
	timer *time.Timer // not nil while it plays by itself

	notes   []*Note // for the moves judged so far
	failure string  // why the review stopped short
	cancel  context.CancelFunc
}

// review opens the replay of the current game.
func (s *Seat) review() {
	s.Do(func() error {
		if s.Table.Refresh(); s.Table.Game() == nil {
			return nil
		}
		return s.openReplay(s.Table.Game())
	})
}

// Replay opens the replay of a stored game, and leaves the current one as it is.
func (s *Seat) Replay(id string) {
	s.Do(func() error {
		g, err := s.Store.Find(id)
		if err != nil {
			return err
		}
		return s.openReplay(g)
	})
}

func (s *Seat) openReplay(g *store.Game) error {
	g = g.Copy(g.ID)
	g.Moves = g.Moves[:g.Played]
	line, err := referee.Resume(s.Rules, g)
	if err != nil {
		return err
	}
	s.clear()
	s.Table.Watch(false)
	ctx, cancel := context.WithCancel(context.Background())
	r := &replay{game: g, line: line, last: line.At(line.Len()), cancel: cancel}
	r.show(line.Len())
	s.replay = r
	ui.Focus("#scrubber")
	go s.judge(ctx, r)
	return nil
}

func (s *Seat) closeReplay() {
	if s.replay != nil {
		s.replay.pause()
		s.replay.cancel()
		s.replay = nil
		s.Watch(true)
	}
}

// reviewRedraws is how often a review under way shows what it has found.
const reviewRedraws = 250 * time.Millisecond

// judge has the coach go through the game. It waits.
func (s *Seat) judge(ctx context.Context, r *replay) {
	defer ui.Redraw()
	drawn := time.Now()
	before := r.line.At(0)
	for n := range r.line.Len() {
		move := r.line.Move(n)
		after, err := before.Play(move)
		var note *Note
		if err == nil {
			note, err = s.Coach.Judge(ctx, before, move, after)
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			r.failure = s.explain(err)
			return
		}
		r.notes, before = append(r.notes, note), after
		if time.Since(drawn) > reviewRedraws {
			ui.Redraw()
			drawn = time.Now()
		}
	}
	if skill, luck, ok := r.totals(); ok {
		ui.Announce(i18n.T("review.done", "skill", i18n.Percent(skill, 0), "luck", i18n.Percent(luck, 0)))
	}
}

func (r *replay) show(at int) {
	r.at = min(max(at, 0), r.line.Len())
	r.scene = Scene{Position: r.line.At(r.at)}
	if r.at < r.line.Len() {
		r.scene.Move, r.scene.Next = r.line.Move(r.at), r.line.At(r.at+1)
	}
}

// current returns the scene, with its note if the coach has come that far.
func (r *replay) current() Scene {
	scene := r.scene
	if r.at < len(r.notes) {
		scene.Note = r.notes[r.at]
	}
	return scene
}

// play steps on by itself, faster the longer the game.
func (r *replay) play() {
	if r.at == r.line.Len() {
		r.show(0)
	}
	pace := min(max(30*time.Second/time.Duration(r.line.Len()+1), 60*time.Millisecond), time.Second)
	r.timer = time.AfterFunc(pace, func() {
		if r.timer == nil {
			return
		}
		if r.show(r.at + 1); r.at < r.line.Len() {
			r.timer.Reset(pace)
		} else {
			r.pause()
		}
		ui.Redraw()
	})
}

func (r *replay) pause() {
	if r.timer != nil {
		r.timer.Stop()
		r.timer = nil
	}
}

func (r *replay) totals() (skill, luck float64, ok bool) {
	var verdicts []game.Verdict
	for _, note := range r.notes {
		if note != nil {
			verdicts = append(verdicts, note.Verdict)
		}
	}
	skill, luck = game.Totals(verdicts)
	return skill, min(max(luck, 0.01), 0.99), len(verdicts) > 0 // an approximation can't tell 0 or 100%
}

// costliest returns up to n of the game's mistakes and blunders, the worst
// ones, as indexes of moves in the order played.
func (r *replay) costliest(n int) (moves []int) {
	for i, note := range r.notes {
		if note != nil && (note.Grade == game.Mistake || note.Grade == game.Blunder) {
			moves = append(moves, i)
		}
	}
	slices.SortFunc(moves, func(a, b int) int {
		return cmp.Or(cmp.Compare(r.notes[a].Skill, r.notes[b].Skill), b-a)
	})
	moves = moves[:min(n, len(moves))]
	slices.Sort(moves)
	return moves
}
