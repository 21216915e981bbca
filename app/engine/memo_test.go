package engine

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"quartet/rules/game"
)

// A counter is a game whose reviewer counts the moves that it has judged.
type counter struct{ judged *int }

func (c counter) Play(...string) (counter, error) { return c, nil }

func (c counter) Judge(_ context.Context, _ counter, move string, _ counter) (*Note[string], error) {
	*c.judged++
	return &Note[string]{Reason: move, Detail: strings.Repeat("x", len(move)*1000)}, nil
}

func (counter) Summarize(counter, []*Note[string]) Summary[string] {
	return Summary[string]{Findings: []Finding{{Text: "Well played."}}}
}

func TestReviewReusesTheAssessment(t *testing.T) {
	s, c := new(Server), counter{new(int)}
	HandleReview(s, "count", func(json.RawMessage, string) (counter, error) { return c, nil }, func() Reviewer[counter, string] { return c })
	HandleAssess(s)
	review := func(moves ...string) (reasons []string) {
		err := ReviewJob[string]("count").Stream(t.Context(), s, game.Record{Game: "count", Moves: moves}, func(r Report[string]) {
			for _, note := range r.Notes {
				reasons = append(reasons, note.Reason)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		return reasons
	}

	assessed, err := AssessJob.Call(t.Context(), s, game.Record{Game: "count", Moves: []string{"a", "b"}})
	if got := review("a", "b"); err != nil || assessed.Verdict != "Well played." || !slices.Equal(got, []string{"a", "b"}) || *c.judged != 2 {
		t.Errorf("%d moves were judged for %+v, %v and the notes %q", *c.judged, assessed, err, got)
	}

	half := strings.Repeat("c", memoBytes/2000)
	review(half)
	review(half + "d")
	*c.judged = 0
	if review("a", "b"); *c.judged != 2 {
		t.Errorf("after larger games %d moves were judged again, so the oldest review was not dropped", *c.judged)
	}
}
