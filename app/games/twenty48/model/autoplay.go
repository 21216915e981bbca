package model

import (
	"context"
	"time"

	"quartet/app/session"
)

// Autoplay has the coach play a move every pace, until stop is called. If the
// game ends or something else changes it, it stops by itself and calls ended.
func Autoplay(s *session.Session[*Position, *Detail], pace time.Duration, ended func()) (stop func()) {
	env := s.Env()
	ctx, stop := context.WithCancel(context.Background())
	var playFrom func(at *Position)
	playFrom = func(at *Position) {
		began := env.Uptime()
		move, err := BestJob.Call(ctx, env.Engine, Question{Grid: at.Grid().Rows()})
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			s.Refuse(err)
			ended()
			return
		}
		played := false
		s.PlayWith(session.Autoplay, func(now *Position, _ string) (string, bool) {
			played = now == at && ctx.Err() == nil
			return move, played
		}).Finally(func(err error) {
			switch next := s.Snapshot(); {
			case ctx.Err() != nil:
			case err != nil || !played || next.Game.Over:
				ended()
			default:
				env.After(pace-(env.Uptime()-began), func() { playFrom(next.Position) })
			}
		})
	}
	if at := s.Snapshot().Position; at != nil {
		env.Go(func() { playFrom(at) })
	}
	return stop
}
