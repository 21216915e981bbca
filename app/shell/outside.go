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

// outsideRules check what comes from a file or another device. They are the site's [backup.Rules].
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

// Accepts reports whether an entry from an import or another device may go into a bucket.
func (r outsideRules) Accepts(bucket, key string, value json.RawMessage) bool {
	switch bucket {
	case store.PeopleBucket:
		return len(value) <= maxPerson && json.Unmarshal(value, new(saved.Person)) == nil
	case wordle.Bucket:
		return wordle.Accepts(key, value)
	case practice.LessonsBucket:
		return practice.AcceptsLesson(value)
	case rush.RunsBucket, rush.RecordsBucket:
		return rush.Accepts(bucket, key, value)
	case late.Bucket:
		return late.Accepts(value)
	case store.PuzzlesBucket:
		return r.acceptsPuzzle(key, value)
	}
	return false
}

// acceptsPuzzle takes a puzzle whose moves are legal, and leave a move to find.
func (r outsideRules) acceptsPuzzle(key string, value json.RawMessage) bool {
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
