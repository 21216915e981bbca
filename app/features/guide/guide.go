// Package guide is a newcomer's first game: a few moves that are shown and explained one by one.
// It is never stored, and it ends back at the game that the player came for.
package guide

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/engine"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/ui"
)

// ID is the id of every guided game.
const ID = "guide"

// A Lesson is a game's guided first game.
type Lesson[D any] struct {
	Options any // as the console's start() takes them
	Seed    string
	// Steps has the move to make at each position, with its reason and its marks. The last has no move, and sums up.
	Steps []engine.Advice[D]
}

// A Guide is the first game of one kind, or of one of its variants.
type Guide struct {
	Env  features.Env
	Name string          // of the game or the variant
	Free address.Address // of its free game
}

func (g Guide) setting() string { return "guided-" + g.Name }

// Open returns the lesson's game. From then on the guide is no longer offered.
func Open[P session.Position[P], D any](
	ctx context.Context, g Guide, rules *session.Rules[P, D], lesson Lesson[D],
) (*session.Game[P, D], error) {
	if err := g.Env.Store.Ready(ctx); err != nil {
		return nil, err
	}
	request := session.Request{Options: saved.Encode(lesson.Options), Seed: lesson.Seed}
	first, err := features.NewGame(ctx, g.Env, rules, request, saved.Practice)
	if err != nil {
		return nil, err
	}
	first.ID, first.Assisted, first.Script = ID, true, lesson.Steps
	g.stopOffering()
	return first, nil
}

func (g Guide) stopOffering() { g.Env.Store.Set(g.setting(), "yes") }

// Offer draws the way to the guide, unless the player has taken or declined it.
func (g Guide) Offer() app.UI {
	return ui.When(g.Env.Store.Setting(g.setting()) == "", func() app.UI {
		to := address.Address{Path: g.Free.Path, Game: ID, Mode: g.Free.Mode}
		return ui.Block("guide-offer",
			ui.Button{ID: "guide", Label: i18n.T("guide.offer"), Icon: "play"}.Link(to),
			ui.Button{ID: "decline-" + g.Name, Label: i18n.T("guide.decline"), Icon: "close", Look: ui.Bare, Do: g.stopOffering}.UI(),
		)
	})
}

// Exit draws the way back to the game that the player came for, which is the main action once the lesson is done.
func (g Guide) Exit(done bool) app.UI {
	exit := ui.Button{ID: "guide-exit", Label: i18n.T("guide.skip"), Do: func() { g.Env.History.Back(g.Free) }}
	if done {
		exit.Label, exit.Look = i18n.T("guide.done"), ui.Primary
	}
	return ui.Block("guide-exit", exit.UI())
}
