package mines

import (
	"errors"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/mines"
	"quartet/rules/mines/noguess"
)

// status draws the choice of board. A daily game has none in view.
func (p *page) status(at *model.Position) []app.UI {
	if p.Game.Purpose == saved.Daily {
		return nil
	}
	return []app.UI{&boardChoice{Mode: at.Board.Mode, Size: model.SizeOf(at.Board), page: p}, p.NewGameButton()}
}

// boardChoice is the select of Campo Minato's level, or of Minesweeper's size.
type boardChoice struct {
	app.Compo
	Mode mines.Mode
	Size model.Size

	page *page
}

func (c *boardChoice) Render() app.UI { return c.sizes().Select() }

func (c *boardChoice) sizes() ui.Choice {
	if c.Mode == mines.Campo {
		choice := ui.Choice{ID: "level", Label: i18n.T("mines.level"), Value: strconv.Itoa(c.Size.Level()), Choose: c.chooseLevel}
		for _, s := range model.Levels {
			choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(s.Level()), Label: levelName(s)})
		}
		return choice
	}
	choice := ui.Choice{ID: "size", Label: i18n.T("mines.size"), Value: c.Size.String(), Choose: c.chooseSize}
	sizes := []model.Size{model.Beginner, model.Portrait, model.Intermediate, model.Expert}
	if !slices.Contains(sizes, c.Size) {
		sizes = append(sizes, c.Size)
	}
	for _, s := range sizes {
		choice.Options = append(choice.Options, ui.Option{Value: s.String(), Label: sizeName(s)})
	}
	return choice
}

func (c *boardChoice) chooseLevel(level string) {
	c.page.Site.NewGame(model.Options{Mode: mines.Campo, Level: new(model.Number(level))})
}

func (c *boardChoice) chooseSize(text string) {
	if s, ok := model.ParseSize(text); ok {
		c.page.Site.NewGame(s.Classic(prefersNoGuess(c.page.Props)))
	}
}

// controls draws the figures, and the tools that Minesweeper adds to the stage's.
// With easy it offers an easy board in their place.
func (p *page) controls(at *model.Position, easy bool) app.UI {
	if easy {
		return ui.Block("mines-controls", p.easyButton())
	}
	if errors.Is(p.Refusal.Err, noguess.ErrImpossible) || errors.Is(p.Refusal.Err, noguess.ErrNotFound) {
		return ui.Block("mines-controls",
			ui.Button{ID: "ordinary", Label: i18n.T("mines.ordinary"), Look: ui.Primary, Do: p.startOrdinary}.UI(),
		)
	}
	best, hasBest := p.Site.Tally(p.Game.Mode).BestWith(measure(p.Game.Mode), p.Game)
	// A friend sends a whole game to have it studied, so that one always has its figures.
	showFigures := at.Campo() || !at.Over() || p.wantsFigures() || p.Friend.PlayedAll
	return app.Div().Class("mines-controls").DataSet("status", string(at.Status())).Body(
		ui.When(showFigures, func() app.UI {
			return &figures{Game: p.Game, Ticking: p.Ticking, Best: best, HasBest: hasBest, At: at, session: p.Session()}
		}),
		ui.When(p.overview.needed, p.overview.button),
		ui.When(!at.Campo() && !at.Over(), func() app.UI {
			return flagSwitch(inFlagMode(p.Site), func() { toggleFlagMode(p.Site) })
		}),
		ui.When(showFigures && at.Loss != nil && !at.Campo(), func() app.UI {
			return ui.Text("p.muted", projection(at, p.Game.Millis))
		}),
	)
}

func (p *page) wantsFigures() bool { return p.Setting(figuresSetting) == "on" }

func (p *page) toggleFigures() {
	ui.CloseDialog()
	p.Site.Set(figuresSetting, ui.OnOff(!p.wantsFigures()))
}

// flagSwitch draws the tool that makes a tap set a flag.
func flagSwitch(on bool, toggle func()) app.UI {
	button := ui.Button{ID: "flagging", Label: i18n.T("mines.flagging"), Icon: "flag", Look: ui.Tool, Do: toggle}
	return button.UI().Aria("pressed", strconv.FormatBool(on))
}

// menu draws the items that Minesweeper adds to the menu.
func (p *page) menu() app.UI {
	at := p.position()
	odds := ui.Button{
		ID:       "odds",
		Label:    i18n.T("mines.odds"),
		Icon:     "odds",
		Look:     stage.MenuItem,
		Disabled: !at.Decision().HasOdds(),
		Do:       func() { p.AskBeforeHelp(p.toggleOdds) },
	}
	again := ui.Button{
		ID:    "same-board",
		Label: i18n.T("mines.retry"),
		Icon:  "retry",
		Look:  stage.MenuItem,
		Do:    func() { sameBoard(p.Props) },
	}
	speed := ui.Button{ID: "figures", Label: i18n.T("mines.details"), Icon: "stats", Look: stage.MenuItem, Do: p.toggleFigures}
	classic := ui.Button{ID: "classic", Label: i18n.T("mines.title"), Icon: model.Name, Look: stage.MenuItem}
	zoom := func(id, label string, by int) app.UI { // the menu stays open, for another step
		return ui.When(p.zooms(), func() app.UI {
			return ui.Button{ID: id, Label: label, Icon: id, Look: stage.MenuItem, Do: func() { p.zoom.step(by) }}.UI()
		})
	}
	return ui.Block("contents",
		zoom("zoom-in", i18n.T("mines.zoomIn"), 1),
		zoom("zoom-out", i18n.T("mines.zoomOut"), -1),
		ui.When(!at.Campo(), func() app.UI { return odds.UI().Aria("pressed", strconv.FormatBool(p.showOdds)) }),
		ui.When(!at.Campo() && at.Over(), func() app.UI { return again.UI() }),
		ui.When(!at.Campo() && at.Over() && !p.Friend.PlayedAll, func() app.UI {
			return speed.UI().Aria("pressed", strconv.FormatBool(p.wantsFigures()))
		}),
		ui.When(at.Campo(), func() app.UI {
			return classic.Link(address.Address{Path: model.Path, Mode: string(mines.Classic)})
		}),
	)
}

func (p *page) startOrdinary() {
	p.ToBoard(p.Site.NewGame(model.SizeOf(p.position().Board).Classic(false)))
}
