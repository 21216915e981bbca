package dialogue

import (
	"fmt"
	"strconv"

	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/saved"
)

// A Tally counts the unassisted best-of matches, on the page and in the console alike.
type Tally struct {
	Won, Lost int
}

// TallyOf counts the matches, given the tally of each mode.
func TallyOf(mode func(string) saved.Tally) (t Tally) {
	for _, opponent := range []string{model.Random, model.Adaptive} {
		matches := mode(opponent)
		t.Won += matches.Won
		t.Lost += matches.Played - matches.Won
	}
	return t
}

// Played counts the matches.
func (t Tally) Played() int { return t.Won + t.Lost }

// Lines returns what games() logs. Its numbers go in as text, so that no
// language groups their digits.
func (t Tally) Lines(language string) []string {
	played := t.Played()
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
		share("rps.games.won", t.Won),
		share("rps.games.lost", t.Lost),
	}
}
