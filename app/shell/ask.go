package shell

import (
	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/features/practice"
	"quartet/app/i18n"
)

// practiceLinks returns the game's own further ways to practise, and then the way to ask about a position.
func (e *entry[P, D]) practiceLinks(env features.Env) (links []practice.Link) {
	if e.game.Practice.Links != nil {
		links = e.game.Practice.Links(env)
	}
	if e.game.Ask == nil {
		return links
	}
	to := address.Address{Path: e.info.Path, Ask: address.Blank}
	return append(links, practice.Link{ID: "ask-" + e.info.Name, Title: i18n.T("ask.title"), To: to})
}
