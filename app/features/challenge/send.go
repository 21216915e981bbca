// Package challenge is play between friends, with no server: it makes and opens the links
// that carry a start and a result to beat, says whose a game is, and sets two
// results side by side.
package challenge

import (
	"strings"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
)

// maxURL is the length that a link stays under if it can, since some chats cut a longer one.
const maxURL = 2000

// A Sender makes links to the game in a session.
type Sender[P session.Position[P], D any] struct {
	Env     features.Env
	Path    string // of the game's page
	Session *session.Session[P, D]
}

// URL returns the address that opens a link, with the site's origin.
func (s Sender[P, D]) URL(l link.Link) (string, error) {
	if err := s.Session.Rules().CheckLimits(l.Record); err != nil {
		return "", err
	}
	if err := l.Fits(len(l.Moves)); err != nil {
		return "", err
	}
	fragment, err := l.Fragment()
	return s.Env.Origin + address.Address{Path: s.Path, Link: fragment}.String(), err
}

// Link returns the URL that opens a record, from the player by name.
func (s Sender[P, D]) Link(record game.Record) (string, error) {
	return s.URL(link.Link{Record: record, Sender: OwnName(s.Env.Store)})
}

// GameLink returns the URL that opens the game as far as it has come, from a player with a name, which may be "".
func (s Sender[P, D]) GameLink(name string) (string, error) {
	a, err := s.Session.Attempt()
	if err != nil {
		return "", err
	}
	l := link.Link{Record: a.Standing(), Sender: name}
	if s.Session.Rules().LogsIdle && a.Played > 0 {
		l.Log = a.Until(a.Played)
	}
	return s.URL(l)
}

// ResultLink returns the URL that has the game's start, and its result to beat. The
// player's moves go with it if there is room. For a game that came as a challenge, it is the reply.
func (s Sender[P, D]) ResultLink() (string, error) {
	start, err := s.Session.Puzzle()
	if err != nil {
		return "", err
	}
	a, err := s.Session.Attempt()
	if err != nil {
		return "", err
	}
	if a.Friend().Theirs { // the player has no result of their own
		return s.Link(start)
	}

	claim := &saved.Claim{
		ID:       a.ID,
		Status:   a.Status,
		Score:    a.Score,
		Played:   a.Played,
		Millis:   a.Millis,
		Assisted: a.Assisted || a.Linked,
	}
	l := link.Link{Record: start, Sender: OwnName(s.Env.Store), Claim: claim}
	if a.Claim != nil {
		l.ReplyTo = a.Claim.ID
	}
	withoutMoves, err := s.URL(l)
	if err != nil {
		return "", err
	}

	moves := movesFrom(s.Session.Rules(), start, &a)
	claim.Moves, claim.Played = strings.Join(moves, ","), len(moves)
	if len(moves) == 0 || len(claim.Moves) > limit.MaxClaim {
		return withoutMoves, nil
	}
	if withMoves, err := s.URL(l); err == nil && len(withMoves) < maxURL {
		return withMoves, nil
	}
	return withoutMoves, nil
}

// OutcomeLink returns the URL that shows a friend how the moves that they sealed have fared.
// The record is the game from their side.
func (s Sender[P, D]) OutcomeLink(record game.Record) (string, error) {
	return s.URL(link.Link{Record: record, Sender: OwnName(s.Env.Store), Yours: true})
}
