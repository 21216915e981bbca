package shell

import (
	"context"

	"quartet/app/address"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/task"
)

// followDate keeps today's address true when midnight has passed. A game under
// way goes on at the address of its own day, and any other gives way to the new day's.
func (e *entry[P, D]) followDate() {
	now := e.session.Snapshot()
	r := now.Game
	atToday := e.shown && e.address.Daily == address.Today && e.loaded == e.requested
	switch {
	case !atToday || r.Daily == "" || r.Daily == e.env.Today().String():
	case r.UnderWay() || now.CanRedo:
		e.setAddress(e.AddressOf(r), false)
	default:
		e.showGame(e.address)
	}
}

// followStore has the session take up what another tab, or a file, has made of its game.
func (e *entry[P, D]) followStore() {
	a, err := e.session.Attempt()
	if err != nil {
		if e.shown && e.otherDevice.ID != "" {
			e.showGame(e.address)
		}
		return
	}
	if a.Blank() && !e.shown {
		e.session.Sync().Then(func(session.Result) { e.dropIfIdle() })
		return
	}
	task.Start(e.env, func(ctx context.Context) (saved.Game, error) {
		return e.env.Store.Game(ctx, a.ID)
	}).Then(func(g saved.Game, _ error) { // without the database, this tab's own lines are all there is
		if otherDeviceResult(g).ID != "" && saved.Root(e.session.Snapshot().Game.ID) == g.ID {
			e.forgetGame()
			return
		}
		e.session.Follow(g.Lines)
	})
}

// dropIfIdle lets go of an empty game that no page shows, so that the console
// gets the one that an import has brought. A game that is being started is left to come.
func (e *entry[P, D]) dropIfIdle() {
	if a, err := e.session.Attempt(); err == nil && a.Blank() && !e.shown && !e.session.Snapshot().Overdue {
		e.forgetGame()
	}
}

// reopenIfBlank looks again for the game at the address, if the one on the page may be a stand-in for it.
func (e *entry[P, D]) reopenIfBlank() {
	if a, err := e.session.Attempt(); e.shown && err == nil && a.Blank() {
		e.showGame(e.address)
	}
}

// forgetGame lets go of the game without saving it, and finds what now belongs at its address.
func (e *entry[P, D]) forgetGame() {
	e.session.Drop()
	if e.shown {
		e.showGame(e.address)
	} else {
		e.address = address.Address{}
	}
}
