package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/referee"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/mines/coach"
)

// reviewChoices are what the player has chosen to see in the review.
type reviewChoices struct {
	odds bool
}

func (v view) Picture(scene stage.Scene) app.UI {
	return &picture{Scene: &scene, Odds: v.review.odds}
}

// picture is the board in the review.
type picture struct {
	app.Compo
	Scene *stage.Scene
	Odds  bool

	heat     heatMap
	pannedTo string
}

func (p *picture) OnMount(ctx app.Context) {
	p.OnUpdate(ctx)
	panTo(".fatal")
}

func (p *picture) OnDismount() { p.heat.clear() }

func (p *picture) OnUpdate(ctx app.Context) {
	if at := p.Scene.Position.(position); p.Odds && at.hasOdds() {
		p.heat.follow(ctx, at)
	} else {
		p.heat.clear()
	}
	if move := p.Scene.Move; move != p.pannedTo {
		p.pannedTo = move
		panTo(":is(.played, .fatal)")
	}
}

func (p *picture) Render() app.UI {
	b := &board{at: p.Scene.Position.(position), heat: p.heat.rows}
	if p.Scene.Move != "" {
		b.tag(playedTag, parsed(p.Scene.Move).Cell)
	}
	if note := p.Scene.Note; note != nil && note.Detail != nil {
		b.advise(note.Detail.(*coach.Hint))
	}
	return b.draw()
}

// Observations is the switch for the heat map, and the key to the board's marks.
func (a adviser) Observations(_ stage.Scene, last referee.Position) app.UI {
	key := func(f face, label string) app.UI {
		return app.Li().Body(sample(f), app.Span().Text(label))
	}
	return ui.When(!last.(position).campo(), func() app.UI {
		return app.Div().Class("mines-key").Body(
			app.Ul().Body(
				key(face{class: "shut played"}, i18n.T("mines.key.played")),
				key(face{class: "shut advised"}, i18n.T("mines.key.advised")),
				key(face{class: "clue n1 proof", text: "1"}, i18n.T("mines.key.proof")),
			),
			ui.Switch("review-odds", i18n.T("mines.key.odds"), a.review.odds, func(on bool) { a.review.odds = on }),
		)
	})
}
