package speed

import (
	"context"
	"slices"
	"strconv"

	"quartet/app/games/mines/coach/drill"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines/pattern"
)

const tenth = 100 // milliseconds

// Account says where the time of some won and timed games went, and which part of it would save most.
func Account(ctx context.Context, games []model.LoggedGame) (model.Account, error) {
	l := ledger{games: len(games), waits: map[kind][]wait{}}
	for _, g := range games {
		waits, err := waitsOf(ctx, g)
		if err != nil {
			return model.Account{}, err
		}
		for _, w := range waits {
			l.waits[w.kind] = append(l.waits[w.kind], w)
		}
	}
	if len(l.waits) == 0 {
		return model.Account{Advice: []string{i18n.T("mines.speed.noTime")}}, nil
	}

	a := l.chart()
	ranked := slices.Clone(kinds)
	slices.SortStableFunc(ranked, func(a, b kind) int { return l.saving(b) - l.saving(a) })
	switch {
	case len(l.waits[plain]) < fewestWaits:
		a.Advice = []string{i18n.T("mines.speed.short")}
	case l.saving(ranked[0]) < tenth:
		a.Advice = []string{i18n.T("mines.speed.even")}
	default:
		l.advise(&a, ranked[0], ranked[1])
	}
	return a, nil
}

// chart returns an account that has its parts, and no advice yet.
func (l ledger) chart() model.Account {
	all, shares := l.tenths()
	time := i18n.Seconds(all * tenth)
	a := model.Account{Caption: i18n.T("mines.speed.game", "time", time), Key: i18n.T("mines.speed.key")}
	if l.games > 1 {
		a.Caption = i18n.T("mines.speed.games", "time", time, "number", l.games)
	}
	for _, k := range kinds {
		if l.waits[k] != nil {
			a.Parts = append(a.Parts, model.Part{Kind: string(k), Label: label(k), Millis: shares[k] * tenth})
		}
	}
	slices.SortStableFunc(a.Parts, func(a, b model.Part) int { return b.Millis - a.Millis })
	return a
}

// advise names the part that would save most, gives the figures behind that, says what to do, and names the next part.
func (l ledger) advise(a *model.Account, most, next kind) {
	part := func(k kind) *model.Part {
		return &a.Parts[slices.IndexFunc(a.Parts, func(p model.Part) bool { return p.Kind == string(k) })]
	}
	saving := func(k kind) string { return i18n.Seconds(min(l.saving(k), part(k).Millis)) } // the part may be rounded down

	part(most).SavesMost = true
	a.Advice = []string{
		i18n.T("mines.speed.most", "part", label(most), "time", saving(most)),
		l.comparison(most),
		i18n.T("mines.speed.tip." + string(most)),
	}
	if l.saving(next) >= tenth {
		a.Next = i18n.T("mines.speed.next", "part", label(next), "time", saving(next))
	}
	a.Drill, a.Show = exerciseFor(most)
	if l.games == 1 {
		w := slices.MaxFunc(l.waits[most], func(a, b wait) int { return a.millis - b.millis })
		a.Slowest, a.SlowestMove = i18n.T("mines.speed.slowest", "time", i18n.Seconds(w.millis)), w.move+1
	}
}

func (l ledger) comparison(k kind) string {
	quick, by := l.quick(k)
	if k == waste {
		return i18n.T("mines.speed.wasted", "quick", hundredths(quick))
	}
	return i18n.T("mines.speed.against."+string(by), "mean", hundredths(l.total(k)/len(l.waits[k])), "quick", hundredths(quick))
}

func label(k kind) string { return i18n.T("mines.speed.part." + string(k)) }

func hundredths(millis int) string { return i18n.Decimal(float64(millis)/1000, 2) }

// exerciseFor returns the drill that trains a kind of click, with the exercise to begin at, or "" if the rush does that best.
func exerciseFor(k kind) (set, number string) {
	switch k {
	case waste: // the exercises without flags
		return drill.Satisfied, strconv.Itoa(drill.Plain + 1)
	case guess:
		return drill.Odds, ""
	case chain:
		return drill.Reduce, ""
	default:
		return drill.For(pattern.Name(k)), ""
	}
}
