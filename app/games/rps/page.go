package rps

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features/challenge"
	"quartet/app/games/rps/dialogue"
	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/rps"
)

// digitCodes are the keys 1, 2 and 3 by their place, for layouts on which digits take Shift.
var digitCodes = map[string]string{"Digit1": "1", "Digit2": "2", "Digit3": "3"}

// page is the game's component.
type page struct {
	app.Compo
	stage.Props[*model.Position, *model.Detail]

	draft   *sealDraft
	cleanup ui.Cleanup
}

func (p *page) OnMount(app.Context) { p.cleanup.Add(ui.OnKey(p.onKey)) }
func (p *page) OnDismount()         { p.cleanup.Run() }

func (p *page) play(move string) { p.Session().Play(move, session.Player) }

func (p *page) onKey(key string, e app.Event) bool {
	if digit := digitCodes[e.Get("code").String()]; digit != "" {
		key = digit
	}
	if _, err := rps.ParseThrow(key); err != nil {
		return false
	}
	if !e.Get("repeat").Truthy() { // a key that is held is one throw
		p.play(key)
	}
	return true
}

// onChoiceKey lets the player throw straight after choosing a match, while its select has the focus.
func (p *page) onChoiceKey(_ app.Context, e app.Event) {
	shortcut := e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy() || e.Get("metaKey").Truthy()
	if !shortcut && browser.Closest(e, "select").Truthy() {
		p.onKey(e.Get("key").String(), e)
	}
}

func (p *page) Render() app.UI {
	g := p.Position.OrDefault()
	_, thrown := model.ThrowOf(p.Change.Move)
	buttons := &throwButtons{Over: p.Game.Over, page: p}
	if p.Hint.Revealed() && p.Hint.Detail.Sure {
		buttons.Advised = p.Hint.Move
	}
	scene := &arena{Position: g, Reveal: thrown}
	if p.Friend.PlayedAll {
		scene.Player = challenge.NameOf(p.Friend.Name)
	}
	kind := func() app.UI { return &choices{Setup: g.Setup(), Over: p.Game.Over, page: p} }
	return p.Layout(stage.Parts{
		Status:   []app.UI{&tally{Counts: dialogue.TallyOf(p.Site.Tally)}, p.NewGameButton()},
		Board:    ui.Block("rps-board", scene, buttons),
		Controls: ui.Block("rps-controls", &history{Position: g}, ui.When(g.Seal == nil && !p.Guided, kind)),
		Menu:     p.menu,
	})
}

func (p *page) menu() app.UI {
	open := func() { p.draft.open(p.Props) }
	return ui.Button{ID: "seal", Label: i18n.T("rps.seal.title"), Icon: "link", Look: stage.MenuItem, Do: open}.UI()
}

// tally counts the matches played.
type tally struct {
	app.Compo
	Counts dialogue.Tally
}

func (t *tally) Render() app.UI {
	counts := t.Counts
	return ui.Figures(
		ui.Figure{Label: i18n.T("rps.tally.played"), Value: i18n.Number(counts.Played())},
		ui.Figure{Label: i18n.T("rps.tally.won"), Value: i18n.Number(counts.Won)},
		ui.Figure{Label: i18n.T("rps.tally.lost"), Value: i18n.Number(counts.Lost)},
	)
}

// throwButtons has a button for each throw.
type throwButtons struct {
	app.Compo
	Over    bool
	Advised string

	page     *page
	tapped   string // the throw that was last tapped, and when
	tappedAt float64
}

func (b *throwButtons) Render() app.UI {
	return ui.Block("rps-throws", ui.Each(model.Throws, func(throw rps.Throw) app.UI {
		var mark, label string
		move := model.MoveOf(throw)
		if move == b.Advised {
			mark, label = "advised", i18n.T("action.hint")
		}
		button := ui.Button{ID: "throw-" + model.NameOf(throw), Look: "rps-throw", Disabled: b.Over}
		onClick := func(_ app.Context, e app.Event) {
			if b.Over {
				return
			}
			second := b.noteClick(move, e)
			if !second {
				b.page.play(move)
			}
		}
		face := append(throwFace(throw, label), app.Elem("kbd").Aria("hidden", "true").Text(move))
		return button.UI().OnClick(onClick, app.EventScope(move)).DataSet("mark", mark).Aria("keyshortcuts", move).Body(face...)
	})...)
}

// doubleTapTime is in milliseconds.
const doubleTapTime = 300

// noteClick remembers a click on a throw, and reports whether it is the second half
// of a double click or tap. Safari counts no taps, so they are timed.
func (b *throwButtons) noteClick(move string, e app.Event) (second bool) {
	count, now := e.Get("detail").Int(), e.Get("timeStamp").Float()
	doubleClick := count > 0 && count%2 == 0
	doubleTap := count == 1 && move == b.tapped && now-b.tappedAt < doubleTapTime
	if doubleClick || doubleTap {
		b.tapped = ""
		return true
	}
	if browser.Matches("(pointer: coarse)") {
		b.tapped, b.tappedAt = move, now
	}
	return false
}

// choices has the kind of match and, in an endless one, the button that ends it.
type choices struct {
	app.Compo
	Setup rps.Setup
	Over  bool

	page *page
}

func (c *choices) Render() app.UI {
	bestOf := func(n int) string { return i18n.T("rps.length.bestOf", "rounds", n) }
	return app.Div().Class("rps-choices").OnKeyDown(c.page.onChoiceKey).Body(
		lengthChoice("length", c.page.Props, bestOf).Select(),
		opponentChoice("opponent", c.page.Props).Select(),
		ui.When(c.Setup.Endless, func() app.UI {
			stop := func() { c.page.play(model.StopMove) }
			return ui.Button{ID: "stop", Label: i18n.T("rps.stop"), Disabled: c.Over, Do: stop}.UI()
		}),
	)
}
