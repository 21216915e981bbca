package mines

import (
	"cmp"
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/task"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// page is the game's component.
type page struct {
	app.Compo
	stage.Props[*model.Position, *model.Detail]

	ctx      app.Context
	cursor   mines.Cell
	pointer  pointer
	zoom     zoom
	overview overview
	showOdds bool
	heat     heatMap
	laying   bool // a no-guess board is being searched for
	warning  bool // a first tap has been held back, and the reason is about to be shown
	cleanup  ui.Cleanup

	// What the page has done about the current position.
	seen       int // the count of the change that led to it
	hinted     *session.Hint[*model.Detail]
	loss       engine.Advice[*model.Detail] // the coach's word on a loss
	explaining *task.Task[engine.Advice[*model.Detail]]
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx, p.pointer.surface, p.zoom.page, p.overview.page = ctx, p, p, p
	p.cleanup.Add(p.overview.watch())
	p.cleanup.Add(p.pointer.listen()...)
	p.cleanup.Add(p.zoom.listen()...)
	p.cleanup.Add(ui.OnKey(p.onKey), browser.Listen(app.Window(), "keydown", p.onMouseKey), p.forgetLoss, p.heat.clear)
	p.OnUpdate(ctx)
}

func (p *page) OnDismount() { p.cleanup.Run() }

// OnUpdate follows the game with the cursor, the heat map and the coach's word on a loss.
func (p *page) OnUpdate(ctx app.Context) {
	if p.seen != p.Change.Count {
		first := p.seen == 0
		p.seen = p.Change.Count
		p.forgetLoss()
		p.overview.shown = false
		// The player's own move is where they are looking already.
		if first || p.Change.Cause != session.Moved || p.Change.Source != session.Player {
			p.pointAt(ctx, p.lastCell())
		}
		if at := p.position(); at.Loss != nil && !at.Campo() {
			p.showOdds = false // they are of the board before the loss, which shows no mine
			if lesson, _ := p.firstLesson(at); lesson != "" {
				ui.AfterDraw(ctx, func() { ui.Announce(caption(at, 0) + " " + lesson) })
			} else {
				p.explainLoss(ctx, at)
			}
		}
	}
	if p.Hint != p.hinted && p.Hint != nil {
		p.showHint(ctx)
	}
	p.hinted = p.Hint
	p.followOdds(ctx)
}

// hintMarks returns what the present step of the hint marks, or nil.
func (p *page) hintMarks() *model.Detail {
	if p.Hint == nil {
		return nil
	}
	return p.Hint.Detail.AtStep(p.Hint.Step, len(p.Hint.Steps))
}

// showHint brings a hint's marks into view, and tells screen readers where they are.
func (p *page) showHint(ctx app.Context) {
	p.overview.shown = false
	bringIntoView(ctx, coachMarks, ".advised, .proof", ".advised", ".proof", ".known")
	if p.Hint.Revealed() {
		p.pointAt(ctx, model.Parsed(p.Hint.Move).Cell)
	}
	if cells := p.hintMarks().Cells(); len(cells) > 0 {
		at := p.position()
		place := model.CellName(at.Cell(cells[0]), at.Board.Width, at.Campo())
		said := p.Hint.Text() + " " + i18n.T("mines.said.marked", "cell", place)
		ui.AfterDraw(ctx, func() { ui.Announce(said) })
	}
}

func (p *page) redraw() { p.ctx.Dispatch(nil) }

func (p *page) setCursor(c mines.Cell) { p.cursor = c }

// position returns the current position or, while there is none, one like a first visit's.
func (p *page) position() *model.Position { return p.Position.OrDefault() }

// lastCell returns the cell of the last move or, before the first, the one to start at.
func (p *page) lastCell() mines.Cell {
	if p.LastMove != "" {
		return model.Parsed(p.LastMove).Cell
	}
	return *cmp.Or(p.position().Board.Start, &mines.Cell{})
}

// explainLoss asks the coach whether a loss was bad luck. If it can't tell, the plain result stands.
func (p *page) explainLoss(ctx app.Context, lost *model.Position) {
	env := p.Session().Env()
	p.explaining = task.Start(env, func(ctx context.Context) (engine.Advice[*model.Detail], error) {
		return model.LossJob.Call(ctx, env.Engine, lost.FatalMove())
	}).Then(func(advice engine.Advice[*model.Detail], err error) {
		if err == nil {
			p.loss = advice
			ui.Announce(advice.Reason)
			ctx.Dispatch(nil)
		}
	})
}

func (p *page) forgetLoss() {
	p.explaining.Cancel()
	p.loss = engine.Advice[*model.Detail]{}
}

// toggleOdds shows the heat map, which assists a game that is not over, or hides it.
func (p *page) toggleOdds() {
	p.Session().Assist().Then(func(session.Result) {
		p.ctx.Dispatch(func(ctx app.Context) {
			ctx.Defer(func(ctx app.Context) { // by then the page knows that the game is assisted
				p.showOdds = !p.showOdds
				p.followOdds(ctx)
				p.redraw()
			})
		})
	})
}

// followOdds keeps the heat map up to date. It never lasts into a game that is not assisted.
func (p *page) followOdds(ctx app.Context) {
	at := p.position().Decision()
	p.showOdds = p.showOdds && (p.Game.Assisted || p.Game.Over) && at.HasOdds()
	if !p.showOdds {
		p.heat.clear()
		return
	}
	p.heat.follow(ctx, p.Session().Env(), at, func(err error) {
		p.showOdds = false
		p.heat.clear()
		p.Session().Refuse(err)
	})
}

// pointAt puts the tab stop on a cell, and pans to it.
func (p *page) pointAt(ctx app.Context, c mines.Cell) {
	p.cursor = c
	if browser.Element("minefield").Call("matches", ":focus-within").Bool() {
		p.FocusBoard()
	}
	panToCursor(ctx)
}

// play acts on a cell in its turn, by which time earlier input may have opened it.
func (p *page) play(in input, c mines.Cell) {
	if p.overview.shown {
		p.overview.goTo(c)
		return
	}
	s := p.Session()
	s.PlayWith(session.Player, func(at *model.Position, _ string) (string, bool) {
		if p.warning {
			return "", false
		}
		move, ok := in.apply(p.Site, at, c)
		heldBack := ok && holdsBack(p.Site, at, move)
		if heldBack {
			p.warn(move)
			return "", false
		}
		p.laying = ok && at.Board.NoGuess && !at.Laid()
		if p.laying {
			p.redraw()
			s.Sync().Then(func(session.Result) { p.ctx.Dispatch(func(app.Context) { p.laying = false }) })
		}
		return move.String(), ok
	})
}

func (p *page) Render() app.UI {
	at := p.position()
	b := p.board(at)
	lesson, clue := p.firstLesson(at)
	if lesson != "" {
		b.tag(countedTag, clue)
	}
	comment := cmp.Or(lesson, p.loss.Reason)
	if p.overview.shown && !at.Over() {
		comment = i18n.T("mines.overview.about")
	}
	controls := p.controls(at, lesson != "")
	return p.Layout(stage.Parts{Status: p.status(at), Board: b, Controls: controls, Menu: p.menu, Comment: comment})
}

func (p *page) board(at *model.Position) *board {
	b := newBoard(at)
	if at.Loss != nil && p.heat.rows != nil {
		b = newBoard(at.Loss.Before)
		b.tag(playedTag, at.Loss.Move.Cell)
	}
	b.Live, b.Zoom, b.Pixels, b.Busy, b.Heat = true, p.zoomLevel(), p.cellSize(), p.laying, p.heat.rows
	b.Overview = p.overview.shown
	if p.Change.Cause == session.Moved {
		b.Before, b.Origin = p.Change.Before, model.Parsed(p.Change.Move).Cell
	}
	b.Covered = !at.Campo() && !at.Over() && at.Moves() > 0 && at.Score() > 0 && !p.Visible
	b.tag(cursorTag, at.Nearest(p.cursor))
	questions := questionsOf(p.Site)
	questions.drawOn(b)
	if in, c, held := p.pointer.press.pending(); held {
		switch move, ok := in.move(at, c, inFlagMode(p.Site), p.Site.Setting); {
		case !ok:
		case in != rightClick:
			b.tag(pressedTag, at.AimedAt(move)...)
		case !at.Square(c).Open: // a long press shows the flag that letting go will set
			b.mark(at.Index(c), questions.nextMark(at, c))
		}
	}
	b.advise(p.hintMarks())
	b.advise(p.loss.Detail)
	return b
}
