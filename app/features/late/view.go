package late

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// Summary words the player's rate of success at a game's mode. It is "" until a try is over.
func Summary(env features.Env, name, mode string) string {
	won, played := rate(env, name, mode)
	if played == 0 {
		return ""
	}
	return i18n.T("late.won", "won", won, "played", played)
}

// Figure draws that rate for a result sheet.
func Figure(env features.Env, name, mode string) app.UI {
	won, played := rate(env, name, mode)
	return ui.When(played > 0, func() app.UI {
		return ui.Figures(ui.Figure{Label: i18n.T("late.unaided"), Value: i18n.T("late.rate", "won", won, "played", played)})
	})
}

// Another draws the way to the next try, in the game whose page is at path.
func Another(path, mode string) app.UI {
	button := ui.Button{ID: "late-another", Label: i18n.T("late.another"), Look: ui.Primary}
	return button.Link(address.Address{Path: path, Mode: mode})
}
