package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/engine"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// clock draws the time of a timed game's step, with the game's own counts.
func (p *page[P, D]) clock(s *Snapshot[P, D]) app.UI {
	figures := []ui.Figure{{Label: i18n.T("review.clock"), Value: i18n.ExactSeconds(s.Millis)}}
	if p.view.Counts != nil {
		figures = append(figures, p.view.Counts(s)...)
	}
	return ui.Block("replay-clock", ui.Figures(figures...))
}

// timing draws the clock, unless it runs in the verdict's place, and the choice of speed.
func (p *page[P, D]) timing(s *Snapshot[P, D]) app.UI {
	speed := ui.Choice{
		ID:     "replay-speed",
		Label:  i18n.T("review.speed"),
		Value:  strconv.Itoa(int(s.Speed)),
		Choose: p.chooseSpeed,
		Options: []ui.Option{
			{Value: "25", Label: "¼×"},
			{Value: "50", Label: "½×"},
			{Value: "100", Label: "1×"},
			{Value: "200", Label: "2×"},
			{Value: "400", Label: "4×"},
			{Value: "0", Label: i18n.T("review.steady")},
		},
	}
	return ui.Block("stack replay-timing",
		ui.Element("div", ui.When(!s.ClockRuns(), func() app.UI { return p.clock(s) })),
		speed.Segments(),
	)
}

func (p *page[P, D]) chooseSpeed(value string) {
	speed, _ := strconv.Atoi(value) // one of the options
	p.review.SetSpeed(Speed(speed))
}

// remarks draws what the coach says of the game's pace. Each remark leads to its place on the board.
func (p *page[P, D]) remarks(s *Snapshot[P, D]) app.UI {
	items := []app.UI{ui.Text("h2", i18n.T("review.pace"))}
	for i, remark := range s.Remarks {
		show := func() { p.showRemark(remark) }
		button := ui.Button{ID: "remark-" + strconv.Itoa(i), Label: remark.Text, Look: "finding", Do: show}.UI()
		if remark == s.Remark {
			button.Aria("current", "step")
		}
		items = append(items, button.Body(ui.Text("span", remark.Text), ui.Icon("right")))
	}
	return ui.Block("remarks", items...)
}

func (p *page[P, D]) showRemark(remark *engine.Remark[D]) {
	p.review.ShowRemark(remark)
	p.announceStep()
	scrollToBoard()
}
