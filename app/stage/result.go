package stage

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/daily"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/app/ui"
)

// resultSheet takes the place of the caption and the tools once a game is over. It covers nothing.
type resultSheet[P session.Position[P], D any] struct {
	app.Compo
	Props[P, D]
	Comment string

	menu    func() app.UI
	cleanup ui.Cleanup
}

func (r *resultSheet[P, D]) OnMount(ctx app.Context) {
	r.cleanup.Add(ui.Observe(ctx, nil, &r.page.entry.verdict))
	if r.Change.Cause == session.Moved {
		ui.KeepFocus(ctx, "#result") // the control that ended the game may have gone
	}
}

func (r *resultSheet[P, D]) OnDismount() { r.cleanup.Run() }

func (r *resultSheet[P, D]) Render() app.UI {
	p := r.page
	details, onward := r.forPurpose()
	return app.Section().ID("result").Class("result").DataSet("purpose", string(r.Game.Purpose)).TabIndex(-1).Aria("label", i18n.T("result.title")).Body(
		r.caption(""),
		ui.When(p.entry.Game.Review != nil, r.coach),
		app.Div().Class("result-details").Body(details...),
		app.Div().Class("result-actions").Body(
			app.Div().Class("result-buttons").Body(append([]app.UI{ui.When(p.entry.View.ShareText != nil, r.shareButton)}, onward...)...),
			p.menuTool(r.menu),
		),
	)
}

// forPurpose returns what the game's purpose adds to the sheet: details under
// the coach's sentence, and buttons beside Share that lead onward.
func (r *resultSheet[P, D]) forPurpose() (details, onward []app.UI) {
	e, env := r.page.entry, r.Session().Env()
	switch r.Game.Purpose {
	case store.Daily:
		standing := ui.When(e.info.Stats != nil, func() app.UI { return e.info.Stats.Standing(env, r.Game) })
		details = []app.UI{app.Dl().Class("figures").Body(e.info.Daily.Streak(env), standing, daily.Countdown(env))}
		onward = []app.UI{e.dailies.Onward(env, r.Game)}
	case store.Free, store.Challenge:
		return r.forFriends()
	case store.Practice:
	}
	return details, onward
}

// coach draws the coach's sentence beside the way to its review. A comment
// comes first, because it explains what the game has marked on the board.
func (r *resultSheet[P, D]) coach() app.UI {
	sentence := cmp.Or(r.Comment, r.page.entry.verdict.text())
	if r.Friend.Theirs { // the coach speaks to whoever played
		sentence = i18n.T("result.noVerdict")
	}
	return app.Div().Class("result-coach").Body(
		app.P().ID("verdict").Aria("live", "polite").Text(sentence),
		r.page.reviewLink(ui.Tool),
	)
}

func (r *resultSheet[P, D]) shareButton() app.UI {
	label := i18n.T("action.share")
	if r.answering() {
		label = i18n.T("challenge.reply")
	}
	return ui.Button{ID: "share-result", Label: label, Icon: "share", Look: ui.Primary, Do: r.page.shareResult}.UI()
}
