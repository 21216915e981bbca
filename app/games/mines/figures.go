package mines

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
)

// figures shows the counts and the clock, which it keeps running by itself.
type figures struct {
	app.Compo
	Game             saved.Result
	Best             int
	Ticking, HasBest bool
	At               *model.Position

	session *gameSession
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

// all has the record only once there is one.
func (f *figures) all() (all []ui.Figure) {
	at, format := f.At, i18n.Seconds
	switch {
	case at.Campo():
		all = []ui.Figure{
			{Label: i18n.T("mines.score"), Value: i18n.Number(at.Score())},
			{Label: i18n.T("mines.bombs"), Value: i18n.Number(at.Board.Mines)},
		}
		format = i18n.Number
	case at.Over():
		return results(at, f.Game)
	default:
		all = []ui.Figure{
			{Label: i18n.T("mines.left"), Value: i18n.Number(at.MinesLeft())},
			{Label: i18n.T("mines.time"), Value: i18n.Number(f.now / 1000)},
		}
	}
	if f.HasBest && f.Best > 0 {
		all = append(all, ui.Figure{Label: i18n.T("mines.best"), Value: format(f.Best)})
	}
	return all
}

// projection gives the time that the whole board would have taken at the player's 3BV/s, or "" if they have none.
func projection(end *model.Position, millis int) string {
	done, total := end.ThreeBV()
	if done == 0 || millis == 0 {
		return ""
	}
	return i18n.T("mines.pace", "time", i18n.Seconds(int(float64(millis)*float64(total)/float64(done))))
}

// results are the figures of a finished game of Minesweeper. One whose clicks were not counted has no efficiency.
func results(end *model.Position, r saved.Result) []ui.Figure {
	p := paceOf(r)
	p.Work, _ = end.ThreeBV()
	all := []ui.Figure{duration.figure(p), threeBV(end), speed.figure(p)}
	if p.Clicks > 0 {
		all = append(all, ui.Figure{Label: i18n.T("mines.clicks"), Value: i18n.Number(p.Clicks)}, efficiency.figure(p))
	}
	return all
}

// threeBV is the board's 3BV, after the part that is solved unless that is all of it.
func threeBV(at *model.Position) ui.Figure {
	done, total := at.ThreeBV()
	figure := ui.Figure{Label: i18n.T("mines.threeBV"), Value: strconv.Itoa(total)}
	if done < total {
		figure.Value = strconv.Itoa(done) + "/" + figure.Value
	}
	return figure
}
