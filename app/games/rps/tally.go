package rps

import (
	"fmt"
	"strconv"

	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/rules/game"
)

// A tally counts the unassisted best-of matches, on the page and in the console alike.
type tally struct {
	won, lost int
}

func tallyOf(results []*store.Result) (t tally) {
	for _, r := range results {
		switch {
		case !r.Counts() || r.Mode != random && r.Mode != adaptive:
		case r.Status == game.Won:
			t.won++
		default:
			t.lost++
		}
	}
	return t
}

func (t tally) played() int { return t.won + t.lost }

// lines returns what games() logs. Its numbers go in as text, so that no
// language groups their digits.
func (t tally) lines(language string) []string {
	played := t.played()
	if played == 0 {
		return []string{i18n.In(language, "rps.games.none")}
	}
	share := func(key string, matches int) string {
		hundredths := (2*100*100*matches + played) / (2 * played) // of a per cent, rounded half up
		return i18n.In(language, key, "matches", strconv.Itoa(matches),
			"whole", strconv.Itoa(hundredths/100), "decimals", fmt.Sprintf("%02d", hundredths%100))
	}
	return []string{
		i18n.In(language, "rps.games.played", "count", played, "matches", strconv.Itoa(played)),
		share("rps.games.won", t.won),
		share("rps.games.lost", t.lost),
	}
}
