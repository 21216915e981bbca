package mines

import (
	"context"
	"errors"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/games/mines/model"
	"quartet/app/session"
	"quartet/app/task"
)

// A heatMap follows a position with the chance of a mine in each of its cells.
type heatMap struct {
	// rows has a percentage for each cell, as a byte. It is nil while there are none to show.
	rows []string

	at     *model.Position
	asking *task.Task[[]float64]
}

// follow has the engine find the odds at a position, unless it has been asked before, and
// then draws ctx's component again. The last odds stay meanwhile, so that the board does not flicker.
func (h *heatMap) follow(ctx app.Context, env session.Env, at *model.Position, failed func(error)) {
	if at == h.at {
		return
	}
	last := h.rows
	h.clear()
	if len(last) == at.Board.Height && len(last[0]) == at.Board.Width {
		h.rows = last
	}
	h.at = at
	h.asking = task.Start(env, func(ctx context.Context) ([]float64, error) {
		return model.OddsJob.Call(ctx, env.Engine, at.Visible())
	}).Then(func(chances []float64, err error) {
		if errors.Is(err, context.Canceled) {
			return
		}
		h.rows = percentRows(chances, at.Board.Width)
		if err != nil {
			failed(err)
		}
		ctx.Dispatch(nil)
	})
}

func (h *heatMap) clear() {
	h.asking.Cancel()
	*h = heatMap{}
}

func percentRows(chances []float64, width int) (rows []string) {
	for cells := range slices.Chunk(chances, width) {
		row := make([]byte, width)
		for column, chance := range cells {
			row[column] = byte(model.Percent(chance))
		}
		rows = append(rows, string(row))
	}
	return rows
}
