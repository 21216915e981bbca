package twenty48

import (
	"cmp"
	"strconv"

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
	arrowsSetting  = "twenty48-arrows"
	lettersSetting = "twenty48-letters"
	warnSetting    = "twenty48-warn"
	quietSetting   = "twenty48-quiet"
	speedSetting   = "twenty48-speed"
)

var (
	arrowKeys = map[string]string{"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right"}
	// Letter keys go by their place, so that they lie alike on every layout.
	letterKeys = map[string]string{
		"KeyW": "up", "KeyS": "down", "KeyA": "left", "KeyD": "right",
		"KeyK": "up", "KeyJ": "down", "KeyH": "left", "KeyL": "right",
	}
)

// page is the game's component.
type page struct {
	app.Compo
	stage.Props[*model.Position, *model.Detail]

	ctx          app.Context
	stopAutoplay func() // not nil while the coach plays
	cleanup      ui.Cleanup

	change int // the count of the last one that was followed
	record int // the player's best tile when the game was opened
	moment moment

	warning model.Warning
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.change = p.Change.Count
	p.record = bestTile(p.Site.Tally(p.Game.Mode))
	p.cleanup.Add(
		p.Session().Subscribe(p.followGame),
		ui.OnKey(p.onKey),
		ui.OnSwipe("#board", p.play),
		p.takeOver,
		model.Watch(p.Session(), p.wantsWarnings, p.showWarning),
	)
}

func (p *page) OnDismount() { p.cleanup.Run() }

// followGame looks at every change, also at those that come too quickly to be drawn.
func (p *page) followGame() {
	now := p.Session().Snapshot()
	if now.Change.Count == p.change {
		return
	}
	p.change = now.Change.Count
	if now.Change.Cause != session.Moved {
		p.record = bestTile(p.Site.Tally(now.Game.Mode))
	}
	p.moment = p.moment.after(now, p.record)
	if news := p.moment.sentence(); news != "" && p.moment.Move == now.Game.Played && !now.Game.Over {
		ui.AfterDraw(p.ctx, func() { ui.Announce(narrate(nil, now.Change.Move, now.Position) + " " + news) })
	}
}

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

// moveFor returns the direction that a key stands for, or "". With letters, some letter keys stand for one too.
func moveFor(key string, e app.Event, letters bool) string {
	if move := arrowKeys[key]; move != "" || !letters {
		return move
	}
	return letterKeys[e.Get("code").String()]
}

func (p *page) onKey(key string, e app.Event) bool {
	move := moveFor(key, e, p.Settings[lettersSetting] == "on")
	// The key that stops autoplay does only that: the player can't know what it would meet.
	if move != "" && p.stopAutoplay == nil {
		p.play(move)
	}
	return move != ""
}

func (p *page) onPointerDown(e app.Event) {
	if !browser.Closest(e, "#autoplay-stop").Truthy() {
		p.takeOver()
	}
}

func (p *page) offerAutoplay() {
	p.takeOver()
	if p.Game.Assisted {
		p.startAutoplay()
		return
	}
	p.OpenDialog(i18n.T("twenty48.auto.title"), p.autoplayQuestion)
}

// autoplayQuestion asks before autoplay makes a game assisted.
func (p *page) autoplayQuestion() app.UI {
	return ui.Block("stack",
		ui.Text("p", i18n.T("twenty48.auto.cost")),
		ui.Button{ID: "help-decline", Label: i18n.T("twenty48.auto.decline"), Look: ui.Primary, Do: ui.CloseDialog}.UI(),
		ui.Button{ID: "help-accept", Label: i18n.T("twenty48.auto.accept"), Do: p.startAutoplay}.UI(),
	)
}

func (p *page) startAutoplay() {
	ui.CloseDialog()
	p.takeOver()
	var autoplay ui.Cleanup
	autoplay.Add(
		model.Autoplay(p.Session(), chosenSpeed(p.Settings).pace, p.takeOver),
		browser.Listen(app.Window(), "pointerdown", p.onPointerDown),
		browser.Listen(app.Window(), "keydown", func(app.Event) { p.takeOver() }), // even a shortcut
	)
	p.stopAutoplay = autoplay.Run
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
	b := &board{Position: p.Position, Parity: p.Change.Count % 2, Moment: p.moment, Quiet: p.Settings[quietSetting] == "on"}
	if p.Change.Cause == session.Moved {
		b.Move = p.Change.Move
	}
	arrows := &arrows{Asked: p.Settings[arrowsSetting] == "on", page: p}
	if p.Hint != nil {
		b.Marked = p.Hint.Detail.Boxes
	}
	if p.Hint.Revealed() && !p.Hint.Free {
		b.Advised, arrows.Best, arrows.Worth = p.Hint.Move, p.Hint.Move, p.Hint.Detail.Worth
	}
	parts := stage.Parts{Status: []app.UI{p.figures(), p.statusButton()}, Board: b}
	if !p.Game.Over {
		parts.Controls, parts.Menu = arrows, p.autoplayItem
		parts.Comment = cmp.Or(p.standingWarning(), p.moment.sentence())
	}
	return p.Layout(parts)
}

func (p *page) figures() app.UI {
	if at := p.Position; at != nil && at.Target() > 0 {
		figures := []ui.Figure{
			{Label: i18n.T("twenty48.target"), Value: strconv.Itoa(at.Target())},
			{Label: i18n.T("twenty48.moves"), Value: i18n.Number(at.Moves())},
		}
		if at.IsSprint() {
			figures = append(figures, ui.Figure{Label: i18n.T("twenty48.par"), Value: i18n.Number(at.Par())})
		}
		return ui.Figures(figures...)
	}
	best, _ := p.Site.Tally(p.Game.Mode).BestWith(saved.HighScore, p.Game)
	figures := []ui.Figure{{Label: i18n.T("twenty48.score"), Value: i18n.Number(p.Game.Score)}}
	if best > 0 || !p.Game.Assisted {
		figures = append(figures, ui.Figure{Label: i18n.T("twenty48.best"), Value: i18n.Number(best)})
	}
	return ui.Figures(figures...)
}

// statusButton draws what stops autoplay, or else what leads to another game. A daily game has no such button.
func (p *page) statusButton() app.UI {
	if p.stopAutoplay != nil {
		return ui.Button{ID: "autoplay-stop", Label: i18n.T("twenty48.auto.stop"), Icon: "pause", Do: p.takeOver}.UI()
	}
	return p.NewGameButton()
}

func (p *page) autoplayItem() app.UI {
	return ui.Button{ID: "autoplay", Label: i18n.T("twenty48.autoplay"), Icon: "play", Look: stage.MenuItem, Do: p.offerAutoplay}.UI()
}
