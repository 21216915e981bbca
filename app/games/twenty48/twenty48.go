// Package twenty48 is 2048 in the browser: its page, its words and its coach.
package twenty48

import (
	"context"
	"embed"
	"fmt"

	"quartet/app/stage"
	"quartet/app/worker"
	"quartet/rules/twenty48"
)

//go:embed texts
var texts embed.FS

// Entry describes the game to the catalogue.
func Entry() *stage.Entry {
	return &stage.Entry{
		Path: "/2048", Rules: rules{}, View: view{}, Coach: coach{}, Texts: texts,
		Jobs:            []worker.Runner{adviseJob, judgeJob},
		Calls:           map[string]stage.Call{"slide": slide, "best": best},
		Usage:           usage,
		FinishingCounts: true,
	}
}

const usage = `quartet.twenty48
  options   size: 3 to 6; grid: rows of numbers, 0 for empty; daily: true
  moves     "up", "down", "left", "right"
  state     grid, score, last: {row, column}
  slide(grid, direction)   {grid, gained, moved}, with no new tile
  best(grid, {ms}?)        the coach's direction, or null if no move is left

  let s = await quartet.twenty48.start();
  while (s.status !== "lost") s = await quartet.twenty48.move(await quartet.twenty48.best(s.grid));`

func gridArg(args stage.Args) (twenty48.Grid, error) {
	var rows [][]int
	if err := args.Need(0, "grid", &rows); err != nil {
		return twenty48.Grid{}, err
	}
	return twenty48.NewGrid(rows)
}

func slide(args stage.Args) (any, error) {
	grid, err := gridArg(args)
	if err != nil {
		return nil, err
	}
	var name string
	if err := args.Need(1, "direction", &name); err != nil {
		return nil, err
	}
	direction, err := twenty48.ParseDirection(name)
	if err != nil {
		return nil, err
	}
	next, gained, moved := grid.Slide(direction)
	return map[string]any{"grid": next.Rows(), "gained": gained, "moved": moved}, nil
}

// maxThought is the longest that a script may have the coach think, in milliseconds.
const maxThought = 30_000

func best(args stage.Args) (any, error) {
	grid, err := gridArg(args)
	if err != nil {
		return nil, err
	}
	var options struct {
		Ms *float64 `json:"ms"`
	}
	if err := args.Allow(1, "options", &options); err != nil {
		return nil, err
	}
	if ms := options.Ms; ms != nil && (*ms < 0 || *ms > maxThought) {
		return nil, fmt.Errorf("ms must be from 0 to %d, not %g", maxThought, *ms)
	}
	advice, err := adviseJob.Call(context.Background(), question{grid.Rows(), options.Ms})
	if err != nil || advice == nil {
		return nil, err
	}
	return advice.Best.String(), nil
}
