package features

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/app/ui"
)

// Side returns the player as a link names them, with a result that may be nil.
func (e Env) Side(claim *saved.Claim) link.Side {
	people := e.Store.People()
	return link.Side{Player: people.ID(), Sender: people.Name(), Claim: claim}
}

// longestDailyLink is the length of a daily result's link, at most.
const longestDailyLink = 199

// DailyLink returns the URL that opens the same daily game as r on any day, with the player's claim unless that is nil.
func (e Env) DailyLink(path string, r saved.Result, claim *saved.Claim) string {
	url := e.Origin + address.Address{Path: path, Daily: r.Daily, Mode: r.Mode}.String()
	if claim == nil {
		return url
	}
	return url + "#" + link.ResultFragment(e.Side(claim), longestDailyLink-len(url+"#"))
}

// Scored writes a player's name and score, with a mark if they had help.
func Scored(name, score string, r saved.Result) string {
	if r.Assisted {
		score += " 💡"
	}
	return name + " " + score
}

// NameField draws the setting of the player's name.
func (e Env) NameField() app.UI {
	save := func(ctx app.Context, _ app.Event) {
		e.Store.Set(store.NameSetting, ctx.JSSrc().Get("value").String())
	}
	return ui.Block("field",
		app.Elem("label").Attr("for", "own-name").Text(i18n.T("share.name")),
		app.Input().ID("own-name").Type("text").MaxLength(2*saved.MaxName).Spellcheck(false).Attr("autocomplete", "nickname").
			Attr("value", e.Store.Setting(store.NameSetting)).OnInput(save),
	)
}

// askedForName is the key of the note that the player has shared something after being asked for their name.
const askedForName = "asked-for-name"

// Signed returns sharing whose text is signed by the player. The first time, it asks for their name.
func (e Env) Signed(s ui.Sharing) ui.Sharing {
	if _, asked := e.Store.Notes().Get(askedForName); asked || e.Store.People().Name() != "" {
		return s
	}
	sent := s.Sent
	s.Question = e.NameField
	s.Sent = func() {
		e.Store.Notes().Put(askedForName, "yes")
		if sent != nil {
			sent()
		}
	}
	return s
}
