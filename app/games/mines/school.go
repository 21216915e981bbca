package mines

import (
	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/features/practice"
	"quartet/app/features/rush"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
)

// schoolLinks lead from the Practice page to the pattern rush, and to the account of where the time went.
func schoolLinks(env features.Env) []practice.Link {
	toRush := practice.Link{
		ID:    "practice-rush",
		Title: i18n.T("mines.rush.title"),
		To:    address.Address{Path: model.Path, View: rushView},
	}
	if record := rush.Record(env); record > 0 {
		toRush.Note = i18n.T("mines.best") + " " + i18n.Number(record)
	}
	return []practice.Link{
		toRush,
		{ID: "practice-speed", Title: i18n.T("mines.account.title"), To: recentAccount("")},
	}
}
