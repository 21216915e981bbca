package mines

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

// noFigure stands for a figure that there is none of.
const noFigure = "–"

// figures shows the counts and the clock, which it keeps running by itself.
type figures struct {
	app.Compo
	Millis, Best     int
	Ticking, HasBest bool
	At               *model.Position

	session *session.Session[*model.Position, *model.Detail]
	now     int // the time on the clock
	timer   ui.Cleanup
}

func (f *figures) OnMount(ctx app.Context) { f.OnUpdate(ctx) }
func (f *figures) OnDismount()             { f.timer.Run() }

func (f *figures) OnUpdate(ctx app.Context) {
	f.timer.Run()
	if f.now = f.session.Millis(); f.Ticking && !f.At.Campo() {
		untilNext := time.Duration(1000-f.now%1000) * time.Millisecond
		f.timer.Add(f.session.Env().After(untilNext, func() { ctx.Dispatch(f.OnUpdate) }))
	}
}

func (f *figures) Render() app.UI { return ui.Figures(f.all()...) }

func (f *figures) all() []ui.Figure {
	at := f.At
	switch {
	case at.Campo():
		return []ui.Figure{
			{Label: i18n.T("mines.score"), Value: i18n.Number(at.Score())},
			{Label: i18n.T("mines.best"), Value: i18n.Number(f.Best)},
			{Label: i18n.T("mines.bombs"), Value: i18n.Number(at.Board.Mines)},
		}
	case at.Over():
		return results(at, f.Millis)
	}
	record := noFigure
	if f.HasBest {
		record = i18n.Seconds(f.Best)
	}
	return []ui.Figure{
		{Label: i18n.T("mines.left"), Value: i18n.Number(at.MinesLeft())},
		{Label: i18n.T("mines.time"), Value: i18n.Number(f.now / 1000)},
		{Label: i18n.T("mines.best"), Value: record},
	}
}

// results are the figures of a finished game of Minesweeper. Efficiency is the 3BV done for each move.
func results(p *model.Position, millis int) []ui.Figure {
	done, total := p.ThreeBV()
	work, speed := strconv.Itoa(total), noFigure
	if done < total {
		work = strconv.Itoa(done) + "/" + work
	}
	if millis > 0 {
		speed = i18n.Decimal(1000*float64(done)/float64(millis), 2)
	}
	clicks := p.Moves()
	if p.Board.Opened {
		clicks++
	}
	return []ui.Figure{
		{Label: i18n.T("mines.time"), Value: i18n.Seconds(millis)},
		{Label: i18n.T("mines.threeBV"), Value: work},
		{Label: i18n.T("mines.speed"), Value: speed},
		{Label: i18n.T("mines.efficiency"), Value: i18n.Percent(float64(done)/float64(max(clicks, 1)), 0)},
	}
}
