package twenty48

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/practice"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// exercise is the game's component in practice.
type exercise struct {
	app.Compo
	practice.Props[*model.Position, *model.Detail]

	cleanup ui.Cleanup
}

func newExercise(p practice.Props[*model.Position, *model.Detail]) app.UI { return &exercise{Props: p} }

func prompt(*model.Position) string { return i18n.T("twenty48.task") }

func (e *exercise) OnMount(app.Context) {
	e.cleanup.Add(ui.OnKey(e.onKey), ui.OnSwipe("#board", e.try))
}

func (e *exercise) OnDismount() { e.cleanup.Run() }

func (e *exercise) onKey(key string, event app.Event) bool {
	move := moveFor(key, event, e.Setting(lettersSetting) == "on")
	if move == "" || e.Phase != practice.Asking {
		return false
	}
	e.try(move)
	return true
}

// try has a direction judged, unless it shifts nothing.
func (e *exercise) try(move string) {
	if after, err := e.Position.Play(move); err == nil && after.Moves() == e.Position.Moves() {
		showBlocked(move)
		return
	}
	e.Try(move)
}

func (e *exercise) Render() app.UI {
	b := &board{Position: e.Position, Quiet: e.Setting(quietSetting) == "on"}
	if e.Detail != nil {
		b.Marked = e.Detail.Boxes
	}
	switch e.Phase {
	case practice.Solved:
		b.Position, b.Move, b.Marked = e.After, e.Move, nil
	case practice.Showing:
		b.Advised = e.Move
	default:
		b.Played = e.Move
	}
	return e.Layout(b, ui.Block("arrows", arrowButtons("", nil, e.try)...))
}
