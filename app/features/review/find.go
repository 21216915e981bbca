package review

import (
	"context"
	"errors"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/session"
)

// ElsewhereID is the id of a game that was played elsewhere. Such a game is
// never stored, and so counts for nothing: the address of its review holds it.
const ElsewhereID = address.Elsewhere

// Elsewhere returns the address that reviews a game played elsewhere, on the game's page at path.
func Elsewhere(path string, l link.Link) (address.Address, error) {
	fragment, err := l.Fragment()
	return address.Address{Path: path, Review: ElsewhereID, Link: fragment}, err
}

// Find returns the game that a review's address names: a stored one, or one from elsewhere in its link.
func Find[P session.Position[P], D any](
	ctx context.Context, env features.Env, rules *session.Rules[P, D], a address.Address,
) (saved.Attempt, error) {
	if a.Review != ElsewhereID {
		return env.Store.Find(ctx, a.Review)
	}
	l, err := link.Parse(a.Link)
	if err != nil {
		return saved.Attempt{}, err
	}
	// As an assisted game, it can be reviewed even if it was left unfinished.
	played := saved.Attempt{ID: ElsewhereID, Record: l.Record, Log: l.Log}
	played.Progress = saved.Progress{Purpose: saved.Practice, Assisted: true, Played: len(l.Moves), Millis: l.End()}
	err = rules.Verify(&played)
	switch {
	case errors.Is(err, saved.ErrNewer):
		return played, link.ErrNewer
	case err != nil:
		return played, errors.Join(link.ErrDamaged, err)
	}
	return played, nil
}

// Judged returns an attempt with only the moves that the coach judges.
// It returns [ErrUnfinished] for a game that is under way and unaided, in which a review would be help.
func Judged[P session.Position[P], D any](rules *session.Rules[P, D], a saved.Attempt) (saved.Attempt, error) {
	if !a.Over && !a.Assisted && !a.Linked {
		return a, ErrUnfinished
	}
	a.Record = rules.ForReview(a.PlayedRecord())
	a.Played = len(a.Moves)
	a.Log = a.Until(a.Played)
	return a, nil
}
