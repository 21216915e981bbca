package saved

import (
	"bytes"
	"cmp"
	"strings"

	"quartet/app/limit"
	"quartet/rules/game"
)

// A Report is a result that came without its attempt: someone else's, or the player's own from elsewhere.
type Report struct {
	Result
	Moves string `json:"moves,omitempty"` // from the start, with commas between; "" if they did not travel
	Stamp
}

// MoveList returns the moves one by one.
func (r Report) MoveList() []string { return splitMoves(r.Moves) }

func splitMoves(moves string) []string {
	return strings.FieldsFunc(moves, func(r rune) bool { return r == ',' })
}

// fits reports whether the report is in range, and may stand under an id.
func (r Report) fits(id string) bool {
	hasOutcome := r.Status != game.Playing || r.Purpose == Free // a game that was left may hold a record
	return r.Valid() && r.ID == id && r.Source != "" && hasOutcome && len(r.Moves) <= limit.MaxClaim
}

// compareReports puts first, of each player's, the one that stands. That is the one edited last,
// then a first try before a later one, and then the furthest stage of a game that goes on after a win.
func compareReports(a, b *Report) int {
	if a.Player != b.Player { // which spares the encoding below
		return strings.Compare(a.Player, b.Player)
	}
	further := 0
	if !a.Over && !b.Over {
		further = cmp.Or(trueFirst(a.Assisted, b.Assisted), cmp.Compare(b.Played, a.Played))
	}
	own := 0
	if a.Player == "" {
		own = compareOwn(a.Result, b.Result)
	}
	return cmp.Or(
		b.compare(a.Stamp),
		own,
		trueFirst(a.Purpose != Practice, b.Purpose != Practice),
		trueFirst(a.Over, b.Over),
		further,
		trueFirst(a.Moves != "", b.Moves != ""),
		cmp.Compare(a.Updated, b.Updated),
		bytes.Compare(Encode(a), Encode(b)),
	)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// Others returns the results that other players have sent for the game's start.
func (g Game) Others() (results []Result) {
	for _, r := range g.Reports {
		if r.Player != "" && !r.Removed {
			results = append(results, r.Result)
		}
	}
	return results
}
