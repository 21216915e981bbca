package console

import (
	"context"
	"math"
	"strings"

	"quartet/app/engine"
	"quartet/app/link"
	"quartet/app/session"
	"quartet/rules/game"
)

// A Review is what quartet.review gives.
type Review struct {
	Summary []string       `json:"summary"`
	Skill   *int           `json:"skill"`
	Luck    *int           `json:"luck"`
	Moves   []ReviewedMove `json:"moves"`
	Coach   []string       `json:"coach,omitempty"` // the coach's own guesses, in the word game
}

// A ReviewedMove has no grade if it was no decision.
type ReviewedMove struct {
	Move   string      `json:"move"`
	Grade  *game.Grade `json:"grade"`
	Reason string      `json:"reason"`
	Better *string     `json:"better"`
	Cost   float64     `json:"cost"` // in points of skill
}

// RecordArg reads a game that is given as a link or as a record.
func RecordArg(args Args) (record game.Record, err error) {
	if len(args) > 0 && args[0][0] == '"' {
		url, err := args.Text(0, "the game")
		if err != nil {
			return record, err
		}
		return link.Decode(url[strings.IndexByte(url, '#')+1:])
	}
	err = args.Need(0, "the game", &record)
	return record, err
}

// ReviewOf waits for the review of a record.
func ReviewOf[P session.Position[P], D any](
	ctx context.Context, e engine.Engine, rules *session.Rules[P, D], record game.Record,
) (*Review, error) {
	if err := rules.CheckLimits(record); err != nil {
		return nil, err
	}
	if _, err := session.NewTimeline(rules, record); err != nil {
		return nil, err
	}
	record = rules.ForReview(record)
	review := &Review{Summary: []string{}, Moves: make([]ReviewedMove, len(record.Moves))}
	return review, engine.ReviewJob[D](rules.Name).Stream(ctx, e, record, func(report engine.Report[D]) {
		for i, note := range report.Notes {
			move := ReviewedMove{Move: record.Moves[report.From+i]}
			if note != nil {
				move.Reason = note.Reason
				if note.Grade != "" {
					move.Grade = &note.Grade
				}
				if note.Better != "" && note.Grade != game.Best {
					move.Better = &note.Better
				}
			}
			review.Moves[report.From+i] = move
		}
		if summary := report.Summary; summary != nil {
			review.Skill, review.Luck = percent(summary.Skill), percent(summary.Luck)
			review.Coach = summary.Coach
			for i, cost := range summary.Costs {
				review.Moves[i].Cost = math.Round(1e4*cost) / 1e4 // a long game has thousands of small ones
			}
			for _, finding := range summary.Findings {
				review.Summary = append(review.Summary, finding.Text)
			}
		}
	})
}

func percent(share *float64) *int {
	if share == nil {
		return nil
	}
	return new(int(math.Round(100 * *share)))
}
