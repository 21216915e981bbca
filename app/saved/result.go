package saved

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"quartet/rules/game"
)

// A Purpose says why a game is played, and so what it counts for.
type Purpose string

// The purposes.
const (
	Free      Purpose = "free"      // counts for statistics and records
	Daily     Purpose = "daily"     // counts as a free game does, and for the streak
	Challenge Purpose = "challenge" // came by a link; is in the history, but in no record
	Practice  Purpose = "practice"  // counts for nothing, and is not in the history
)

// Known reports whether this version knows the purpose.
func (p Purpose) Known() bool { return p == Free || p == Daily || p == Challenge || p == Practice }

// An Outcome is how a game stands.
type Outcome struct {
	Mode   string      `json:"mode"` // the variant that has records of its own, such as "4" in 2048
	Status game.Status `json:"status"`
	Over   bool        `json:"over,omitempty"` // no move is left
	Score  int         `json:"score"`
}

// OutcomeOf returns the outcome of a game that ends when it is won or lost.
func OutcomeOf(mode string, status game.Status, score int) Outcome {
	return Outcome{Mode: mode, Status: status, Over: status != game.Playing, Score: score}
}

// Progress is what an attempt and its result both say of how it has gone.
type Progress struct {
	Purpose Purpose `json:"purpose"`
	Daily   string  `json:"daily,omitempty"` // the date whose daily game it is
	// Extra marks a daily game besides the first try at the player's own mode.
	// It stands for the day only until that try is decided.
	Extra bool `json:"extra,omitempty"`
	// Rated marks the player's own first try at a challenge, which counts as played but sets no record.
	Rated bool `json:"rated,omitempty"`
	Outcome
	Played int    `json:"played"`           // how many moves stand
	Millis int    `json:"millis,omitempty"` // on the game's clock
	Detail string `json:"detail,omitempty"` // what one kind of game keeps besides, in its own form

	Assisted bool `json:"assisted,omitempty"`
	// UnaidedStatus and UnaidedScore are how the game stood when the player was first helped.
	UnaidedStatus game.Status `json:"unaidedStatus,omitempty"`
	UnaidedScore  int         `json:"unaidedScore,omitempty"`

	Began   string `json:"began"`   // the player's date when it was started
	Updated int64  `json:"updated"` // Unix milliseconds; of a game that is over, when it ended
}

// A Result sums up an attempt. It is small, and stands without the moves.
type Result struct {
	ID   string `json:"id"` // its attempt's
	Game string `json:"game"`
	Progress
	Player string `json:"player,omitempty"` // the id of whoever played; "" for the device's own player
	Source string `json:"source,omitempty"` // how it came without its moves, such as "link"; "" if they are here
	Start  string `json:"start,omitempty"`  // as in its [Game]
}

// Unaided returns the result as far as the player reached it without help. It is
// not ok if no part of the game belongs in the records, as in a daily game's second try.
func (r Result) Unaided() (unaided Result, ok bool) {
	if r.Assisted {
		r.Status, r.Score, r.Over = r.UnaidedStatus, r.UnaidedScore, false
	}
	return r, r.Status != "" && (r.Purpose == Free || r.Purpose == Daily && r.First())
}

// First reports whether the result is of its attempt's first line, which is the one that was finished first.
func (r Result) First() bool { return r.ID == Root(r.ID) }

// Key names a finished line for good. Its id may change when it is merged with another.
func (r Result) Key() string { return Root(r.ID) + "." + strconv.FormatInt(r.Updated, 36) }

// Counts reports whether the game was won or lost unaided, and so counts as played.
func (r Result) Counts() bool {
	unaided, ok := r.Unaided()
	rated := r.Rated && r.Purpose == Challenge && r.First() && unaided.Status != ""
	return (ok || rated) && unaided.Status != game.Playing
}

// UnderWay reports whether the player has moved in the game and can go on with it.
func (r Result) UnderWay() bool { return r.Played > 0 && !r.Over }

// SortNewestFirst puts results in the order of the history. Like all sorts of large values
// in the page it uses package sort, since each type would add 8 kB of package slices to the download.
func SortNewestFirst(results []Result) {
	sort.Slice(results, func(i, j int) bool {
		a, b := &results[i], &results[j]
		return cmp.Or(cmp.Compare(b.Updated, a.Updated), strings.Compare(a.ID, b.ID)) < 0
	})
}

// MaxMillis is some 9,000 years, which leaves room to count on from any valid time.
const MaxMillis = 1 << 48

// maxText bounds a short text that comes from outside, in bytes.
const maxText = 200

var statuses = []game.Status{game.Playing, game.Won, game.Lost}

// Valid reports whether the result's names and numbers are in range.
func (r Result) Valid() bool {
	for _, name := range []string{Root(r.ID), r.Game, r.Mode, r.Began} {
		if !IsName(name) {
			return false
		}
	}
	for _, name := range []string{r.Daily, r.Detail, r.Player, r.Source, r.Start} {
		if name != "" && !IsName(name) {
			return false
		}
	}
	for _, n := range []int64{int64(r.Played), int64(r.Millis), r.Updated} {
		if n < 0 || n >= MaxMillis {
			return false
		}
	}
	return r.Purpose.Known() && slices.Contains(statuses, r.Status) &&
		(r.UnaidedStatus == "" || slices.Contains(statuses, r.UnaidedStatus))
}
