package model

import (
	"context"
	"errors"
	"time"

	"quartet/app/session"
	"quartet/app/task"
)

// Autoplay has the coach play a move every pace, until stop is called. If the
// game ends or something else changes it, it stops by itself and calls ended.
func Autoplay(s *session.Session[*Position, *Detail], pace time.Duration, ended func()) (stop func()) {
	env := s.Env()
	playing := task.Run(env, func(ctx context.Context) error {
		for at := s.Snapshot().Position; at != nil; {
			began := env.Uptime()
			next, err := playBest(ctx, s, at)
			if err != nil || next == nil {
				return err
			}
			if err := task.Sleep(ctx, env, pace-(env.Uptime()-began)); err != nil {
				return err
			}
			at = next
		}
		return nil
	}).Then(func(_ struct{}, err error) {
		if errors.Is(err, context.Canceled) {
			return
		}
		if err != nil {
			s.Refuse(err)
		}
		ended()
	})
	return playing.Cancel
}

// playBest plays the coach's move if the game is still at a position. It returns the next, or nil if play can't go on.
func playBest(ctx context.Context, s *session.Session[*Position, *Detail], at *Position) (*Position, error) {
	move, err := BestJob.Call(ctx, s.Env().Engine, at.question())
	if err != nil {
		return nil, err
	}
	r := s.PlayWith(session.Autoplay, func(now *Position, _ string) (string, bool) {
		return move, now == at && ctx.Err() == nil
	}).Wait(ctx)
	if now := s.Snapshot(); r.Changed && !now.Game.Over && now.Change.Source == session.Autoplay {
		return now.Position, nil
	}
	return nil, nil
}
