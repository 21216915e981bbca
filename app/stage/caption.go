package stage

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// caption is the line under the board. The result of a game stands there,
// where it covers nothing and no click can dismiss it.
type caption struct {
	app.Compo
	Text, Tone string
	Back       address.Address // of the game that this one replaced, while that is worth offering
	CanRetry   bool

	retry func()
}

func (p Props[P, D]) caption(comment string) app.UI {
	c := &caption{CanRetry: p.CanRetry, retry: p.page.session.Retry}
	c.Text, c.Tone = p.page.message(p.Snapshot)
	switch {
	case c.Text != "" || p.Game.ID == "":
	case comment != "":
		c.Text, c.Tone = comment, "advice"
	default:
		c.Text, c.Tone = p.page.caption(p.Snapshot)
	}
	if p.Game.ID != "" && p.Game.Played == 0 && c.Tone != "refusal" && !c.CanRetry {
		c.Back, _ = p.page.slots.Previous()
	}
	return c
}

func (c *caption) Render() app.UI {
	line := app.Div().ID("caption").Class("stage-caption").DataSet("tone", cmp.Or(c.Tone, "plain"))
	if c.Tone == "" { // not in a p, or the text that follows would count as a layout shift
		return line.Body(ui.Text("span", i18n.T("stage.loading")))
	}
	return line.Body(
		ui.Text("p", c.Text),
		ui.When(c.Back.Game != "", func() app.UI {
			return ui.Button{ID: "take-back", Label: i18n.T("action.back"), Look: ui.Inline}.Link(c.Back)
		}),
		ui.When(c.CanRetry, func() app.UI { return retryButton("retry", c.retry) }),
	)
}

func retryButton(id string, retry func()) app.UI {
	return ui.Button{ID: id, Label: i18n.T("boot.retry"), Look: ui.Inline, Do: retry}.UI()
}
