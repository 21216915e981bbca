package coach

import (
	"maps"
	"slices"
	"strings"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/features/paste/coach/chat"
	"quartet/app/features/paste/model"
	"quartet/app/i18n"
	"quartet/app/saved"
)

// found returns the chat as the page shows and adds it, with the busiest member first.
func (g *group) found() model.Found {
	days, game := g.days()
	table := address.Address{Path: "/friends", Game: game}
	if len(days) > 0 && slices.Max(days) < g.player.Today {
		table.Daily = slices.Max(days).String()
	}
	found := model.Found{
		Summary:    strings.TrimSpace(g.summary(days) + " " + g.leftOut()),
		Table:      table.String(),
		Challenges: g.challenges,
	}
	if self := g.self(); self != nil {
		found.Self = self.sender.ID
	}
	for _, m := range g.members {
		found.Members = append(found.Members, m.model())
	}
	size := func(m model.Member) int {
		return len(m.Results) + len(m.Wordle.Guesses) - strings.Count(m.Wordle.Guesses, string(model.Missed))
	}
	slices.SortStableFunc(found.Members, func(a, b model.Member) int { return size(b) - size(a) })
	return found
}

func (m *member) model() model.Member {
	out := model.Member{Results: m.results()}
	if m.author != nil {
		out.Player, out.Signed = m.author.id, m.author.name
	}
	if m.sender != nil {
		out.ID, out.Name, out.Wordle = m.sender.ID, m.sender.Name, daysOf(m.sender.Wordle)
	} else {
		out.ID, out.Name, out.Player = out.Player, out.Signed, ""
	}

	var about []string
	if n := m.wordles(); n > 0 {
		about = append(about, i18n.T("chat.atWordle", "count", n))
	}
	if n := len(out.Results); n > 0 {
		about = append(about, i18n.T("chat.atQuartet", "count", n))
	}
	if out.Signed != "" && !alike(out.Name, out.Signed) {
		about = append(about, i18n.T("chat.signed", "name", out.Signed))
	}
	if out.ID == saved.Self {
		about = append(about, i18n.T("chat.yours"))
	}
	out.About = strings.Join(about, " · ")
	return out
}

func daysOf(results map[day.Day]chat.Wordle) model.Days {
	if len(results) == 0 {
		return model.Days{}
	}
	days := slices.Sorted(maps.Keys(results))
	guesses := slices.Repeat([]byte{model.Missed}, int(days[len(days)-1]-days[0])+1)
	for d, result := range results {
		guesses[d-days[0]] = model.Lost
		if result.Guesses > 0 {
			guesses[d-days[0]] = byte('0' + result.Guesses)
		}
	}
	return model.Days{First: days[0], Guesses: string(guesses)}
}

// days returns the day of each daily result, and the game that has most of them.
func (g *group) days() (days []day.Day, mostPlayed string) {
	played := map[string]int{}
	for _, m := range g.members {
		if m.sender != nil {
			days = slices.AppendSeq(days, maps.Keys(m.sender.Wordle))
			played[model.Wordle] += m.wordles()
		}
		for _, r := range m.results() {
			d, _ := day.Parse(r.Daily) // it has been read before
			days = append(days, d)
			played[r.Game]++
		}
	}
	for _, game := range slices.Sorted(maps.Keys(played)) {
		if played[game] > played[mostPlayed] {
			mostPlayed = game
		}
	}
	return days, mostPlayed
}

// summary says how many results there are, and of which days.
func (g *group) summary(days []day.Day) string {
	var sentences []string
	if len(days) > 0 {
		first, last := i18n.Date(slices.Min(days).Time()), i18n.Date(slices.Max(days).Time())
		sentences = append(sentences, i18n.T("chat.ofDays", "count", len(days), "first", first, "last", last))
		if first == last {
			sentences[0] = i18n.T("chat.ofDay", "count", len(days), "date", first)
		}
	}
	if len(g.challenges) > 0 {
		sentences = append(sentences, i18n.T("chat.challenges", "count", len(g.challenges)))
	}
	return strings.Join(sentences, " ")
}

// leftOut says what looks like a result, but can't be added. It may be "".
func (g *group) leftOut() string {
	var sentences []string
	if g.chat.Nameless > 0 {
		sentences = append(sentences, i18n.T("chat.leftOut.nameless", "count", g.chat.Nameless))
	}
	if g.chat.Future > 0 {
		sentences = append(sentences, i18n.T("chat.leftOut.future", "count", g.chat.Future))
	}
	if g.unreadable > 0 {
		sentences = append(sentences, i18n.T("chat.leftOut.damaged", "count", g.unreadable))
	}
	return strings.Join(sentences, " ")
}
