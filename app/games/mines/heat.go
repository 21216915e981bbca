package mines

import (
	"context"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
)

// A heatMap follows a position with the chance of a mine in each of its cells.
type heatMap struct {
	// rows has a percentage for each cell, as a byte. It is nil while there are none to show.
	rows []string

	at     *model.Position
	cancel context.CancelFunc
}

// follow has the engine find the odds at a position, unless it has been asked before, and
// then draws ctx's component again. The last odds stay meanwhile, so that the board does not flicker.
func (h *heatMap) follow(ctx app.Context, e engine.Engine, at *model.Position, failed func(error)) {
	if at == h.at {
		return
	}
	last := h.rows
	h.clear()
	if len(last) == at.Board.Height && len(last[0]) == at.Board.Width {
		h.rows = last
	}
	wanted, cancel := context.WithCancel(context.Background())
	h.at, h.cancel = at, cancel
	ctx.Async(func() {
		chances, err := model.OddsJob.Call(wanted, e, at.Visible())
		ctx.Dispatch(func(app.Context) {
			if wanted.Err() != nil {
				return
			}
			if h.rows = percentRows(chances, at.Board.Width); err != nil {
				failed(err)
			}
		})
	})
}

func (h *heatMap) clear() {
	if h.cancel != nil {
		h.cancel()
	}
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
