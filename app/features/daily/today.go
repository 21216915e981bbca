package daily

import (
	"slices"
	"strconv"
	"strings"

	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/rules/game"
)

// Games are all the games that have a daily game, in the order of the home page.
type Games []*Game

// next returns the first game after the one named that has no result today, going round to that one itself, or nil.
func (games Games) next(env features.Env, after string) *Game {
	first := slices.IndexFunc(games, func(g *Game) bool { return g.Name == after }) + 1
	for _, g := range slices.Concat(games[first:], games[:first]) {
		if !g.Days(env)[env.Today()].own().decided() {
			return g
		}
	}
	return nil
}

// anyDecided reports whether one of today's games has a result.
func (games Games) anyDecided(env features.Env) (decided bool) {
	for _, g := range games {
		if today := g.Days(env)[env.Today()]; today.decided() {
			env.Store.Known(today.Try.ID) // starts to read its moves, so that they are there when it is shared
			decided = true
		}
	}
	return decided
}

// ShareText returns all of today's results, each with its link.
func (games Games) ShareText(env features.Env) string {
	lines := []string{"Quartet " + Number(env.Today().String())}
	for _, g := range games {
		today := g.Days(env)[env.Today()]
		if !today.decided() {
			continue
		}
		r, claim := *today.Try, saved.ClaimOf(*today.Try)
		if a, ok := env.Store.Known(r.ID).Line(r.ID); ok && a.Status == r.Status {
			claim.Moves = strings.Join(a.PlayedRecord().Moves, ",")
		}
		score := g.Score(r)
		if r.Status == game.Lost && g.Measure(r.Mode) == saved.LowTime {
			score = i18n.T("status.lost") + " · " + score
		}
		lines = append(lines, Headline(g.title(), score, r), env.DailyLink(g.Path, r, claim))
	}
	return strings.Join(lines, "\n")
}

// Headline returns the line that names a shared result, with a mark if the player had help.
func Headline(title, score string, r saved.Result) string {
	if r.Assisted {
		return title + " · " + score + " · 💡 " + i18n.T("stage.assisted")
	}
	return title + " · " + score
}

// Number returns the number of a date's daily game, such as "#60", or "" for what is no date.
func Number(date string) string {
	d, err := day.Parse(date)
	if err != nil {
		return ""
	}
	return "#" + strconv.Itoa(int(d-day.First)+1)
}

func (g *Game) title() string { return i18n.T(g.Name + ".title") }
