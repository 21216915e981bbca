package mines

import (
	"context"
	"unicode"

	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/games/mines/model"
)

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
