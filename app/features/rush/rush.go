// Package rush keeps the results of timed runs of exercises: the record, and the latest runs.
package rush

import (
	"encoding/json"
	"sort"
	"strconv"
	"strings"

	"quartet/app/features"
	"quartet/app/store"
)

const (
	// RunsBucket has a [Result] under each seed. Only the first run of a seed is kept, since a second knows the answers.
	RunsBucket = "rush-runs"
	// RecordsBucket has when a record was set, under its score.
	// So when two devices merge, the higher record stands, whichever came later.
	RecordsBucket = "rush-records"
)

const (
	keptRuns  = 20
	maxSeed   = 40   // bytes
	maxResult = 1000 // bytes
	maxScore  = 1000
)

// A Result is how a run went.
type Result struct {
	Score int              `json:"score"`
	Ended int64            `json:"ended"` // Unix milliseconds
	Times map[string]Times `json:"times"` // of the right answers, by drill
}

// Times are how many answers there were, and their milliseconds in all.
type Times struct {
	Count  uint32 `json:"count"`
	Millis uint32 `json:"millis"`
}

// Plus returns the sum of two times.
func (t Times) Plus(other Times) Times { return Times{t.Count + other.Count, t.Millis + other.Millis} }

// IsSeed reports whether a text can be a run's seed.
func IsSeed(text string) bool {
	return text != "" && len(text) <= maxSeed && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// Accepts reports whether an entry from outside belongs in one of the two buckets.
func Accepts(bucket, key string, value json.RawMessage) bool {
	if bucket == RecordsBucket {
		score, _ := strconv.Atoi(key)
		return 0 < score && score <= maxScore && key == strconv.Itoa(score) && json.Unmarshal(value, new(int64)) == nil
	}
	var r *Result
	return IsSeed(key) && len(value) <= maxResult && json.Unmarshal(value, &r) == nil && r != nil
}

func runs(env features.Env) store.Bucket[*Result] {
	return store.NewBucket[*Result](env.Store, RunsBucket)
}

func records(env features.Env) store.Bucket[int64] {
	return store.NewBucket[int64](env.Store, RecordsBucket)
}

// Record returns the best score, or 0.
func Record(env features.Env) (record int) {
	for key := range records(env).All() {
		score, _ := strconv.Atoi(key)
		record = max(record, score)
	}
	return record
}

// RecentTimes returns the times of the latest runs together, by drill.
func RecentTimes(env features.Env) map[string]Times {
	times := map[string]Times{}
	for _, r := range runs(env).All() {
		for drill, t := range r.Times {
			times[drill] = times[drill].Plus(t)
		}
	}
	return times
}

// Played reports whether one of the latest runs had a seed.
func Played(env features.Env, seed string) bool {
	_, played := runs(env).Get(seed)
	return played
}

// Keep stores a result unless its seed has one, and reports whether it did.
func Keep(env features.Env, seed string, r Result) bool {
	if Played(env, seed) {
		return false
	}
	if old := Record(env); r.Score > old {
		records(env).Put(strconv.Itoa(r.Score), r.Ended)
		records(env).Evict(strconv.Itoa(old))
	}

	earlier := runs(env).All()
	var seeds []string
	for seed := range earlier {
		seeds = append(seeds, seed)
	}
	sort.Slice(seeds, func(i, j int) bool { return earlier[seeds[i]].Ended > earlier[seeds[j]].Ended })
	runs(env).Put(seed, &r)
	if len(seeds) >= keptRuns {
		runs(env).Evict(seeds[keptRuns-1:]...)
	}
	return true
}
