package shell

import (
	"encoding/json"

	"quartet/app/features/late"
	"quartet/app/features/practice"
	"quartet/app/features/rush"
	"quartet/app/features/wordle"
	"quartet/app/saved"
	"quartet/app/store"
)

// outsideRules are the site's [backup.Rules].
type outsideRules struct{ site *Site }

func (r outsideRules) Verify(a *saved.Attempt) error {
	entry := r.site.Entry(a.Game)
	if entry == nil {
		return saved.ErrNewer
	}
	return entry.verify(a)
}

func (r outsideRules) Complete(a *saved.Attempt) {
	if entry := r.site.Entry(a.Game); entry != nil {
		entry.complete(a)
	}
}

// maxPerson bounds what an import says of one friend, in bytes.
const maxPerson = 1000

// Accepts takes a person, a record from Wordle, a passed lesson, a rush's result or record, a
// try at a late start, and a puzzle whose moves lead to a position that has a move to find.
func (r outsideRules) Accepts(bucket, key string, value json.RawMessage) bool {
	if bucket == store.PeopleBucket {
		return len(value) <= maxPerson && json.Unmarshal(value, new(saved.Person)) == nil
	}
	if bucket == wordle.Bucket {
		return wordle.Accepts(key, value)
	}
	if bucket == practice.LessonsBucket {
		return practice.AcceptsLesson(value)
	}
	if bucket == rush.RunsBucket || bucket == rush.RecordsBucket {
		return rush.Accepts(bucket, key, value)
	}
	if bucket == late.Bucket {
		return late.Accepts(value)
	}
	if bucket != store.PuzzlesBucket {
		return false
	}
	puzzle := practice.ReadPuzzle(key, value)
	if puzzle == nil {
		return false
	}
	a := saved.Attempt{Record: puzzle.Record, Progress: saved.Progress{Played: len(puzzle.Moves)}}
	return r.Verify(&a) == nil && !a.Over
}

func (r outsideRules) DailyOptions(a saved.Attempt) (name, value string) {
	entry := r.site.Entry(a.Game)
	if entry == nil {
		return "", ""
	}
	return entry.dailyOptions(a)
}
