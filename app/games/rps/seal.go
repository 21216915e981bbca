package rps

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/rps"
)

// openSeal shows the dialog in which the player chooses throws for a friend to play against.
func openSeal(p props) {
	bestOf := cmp.Or(p.Session().Snapshot().Position.OrDefault().Setup().BestOf, model.DefaultBestOf)
	p.OpenDialog(i18n.T("rps.seal.title"), func() app.UI { return &sealForm{props: p, bestOf: bestOf} })
}

// sealForm collects a match's worth of throws, and shares them as a link.
type sealForm struct {
	app.Compo

	props  props
	bestOf int
	throws []rps.Throw
}

func (f *sealForm) Render() app.UI {
	length := model.SealLength(f.bestOf)
	full := len(f.throws) == length
	places := make([]app.UI, length)
	for i := range places {
		places[i] = app.Elem("li").Body(ui.When(i < len(f.throws), func() app.UI { return hand(f.throws[i], playerSide) }))
	}
	return app.Div().Class("stack rps-seal").Body(
		app.P().Text(i18n.T("rps.seal.about", "throws", length, "rounds", f.bestOf)),
		app.Elem("ol").Aria("hidden", "true").Body(places...),
		app.P().ID("seal-count").Class("sr-only").Role("status").Text(i18n.T("rps.seal.count", "done", len(f.throws), "total", length)),
		app.Div().Class("row").Body(ui.Each(model.Throws, func(throw rps.Throw) app.UI {
			add := func() {
				if len(f.throws) < length { // a quick tap may come before the button is disabled
					f.throws = append(f.throws, throw)
				}
			}
			return ui.Button{ID: "seal-" + model.NameOf(throw), Disabled: full, Do: add}.UI().Body(throwFace(throw, "")...)
		})...),
		f.props.Site.NameField(),
		app.Div().Class("row").Body(
			ui.Button{ID: "seal-clear", Label: i18n.T("rps.seal.clear"), Disabled: len(f.throws) == 0, Do: func() { f.throws = nil }}.UI(),
			ui.Button{ID: "seal-send", Label: i18n.T("action.share"), Icon: "share", Look: ui.Primary, Disabled: !full, Do: f.send}.UI(),
		),
		app.P().Class("muted").Text(i18n.T("rps.seal.surprise")),
	)
}

func (f *sealForm) send() {
	s := f.props.Session()
	seal := model.Seal{By: f.props.Site.PlayerName()}
	for _, throw := range f.throws {
		seal.Throws += model.MoveOf(throw)
	}
	url, err := f.props.Site.LinkTo(model.SealedMatch(f.bestOf, seal, s.Env().Random()))
	f.props.Share("Quartet · "+i18n.T("rps.title")+"\n"+i18n.T("rps.seal.invite", "rounds", f.bestOf)+"\n"+url, err)
}

// outcome returns a match against a seal from the friend's side.
func outcome(g *model.Position, name string) (record game.Record, sealed bool) {
	if g.Seal == nil {
		return record, false
	}
	return g.FromFriendsSide(name), true
}

// friendTexts has, for each text that speaks of the computer, the one for a friend in its place.
var friendTexts = map[string]string{
	"rps.side.computer":          "rps.friend.side",
	"rps.result.lost":            "rps.friend.result",
	"rps.standing.behind":        "rps.friend.behind",
	"rps.match.lost":             "rps.friend.match",
	"rps.play.computer.scissors": "rps.friend.scissors",
	"rps.play.computer.paper":    "rps.friend.paper",
	"rps.play.computer.rock":     "rps.friend.rock",
	"rps.play.round.lost":        "rps.friend.round",
	"rps.play.score":             "rps.friend.score",
	"rps.shareText.won":          "rps.friend.shareWon",
	"rps.shareText.lost":         "rps.friend.shareLost",
}

// say is [i18n.T] for a text that may speak of the opponent in a match.
func say(g *model.Position, key string, values ...any) string {
	if g.Seal != nil {
		key, values = cmp.Or(friendTexts[key], key), append(values, "name", challenge.NameOf(g.Seal.By))
	}
	return i18n.T(key, values...)
}
