package mines

import (
	"context"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A heatMap follows a position with the chance of a mine in each of its cells.
type heatMap struct {
	// rows has a percentage for each cell, as a byte. It is nil while there are none to show.
	rows []string
	err  error

	seen   sight
	cancel context.CancelFunc
}

// follow has the worker find the odds at p, unless it has been asked before, and
// then redraws ctx's component. The last ones stay meanwhile, lest the board flicker.
func (h *heatMap) follow(ctx app.Context, p position) {
	seen := p.sight()
	if seen.Mines == h.seen.Mines && slices.Equal(seen.Rows, h.seen.Rows) {
		return
	}
	last := h.rows
	h.clear()
	if len(last) == p.setup.Height && len(last[0]) == p.setup.Width {
		h.rows = last
	}
	wanted, cancel := context.WithCancel(context.Background())
	h.seen, h.cancel = seen, cancel
	go func() {
		chances, err := oddsJob.Call(wanted, seen)
		if wanted.Err() == nil {
			h.rows, h.err = percentRows(chances, p.setup.Width), err
			ctx.Dispatch(nil)
		}
	}()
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
			row[column] = byte(percent(chance))
		}
		rows = append(rows, string(row))
	}
	return rows
}
