package session

import (
	"errors"

	"quartet/app/address"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/store"
	"quartet/rules/game"
)

// LinkTo returns the URL that opens a record as a challenge. It takes the
// results of [Session.Record] or [Session.Puzzle], and passes their error on.
func (s *Session[P, D]) LinkTo(record game.Record, err error) (string, error) {
	if err != nil {
		return "", err
	}
	if err := s.rules.CheckLimits(record); err != nil {
		return "", err
	}
	fragment, err := link.Encode(record)
	return s.env.Origin + address.Address{Path: s.rules.Path, Link: fragment}.String(), err
}

// openLink opens the challenge in a link's fragment, where the player left it.
func (s *Session[P, D]) openLink(fragment string) (task, error) {
	record, err := link.Decode(fragment)
	if err != nil {
		return s.fallBack(err)
	}
	g, line, err := s.newGame(record, store.Challenge)
	switch _, tooLarge := errors.AsType[*limit.Error](err); {
	case tooLarge:
		return s.fallBack(err)
	case errors.Is(err, ErrUnknownOption):
		return s.fallBack(link.ErrNewer)
	case err != nil:
		return s.fallBack(link.ErrDamaged)
	}
	g.ID, g.Linked = fixedID(store.Challenge, encode(record)), g.Played > 0
	return s.openOnlyTry(g, line, Opened, s.address)
}
