package review

import (
	"errors"

	"quartet/app/address"
	"quartet/app/features/challenge"
	"quartet/app/link"
	"quartet/app/session"
	"quartet/app/store"
)

// ElsewhereID is the id of a game that was played elsewhere. Such a game is
// never stored, and so counts for nothing: the address of its review holds it.
const ElsewhereID = "elsewhere"

// Elsewhere returns the address that reviews a game played elsewhere, on the game's page at path.
func Elsewhere(path string, l link.Link) (address.Address, error) {
	fragment, err := l.Fragment()
	return address.Address{Path: path, Review: ElsewhereID, Link: fragment}, err
}

// Find waits for the game that a review's address names.
func Find[P session.Position[P], D any](s *session.Session[P, D], a address.Address) (*store.Game, error) {
	if a.Review != ElsewhereID {
		return challenge.Reviewed(s.Env().Store, a)
	}
	l, err := link.Parse(a.Link)
	if err != nil {
		return nil, err
	}
	// As an assisted game, it can be reviewed even if it was left unfinished.
	g := &store.Game{ID: ElsewhereID, Purpose: store.Practice, Assisted: true, Record: l.Record, Played: len(l.Moves), Log: l.Log, Millis: l.End()}
	switch err := s.Rules().Verify(g); {
	case errors.Is(err, store.ErrNewer):
		return nil, link.ErrNewer
	case err != nil:
		return nil, errors.Join(link.ErrDamaged, err)
	}
	return g, nil
}
