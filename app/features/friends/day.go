package friends

import (
	"context"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/engine"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/task"
	"quartet/app/ui"
	"quartet/rules/game"
)

// dayResults draws everyone's result at one start. Their moves show only once the player's own game is over.
func (p *page) dayResults(g *Game, mode string, results []saved.Result) app.UI {
	date := p.day().String()
	id := saved.Start{Game: g.Name, Mode: mode, Daily: date}.ID()
	known := p.env.Store.Known(id)
	own, _ := known.Line(id)

	draw := func(r saved.Result) app.UI {
		item := app.Elem("li").DataSet("own", isOwn(r))
		body := []app.UI{ui.Text("span", nameOf(p.env, r.Player)), ui.Text("b", g.score(r)), marks(r)}
		if !own.Over || g.Replay == nil {
			return item.Body(body...)
		}
		record, picture, ok := g.Replay(own, p.reportOf(known, r.Player))
		if !ok {
			return item.Body(body...)
		}
		to := address.Address{Path: g.Address(date, mode).Path, Review: id}
		if !isOwn(r) {
			to.Mode = r.Player
		}
		review := ui.Button{ID: "review-" + mode + "-" + r.Player, Label: i18n.T("action.review"), Look: ui.Inline}.Link(to)
		figures := &assessment{key: string(saved.Encode(record)), record: record, env: p.env}
		return item.Body(append(body, picture, figures, review)...)
	}
	play := func() app.UI {
		return ui.Button{ID: "friends-play-" + mode, Label: i18n.T("friends.play"), Look: ui.Primary}.Link(g.Address(date, mode))
	}
	return ui.Block("stack",
		ui.When(len(results) == 0, func() app.UI { return ui.Text("p.muted", i18n.T("friends.nobody")) }),
		app.Elem("ol").Class("friends-day").DataSet("boards", own.Over && g.Replay != nil).Body(ui.Each(results, draw)...),
		ui.When(g.Address != nil && !slices.ContainsFunc(results, isOwn), play),
	)
}

// reportOf returns what a friend has sent for a game's start, or an empty report.
// It is nil for [saved.Self], whose try is one of the game's lines.
func (p *page) reportOf(g saved.Game, player string) *saved.Report {
	if player == saved.Self {
		return nil
	}
	for i, report := range g.Reports {
		if !report.Removed && report.Player != "" && p.env.Store.People().Main(report.Player) == player {
			return &g.Reports[i]
		}
	}
	return new(saved.Report)
}

// marks says if a game was begun late, or played with help.
func marks(r saved.Result) app.UI {
	switch {
	case r.Began > r.Daily:
		return ui.Text("small", i18n.T("daily.late"))
	case r.Assisted:
		return ui.Text("small", i18n.T("stage.assisted"))
	}
	return app.Text("")
}

// An assessment is the component of the coach's skill and luck for a game.
type assessment struct {
	app.Compo

	key    string
	record game.Record
	env    features.Env
	found  engine.Assessment
	asking *task.Task[engine.Assessment]
}

func (a *assessment) CompoID() string { return a.key }

func (a *assessment) OnMount(ctx app.Context) {
	a.asking = task.Start(a.env, func(ctx context.Context) (engine.Assessment, error) {
		return engine.AssessJob.Call(ctx, a.env.Engine, a.record)
	}).Then(func(found engine.Assessment, _ error) { // without the coach there are no figures, and the review says why
		a.found = found
		ctx.Dispatch(nil)
	})
}

func (a *assessment) OnDismount() { a.asking.Cancel() }

func (a *assessment) Render() app.UI {
	figure := func(label string, share *float64) app.UI {
		value := ui.NoFigure
		if share != nil {
			value = i18n.Points(*share)
		}
		return ui.Figure{Label: label, Value: value}.UI()
	}
	return ui.Element("dl", figure(i18n.T("review.skill"), a.found.Skill), figure(i18n.T("review.luck"), a.found.Luck))
}
