package stage

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

// resultSheet takes the place of the caption and the tools once a game is over. It covers nothing.
type resultSheet[P session.Position[P], D any] struct {
	app.Compo
	Props[P, D]
	Comment string

	menu func() app.UI
}

func (r *resultSheet[P, D]) OnMount(ctx app.Context) {
	if r.Change.Cause == session.Moved {
		ui.KeepFocus(ctx, "#result") // the control that ended the game may have gone
	}
}

func (r *resultSheet[P, D]) Render() app.UI {
	sheet := r.page.slots.Sheet(r.Props, r.Comment)
	section := app.Elem("section").ID("result").Class("result").DataSet("purpose", string(r.Game.Purpose))
	return section.TabIndex(-1).Aria("label", i18n.T("result.title")).Body(
		ui.When(len(sheet.News) > 0, func() app.UI { return ui.Element("dl#news.news", ui.Each(sheet.News, News.draw)...) }),
		r.caption(""),
		ui.When(sheet.Coach != nil, sheet.Coach),
		ui.Block("result-details", sheet.Details...),
		ui.Block("result-actions",
			ui.Block("result-buttons", sheet.Buttons...),
			r.page.menuTool(r.menu),
		),
	)
}

func (n News) draw() app.UI {
	return ui.Element("div", ui.Text("dt", n.Title), ui.Element("dd", ui.Text("b", n.Value), app.Text(" "+n.before())))
}

func (n News) before() string {
	if n.Before == "" {
		return ""
	}
	return i18n.T("news.before", "figure", n.Before)
}

// String is what screen readers hear.
func (n News) String() string { return strings.TrimSpace(n.Title+": "+n.Value+" "+n.before()) + "." }
