package stage

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/features/daily"
	"quartet/app/features/review"
	"quartet/app/i18n"
	"quartet/app/store"
	"quartet/app/ui"
)

// Parts are what a game puts on its page. Each should be a component whose
// inputs are only what it shows, so that a move draws only those that it changes.
type Parts struct {
	Status   []app.UI // above the board: the score, and [Props.NewGameButton]
	Board    app.UI   // fits itself to its container, by cqw and cqh units
	Controls app.UI   // under the caption, such as a keyboard; may be nil
	Comment  string   // the coach's, in place of the view's caption, or on the result sheet; may be ""

	// Menu draws the game's own items of the menu, as [MenuItem] buttons. It may be nil.
	Menu func() app.UI
}

// Layout draws a game's page.
func (p Props[P, D]) Layout(parts Parts) app.UI {
	foot := p.tools(parts.Menu)
	if p.Game.Over {
		foot = &resultSheet[P, D]{Props: p, Comment: parts.Comment, menu: parts.Menu}
	}
	return app.Div().Class("stage").Body(
		app.Div().Class("stage-status").Body(parts.Status...),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(parts.Board),
		ui.When(!p.Game.Over, func() app.UI { return p.caption(parts.Comment) }),
		app.Div().Class("stage-controls").Body(ui.When(parts.Controls != nil, func() app.UI { return parts.Controls })),
		foot,
	)
}

// NewGameButton draws the button that starts a game like the current one. From
// a game of another purpose it leads to the free game, and replaces nothing.
func (p Props[P, D]) NewGameButton() app.UI {
	button := ui.Button{ID: "new-game", Label: i18n.T("action.new"), Do: func() { p.ToBoard(p.Session().Again()) }}
	if p.Game.ID != "" && p.Game.Purpose != store.Free {
		button.Label, button.Do = i18n.T("action.free"), p.Session().PlayFree
	}
	return button.UI()
}

// badges says, under the page's heading, what sets the game apart.
type badges struct {
	app.Compo

	source  ui.Source
	key     string
	read    func() string
	text    string
	cleanup ui.Cleanup
}

func (b *badges) CompoID() string { return b.key }

func (b *badges) OnMount(ctx app.Context) {
	b.text = b.read()
	b.cleanup.Add(b.source.Subscribe(func() {
		if text := b.read(); text != b.text {
			b.text = text
			ctx.Dispatch(nil)
		}
	}))
}

func (b *badges) OnDismount() { b.cleanup.Run() }

func (b *badges) Render() app.UI { return app.P().Text(b.text) }

func (e *entry[P, D]) badgeText() string {
	g, friend := e.shown()
	var badges []string
	switch g.Purpose {
	case store.Daily:
		badges = append(badges, daily.Date(g))
	case store.Challenge:
		badges = append(badges, challenge.Badge(g, friend, e.View.score))
	case store.Practice:
		if g.ID == review.ElsewhereID {
			return i18n.T("review.elsewhere")
		}
		return i18n.T("stage.practice")
	case store.Free:
	}
	if g.Assisted {
		badges = append(badges, i18n.T("stage.assisted"))
	}
	return strings.Join(badges, " · ")
}
