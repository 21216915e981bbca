package mines

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/noguess"
)

// page is the game's component.
type page struct {
	app.Compo
	stage.Props

	cursor   mines.Cell
	own      int // the seat's count of changes after the last move made on this board
	pointer  pointer
	lens     lens
	flagging bool // a tap or a click sets a flag
	showOdds bool
	heat     heatMap

	// What the page knows about the current position.
	changes     int // the seat's count when it was reached
	advice      *stage.Advice
	missed      *coach.Hint // the move that would have been better than the fatal one
	laying      bool
	noBoard     bool // no no-guess board was found
	stopInquest context.CancelFunc

	tick      *time.Timer
	stopInput func()
}

func (p *page) OnMount(ctx app.Context) {
	p.pointer.page = p
	p.stopInput = ui.All(p.pointer.listen(), p.lens.listen(), ui.OnKey(p.onKey), ui.OnUndoKey(p.Seat.Undo, p.Seat.Redo))
	p.OnUpdate(ctx)
}

func (p *page) OnDismount() {
	if p.stopInput != nil {
		p.stopInput()
	}
	p.stopClock()
	p.forget()
	p.heat.clear()
}

// OnUpdate catches up with the game before each drawing.
func (p *page) OnUpdate(ctx app.Context) {
	seat, at := p.Seat, p.position()
	if p.changes != seat.Changes {
		p.changes = seat.Changes
		p.arriveAt(at)
	}
	if advice := seat.Advice(); advice != p.advice {
		if p.advice = advice; advice != nil {
			p.pointAt(parsed(advice.Move).Cell)
		}
	}
	p.followOdds(ctx, at)

	p.stopClock()
	if seat.Table.Ticking() && !at.campo() {
		p.tick = time.AfterFunc(time.Duration(1000-seat.Table.Millis()%1000)*time.Millisecond, ui.Redraw)
	}
}

// position returns the current position or, in a prerendered page, one like a first visit's.
func (p *page) position() position {
	if at, ok := p.Seat.Position().(position); ok {
		return at
	}
	setup, _ := options{}.setup() // the defaults are valid
	g, _ := mines.New(setup, "")
	return position{Game: g, setup: setup}
}

func (p *page) arriveAt(at position) {
	p.forget()
	if last := p.Seat.Last; last.Cause == referee.Started {
		if before, ok := last.Before.(position); ok && sizeOf(before.setup) != sizeOf(at.setup) {
			p.lens.zoom = 0
		}
		p.flagging = false
	}
	if p.own != p.Seat.Changes { // the player's own move is where they are looking
		p.pointAt(p.scene(at))
	}
	if at.loss != nil && !at.campo() {
		p.holdInquest(at.loss)
	}
}

// scene returns the cell of the last move or, before the first, the one to start at.
func (p *page) scene(at position) mines.Cell {
	if g := p.Seat.Table.Game(); g != nil && g.Played > 0 {
		return parsed(g.Moves[g.Played-1]).Cell
	}
	return or(at.setup.Start, mines.Cell{})
}

// forget drops what was about the last position.
func (p *page) forget() {
	if p.stopInquest != nil {
		p.stopInquest()
	}
	p.missed, p.noBoard, p.stopInquest = nil, false, nil
}

func (p *page) stopClock() {
	if p.tick != nil {
		p.tick.Stop()
	}
}

// holdInquest asks the coach whether a loss was bad luck. If it can't tell, the plain result stands.
func (p *page) holdInquest(l *loss) {
	ctx, cancel := context.WithCancel(context.Background())
	p.stopInquest = cancel
	go func() {
		r, err := l.before.judge(ctx, l.move, true)
		if err == nil && p.changes == p.Seat.Changes && !ui.DialogOpen() {
			p.missed = r.Better
			p.Seat.Say(l.before.inquest(r))
		}
	}()
}

// toggleOdds shows the heat map, which assists a game that is not over, or hides it.
func (p *page) toggleOdds() {
	p.Seat.Do(func() error {
		if !p.showOdds && !p.Seat.Over() {
			if err := p.Seat.Table.Assist(); err != nil {
				return err
			}
		}
		p.showOdds = !p.showOdds
		return nil
	})
}

// followOdds keeps the heat map up to date. It never lasts into a game that is not assisted.
func (p *page) followOdds(ctx app.Context, at position) {
	g := p.Seat.Table.Game()
	p.showOdds = p.showOdds && g != nil && (g.Assisted || g.Over) && at.decision().hasOdds()
	if err := p.heat.err; err != nil && p.showOdds {
		p.showOdds = false
		p.Seat.Do(func() error { return err })
	}
	if p.showOdds {
		p.heat.follow(ctx, at.decision())
	} else {
		p.heat.clear()
	}
}

// decision returns the position whose odds matter: after a loss, the one before it.
func (p position) decision() position {
	if p.loss != nil {
		return p.loss.before
	}
	return p
}

// hasOdds reports whether there are clues to tell one cell from another.
func (p position) hasOdds() bool { return !p.campo() && !p.over() && p.Score() > 0 }

// pointAt puts the tab stop on a cell, and pans to it.
func (p *page) pointAt(c mines.Cell) {
	focused := browser.Element("minefield").Call("matches", ":focus-within").Bool()
	if p.cursor = c; focused {
		p.Seat.FocusBoard()
	}
	panTo(`[tabindex="0"]`)
}

// play acts on a cell in its turn, by which time earlier input may have opened it.
func (p *page) play(action mines.Action, c mines.Cell) {
	p.Seat.Do(func() error {
		at := p.position()
		move, ok := at.moveFor(action, c)
		if !ok {
			return nil
		}
		if p.laying = at.setup.NoGuess && !at.laid(); p.laying {
			ui.Redraw()
		}
		err := p.Seat.Table.Play(move.String(), false)
		p.own = p.Seat.Changes
		p.laying, p.noBoard = false, errors.Is(err, noguess.ErrImpossible) || errors.Is(err, noguess.ErrNotFound)
		return err
	})
}

// moveFor returns the move that an action on a cell means, if any: to open a clue is to chord it.
func (p position) moveFor(action mines.Action, c mines.Cell) (move mines.Move, ok bool) {
	if p.over() || p.nearest(c) != c || p.campo() && action != mines.Open {
		return move, false
	}
	if action == mines.Open && !p.campo() && p.square(c).Open {
		action = mines.Chord
	}
	return mines.Move{Action: action, Cell: c}, true
}

// tapAction is what a tap or a left click on a cell does.
func (p *page) tapAction(c mines.Cell) mines.Action {
	if at := p.position(); p.flagging && at.nearest(c) == c && !at.square(c).Open {
		return mines.Flag
	}
	return mines.Open
}

func (p *page) Render() app.UI {
	at := p.position()
	return p.Seat.Layout(stage.Parts{Status: p.status(at), Board: p.board(at).draw(), Controls: p.controls(at)})
}

func (p *page) board(at position) *board {
	b := &board{at: at, live: true, zoom: p.lens.zoom, busy: p.laying, heat: p.heat.rows}
	b.covered = !at.campo() && !at.over() && at.Moves() > 0 && browser.Hidden()
	if at.loss != nil && b.heat != nil {
		b.at = at.loss.before
		b.tag(playedTag, at.loss.move.Cell)
	}
	b.tag(cursorTag, at.nearest(p.cursor))
	if move, ok := p.pointer.pending(at); ok {
		b.tag(pressedTag, at.aimedAt(move)...)
	}
	if advice := p.Seat.Advice(); advice != nil {
		b.advise(advice.Detail.(*coach.Hint))
	}
	b.advise(p.missed)
	return b
}
