// Package challenge is play between friends, with no server. Every link is a start, with
// the sender's result and the one that it answers. A comparison is the results that share a start.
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

// fewMoves is how many bytes of moves go along unasked. They hold a word game or a short match.
const fewMoves = 100

// A Sender makes the links of one kind of game.
type Sender[P session.Position[P], D any] struct {
	Env   features.Env
	Path  string // of the game's page
	Rules *session.Rules[P, D]
}

// url returns the address that opens a link, with the site's origin.
func (s Sender[P, D]) url(l link.Link) (string, error) {
	if err := s.Rules.CheckLimits(l.Record); err != nil {
		return "", err
	}
	if err := l.Fits(len(l.Moves)); err != nil {
		return "", err
	}
	fragment, err := l.Fragment()
	return s.Env.Origin + address.Address{Path: s.Path, Link: fragment}.String(), err
}

// SetLink returns the URL of a start that the player has made up, and so is never asked to play.
func (s Sender[P, D]) SetLink(record game.Record) (string, error) {
	g, err := s.Rules.FromRecord(record)
	if err != nil {
		return "", err
	}
	side := s.Env.Side(nil)
	s.Env.Store.Add(saved.Game{ID: startOf(g).ID(), SetBy: side.Player})
	return s.url(link.Link{Record: record, Side: side, SetBy: side.Player})
}

// PositionLink returns the URL that opens an attempt as far as it has come, from a side that may be empty.
func (s Sender[P, D]) PositionLink(a saved.Attempt, from link.Side) (string, error) {
	l := link.Link{Record: a.PlayedRecord(), Side: from}
	if s.Rules.LogsIdle && a.Played > 0 {
		l.Log = a.Until(a.Played)
	}
	return s.url(l)
}

// Link returns the URL that Share sends for an attempt: its start, and once it is decided the player's result
// and the one that it answers, which may be nil. All the moves go along only if the player has asked for that.
func (s Sender[P, D]) Link(a saved.Attempt, answered *Entry, withMoves bool) (string, error) {
	g, err := s.Rules.Resume(a)
	if err != nil {
		return "", err
	}
	l := link.Link{Record: g.StartToShare(), Side: s.Env.Side(nil), SetBy: a.SetBy}
	if HasResult(s.Env, a) {
		l.Claim = s.claim(l.Record, a)
	}
	if withMoves && (l.Claim == nil || len(l.Claim.Moves) > limit.MaxClaim) {
		return s.PositionLink(a, s.Env.Side(nil))
	}
	if l.Claim != nil && !withMoves && len(l.Claim.Moves) > fewMoves {
		l.Claim.Moves = ""
	}
	if a.Purpose == saved.Daily && withMoves {
		fragment, err := link.Link{Side: l.Side}.Fragment()
		return s.Env.DailyLink(s.Path, a.Result(), nil) + "#" + fragment, err
	}
	if a.Purpose == saved.Daily {
		return s.Env.DailyLink(s.Path, a.Result(), l.Claim), nil
	}

	switch {
	case a.Claim != nil: // its sender has no id, and knows their game by the claim's
		l.ReplyTo = a.Claim.ID
	case answered != nil && a.Status != game.Playing:
		l.Answers = s.sideOf(*answered)
	}
	if a.Purpose != saved.Practice && a.CopyOf == "" && !a.Linked && a.SetBy == "" {
		s.Env.Store.Add(saved.Game{ID: startOf(g).ID(), Own: saved.Root(a.ID)})
	}
	return s.url(l)
}

// HasResult reports whether an attempt is decided, and the player's own at a start that they did not set.
func HasResult(env features.Env, a saved.Attempt) bool {
	return a.Status != game.Playing && !a.Friend().PlayedAll && !env.Store.People().IsSelf(a.SetBy)
}

// HasMoreMoves reports whether an attempt has moves that its link leaves out unless it is asked for them.
func HasMoreMoves(env features.Env, a saved.Attempt) bool {
	if !HasResult(env, a) {
		return a.Played > 0 && !env.Store.People().IsSelf(a.SetBy)
	}
	return a.Played > fewMoves || len(strings.Join(a.PlayedRecord().Moves, ",")) > fewMoves
}

// claim returns the result of an attempt, with its moves as they are played from a shared start.
func (s Sender[P, D]) claim(start game.Record, a saved.Attempt) *saved.Claim {
	c := saved.ClaimOf(a.Result())
	c.Retry = c.Retry || a.Linked || a.CopyOf != "" || !a.Result().First()
	c.Assisted = c.Assisted || c.Retry
	at, err := s.Rules.Begin(start.Setup, start.Seed)
	if err != nil {
		return c
	}
	var moves []string
	for _, move := range a.PlayedRecord().Moves {
		if next, err := at.Play(move); err == nil && next.Moves() > at.Moves() { // the start may have made the first already
			at, moves = next, append(moves, move)
		}
	}
	if at.Outcome() == a.Outcome && len(moves) > 0 {
		c.Moves, c.Played = strings.Join(moves, ","), len(moves)
	}
	return c
}

// sideOf returns a friend's result as they sent it, under the name that they gave.
func (s Sender[P, D]) sideOf(e Entry) *link.Side {
	person, _ := s.Env.Store.People().Get(e.Player)
	side := &link.Side{Player: e.Player, Sender: person.Name, Claim: saved.ClaimOf(e.Result)}
	if len(e.Moves) <= fewMoves {
		side.Claim.Moves = e.Moves
	}
	return side
}
