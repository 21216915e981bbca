package engine

import (
	"context"
	"encoding/json"
	"time"

	"quartet/rules/game"
)

// A Report is one part of a review. The last part has the summary.
type Report[D any] struct {
	From    int        // the index of the move that the first note is about
	Notes   []*Note[D] // nil for a move that is no decision, such as a flag
	Summary *Summary[D]
}

// ReviewJob returns the job that reviews a whole game of that name.
func ReviewJob[D any](name string) Job[game.Record, Report[D]] {
	return Job[game.Record, Report[D]](name + ".review")
}

// A Reviewer goes through one game, whose positions have type P.
type Reviewer[P, D any] interface {
	// Judge is called for each move in order, and must grade it on what the
	// player could see. It returns nil for a move that is no decision.
	Judge(ctx context.Context, before P, move string, after P) (*Note[D], error)
	// Summarize is called at the end, with all that Judge returned.
	Summarize(last P, notes []*Note[D]) Summary[D]
}

// How long a review works before its first report, and between later ones.
const (
	firstReport    = 50 * time.Millisecond
	reportInterval = 250 * time.Millisecond
)

// HandleReview has a server answer the [ReviewJob] of a game, with a new reviewer for each record.
func HandleReview[P interface{ Play(...string) (P, error) }, D any](
	s *Server, name string, begin func(setup json.RawMessage, seed string) (P, error), newReviewer func() Reviewer[P, D],
) {
	ReviewJob[D](name).HandleStream(s, func(ctx context.Context, record game.Record, report func(Report[D])) error {
		at, err := begin(record.Setup, record.Seed)
		if err != nil {
			return err
		}
		reviewer := newReviewer()
		reported, due := 0, time.Now().Add(firstReport)
		var notes []*Note[D]
		for _, move := range record.Moves {
			next, err := at.Play(move)
			if err != nil {
				return err
			}
			note, err := reviewer.Judge(ctx, at, move, next)
			if err != nil {
				return err
			}
			notes = append(notes, note)
			at = next
			if time.Now().After(due) {
				report(Report[D]{From: reported, Notes: notes[reported:]})
				yield(ctx)
				reported, due = len(notes), time.Now().Add(reportInterval)
			}
			giveWay(ctx)
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		summary := reviewer.Summarize(at, notes)
		summary.setCosts(notes)
		report(Report[D]{From: reported, Notes: notes[reported:], Summary: &summary})
		return nil
	})
	s.remember(string(ReviewJob[D](name)))
}

// HandleWholeReview is like [HandleReview] for a coach that judges a game all at once.
// Its one report must have every note and the summary.
func HandleWholeReview[D any](s *Server, name string, review func(context.Context, game.Record) (Report[D], error)) {
	ReviewJob[D](name).Handle(s, func(ctx context.Context, record game.Record) (Report[D], error) {
		report, err := review(ctx, record)
		if err == nil {
			report.Summary.setCosts(report.Notes)
		}
		return report, err
	})
	s.remember(string(ReviewJob[D](name)))
}
