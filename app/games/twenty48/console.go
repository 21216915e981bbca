package twenty48

import (
	"context"
	"fmt"

	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/games/twenty48/model"
	"quartet/rules/twenty48"
)

const usage = `quartet.twenty48
  options   size: 3 to 6; grid: rows of numbers, 0 for empty; sprint: true; daily: true
  moves     "up", "down", "left", "right"
  state     grid, score, last: {row, column}; in a sprint target, par
  slide(grid, direction)   {grid, gained, moved}, with no new tile
  best(grid, {ms}?)        the coach's direction, or null if no move is left

  let s = await quartet.twenty48.start();
  while (s.status !== "lost") s = await quartet.twenty48.move(await quartet.twenty48.best(s.grid));

  // A bot that keeps to the lower left corner
  await quartet.run("twenty48", {}, async ({grid}) => {
    for (const way of ["left", "down", "right", "up"]) if ((await quartet.twenty48.slide(grid, way)).moved) return way;
  }, {games: 5});

  To beat, with the options of that bot. A game that reaches 2048 is won
  random  wins 0.0% (0.0–0.4), mean score 1094 (1061–1127), in 1000 games
  coach   wins 100.0% (72.2–100.0), mean score 434929 (306270–563588), in 10 games`

// mostScore is that of a grid filled with the largest tiles that it has room to make. A tile of 2ⁿ has scored (n−1)·2ⁿ at most.
func mostScore(start *model.Position) (score int) {
	size := start.Grid().Size()
	for n := 2; n <= size*size+1; n++ {
		score += (n - 1) << n
	}
	return score
}

func gridArg(args console.Args) (twenty48.Grid, error) {
	var rows [][]int
	if err := args.Need(0, "grid", &rows); err != nil {
		return twenty48.Grid{}, err
	}
	return twenty48.NewGrid(rows)
}

func slide(_ context.Context, _ engine.Engine, args console.Args) (any, error) {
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

func best(ctx context.Context, e engine.Engine, args console.Args) (any, error) {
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
	move, err := model.BestJob.Call(ctx, e, model.Question{Grid: grid.Rows(), Millis: options.Ms})
	if err != nil || move == "" {
		return nil, err
	}
	return move, nil
}
