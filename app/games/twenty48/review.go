package twenty48

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features"
	"quartet/app/features/review"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/ui"
	"quartet/rules/twenty48"
)

func mistakeName(kind string) string { return i18n.T("twenty48.mistake." + kind) }

// picture draws the position, and beside it where each direction leads. The last position stands alone.
func picture(s *review.Snapshot[*model.Position, *model.Detail], env *features.Env) app.UI {
	b := &board{Position: s.Position, Played: s.Move, Quiet: env.Store.Setting(quietSetting) == "on"}
	if s.Move == "" {
		return b
	}
	w := &ways{Grid: s.Position.Grid().Rows(), Played: s.Move}
	if s.Note != nil {
		b.Advised, b.Marked = s.Note.Better, s.Note.Detail.Boxes
		w.Better, w.Detail = s.Note.Better, *s.Note.Detail
	}
	return ui.Block("tiles-review", ui.Element("div", b), w)
}

// ways draws the four directions, each with a bar for its skill and the grid that it leads to, before the new tile.
type ways struct {
	app.Compo
	Grid           [][]int
	Played, Better string
	Detail         model.Detail
}

func (w *ways) OnMount(ctx app.Context) { w.OnUpdate(ctx) }
func (w *ways) OnUpdate(app.Context)    { ui.SetProperties(w, "--size", len(w.Grid)) }

func (w *ways) Render() app.UI {
	directions := []twenty48.Direction{twenty48.Left, twenty48.Right, twenty48.Up, twenty48.Down}
	return app.Div().Class("ways").Role("group").Aria("label", i18n.T("twenty48.ways")).Body(ui.Each(directions, w.way)...)
}

func (w *ways) way(d twenty48.Direction) app.UI {
	grid, _ := twenty48.NewGrid(w.Grid) // the rows of a position
	slid, _, moved := grid.Slide(d)
	move, role, label := d.String(), "", ""
	worth, rated := w.Detail.Worth[move]
	rating := ui.When(rated, func() app.UI {
		return app.Elem("meter").Attr("value", strconv.FormatFloat(worth, 'f', 2, 64)).Aria("label", i18n.T("twenty48.way.rating"))
	})
	switch {
	case !moved:
		role, label = "blocked", i18n.T("twenty48.way.blocked")
	case move == w.Played:
		role, label = "played", i18n.T("twenty48.way.played")
	case move == w.Better:
		role, label = "better", i18n.T("twenty48.way.better")
	}
	return app.Div().Class("way").DataSet("way", move).DataSet("role", role).Body(
		ui.Block("way-title", ui.Text("span", model.MoveName(move)), rating),
		smallGrid(slices.Concat(slid.Rows()...), "marked", w.Detail.Slid[move]).Role("img").Aria("label", fmt.Sprint(slid.Rows())),
		ui.Text("small", label),
	)
}

// smallGrid draws values row by row, and gives some of the boxes a class.
func smallGrid(values []int, class string, chosen []int) app.HTMLDiv {
	boxes := make([]app.UI, len(values))
	for i, value := range values {
		box := tileOf(value)
		if slices.Contains(chosen, i) {
			box.Class(class)
		}
		boxes[i] = box
	}
	return app.Div().Class("way-grid").Body(boxes...)
}
