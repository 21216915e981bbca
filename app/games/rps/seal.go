package rps

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/game"
	"quartet/rules/rps"
)

// A sealDraft is the throws that the player has chosen for a friend. They outlast the dialog until they are sent.
type sealDraft struct {
	bestOf int
	throws []rps.Throw
}

// open shows the dialog in which the player chooses the throws.
func (d *sealDraft) open(p props) {
	if len(d.throws) == 0 {
		d.bestOf = cmp.Or(p.Session().Snapshot().Position.OrDefault().Setup().BestOf, model.DefaultBestOf)
	}
	p.OpenDialog(i18n.T("rps.seal.title"), func() app.UI { return &sealForm{props: p, sealDraft: d} })
}

// sealForm collects a match's worth of throws, and shares them as a link.
type sealForm struct {
	app.Compo
	*sealDraft

	props props
}

func (f *sealForm) Render() app.UI {
	length := model.SealLength(f.bestOf)
	full := len(f.throws) == length
	places := make([]app.UI, length)
	for i := range places {
		places[i] = ui.Element("li", ui.When(i < len(f.throws), func() app.UI { return hand(f.throws[i], playerSide) }))
	}
	count := i18n.T("rps.seal.count", "done", len(f.throws), "total", length)
	empty := func() { f.throws = nil }
	send := ui.Button{
		ID:       "seal-send",
		Label:    i18n.T("action.share"),
		Icon:     "share",
		Look:     ui.Primary,
		Disabled: !full,
		Do:       f.send,
	}
	return ui.Block("stack rps-seal",
		ui.Text("p", i18n.T("rps.seal.about", "throws", length, "rounds", f.bestOf)),
		app.Elem("ol").Aria("hidden", "true").Body(places...),
		app.Elem("p").ID("seal-count").Class("sr-only").Role("status").Text(count),
		ui.Block("row", ui.Each(model.Throws, func(throw rps.Throw) app.UI {
			add := func() {
				if len(f.throws) < length { // a quick tap may come before the button is disabled
					f.throws = append(f.throws, throw)
				}
			}
			return ui.Button{ID: "seal-" + model.NameOf(throw), Disabled: full, Do: add}.UI().Body(throwFace(throw, "")...)
		})...),
		ui.Block("row",
			ui.Button{ID: "seal-clear", Label: i18n.T("rps.seal.clear"), Disabled: len(f.throws) == 0, Do: empty}.UI(),
			send.UI(),
		),
		ui.Text("p.muted", i18n.T("rps.seal.surprise")),
	)
}

func (f *sealForm) send() {
	bestOf, seed := f.bestOf, f.props.Session().Env().Random()
	var throws strings.Builder
	for _, throw := range f.throws {
		throws.WriteString(model.MoveOf(throw))
	}
	start := func(name string) game.Record {
		return model.SealedMatch(bestOf, model.Seal{Throws: throws.String(), By: name}, seed)
	}
	f.props.Share(f.props.Site.Invitation(i18n.T("rps.seal.invite", "rounds", bestOf), start, func() { f.throws = nil }))
}

// turn returns a match against a seal from the other side.
func turn(g *model.Position, name string) (record game.Record, sealed bool) {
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
