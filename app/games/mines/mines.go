// Package mines is Campo Minato and Minesweeper in the browser: their page and their words.
package mines

import (
	"context"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/features/daily"
	"quartet/app/features/free"
	"quartet/app/features/practice"
	"quartet/app/features/review"
	"quartet/app/games/mines/model"
	"quartet/app/parts"
	"quartet/app/stage"
	"quartet/rules/mines"
)

type props = stage.Props[*model.Position, *model.Detail]

// Game describes the game to the catalogue.
func Game() *parts.Game[*model.Position, *model.Detail] {
	return &parts.Game[*model.Position, *model.Detail]{
		Path:  model.Path,
		Rules: model.Rules(),
		View: stage.View[*model.Position, *model.Detail]{
			Page:       func(p props) app.UI { return &page{Props: p} },
			Caption:    caption,
			Settings:   pageSettings,
			Help:       help,
			Options:    options,
			HasOptions: func(at *model.Position) bool { return !at.OrDefault().Campo() },
			Overlay:    newFileDrop,
			Narrate:    narrate,
			Explain:    explain,
		},
		ModeName:  modeName,
		Score:     score,
		ShareText: shareText,
		Lesson:    lesson,

		Variants: free.Variants{
			string(mines.Campo):   model.Options{Mode: mines.Campo},
			string(mines.Classic): model.Options{Mode: mines.Classic},
		},
		Cards: []parts.Card{
			{Name: "campo", Variant: string(mines.Campo), Help: campoHelp},
			{Name: model.Name, Variant: string(mines.Classic)},
		},
		Daily: &daily.Rules{Options: model.DailyOptions, Featured: model.PortraitDaily},
		Review: &review.View[*model.Position, *model.Detail]{
			Picture:     picture,
			MoveName:    moveName,
			MistakeName: mistakeName,
			Counts:      replayCounts,
			Details:     oddsSwitch,
			Pace:        model.Pace,
			Further:     accountLink,
		},
		Ask:      newAsking,
		Practice: &practice.View[*model.Position, *model.Detail]{Page: newExercise, Task: prompt, Links: schoolLinks},
		Screens:  parts.Screens{rushView: openRush, accountView: openAccount},
		Stats: &parts.Stats{
			Measure: measure,
			Figures: paceFigures,
			Highest: append(speed.records(), efficiency.records()...),
			Lowest:  duration.records(),
			Section: paceRecords,
			Line:    paceLine,
			Details: paceDetails,
		},
		Console: console.Part[*model.Position]{
			Calls:     map[string]console.Call{"odds": oddsCall, "read": readCall},
			Usage:     usage,
			MostScore: (*model.Position).SafeCells,
		},
	}
}

const usage = `quartet.mines
  options   {mode: "campo", level: 1 to 3}
            {mode: "classic", width, height, mines, noGuess}
            {mode: "classic", layout: rows of . and *}; daily: true
            portrait: true for 10×14, which with daily is the home page's board
  moves     "open R C", "flag R C", "chord R C"
  state     mode, width, height, mines, score, seconds,
            rows: . covered, F flag, 0-8 clue, o open in campo, * mine
  odds(rows, mines)   each cell's exact chance of a mine, null where it is open
  read(file)          for a Uint8Array or a text: an AVF, RMV, EVF, MVF or RAWVF replay as {width,
                      height, mines, status, seconds, bbbv, clicks: {left, right, chord}, remarks, link};
                      an MBF, PTTACG or plain board as {width, height, mines, bbbv, layout, link}

  let s = await quartet.mines.start({mode: "classic", width: 16, height: 16, mines: 40});
  while (s.status === "playing") s = await quartet.mines.move((await quartet.mines.hint()).move);

  // A bot that opens the cell with the least chance of a mine
  await quartet.run("mines", {mode: "classic", width: 9, height: 9, mines: 10, noGuess: false}, async ({rows, width, mines}) => {
    const odds = (await quartet.mines.odds(rows, mines)).flat().map((chance) => chance ?? Infinity);
    const cell = odds.indexOf(Math.min(...odds));
    return ["open", Math.floor(cell / width), cell % width].join(" ");
  }, {games: 10});

  To beat, with the options of that bot. The score is the cells opened
  random  wins 0.0% (0.0–0.4), mean score 48.4 (47.6–49.3), in 1000 games
  coach   wins 96.8% (95.5–97.7), mean score 70.4 (70.0–70.8), in 1000 games`

func oddsCall(ctx context.Context, e engine.Engine, args console.Args) (any, error) {
	var seen model.Visible
	if err := args.Need(0, "rows", &seen.Rows); err != nil {
		return nil, err
	}
	if err := args.Need(1, "mines", &seen.Mines); err != nil {
		return nil, err
	}
	chances, err := model.OddsJob.Call(ctx, e, seen)
	if err != nil {
		return nil, err
	}
	rows := make([][]*float64, len(seen.Rows))
	for r, row := range seen.Rows {
		rows[r] = make([]*float64, len(row))
		for column, mark := range row {
			if !unicode.IsDigit(mark) && mark != 'o' {
				rows[r][column] = &chances[r*len(row)+column]
			}
		}
	}
	return rows, nil
}
