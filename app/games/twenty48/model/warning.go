package model

import (
	"context"

	"quartet/app/engine"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/task"
	"quartet/rules/twenty48"
)

// Made is a move that has just been played.
type Made struct {
	From   twenty48.Setup // the position that it was played in
	Move   string
	Number int // from 1
}

// WarnJob answers with a sentence if a move is a blunder, and otherwise with "".
const WarnJob engine.Job[Made, string] = "twenty48.warn"

// A Warning is the coach's word on a blunder. The zero value is none.
type Warning struct {
	Text string
	Move int // the blunder's number, from 1
}

// Watch has the coach judge each of the player's moves in practice, for as long as wanted says so. Play
// goes on meanwhile. show gets each warning, and the zero one after an undo or a change of game.
func Watch(s *session.Session[*Position, *Detail], wanted func() bool, show func(Warning)) (stop func()) {
	env, seen := s.Env(), s.Snapshot().Change.Count
	resets := 0 // counts undos and changes of game, after which an answer on its way is out of date
	unsubscribe := s.Subscribe(func() {
		now := s.Snapshot()
		if now.Change.Count == seen {
			return
		}
		seen = now.Change.Count
		if now.Change.Cause != session.Moved {
			resets++
			show(Warning{})
			return
		}
		inPractice := now.Game.Purpose == saved.Practice && !now.Guided && !now.Game.Over
		if !inPractice || now.Change.Source != session.Player || !wanted() || !env.Engine.Ready() {
			return
		}
		made, asked := now.Change.Before.made(now.Change.Move), resets
		task.Start(env, func(ctx context.Context) (string, error) {
			return WarnJob.Call(ctx, env.Engine, made)
		}).Then(func(text string, _ error) { // without a coach there is no warning
			if text != "" && asked == resets {
				show(Warning{text, made.Number})
			}
		})
	})
	return func() {
		resets++
		unsubscribe()
	}
}

func (p *Position) made(move string) Made {
	from := twenty48.Setup{Grid: p.Grid().Rows(), Target: p.Target(), Par: p.Par()}
	return Made{From: from, Move: move, Number: p.Moves() + 1}
}
