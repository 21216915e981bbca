package mines

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// status draws the choice of game and of board.
func (p *page) status(at position) []app.UI {
	modes := ui.Choice{ID: "mode", Label: i18n.T("mines.mode"), Value: string(at.setup.Mode), Choose: p.chooseMode, Options: []ui.Option{
		{Value: string(mines.Campo), Label: i18n.T("mines.mode.campo")},
		{Value: string(mines.Classic), Label: i18n.T("mines.mode.classic")},
	}}
	return []app.UI{modes.Segments(), p.boards(at).Select(), p.Seat.NewGameButton()}
}

func (p *page) boards(at position) ui.Choice {
	current := sizeOf(at.setup)
	if at.campo() {
		choice := ui.Choice{ID: "level", Label: i18n.T("mines.level"), Value: strconv.Itoa(current.level()), Choose: p.chooseLevel}
		for _, s := range levels {
			choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(s.level()), Label: s.levelName()})
		}
		return choice
	}
	choice := ui.Choice{ID: "size", Label: i18n.T("mines.size"), Value: current.String(), Choose: p.chooseSize}
	sizes := slices.Clone(standards)
	if !slices.Contains(sizes, current) {
		sizes = append(sizes, current)
	}
	for _, s := range sizes {
		choice.Options = append(choice.Options, ui.Option{Value: s.String(), Label: s.name()})
	}
	return choice
}

func (p *page) chooseMode(mode string) {
	if mode == string(mines.Campo) {
		p.chooseLevel("1")
	} else {
		p.chooseSize(beginner.String())
	}
}

func (p *page) chooseLevel(level string) {
	p.Seat.Change(options{Mode: mines.Campo, Level: new(number(level))})
}

func (p *page) chooseSize(text string) {
	if s, ok := parseSize(text); ok {
		p.Seat.Change(s.classic(prefersNoGuess(p.Seat)))
	}
}

// controls draws the figures, and the tools that this game adds to the stage's.
func (p *page) controls(at position) app.UI {
	if p.noBoard {
		return app.Div().Class("mines-controls").Body(
			ui.Button{ID: "ordinary", Label: i18n.T("mines.ordinary"), Look: ui.Primary, Do: p.startOrdinary}.UI(),
		)
	}
	tool := func(show bool, b ui.Button) app.UI {
		b.Look = ui.Tool
		return ui.When(show, func() app.UI { return b.UI() })
	}
	toggle := func(show, on bool, b ui.Button) app.UI {
		b.Look = ui.Tool
		return ui.When(show, func() app.UI { return b.UI().Aria("pressed", strconv.FormatBool(on)) })
	}
	zoom := func(id, label string, by int) app.UI {
		return ui.When(at.large(), func() app.UI {
			return ui.Button{ID: id, Label: label, Icon: id, Look: ui.Bare, Do: func() { p.lens.step(by) }}.UI()
		})
	}
	return app.Div().Class("mines-controls").DataSet("status", string(at.Status())).Body(
		ui.Figures(p.figures(at)...),
		toggle(!at.campo() && !at.over(), p.flagging, ui.Button{ID: "flagging", Label: i18n.T("mines.flagging"), Icon: "flag", Do: p.toggleFlagging}),
		toggle(!at.campo(), p.showOdds, ui.Button{ID: "odds", Label: i18n.T("mines.odds"), Icon: "odds", Disabled: !at.decision().hasOdds(), Do: p.toggleOdds}),
		tool(!at.campo() && at.over(), ui.Button{ID: "same-board", Label: i18n.T("mines.retry"), Icon: "retry", Do: func() { sameBoard(p.Seat) }}),
		zoom("zoom-out", i18n.T("mines.zoomOut"), -1),
		zoom("zoom-in", i18n.T("mines.zoomIn"), 1),
	)
}

func (p *page) toggleFlagging() { p.flagging = !p.flagging }

func (p *page) startOrdinary() { p.Seat.Start(sizeOf(p.position().setup).classic(false)) }

// noFigure stands for a figure that there is none of.
const noFigure = "–"

func (p *page) figures(at position) []ui.Figure {
	best, hasBest := 0, false
	if mode := p.Seat.Mode(); mode != "" {
		best, hasBest = p.Seat.Best(mode)
	}
	millis := p.Seat.Desk().Millis
	switch {
	case at.campo():
		return []ui.Figure{
			{Label: i18n.T("mines.score"), Value: i18n.Number(at.Score())},
			{Label: i18n.T("mines.best"), Value: i18n.Number(best)},
			{Label: i18n.T("mines.bombs"), Value: i18n.Number(at.setup.Mines)},
		}
	case at.over():
		return at.results(millis)
	}
	record := noFigure
	if hasBest {
		record = i18n.Seconds(best)
	}
	return []ui.Figure{
		{Label: i18n.T("mines.left"), Value: i18n.Number(at.minesLeft())},
		{Label: i18n.T("mines.time"), Value: i18n.Number(millis / 1000)},
		{Label: i18n.T("mines.best"), Value: record},
	}
}

// results are the figures of a finished game of Minesweeper. Efficiency is the 3BV done for each move.
func (p position) results(millis int) []ui.Figure {
	done, total := p.ThreeBV()
	work, speed := strconv.Itoa(total), noFigure
	if done < total {
		work = strconv.Itoa(done) + "/" + work
	}
	if millis > 0 {
		speed = i18n.Decimal(1000*float64(done)/float64(millis), 2)
	}
	clicks := p.Moves()
	if p.setup.Opened {
		clicks++
	}
	return []ui.Figure{
		{Label: i18n.T("mines.time"), Value: i18n.Seconds(millis)},
		{Label: i18n.T("mines.threeBV"), Value: work},
		{Label: i18n.T("mines.speed"), Value: speed},
		{Label: i18n.T("mines.efficiency"), Value: i18n.Percent(float64(done)/float64(max(clicks, 1)), 0)},
	}
}
