package engine

import (
	"context"
	"encoding/json"
	"slices"

	"quartet/rules/game"
)

// An Assessment is the short form of a game's review.
type Assessment struct {
	Verdict     string   // the first finding
	Decisive    int      // as [Summary.Decisive] gives it
	Skill, Luck *float64 // from 0 to 1; nil where the game has none
	Mistakes    []Mistake
}

// A Mistake is the note on a move that was a mistake or a blunder. Its detail is left as JSON.
type Mistake struct {
	Move int // its index in the record
	Note[json.RawMessage]
}

// AssessJob runs the [ReviewJob] of the game that a record names, and sends the page only its short form.
const AssessJob Job[game.Record, Assessment] = "assess"

// HandleAssess has a server answer [AssessJob] for every game that it can review.
func HandleAssess(s *Server) {
	AssessJob.Handle(s, func(ctx context.Context, record game.Record) (a Assessment, err error) {
		err = ReviewJob[json.RawMessage](record.Game).Stream(ctx, s, record, a.add)
		return a, err
	})
}

func (a *Assessment) add(report Report[json.RawMessage]) {
	for i, note := range report.Notes {
		if note.Faulty() {
			a.Mistakes = append(a.Mistakes, Mistake{Move: report.From + i, Note: *note})
		}
	}
	if s := report.Summary; s != nil {
		a.Skill, a.Luck = s.Skill, s.Luck
		if len(s.Findings) > 0 {
			a.Verdict = s.Findings[0].Text
		}
		a.Decisive = s.Decisive(func(move int) bool {
			return slices.ContainsFunc(a.Mistakes, func(m Mistake) bool { return m.Move+1 == move })
		})
	}
}

// CoachVersion counts the changes to how the coaches judge. An assessment by another version is made again.
const CoachVersion = 1
