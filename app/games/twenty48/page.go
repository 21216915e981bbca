package twenty48

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/search"
)

// The game's settings.
const (
	lettersSetting = "twenty48-letters"
	speedSetting   = "twenty48-speed"
)

var (
	arrowKeys  = map[string]string{"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right"}
	letterKeys = map[string]string{
		"w": "up", "s": "down", "a": "left", "d": "right",
		"k": "up", "j": "down", "h": "left", "l": "right",
	}
)

// page is the game's component.
type page struct {
	app.Compo
	stage.Props

	stopInput    func()
	stopAutoplay context.CancelFunc // not nil while the coach plays
}

func (p *page) OnMount(app.Context) {
	p.stopInput = ui.All(
		browser.Listen(app.Window(), "pointerdown", p.onPointerDown),
		ui.OnKey(p.onKey),
		ui.OnUndoKey(p.Seat.Undo, p.Seat.Redo),
		browser.Listen(app.Window(), "keydown", func(app.Event) { p.takeOver() }), // even a shortcut
		ui.OnSwipe("#board", p.Seat.Play),
	)
}

func (p *page) OnDismount() {
	p.takeOver()
	if p.stopInput != nil {
		p.stopInput()
	}
}

func (p *page) onKey(key string, _ app.Event) bool {
	move := arrowKeys[key]
	if move == "" && p.Seat.Store.Setting(lettersSetting) == "on" {
		move = letterKeys[strings.ToLower(key)]
	}
	// The key that stops autoplay does only that: the player can't know what it would meet.
	if move != "" && p.stopAutoplay == nil {
		p.Seat.Play(move)
	}
	return move != ""
}

func (p *page) onPointerDown(e app.Event) {
	if !ui.Within(e, "#autoplay").Truthy() {
		p.takeOver()
	}
}

func (p *page) Render() app.UI {
	seat := p.Seat
	b := board{beat: seat.Changes}
	best := 0
	if at := seat.Position(); at != nil {
		b.game = gameAt(at)
		best, _ = seat.Best(seat.Mode())
	}
	if seat.Last.Cause == referee.Moved {
		b.move = seat.Last.Move
	}
	var advice *search.Advice
	if hint := seat.Advice(); hint != nil {
		b.advised, advice = hint.Move, hint.Detail.(*search.Advice)
	}
	return seat.Layout(stage.Parts{
		Status: []app.UI{
			ui.Figures(
				ui.Figure{Label: i18n.T("twenty48.score"), Value: i18n.Number(b.game.Score())},
				ui.Figure{Label: i18n.T("twenty48.best"), Value: i18n.Number(best)},
			),
			seat.NewGameButton(),
		},
		Board:    b.draw(),
		Controls: p.controls(advice),
	})
}

// controls draws a button for each direction, with its worth if the coach has given one.
func (p *page) controls(advice *search.Advice) app.UI {
	var buttons []app.UI
	for _, d := range []twenty48.Direction{twenty48.Left, twenty48.Up, twenty48.Down, twenty48.Right} {
		move := d.String()
		label, worth := view{}.MoveName(move), ""
		button := ui.Button{ID: "move-" + move, Disabled: p.Seat.Over(), Do: func() { p.Seat.Play(move) }}
		if advice != nil && advice.Legal[d] {
			worth = i18n.Percent(advice.Worth[d], 0)
			label += ", " + worth
		}
		if advice != nil && advice.Best == d {
			button.Look = ui.Primary
		}
		buttons = append(buttons, button.UI().Aria("label", label).Body(ui.Icon("arrow-"+move), app.Span().Text(worth)))
	}
	icon := "play"
	if p.stopAutoplay != nil {
		icon = "pause"
	}
	autoplay := ui.Button{ID: "autoplay", Label: i18n.T("twenty48.autoplay"), Icon: icon, Disabled: p.Seat.Over(), Do: p.toggleAutoplay}
	return app.Div().Class("arrows").Body(append(buttons, autoplay.UI().Aria("pressed", strconv.FormatBool(p.stopAutoplay != nil)))...)
}

func (p *page) toggleAutoplay() {
	if p.stopAutoplay != nil {
		p.takeOver()
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	p.stopAutoplay = cancel
	p.Seat.FocusBoard() // so that the key that stops it doesn't press this button again
	go func() {
		err := autoplay(ctx, p.Seat)
		if ctx.Err() == nil {
			p.takeOver()
			p.Seat.Do(func() error { return err })
		}
	}()
}

// takeOver gives the game back to the player.
func (p *page) takeOver() {
	if p.stopAutoplay != nil {
		p.stopAutoplay()
		p.stopAutoplay = nil
		ui.Redraw()
	}
}

// autoplay has the coach play until the game ends, something else changes it, or ctx is done.
func autoplay(ctx context.Context, seat *stage.Seat) error {
	for changes := seat.Changes; changes == seat.Changes && seat.Position() != nil && !seat.Over(); changes++ {
		began := time.Now()
		advice, err := adviseJob.Call(ctx, question{Grid: gameAt(seat.Position()).Grid().Rows()})
		if err != nil {
			return err
		}
		err = seat.Await(func() error {
			if ctx.Err() != nil || seat.Changes != changes {
				return context.Canceled
			}
			return seat.Autoplay(advice.Best.String())
		})
		if err != nil {
			return err
		}
		time.Sleep(chosenSpeed(seat).pace - time.Since(began))
	}
	return nil
}

// A speed is a pace of autoplay.
type speed struct {
	name string
	pace time.Duration
}

var speeds = []speed{{"slow", 700 * time.Millisecond}, {"brisk", 200 * time.Millisecond}, {"full", 0}}

func chosenSpeed(seat *stage.Seat) speed {
	for _, s := range speeds {
		if s.name == seat.Store.Setting(speedSetting) {
			return s
		}
	}
	return speeds[1]
}
