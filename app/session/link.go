package session

import (
	"errors"
	"slices"

	"quartet/app/address"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/store"
	"quartet/rules/game"
)

// URL returns the address that opens a link, with the site's origin.
func (s *Session[P, D]) URL(l link.Link) (string, error) {
	if err := s.rules.CheckLimits(l.Record); err != nil {
		return "", err
	}
	if err := l.Check(len(l.Moves)); err != nil {
		return "", err
	}
	fragment, err := l.Fragment()
	return s.env.Origin + address.Address{Path: s.rules.Path, Link: fragment}.String(), err
}

// openLink opens the challenge in a link's fragment, where the player left it.
func (s *Session[P, D]) openLink(fragment string) (task, error) {
	l, err := link.Parse(fragment)
	if err != nil {
		return s.fallBack(err)
	}
	g, line, err := s.newGame(l.Record, store.Challenge)
	if err == nil {
		err = s.rules.checkClaim(l.Record, l.Claim)
	}
	switch _, tooLarge := errors.AsType[*limit.Error](err); {
	case tooLarge || errors.Is(err, link.ErrFalseClaim):
		return s.fallBack(err)
	case errors.Is(err, ErrUnknownOption):
		return s.fallBack(link.ErrNewer)
	case err != nil:
		return s.fallBack(link.ErrDamaged)
	}
	open := func(g *store.Game, line *Timeline[P]) task {
		g.ID, g.Sender, g.Claim = fixedID(store.Challenge, encode(l)), l.Sender, l.Claim
		g.Linked = len(l.Moves) > 0 && !l.Yours
		if g.Linked && len(l.Times) > 0 {
			g.Log, g.Millis, g.Theirs = l.Log, l.End(), true
		}
		return s.openOnlyTry(g, line, Opened, s.address)
	}
	if l.ReplyTo == "" || l.Claim == nil {
		return open(g, line), nil
	}
	// A reply opens with the player's own try already made. To anyone else it is a challenge.
	return s.find(l.ReplyTo, func(own *store.Game, _ error) (task, error) {
		if tried, triedLine := s.asTry(own, l.Record); tried != nil {
			return open(tried, triedLine), nil
		}
		return open(g, line), nil
	})
}

// asTry returns a game of the player's own as a try at a challenge, or nil if there is none with that start.
func (s *Session[P, D]) asTry(own *store.Game, start game.Record) (*store.Game, *Timeline[P]) {
	if own == nil || own.Seed != start.Seed {
		return nil, nil
	}
	start.Moves = s.rules.MovesFrom(start, own.Moves[:own.Played], own.Outcome)
	tried, line, err := s.newGame(start, store.Challenge)
	if err != nil || start.Moves == nil {
		return nil, nil
	}
	tried.Millis, tried.Assisted = own.Millis, own.Assisted
	return tried, line
}

// MovesFrom returns the moves of a game as they are played from a shared start,
// which may have made the first of them already. It is nil unless they lead to the outcome.
func (r *Rules[P, D]) MovesFrom(start game.Record, moves []string, outcome store.Outcome) []string {
	at, err := r.Begin(start.Setup, start.Seed)
	if err != nil {
		return nil
	}
	moves = slices.DeleteFunc(slices.Clone(moves), func(move string) bool {
		next, err := at.Play(move)
		if err != nil || next.Moves() == at.Moves() {
			return true
		}
		at = next
		return false
	})
	if at.Outcome() != outcome {
		return nil
	}
	return moves
}

// checkClaim returns an error unless a claim, which may be nil, agrees with its moves from the start of a record.
func (r *Rules[P, D]) checkClaim(start game.Record, claim *store.Claim) error {
	switch {
	case claim == nil:
		return nil
	case !claim.Valid():
		return link.ErrFalseClaim
	case claim.Moves == "":
		return nil
	}
	if err := limit.Check(limit.Claim, len(claim.Moves), limit.MaxClaim); err != nil {
		return err
	}
	start.Moves = claim.MoveList()
	line, err := NewTimeline(r, start)
	if err != nil {
		return link.ErrFalseClaim
	}
	if end := line.At(line.Len()).Outcome(); end.Status != claim.Status || end.Score != claim.Score || line.Len() != claim.Played {
		return link.ErrFalseClaim
	}
	return nil
}

// Rematch begins a new game like the current challenge, for the player to send back. It replaces no game.
func (s *Session[P, D]) Rematch() *Command {
	return s.doInGame(func() (task, error) {
		friend := s.game.Sender
		return s.create(Request{Options: encode(s.position.Options())}, func(g *store.Game, line *Timeline[P]) (task, error) {
			g.Purpose, g.Sender, g.Rematch = store.Challenge, friend, true
			s.switchTo(g, line, Started)
			s.setAddress(s.rules.AddressOf(g.Result()), true)
			return nil, nil
		}), nil
	})
}
