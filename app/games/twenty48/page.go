package twenty48

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/ui"
)

// The game's settings.
const (
	lettersSetting = "twenty48-letters"
	quietSetting   = "twenty48-quiet"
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
	stage.Props[*model.Position, *model.Detail]

	ctx          app.Context
	stopAutoplay func() // not nil while the coach plays
	cleanup      ui.Cleanup
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.cleanup.Add(
		browser.Listen(app.Window(), "pointerdown", p.onPointerDown),
		ui.OnKey(p.onKey),
		browser.Listen(app.Window(), "keydown", func(app.Event) { p.takeOver() }), // even a shortcut
		ui.OnSwipe("#board", p.play),
		p.takeOver,
	)
}

func (p *page) OnDismount() { p.cleanup.Run() }

// play makes a move, or shows that it shifts nothing.
func (p *page) play(move string) {
	p.Session().Play(move, session.Player).Then(func(r session.Result) {
		if !r.Changed {
			showBlocked(move)
		}
	})
}

func showBlocked(move string) {
	ui.Nudge("[data-board]", move)
	ui.Announce(i18n.T("twenty48.said.blocked", "direction", model.MoveName(move)))
}

// moveFor returns the direction that a key stands for, or "".
func moveFor(key string, letters bool) string {
	if move := letterKeys[strings.ToLower(key)]; letters && move != "" {
		return move
	}
	return arrowKeys[key]
}

func (p *page) onKey(key string, _ app.Event) bool {
	move := moveFor(key, p.Settings[lettersSetting] == "on")
	// The key that stops autoplay does only that: the player can't know what it would meet.
	if move != "" && p.stopAutoplay == nil {
		p.play(move)
	}
	return move != ""
}

func (p *page) onPointerDown(e app.Event) {
	if !browser.Closest(e, "#autoplay").Truthy() {
		p.takeOver()
	}
}

func (p *page) toggleAutoplay() {
	if p.stopAutoplay != nil {
		p.takeOver()
		return
	}
	if p.Game.Assisted {
		p.startAutoplay()
		return
	}
	p.OpenDialog(i18n.T("twenty48.auto.title"), p.autoplayQuestion)
}

// autoplayQuestion asks before autoplay makes a game assisted.
func (p *page) autoplayQuestion() app.UI {
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("twenty48.auto.cost")),
		ui.Button{ID: "help-decline", Label: i18n.T("twenty48.auto.decline"), Look: ui.Primary, Do: ui.CloseDialog}.UI(),
		ui.Button{ID: "help-accept", Label: i18n.T("twenty48.auto.accept"), Do: p.startAutoplay}.UI(),
	)
}

func (p *page) startAutoplay() {
	ui.CloseDialog()
	p.stopAutoplay = model.Autoplay(p.Session(), chosenSpeed(p.Settings).pace, p.takeOver)
	p.ctx.Dispatch(nil)
	p.FocusBoard() // so that the key that stops it doesn't press this button again
}

// takeOver gives the game back to the player.
func (p *page) takeOver() {
	if p.stopAutoplay != nil {
		p.stopAutoplay()
		p.stopAutoplay = nil
		p.ctx.Dispatch(nil)
	}
}

func (p *page) Render() app.UI {
	b := &board{Position: p.Position, Parity: p.Change.Count % 2, Quiet: p.Settings[quietSetting] == "on"}
	if p.Change.Cause == session.Moved {
		b.Move = p.Change.Move
	}
	arrows := &arrows{Autoplay: p.stopAutoplay != nil, page: p}
	if p.Hint != nil {
		b.Marked = p.Hint.Detail.Boxes
	}
	if p.Hint.Revealed() && !p.Hint.Free {
		b.Advised, arrows.Best, arrows.Worth = p.Hint.Move, p.Hint.Move, p.Hint.Detail.Worth
	}
	best, _ := p.Site.Tally(p.Game.Mode).BestWith(saved.HighScore, p.Game)
	return p.Layout(stage.Parts{
		Status: []app.UI{
			ui.Figures(
				ui.Figure{Label: i18n.T("twenty48.score"), Value: i18n.Number(p.Game.Score)},
				ui.Figure{Label: i18n.T("twenty48.best"), Value: i18n.Number(best)},
			),
			p.NewGameButton(),
		},
		Board:    b,
		Controls: ui.When(!p.Game.Over, func() app.UI { return arrows }),
	})
}

// arrows has a button for each direction, with its worth if the coach has given one.
type arrows struct {
	app.Compo
	Autoplay bool
	Best     string
	Worth    map[string]float64

	page *page
}

func (a *arrows) Render() app.UI {
	buttons := arrowButtons(a.Best, a.Worth, a.page.play)
	autoplay := ui.Button{ID: "autoplay", Label: i18n.T("twenty48.autoplay"), Icon: "play", Do: a.page.toggleAutoplay}
	if a.Autoplay {
		autoplay.Icon = "pause"
	}
	return app.Div().Class("arrows").Body(append(buttons, autoplay.UI().Aria("pressed", strconv.FormatBool(a.Autoplay)))...)
}

func arrowButtons(best string, worths map[string]float64, play func(move string)) (buttons []app.UI) {
	for _, move := range []string{"left", "up", "down", "right"} {
		label, text := model.MoveName(move), ""
		button := ui.Button{ID: "move-" + move, Do: func() { play(move) }}
		if worth, legal := worths[move]; legal {
			text = i18n.Percent(worth, 0)
			label += ", " + text
		}
		if move == best {
			button.Look = ui.Primary
		}
		buttons = append(buttons, button.UI().Aria("label", label).Body(ui.Icon("arrow-"+move), app.Span().Text(text)))
	}
	return buttons
}
