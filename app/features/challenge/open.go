package challenge

import (
	"context"
	"errors"

	"quartet/app/features"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/rules/game"
)

// Open returns the challenge in a link's fragment, where the player left it.
func Open[P session.Position[P], D any](ctx context.Context, env features.Env, rules *session.Rules[P, D], fragment string) (*session.Game[P, D], error) {
	l, err := link.Parse(fragment)
	if err != nil {
		return nil, err
	}
	g, err := features.FromRecord(env, rules, l.Record, saved.Challenge)
	if err == nil {
		err = CheckClaim(rules, l.Record, l.Claim)
	}
	if err != nil {
		return nil, linkError(err)
	}

	// A reply opens with the player's own try already made. To anyone else it is a challenge.
	if tried := answered(ctx, env, rules, l); tried != nil {
		g = tried
	}
	g.ID = saved.DeriveID(string(saved.Challenge), string(saved.Encode(l)))
	g.Sender, g.Claim = l.Sender, l.Claim
	g.Linked = len(l.Moves) > 0 && !l.Yours
	if g.Linked && len(l.Times) > 0 {
		g.Log, g.Millis, g.Theirs = l.Log, l.End(), true
		if g, err = rules.Resume(g.Attempt); err != nil { // its detail follows from the log
			return nil, linkError(err)
		}
	}
	return features.OnlyTry(ctx, env, rules, g), nil
}

// linkError returns the reason to give for a link whose game the rules refuse.
func linkError(err error) error {
	_, tooLarge := errors.AsType[*limit.Error](err)
	switch {
	case tooLarge || errors.Is(err, link.ErrFalseClaim):
		return err
	case errors.Is(err, session.ErrUnknownOption):
		return link.ErrNewer
	}
	return link.ErrDamaged
}

// answered returns the player's own game that a link replies to, as a try at its start. It is nil if there is none.
func answered[P session.Position[P], D any](ctx context.Context, env features.Env, rules *session.Rules[P, D], l link.Link) *session.Game[P, D] {
	if l.ReplyTo == "" || l.Claim == nil {
		return nil
	}
	own, err := env.Store.Find(ctx, l.ReplyTo)
	if err != nil || own.Seed != l.Seed {
		return nil
	}
	record := l.Record
	record.Moves = movesFrom(rules, l.Record, &own)
	tried, err := features.FromRecord(env, rules, record, saved.Challenge)
	if err != nil || record.Moves == nil {
		return nil
	}
	tried.Millis, tried.Assisted = own.Millis, own.Assisted
	return tried
}

// movesFrom returns the moves of an attempt as they are played from a shared start,
// which may have made the first of them already. It is nil unless they lead to the same outcome.
func movesFrom[P session.Position[P], D any](rules *session.Rules[P, D], start game.Record, a *saved.Attempt) (moves []string) {
	at, err := rules.Begin(start.Setup, start.Seed)
	if err != nil {
		return nil
	}
	for _, move := range a.Standing().Moves {
		if next, err := at.Play(move); err == nil && next.Moves() > at.Moves() {
			at, moves = next, append(moves, move)
		}
	}
	if at.Outcome() != a.Outcome {
		return nil
	}
	return moves
}

// CheckClaim returns an error unless a claim, which may be nil, agrees with its moves from the start of a record.
func CheckClaim[P session.Position[P], D any](rules *session.Rules[P, D], start game.Record, claim *saved.Claim) error {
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
	line, err := session.NewTimeline(rules, start)
	if err != nil {
		return link.ErrFalseClaim
	}
	if end := line.At(line.Len()).Outcome(); end.Status != claim.Status || end.Score != claim.Score || line.Len() != claim.Played {
		return link.ErrFalseClaim
	}
	return nil
}

// Rematch returns a new game with some options, for the player to send back to the friend with a name.
func Rematch[P session.Position[P], D any](ctx context.Context, env features.Env, rules *session.Rules[P, D], options any, friend string) (*session.Game[P, D], error) {
	g, err := features.NewGame(ctx, env, rules, session.Request{Options: saved.Encode(options)}, saved.Challenge)
	if err == nil {
		g.Sender, g.Rematch = friend, true
	}
	return g, err
}
