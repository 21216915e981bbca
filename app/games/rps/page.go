package rps

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/rps"
)

// digitCodes are the keys 1, 2 and 3 by their place, for layouts on which digits take Shift.
var digitCodes = map[string]string{"Digit1": "1", "Digit2": "2", "Digit3": "3"}

// page is the game's component.
type page struct {
	app.Compo
	stage.Props

	stopKeys     func()
	tally        tally
	tallyVersion int // of the results that it counts
}

func (p *page) OnMount(app.Context) { p.stopKeys = ui.OnKey(p.onKey) }

func (p *page) OnDismount() {
	if p.stopKeys != nil {
		p.stopKeys()
	}
}

func (p *page) onKey(key string, e app.Event) bool {
	if digit := digitCodes[e.Get("code").String()]; digit != "" {
		key = digit
	}
	if _, err := rps.ParseThrow(key); err != nil {
		return false
	}
	if !e.Get("repeat").Truthy() { // a key that is held is one throw
		p.Seat.Play(key)
	}
	return true
}

// onChoiceKey lets the player throw straight after choosing a match, while its select has the focus.
func (p *page) onChoiceKey(_ app.Context, e app.Event) {
	shortcut := e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy() || e.Get("metaKey").Truthy()
	if !shortcut && ui.Within(e, "select").Truthy() {
		p.onKey(e.Get("key").String(), e)
	}
}

func (p *page) Render() app.UI {
	seat := p.Seat
	g := gameAt(seat.Position())
	if version := seat.Store.ResultsVersion(); version != p.tallyVersion {
		p.tally, p.tallyVersion = tallyOf(seat.Store.Results(gameName)), version
	}
	_, thrown := throwOf(seat.Last.Move)
	return seat.Layout(stage.Parts{
		Status: []app.UI{
			ui.Figures(
				ui.Figure{Label: i18n.T("rps.tally.played"), Value: i18n.Number(p.tally.played())},
				ui.Figure{Label: i18n.T("rps.tally.won"), Value: i18n.Number(p.tally.won)},
				ui.Figure{Label: i18n.T("rps.tally.lost"), Value: i18n.Number(p.tally.lost)},
			),
			seat.NewGameButton(),
		},
		Board:    board(arena(g, seat.Last.Cause == referee.Moved && thrown), p.throwButtons()),
		Controls: app.Div().Class("rps-controls").Body(history(g), p.choices(g)),
	})
}

func (p *page) throwButtons() (buttons []app.UI) {
	var advised tip
	if advice := p.Seat.Advice(); advice != nil {
		advised = advice.Detail.(tip)
	}
	for _, throw := range throws {
		var mark, label string
		if advised.Sure && advised.Throw == throw {
			mark, label = "advised", i18n.T("action.hint")
		}
		move := moveOf(throw)
		button := ui.Button{ID: "throw-" + nameOf(throw), Look: "rps-throw", Disabled: p.Seat.Over(), Do: func() { p.Seat.Play(move) }}
		face := append(throwFace(throw, label), app.Kbd().Aria("hidden", "true").Text(move))
		buttons = append(buttons, button.UI().DataSet("mark", mark).Aria("keyshortcuts", move).Body(face...))
	}
	return buttons
}

// choices draws the kind of match and, in an endless one, the button that ends it.
func (p *page) choices(g rps.Game) app.UI {
	bestOf := func(n int) string { return i18n.T("rps.length.bestOf", "rounds", n) }
	return app.Div().Class("rps-choices").OnKeyDown(p.onChoiceKey).Body(
		lengthChoice("length", p.Seat, bestOf).Select(),
		opponentChoice("opponent", p.Seat).Select(),
		ui.When(g.Setup().Endless, func() app.UI {
			return ui.Button{ID: "stop", Label: i18n.T("rps.stop"), Disabled: p.Seat.Over(), Do: func() { p.Seat.Play(stopMove) }}.UI()
		}),
	)
}

// lengthChoice offers each best-of, by the name that label gives it, and the endless match.
func lengthChoice(id string, seat *stage.Seat, label func(bestOf int) string) ui.Choice {
	var lengths []ui.Option
	for n := 1; n < rps.MaxBestOf; n += 2 {
		lengths = append(lengths, ui.Option{Value: strconv.Itoa(n), Label: label(n)})
	}
	lengths = append(lengths, ui.Option{Value: "0", Label: i18n.T("rps.length.endless")})
	value := strconv.Itoa(gameAt(seat.Position()).Setup().BestOf)
	return ui.Choice{ID: id, Label: i18n.T("rps.length.title"), Options: lengths, Value: value, Choose: func(value string) {
		setup := gameAt(seat.Position()).Setup()
		setup.BestOf, _ = strconv.Atoi(value) // one of our own
		setup.Endless = setup.BestOf == 0
		seat.Change(optionsOf(setup))
	}}
}

func opponentChoice(id string, seat *stage.Seat) ui.Choice {
	var opponents []ui.Option
	for _, name := range []string{random, adaptive} {
		opponents = append(opponents, ui.Option{Value: name, Label: i18n.T("rps.opponent." + name)})
	}
	value := optionsOf(gameAt(seat.Position()).Setup()).Opponent
	return ui.Choice{ID: id, Label: i18n.T("rps.opponent.title"), Options: opponents, Value: value, Choose: func(value string) {
		o := optionsOf(gameAt(seat.Position()).Setup())
		o.Opponent = value
		seat.Change(o)
	}}
}
