package session

import (
	"context"
	"errors"
	"slices"

	"quartet/app/address"
	"quartet/app/store"
)

// Open shows the game at an address of this game's page. It never replaces a
// game of another purpose. If the address names no game, the session says why
// and opens the free game.
func (s *Session[P, D]) Open(a address.Address) *Command {
	return s.do(func() (task, error) {
		s.refresh()
		s.shown = true
		s.queue.cancel()
		s.dismiss()
		if a != s.address {
			s.leaveGame()
		}
		s.address = a
		return s.open()
	})
}

// reopen opens the session's address again, before any input that is waiting.
func (s *Session[P, D]) reopen() {
	s.queue.pending = slices.Insert(s.queue.pending, 0, &Command{first: s.open})
	s.env.Go(s.queue.drain)
}

func (s *Session[P, D]) open() (task, error) {
	switch a := s.address; {
	case a.Link != "":
		return s.openLink(a.Link)
	case a.Daily != "":
		return s.openDaily(a.Daily, a.Mode)
	case a.Game != "":
		return s.find(a.Game, func(g *store.Game, err error) (task, error) {
			if err == nil {
				err = s.resume(g, s.rules.AddressOf(g.Result()))
			}
			if err != nil {
				return s.fallBack(err)
			}
			return nil, nil
		})
	default:
		return s.openFree(a.Mode)
	}
}

// fallBack shows why an address could not be opened, and opens the free game.
func (s *Session[P, D]) fallBack(err error) (task, error) {
	s.refuse(err)
	return s.openFree("")
}

// Close is called when another page opens. The game stays the one that the console acts on.
func (s *Session[P, D]) Close() *Command {
	return s.do(func() (task, error) {
		s.refresh()
		s.shown = false
		if s.queue.overdue() && s.queue.slow.command.finally == nil { // or it would bring the player back when it ends
			s.queue.cancel()
		}
		s.setVisible(false)
		s.dropHint()
		s.dismiss()
		s.change = Change[P]{Count: s.change.Count} // so that it is not animated again
		return nil, nil
	})
}

// find calls found with a stored game, at once if it is in local storage.
func (s *Session[P, D]) find(id string, found func(*store.Game, error) (task, error)) (task, error) {
	if g, err := s.env.Store.Peek(id); g != nil || errors.Is(err, store.ErrNewer) {
		return found(g, err)
	}
	return func(context.Context) step {
		g, err := s.env.Store.Find(id)
		return func() (task, error) { return found(g, err) }
	}, nil
}

// resume shows a stored game, which is at an address.
func (s *Session[P, D]) resume(g *store.Game, a address.Address) error {
	if g != s.game {
		line, err := s.rules.Replay(g)
		if err != nil {
			return err
		}
		s.switchTo(g, line, Opened)
	}
	s.setAddress(a, false)
	return nil
}

// resumeLast takes up the game that was last shown in any tab, for the console
// of a page that has shown none. It reports whether there is one.
func (s *Session[P, D]) resumeLast() bool {
	g := s.env.Store.Current(s.rules.Name)
	if g == nil {
		return false
	}
	line, err := s.rules.Replay(g)
	if err != nil {
		s.env.Store.SetAside(g.Game, g.ID, err)
		return false
	}
	s.address = s.rules.AddressOf(g.Result())
	s.show(g, line, Opened)
	s.keepFormat1Options()
	return true
}

// switchTo makes g the session's game, and archives the one that was.
func (s *Session[P, D]) switchTo(g *store.Game, line *Timeline[P], cause Cause) {
	s.refresh()
	if s.clock.running {
		s.save()
	}
	old := s.game
	var replaced *store.Game
	if g.Purpose == store.Free {
		replaced = s.takeFreeSlot(g)
	}
	s.queue.cancel()
	s.show(g, line, cause)
	s.write()
	for _, other := range slices.Compact([]*store.Game{old, replaced}) {
		if other != nil && other.ID != g.ID {
			s.archive(other)
		}
	}
	if g.Over {
		s.archive(g)
	}
}

// leaveGame archives the session's game and shows none, while another is opened.
func (s *Session[P, D]) leaveGame() {
	if s.game == nil {
		return
	}
	if s.clock.running {
		s.save()
	}
	s.archive(s.game)
	s.show(nil, nil, Opened)
	s.publish()
}

// setAddress records where the game is. With push the browser goes there, as
// after a click on a link. Without, the address bar is only corrected.
func (s *Session[P, D]) setAddress(a address.Address, push bool) {
	changed := a != s.address
	s.address = a
	switch {
	case push:
		s.env.History.Push(a)
	case changed && s.shown:
		s.env.History.Replace(a)
	}
}

// AddressOf returns the address at which a game is played.
func (r *Rules[P, D]) AddressOf(g store.Result) address.Address {
	switch g.Purpose {
	case store.Free:
		return address.Address{Path: r.Path}
	case store.Daily:
		return r.DailyAddress(g.Daily, g.Mode)
	default:
		return address.Address{Path: r.Path, Game: g.ID}
	}
}
