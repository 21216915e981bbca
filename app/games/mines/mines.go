// Package mines is Campo Minato and Minesweeper in the browser: their page,
// their words and their coach.
package mines

import (
	"context"
	"embed"

	"quartet/app/stage"
	"quartet/app/worker"
	"quartet/rules/mines/odds"
)

//go:embed texts
var texts embed.FS

// Entry describes the game to the catalogue.
func Entry() *stage.Entry {
	review := &reviewChoices{odds: true}
	return &stage.Entry{
		Path: "/mines", Rules: rules{}, View: view{review}, Coach: adviser{review}, Texts: texts,
		Jobs:  []worker.Runner{noGuessJob, oddsJob, hintJob, judgeJob},
		Calls: map[string]stage.Call{"odds": oddsCall},
		Usage: usage,
	}
}

const usage = `quartet.mines
  options   {mode: "campo", level: 1 to 3}
            {mode: "classic", width, height, mines, noGuess}
            {mode: "classic", layout: rows of . and *}; daily: true
  moves     "open R C", "flag R C", "chord R C"
  state     mode, width, height, mines, score, seconds,
            rows: . covered, F flag, 0-8 clue, o open in campo, * mine
  odds(rows, mines)   each cell's exact chance of a mine, null where it is open

  let s = await quartet.mines.start({mode: "classic", width: 16, height: 16, mines: 40});
  while (s.status === "playing") s = await quartet.mines.move((await quartet.mines.hint()).move);`

func oddsCall(args stage.Args) (any, error) {
	var seen sight
	if err := args.Need(0, "rows", &seen.Rows); err != nil {
		return nil, err
	}
	if err := args.Need(1, "mines", &seen.Mines); err != nil {
		return nil, err
	}
	p, err := seen.position()
	if err != nil {
		return nil, err
	}
	chances, err := oddsJob.Call(context.Background(), seen)
	if err != nil {
		return nil, err
	}
	rows := make([][]*float64, p.Height)
	for i, cell := range p.Cells {
		var chance *float64
		if cell == odds.Covered {
			chance = &chances[i]
		}
		rows[i/p.Width] = append(rows[i/p.Width], chance)
	}
	return rows, nil
}
