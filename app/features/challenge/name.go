package challenge

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/ui"
)

const nameSetting = "name"

// OwnName returns the name that the player signs links with, or "".
func OwnName(s *store.Store) string { return saved.CleanName(s.Setting(nameSetting)) }

// NameOf returns what to call a friend at the start of a sentence.
func NameOf(name string) string { return cmp.Or(name, i18n.T("challenge.friend")) }

// NameField draws the setting of the player's name.
func NameField(s *store.Store) app.UI {
	save := func(ctx app.Context, _ app.Event) { s.Set(nameSetting, ctx.JSSrc().Get("value").String()) }
	return app.Div().Class("field").Body(
		app.Label().For("own-name").Text(i18n.T("challenge.name")),
		app.Input().ID("own-name").Type("text").MaxLength(saved.MaxName).Spellcheck(false).Attr("autocomplete", "nickname").
			Attr("value", s.Setting(nameSetting)).OnInput(save),
	)
}

// AskForName draws the quiet line on a result sheet that leads to [NameField], by calling open.
func AskForName(replying bool, open func()) app.UI {
	return app.P().Class("challenge-offer").Body(
		ui.When(!replying, func() app.UI { return app.Text(i18n.T("challenge.offer") + " ") }),
		ui.Button{ID: "add-name", Label: i18n.T("challenge.addName"), Look: ui.Inline, Do: open}.UI(),
	)
}
