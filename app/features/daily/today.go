package daily

import (
	"slices"
	"strconv"
	"strings"

	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
)

// Games are all the games that have a daily game, in the order of the home page.
type Games []*Game

// next returns the first game after the one named that has no result today, going round to that one itself, or nil.
func (games Games) next(env features.Env, after string) *Game {
	first := slices.IndexFunc(games, func(g *Game) bool { return g.Name == after }) + 1
	for _, g := range slices.Concat(games[first:], games[:first]) {
		if !g.Days(env)[env.Today()].decided() {
			return g
		}
	}
	return nil
}

// ShareText returns all of today's results, each with its link, or "" if there is none.
func (games Games) ShareText(env features.Env) string {
	var lines []string
	for _, g := range games {
		if today := g.Days(env)[env.Today()]; today.decided() {
			lines = append(lines, Headline(g.title(), g.Score(*today.Try), *today.Try), g.Link(env, *today.Try))
		}
	}
	if lines == nil {
		return ""
	}
	return "Quartet " + Number(env.Today().String()) + "\n" + strings.Join(lines, "\n")
}

// Link returns the URL that opens the same daily game as r, on any day.
func (g *Game) Link(env features.Env, r saved.Result) string {
	return env.Origin + g.Address(r.Daily, r.Mode).String()
}

// Headline returns the line that names a shared result, with a mark if the player had help.
func Headline(title, score string, r saved.Result) string {
	if r.Assisted {
		return title + " · " + score + " · 💡 " + i18n.T("stage.assisted")
	}
	return title + " · " + score
}

// Number returns the number of a date's puzzle, such as "#60", or "" for what is no date.
func Number(date string) string {
	d, err := day.Parse(date)
	if err != nil {
		return ""
	}
	return "#" + strconv.Itoa(int(d-day.First)+1)
}

func (g *Game) title() string { return i18n.T(g.Name + ".title") }
