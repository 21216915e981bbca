package mines

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/review"
	"quartet/app/session"
	"quartet/app/ui"
)

type snapshot = review.Snapshot[*model.Position, *model.Detail]

// reviewOddsSetting is "off" for a player who wants the review without its heat map.
const reviewOddsSetting = "mines-review-odds"

func picture(s *snapshot, env *session.Env) app.UI {
	b := &reviewBoard{Move: s.Move, Odds: env.Store.Setting(reviewOddsSetting) != "off", Position: s.Position, engine: env.Engine}
	if s.Note != nil {
		b.Better = s.Note.Detail
	}
	return b
}

// reviewBoard is the board in the review.
type reviewBoard struct {
	app.Compo
	Move     string
	Odds     bool
	Better   *model.Detail
	Position *model.Position

	engine   engine.Engine
	heat     heatMap
	pannedTo string
}

func (r *reviewBoard) OnMount(ctx app.Context) {
	r.OnUpdate(ctx)
	panTo(ctx, ".fatal")
}

func (r *reviewBoard) OnDismount() { r.heat.clear() }

func (r *reviewBoard) OnUpdate(ctx app.Context) {
	if r.Odds && r.Position.HasOdds() {
		r.heat.follow(ctx, r.engine, r.Position, func(error) {}) // the board is shown without odds
	} else {
		r.heat.clear()
	}
	if r.Move != r.pannedTo {
		r.pannedTo = r.Move
		panTo(ctx, ":is(.played, .fatal)")
	}
}

func (r *reviewBoard) Render() app.UI {
	b := newBoard(r.Position)
	b.Heat = r.heat.rows
	if r.Move != "" {
		b.tag(playedTag, model.Parsed(r.Move).Cell)
	}
	b.advise(r.Better)
	return b
}

// legend is the key to the board's marks, and the switch for the heat map.
func legend(s *snapshot, env *session.Env) app.UI {
	key := func(f face, label string) app.UI {
		return app.Li().Body(sample(f), app.Span().Text(label))
	}
	setOdds := func(on bool) { env.Store.Set(reviewOddsSetting, ui.OnOff(on)) }
	return ui.When(!s.Last.Campo(), func() app.UI {
		return app.Div().Class("mines-key").Body(
			app.Ul().Body(
				key(face{class: "shut played"}, i18n.T("mines.key.played")),
				key(face{class: "shut advised"}, i18n.T("mines.key.advised")),
				key(face{class: "clue n1 proof", text: "1"}, i18n.T("mines.key.proof")),
			),
			ui.Switch("review-odds", i18n.T("mines.key.odds"), env.Store.Setting(reviewOddsSetting) != "off", setOdds),
		)
	})
}
