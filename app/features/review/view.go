package review

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/engine"
	"quartet/app/features"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
)

// A View is a game's part of the review page.
type View[P, D any] struct {
	// Picture draws a board that takes no input. It may use env's engine and settings.
	// On a small phone it gets about 340 by 300 pixels. The coach's own game is in the snapshot's summary.
	Picture func(s *Snapshot[P, D], env *features.Env) app.UI
	// MistakeName puts the [engine.Note.Kind] of a mistake into words.
	MistakeName func(kind string) string
	// MoveName puts a move into words.
	MoveName func(move string) string
	// Counts, if not nil, gives the figures that stand beside the clock of a timed game.
	Counts func(s *Snapshot[P, D]) []ui.Figure
	// Score, if not nil, gives the figures that stand before the skill, such as "You 4" and "Coach 3".
	// It is called once there is a summary. player is what to call whoever played: "You", or a friend's name.
	Score func(s *Snapshot[P, D], player string) []ui.Figure
	// Evidence, if not nil, draws a line or two that stay in view under the coach's words, such as the words that were left.
	Evidence func(s *Snapshot[P, D]) app.UI
	// Details, if not nil, draws the tables and switches of a step, which are one tap further.
	Details func(s *Snapshot[P, D], env *features.Env) app.UI
	// Further, if not nil, gives a link from the review at an address to a screen of the game's own. With no label there is none.
	Further func(s *Snapshot[P, D], at address.Address) (label string, to address.Address)
	// Pace, if not nil, gives the coach's remarks on a game's time. With it, a review replays the game in real time.
	Pace func(ctx context.Context, e engine.Engine, record game.Record, log saved.Log) ([]*engine.Remark[D], error)
}

// A Drills function returns the address of a drill, for a player of the game at a position.
type Drills[P any] func(drill string, at P) address.Address
