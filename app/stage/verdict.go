package stage

import (
	"cmp"
	"context"
	"time"

	"quartet/app/event"
	"quartet/app/features/progress"
	"quartet/app/i18n"
	"quartet/app/session"
)

// verdictDelay lets the last move's animation end, and spares the engine the games of a script that plays on at once.
const verdictDelay = 300 * time.Millisecond

// A verdict is the lead finding of the review of a session's finished game. It is fetched in the background.
type verdict[P session.Position[P], D any] struct {
	event.Listeners

	session  *session.Session[P, D]
	tracker  *progress.Tracker
	about    string // the game and the language
	sentence string // "" until the coach has answered
	cancel   func() // nil unless the coach has been asked
}

func (v *verdict[P, D]) text() string { return cmp.Or(v.sentence, i18n.T("result.thinking")) }

// follow asks the coach while the player looks at a finished game, and stops it otherwise.
func (v *verdict[P, D]) follow() {
	now := v.session.Snapshot()
	about := now.Game.ID + " " + i18n.Current()
	if v.cancel != nil && (about != v.about || !now.Visible) {
		v.cancel()
		v.cancel = nil
	}
	if about != v.about {
		v.about, v.sentence = about, ""
	}
	if now.Game.Over && !now.Friend.Theirs && now.Visible && v.sentence == "" && v.cancel == nil {
		ctx, cancel := context.WithCancel(context.Background())
		v.cancel = cancel
		v.session.Env().After(verdictDelay, func() { v.ask(ctx) })
	}
}

// ask waits for the coach. If that fails the sheet invites to the review, which tries again and says what is wrong.
func (v *verdict[P, D]) ask(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	tell := func(sentence string) {
		if ctx.Err() == nil && v.sentence == "" {
			v.sentence = cmp.Or(sentence, i18n.T("result.noVerdict"))
			v.Notify()
		}
	}
	g := v.session.Env().Store.Current(v.session.Rules().Name)
	if g == nil || v.tracker.Verdict(ctx, g, tell) != nil {
		tell("")
	}
}
