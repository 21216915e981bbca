package friends

import (
	"cmp"
	"strconv"
	"strings"

	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
)

// TableText returns the table of a day's week, and that day's results, as a chat shows them.
func (g *Game) TableText(env features.Env, mode string, d day.Day) string {
	name := func(id string) string {
		if id == saved.Self {
			return cmp.Or(env.Store.People().Name(), i18n.T("share.me"))
		}
		return nameOf(env, id)
	}
	results, monday := g.results(env, ""), mondayOf(d)
	lines := []string{"Quartet · " + g.Title(), i18n.T("friends.weekOf", "date", i18n.Date(monday.Time()))}
	for _, s := range standings(during(results, monday, monday+week-1, mode), g.Measure(mode)) {
		lines = append(lines, strconv.Itoa(s.place)+". "+name(s.player)+" · "+i18n.T("stats.points", "count", s.points))
	}
	var scores []string
	for _, r := range during(results, d, d, mode) {
		scores = append(scores, g.scored(name(r.Player), r))
	}
	if scores != nil {
		lines = append(lines, i18n.Date(d.Time())+": "+strings.Join(scores, " · "))
	}
	return strings.Join(lines, "\n")
}
