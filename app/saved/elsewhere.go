package saved

import (
	"cmp"
	"strings"

	"quartet/rules/game"
)

// The sources of the player's own results that came from another of their devices.
const (
	FromDevice = "device"
	Brief      = "brief" // only how it ended, and the moves of a short win: it has no score and no time
)

// lacks reports whether a result has come without its value by this measure.
func (m Measure) lacks(r Result) bool { return r.Source == Brief && (m != FewMoves || r.Played == 0) }

// IsFreeID reports whether an id can be a free game's, and so is neither a line's nor that of a start.
func IsFreeID(id string) bool {
	kind, _, _ := strings.Cut(id, "-")
	return IsName(id) && id == Root(id) && kind != "start" && kind != string(Daily) && kind != string(Challenge)
}

// Decided reports whether the game has been won or lost, even if play goes on.
func (r Result) Decided() bool { return r.Status != game.Playing || r.Counts() }

// Improves reports whether a result of the player's from elsewhere takes the place
// of their own under the same id. It never does if that has its moves and is decided.
func (r Result) Improves(own Result) bool {
	if own.Source != "" {
		return compareOwn(r, own) < 0
	}
	return !own.Decided() && (r.Decided() || r.Score > own.Score)
}

// compareOwn puts first the better of two reports of the player's, and of equals the
// fuller. So links may come in any order, and none takes away a day of a streak.
func compareOwn(a, b Result) int {
	return cmp.Or(
		trueFirst(a.Counts(), b.Counts()),
		trueFirst(!a.Extra, !b.Extra),
		trueFirst(a.Began <= a.Daily, b.Began <= b.Daily),
		trueFirst(a.Status == game.Won, b.Status == game.Won),
		trueFirst(!a.Assisted, !b.Assisted),
		cmp.Compare(b.Played, a.Played),
		trueFirst(a.Source != Brief, b.Source != Brief),
		cmp.Compare(b.Score, a.Score),
		trueFirst(a.Detail != "", b.Detail != ""),
		cmp.Compare(a.Millis, b.Millis),
	)
}

// OwnReport returns the player's own report, if there is one.
func (g Game) OwnReport() (report Report, ok bool) {
	if len(g.Reports) == 0 || g.Reports[0].Player != "" {
		return report, false
	}
	return g.Reports[0], !g.Reports[0].Removed
}

// OwnResult returns the player's result under the game's own id, if they have tried it here or elsewhere.
func (g Game) OwnResult() (r Result, ok bool) {
	if len(g.Lines) > 0 && g.Lines[0].InHistory() {
		r, ok = g.Lines[0].Result(), true
	}
	report, reported := g.OwnReport()
	if reported && (!ok || report.Improves(r)) {
		return report.Result, true
	}
	return r, ok
}
