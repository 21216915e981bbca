// Package wordle keeps what a player brings along from Wordle: totals, and a streak that carries on here.
package wordle

import (
	"encoding/json"

	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/store"
)

// Bucket has the one [Record], under Key.
const (
	Bucket = "wordle"
	Key    = "record"
)

// FirstDay is 19 June 2021, the day of Wordle's number 0.
const FirstDay day.Day = -1657

// maxNumber bounds every number of a record, at some 27 years of days.
const maxNumber = 9999

// A Record is how Wordle had gone for the player on some day.
type Record struct {
	Played int     `json:"played"`
	Wins   [6]int  `json:"wins"`   // by the number of guesses, from 1; all 0 if they were not given
	Streak int     `json:"streak"` // the days won in a row that end with Until
	Best   int     `json:"best"`
	Until  day.Day `json:"until"`
}

func bucket(env features.Env) store.Bucket[Record] { return store.NewBucket[Record](env.Store, Bucket) }

// Brought returns the player's record, if they have brought one.
func Brought(env features.Env) (r Record, ok bool) {
	r, ok = bucket(env).Get(Key)
	if !ok || !r.inRange() {
		return Record{}, false
	}
	return r, true
}

// Bring keeps a record in place of any other.
func Bring(env features.Env, r Record) { bucket(env).Put(Key, r) }

// Remove forgets the record, on every device that this one's data reaches.
func Remove(env features.Env) { bucket(env).Remove(Key) }

// Accepts reports whether a value from outside belongs under a key of the bucket. The mark of a removal has none.
func Accepts(key string, value json.RawMessage) bool {
	const maxBytes = 200
	if key != Key || len(value) > maxBytes {
		return false
	}
	if value == nil {
		return true
	}
	var r Record
	err := json.Unmarshal(value, &r)
	return err == nil && r.inRange()
}

func (r Record) inRange() bool {
	for _, n := range append(r.Wins[:], r.Played, r.Streak, r.Best, int(r.Until-FirstDay)) {
		if n < 0 || n > maxNumber {
			return false
		}
	}
	return r.won() <= r.Played && r.Streak <= r.Best
}

func (r Record) won() (n int) {
	for _, wins := range r.Wins {
		n += wins
	}
	return n
}

// Count returns the record of a run of days. guesses has a byte for each: a digit
// from 1 to 6 for a win, "X" for a loss, and anything else if it was not played.
func Count(first day.Day, guesses string) Record {
	r := Record{Until: first + day.Day(len(guesses)-1)}
	for _, mark := range []byte(guesses) {
		switch {
		case '1' <= mark && mark <= '6':
			r.Wins[mark-'1']++
			r.Played++
			r.Streak++
		case mark == 'X':
			r.Played++
			r.Streak = 0
		default:
			r.Streak = 0
		}
		r.Best = max(r.Best, r.Streak)
	}
	return r
}
