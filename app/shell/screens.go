package shell

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features/ask"
	"quartet/app/features/challenge"
	"quartet/app/features/practice"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/game"
)

// A game's page shows one of these: an exercise, a review, a position to ask about,
// one of the game's own screens, or the session's game.

// open implements [Entry]. A review stays open behind a mistake that is tried again, so that Back finds it as it was.
func (e *entry[P, D]) open(a address.Address) {
	exercise := e.game.Practice != nil && practice.IsExercise(a)
	if e.review != nil && e.review.Shows(a) && (exercise || e.trainer != nil) {
		e.review.Suspend()
	} else {
		e.closeReview()
	}
	e.closeTrainer()
	e.closeFurther()

	switch open := e.game.Screens[a.View]; {
	case open != nil:
		e.closeReview()
		e.hideGame()
		e.further = open(e.env, e, a)
	case a.Ask != "" && e.game.Ask != nil:
		e.closeReview()
		e.hideGame()
		e.further = ask.Open(e.env, e, e.info.Name, e.game.Ask, a)
	case exercise:
		e.hideGame()
		e.trainer = practice.Open(e.site.practice, e.game.Rules, a, e.Reviewed)
	case a.Review == "" || e.game.Review == nil:
		e.showGame(a)
	case e.review == nil:
		e.hideGame()
		e.review = review.Open(e.env, e, e.game.Rules, e.game.Review, a)
		e.review.Subscribe(e.screens.Notify)
	}
	e.screens.Notify()
}

func (e *entry[P, D]) leave() {
	e.closeTrainer()
	e.closeFurther()
	e.closeReview()
	e.hideGame()
}

// hideGame stops the game's clock. It stays the one that the console acts on.
func (e *entry[P, D]) hideGame() {
	e.shown = false
	e.session.Leave()
}

func (e *entry[P, D]) closeTrainer() {
	if e.trainer != nil {
		e.trainer.Close()
		e.trainer = nil
	}
}

// Screen implements [Entry].
func (e *entry[P, D]) Screen() parts.Screen { return e.further }

func (e *entry[P, D]) closeFurther() {
	if e.further != nil {
		e.further.Close()
		e.further = nil
	}
}

func (e *entry[P, D]) closeReview() {
	if e.review != nil {
		e.review.Close()
		e.review = nil
	}
}

func (e *entry[P, D]) setVisible(visible bool) {
	e.followDate()
	c := e.session.SetVisible(visible && e.shown)
	if !visible { // the tab may never come back
		c.Then(func(session.Result) { e.env.Store.Commit() })
	}
}

func (e *entry[P, D]) sync() *session.Command { return e.session.Sync() }

func (e *entry[P, D]) inPlay() bool { return e.shown && !e.session.Snapshot().Game.Over }

// onScreen returns the game on the page.
func (e *entry[P, D]) onScreen() (saved.Result, saved.Friend) {
	switch {
	case e.trainer != nil, e.further != nil:
		return saved.Result{Progress: saved.Progress{Purpose: saved.Practice}}, saved.Friend{}
	case e.review != nil:
		return e.review.Snapshot().Game, e.review.Snapshot().Friend
	}
	return e.session.Snapshot().Game, e.session.Snapshot().Friend
}

func (e *entry[P, D]) page() app.UI {
	if e.game.View.Overlay == nil {
		return e.screen()
	}
	return ui.Block("contents", e.screen(), e.game.View.Overlay(e))
}

func (e *entry[P, D]) screen() app.UI {
	switch {
	case e.further != nil:
		return e.further.Page()
	case e.trainer != nil:
		return practice.Page(e.trainer, e.game.Practice, e.Explain)
	case e.review == nil && e.otherDevice.ID != "":
		return e.otherDevicePage()
	case e.review == nil:
		return stage.Page(&e.game.View, e, e)
	case e.game.Practice == nil:
		return review.Page(e.review, nil)
	}
	return review.Page(e.review, func(drill string, at P) address.Address {
		return e.game.Practice.DrillAddress(e.info.Path, drill, at)
	})
}

func (e *entry[P, D]) badges() app.UI {
	return &badges{source: &e.screens, key: e.info.Name + i18n.Current(), text: e.badgeText(), read: e.badgeText}
}

func (e *entry[P, D]) helpButton() app.UI {
	help := func() app.UI {
		if own := e.card().Help; own != nil {
			return own()
		}
		return ui.Block("stack help",
			e.game.View.Help(),
			ui.When(e.game.View.Aim != nil, func() app.UI { return ui.Text("p", e.game.View.Aim(e.session.Snapshot().Position)) }),
			ui.When(e.game.Review != nil, func() app.UI {
				return ui.Element("details", ui.Text("summary", i18n.T("help.coach")), review.Method(e.info.Name))
			}),
		)
	}
	return ui.When(e.game.View.Help != nil, func() app.UI {
		button := ui.Button{ID: "help", Label: i18n.T("help.title"), Icon: "help", Look: ui.Bare}
		return ui.DialogButton(button, button.Label, help)
	})
}

// Reviewed implements [review.Host].
func (e *entry[P, D]) Reviewed(ctx context.Context, a address.Address) (saved.Attempt, error) {
	played, err := review.Find(ctx, e.env, e.game.Rules, a)
	if err != nil {
		return played, err
	}
	if a.Mode != "" {
		played = e.watched(ctx, played, a)
	}
	return review.Judged(e.game.Rules, played)
}

// watched returns the friend's game that a review's address names, or else the player's own.
func (e *entry[P, D]) watched(ctx context.Context, own saved.Attempt, a address.Address) saved.Attempt {
	g, err := e.game.Rules.Resume(own)
	if err != nil {
		return own
	}
	// The comparison has only what the store has read.
	if known, err := e.env.Store.Game(ctx, own.ID); err == nil && known.Start != "" {
		_, _ = e.env.Store.Game(ctx, known.Start)
	}
	return e.compare(own).Watched(func(r saved.Report) game.Record { return e.game.Rules.RecordOf(g.StartToShare(), r) }, a)
}

// NameOf implements [review.Host].
func (e *entry[P, D]) NameOf(friend saved.Friend) string { return challenge.NameOf(friend.Name) }

// Byline implements [review.Host].
func (e *entry[P, D]) Byline(friend saved.Friend) string { return challenge.ReviewNote(friend) }
