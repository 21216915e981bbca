package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quartet/rules/game"
)

// A Result sums up a game, so that statistics need not open it.
type Result struct {
	ID, Game string
	Outcome
	Played, Millis int
	Assisted       bool
	Daily, Began   string
	Updated        int64

	Purpose       Purpose
	UnaidedStatus game.Status
	UnaidedScore  int
	Effort        Effort
}

// Result sums up g.
func (g *Game) Result() Result {
	return Result{
		g.ID, g.Game, g.Outcome, g.Played, g.Millis, g.Assisted, g.Daily, g.Began, g.Updated,
		g.Purpose, g.UnaidedStatus, g.UnaidedScore, g.Effort,
	}
}

// Unaided returns the result as far as the player reached it without help. It
// is not ok if no part of the game belongs in the player's records.
func (r Result) Unaided() (unaided Result, ok bool) {
	if r.Assisted {
		r.Status, r.Score, r.Over = r.UnaidedStatus, r.UnaidedScore, false
	}
	return r, r.Status != "" && (r.Purpose == Free || r.Purpose == Daily)
}

// Counts reports whether the game was won or lost unaided, and so counts as played.
func (r Result) Counts() bool {
	unaided, ok := r.Unaided()
	return ok && unaided.Status != game.Playing
}

// supersedes reports whether r is a later copy of the same game than old.
// A game that is over never changes.
func (r Result) supersedes(old Result) bool {
	return !old.Over && (r.Over || r.Updated > old.Updated)
}

func (r Result) valid() bool {
	within := func(n, limit int64) bool { return 0 <= n && n < limit }
	statuses := []game.Status{game.Playing, game.Won, game.Lost}
	return isName(r.ID) && isName(r.Game) && isName(r.Mode) && isName(r.Began) && isName(string(r.Purpose)) &&
		(r.Daily == "" || isName(r.Daily)) &&
		slices.Contains(statuses, r.Status) && (r.UnaidedStatus == "" || slices.Contains(statuses, r.UnaidedStatus)) &&
		within(int64(r.Played), MaxFile) && within(int64(r.Millis), maxMillis) && within(r.Updated, maxMillis)
}

// maxMillis is some 9,000 years, which leaves room to count on from any valid time.
const maxMillis = 1 << 48

// line returns r as the archive keeps it. Ten thousand of these are read many
// times faster than as much JSON.
func (r Result) line() string {
	line := fmt.Sprintf("%d,%s,%s,%s,%s,%t,%d,%d,%d,%t,%s,%s,%d,%s,%s,%d", format,
		r.ID, r.Game, r.Mode, r.Status, r.Over, r.Score, r.Played, r.Millis, r.Assisted, r.Daily, r.Began, r.Updated,
		r.Purpose, r.UnaidedStatus, r.UnaidedScore)
	if e := r.Effort; e != (Effort{}) {
		line += fmt.Sprintf(",%d,%d,%d", e.Work, e.Clicks, e.Flags)
	}
	return line
}

// parseResult reads a line. It ignores fields that a later version has added at the end.
func parseResult(line string) (Result, error) {
	var err error
	text := func() (field string) {
		field, line, _ = strings.Cut(line, ",")
		return field
	}
	number := func() int64 {
		n, bad := strconv.ParseInt(text(), 10, 64)
		if bad != nil {
			err = ErrDamaged
		}
		return n
	}
	flag := func() bool {
		field := text()
		if field != "true" && field != "false" {
			err = ErrDamaged
		}
		return field == "true"
	}
	version := number()
	if err == nil && version > format {
		return Result{}, ErrNewer
	}
	r := Result{
		ID: text(), Game: text(),
		Outcome: Outcome{Mode: text(), Status: game.Status(text()), Over: flag(), Score: int(number())},
		Played:  int(number()), Millis: int(number()), Assisted: flag(),
		Daily: text(), Began: text(), Updated: number(),
	}
	if version == 1 {
		r.Purpose = purposeInFormat1(r.Daily, false) // a linked game is assisted, so it counts the same
	} else {
		r.Purpose, r.UnaidedStatus, r.UnaidedScore = Purpose(text()), game.Status(text()), int(number())
	}
	if version > 1 && strings.Count(line, ",") >= 2 {
		r.Effort = Effort{Work: int(number()), Clicks: int(number()), Flags: int(number())}
	}
	if err != nil || version < 1 || !r.valid() {
		return Result{}, ErrDamaged
	}
	return r, nil
}
