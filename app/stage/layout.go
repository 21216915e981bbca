package stage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/day"
	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/ui"
)

// Parts are what a game puts on its page.
type Parts struct {
	Status   []app.UI // above the board: the score, and [Seat.NewGameButton]
	Board    app.UI   // fits itself to its container, by cqw and cqh units
	Controls app.UI   // under the caption, such as a keyboard; may be nil
}

// Page returns the game's component, or the replay's while that is open.
func (s *Seat) Page(revision int) app.UI {
	if s.replay != nil {
		return &replayPage{Props: Props{s, revision}}
	}
	return s.View.Page(Props{s, revision})
}

// Layout draws a game's page.
func (s *Seat) Layout(parts Parts) app.UI {
	return app.Div().Class("stage").Body(
		app.Div().Class("stage-status").Body(parts.Status...),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(parts.Board),
		s.caption(),
		app.Div().Class("stage-controls").Body(ui.When(parts.Controls != nil, func() app.UI { return parts.Controls })),
		s.tools(),
	)
}

// NewGameButton draws the button that starts a game like the current one.
func (s *Seat) NewGameButton() app.UI {
	button := ui.Button{ID: "new-game", Label: i18n.T("action.new"), Do: s.Again}
	if s.Over() {
		button.Look = ui.Primary
	}
	return button.UI()
}

// caption draws the line under the board. The result of a game stands there,
// where it covers nothing and no click can dismiss it.
func (s *Seat) caption() app.UI {
	text, tone := s.message.text, "plain"
	g := s.Table.Game()
	switch {
	case s.message.refusal:
		tone = "refusal"
	case text != "":
		tone = "advice"
	case g == nil: // not in a p, lest the text that follows it count as a layout shift
		return app.Div().ID("caption").Class("stage-caption").DataSet("tone", tone).Body(app.Span().Text(i18n.T("stage.loading")))
	default:
		text, tone = s.View.Caption(s.Position(), s.Desk()), string(g.Status)
	}
	offerBack := g != nil && g.Previous != "" && (g.Played == 0 || g.Linked && s.Last.Cause == referee.Started) && tone != "refusal"
	return app.Div().ID("caption").Class("stage-caption").DataSet("tone", tone).Body(
		app.P().Text(text),
		ui.When(offerBack, func() app.UI { return s.backButton("take-back", ui.Inline) }),
	)
}

func (s *Seat) backButton(id string, look ui.Look) app.UI {
	return ui.Button{ID: id, Label: i18n.T("action.back"), Look: look, Do: func() { s.Continue(s.Table.Game().Previous) }}.UI()
}

// Badges says what sets the game on the page apart, for the page's heading.
func (s *Seat) Badges() (badges []string) {
	g := s.Table.Game()
	if s.replay != nil {
		g = s.replay.game
	}
	if g == nil {
		return nil
	}
	if d, err := day.Parse(g.Daily); err == nil {
		badges = append(badges, i18n.Date(d.Time()))
	}
	if g.Linked {
		badges = append(badges, i18n.T("stage.linked"))
	}
	if g.Assisted {
		badges = append(badges, i18n.T("stage.assisted"))
	}
	return badges
}

func (s *Seat) tools() app.UI {
	traits := s.Rules.Traits()
	tool := func(name, label string, enabled bool, do func()) app.HTMLButton {
		return ui.Button{ID: name, Label: label, Icon: name, Look: ui.Tool, Disabled: !enabled, Do: do}.UI()
	}
	g := s.Table.Game()
	undoable := traits.Undo && g != nil && s.Position().Undoable()
	// Review takes the place of Hint, and so keeps the focus if Hint had it.
	review := func() app.UI { return tool("review", i18n.T("action.review"), true, s.review) }
	var coach app.UI = tool("hint", i18n.T("action.hint"), true, s.askForHint).Aria("busy", strconv.FormatBool(s.hinting != nil))
	if s.Over() {
		coach = review()
	}
	return app.Div().Class("stage-tools").Body(
		ui.When(undoable, func() app.UI {
			return tool("undo", i18n.T("action.undo"), s.Table.CanUndo(), s.Undo).Aria("keyshortcuts", "Control+Z Meta+Z")
		}),
		ui.When(undoable, func() app.UI {
			return tool("redo", i18n.T("action.redo"), s.Table.CanRedo(), s.Redo).Aria("keyshortcuts", "Control+Shift+Z Meta+Shift+Z Control+Y")
		}),
		coach,
		ui.When(g != nil && g.Linked && !g.Over, review),
		ui.When(traits.Daily, func() app.UI { return tool("daily", i18n.T("action.daily"), true, s.openDaily) }),
		tool("share", i18n.T("action.share"), true, s.openShare),
		tool("options", i18n.T("action.options"), true, s.OpenOptions),
	)
}

// Undo takes a move back, if there is one and the game allows it.
func (s *Seat) Undo() {
	s.Do(func() error {
		if !s.Table.CanUndo() {
			return nil
		}
		return s.Table.Undo()
	})
}

// Redo plays an undone move again, if there is one.
func (s *Seat) Redo() {
	s.Do(func() error {
		if !s.Table.CanRedo() {
			return nil
		}
		return s.Table.Redo()
	})
}

// OpenOptions shows the game's options.
func (s *Seat) OpenOptions() {
	ui.OpenDialog(i18n.T("action.options"), func() app.UI {
		g := s.Table.Game()
		return app.Div().Class("stack").Body(
			s.View.Options(s),
			ui.When(g != nil && g.Previous != "", func() app.UI { return s.backButton("options-back", "") }),
		)
	})
}

// OpenHelp shows the game's rules, and how its coach judges.
func (s *Seat) OpenHelp() {
	ui.OpenDialog(i18n.T("help.title"), func() app.UI {
		return app.Div().Class("stack help").Body(
			s.View.Help(),
			app.Details().Body(app.Summary().Text(i18n.T("help.coach")), s.method()),
		)
	})
}

func (s *Seat) method() app.UI {
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("help.skill")),
		app.P().Text(i18n.T("help.luck")),
		app.P().Text(i18n.T(s.Name()+".method")),
		app.P().Text(i18n.T("help.assisted")),
	)
}
