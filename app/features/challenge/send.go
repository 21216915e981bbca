// Package challenge is play between friends, with no server: it makes the links
// that carry a start and a result to beat, says whose a game is, and sets two
// results side by side.
package challenge

import (
	"strings"

	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

// maxURL is the length that a link stays under if it can, since some chats cut a longer one.
const maxURL = 2000

// Link returns the URL that opens a record, from the player by name.
func Link[P session.Position[P], D any](s *session.Session[P, D], record game.Record) (string, error) {
	return s.URL(link.Link{Record: record, Sender: OwnName(s.Env().Store)})
}

// GameLink returns the URL that opens the session's game as far as it has come, from the player by name.
func GameLink[P session.Position[P], D any](s *session.Session[P, D]) (string, error) {
	l, err := s.Link()
	if err != nil {
		return "", err
	}
	l.Sender = OwnName(s.Env().Store)
	return s.URL(l)
}

// ResultLink returns the URL that has the start of the session's game, and its result to beat. The
// player's moves go with it if there is room. For a game that came as a challenge, it is the reply.
func ResultLink[P session.Position[P], D any](s *session.Session[P, D]) (string, error) {
	start, err := s.Puzzle()
	if err != nil {
		return "", err
	}
	now := s.Snapshot()
	g := now.Game
	if now.Friend.Theirs { // the player has no result of their own
		return Link(s, start)
	}
	claim := &store.Claim{Status: g.Status, Score: g.Score, Played: g.Played, Millis: g.Millis, Assisted: g.Assisted || now.Linked, ID: g.ID}
	l := link.Link{Record: start, Sender: OwnName(s.Env().Store), Claim: claim}
	if now.Friend.Claim != nil {
		l.ReplyTo = now.Friend.Claim.ID
	}
	withoutMoves, err := s.URL(l)
	if err != nil {
		return "", err
	}

	played, err := s.Record()
	if err != nil {
		return "", err
	}
	moves := s.Rules().MovesFrom(start, played.Moves, g.Outcome)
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
func OutcomeLink[P session.Position[P], D any](s *session.Session[P, D], record game.Record) (string, error) {
	return s.URL(link.Link{Record: record, Sender: OwnName(s.Env().Store), Yours: true})
}
