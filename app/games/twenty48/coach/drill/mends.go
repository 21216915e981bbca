package drill

import (
	"slices"

	"quartet/app/games/twenty48/coach/course"
	"quartet/rules/twenty48/review"
)

// mended has the kinds of fault that each set trains against.
var mended = map[course.Lesson][]review.Kind{
	course.Corner:  {review.LeftCorner},
	course.FullRow: {review.LooseRow},
	course.Snake:   {review.BuriedTile, review.SplitTiles, review.OutOfOrder},
	course.Merge:   {review.MissedMerge, review.MissedPair, review.SlowMerge, review.EarlyMerge, review.FarTwins},
	course.Regain:  {review.StayedOut},
	course.Forced:  {review.OneMove},
}

// Mends returns the kinds of fault that a set trains against.
func Mends(set course.Lesson) (kinds []string) {
	for _, kind := range mended[set] {
		kinds = append(kinds, string(kind))
	}
	return kinds
}

// For returns the name of the set that trains against a kind of fault, or "" if none does.
func For(kind review.Kind) string {
	for set, kinds := range mended {
		if slices.Contains(kinds, kind) {
			return set.String()
		}
	}
	return ""
}
