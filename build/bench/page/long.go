package main

import (
	"encoding/json"
	"fmt"
	"time"

	"quartet/app/backup"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/build/bench/stat"
	"quartet/build/drive"
	"quartet/rules/game"
	"quartet/rules/twenty48"
)

const longGame = 30_000

func measureLongGame(t drive.T) {
	empty, p := drive.Open(t, "/2048", probes), drive.Open(t, "/settings", probes)
	defer empty.Close()
	defer p.Close()
	settle(empty)
	importFile(p, exportOf([]saved.Attempt{played(t, "long", 6, longGame)}))
	var resumes []float64
	for range visits {
		revisit(p, "/settings")
		resumes = append(resumes, drive.Eval[float64](p, `timed(() => quartet.twenty48.state())`))
	}
	if moves := drive.Eval[int](p, `(await quartet.twenty48.state()).moves`); moves != longGame {
		t.Fatalf("the long game has %d moves", moves)
	}
	reportTimes("a game of 30,000 moves resumes", resumes)
	revisit(p, "/2048")
	grid := drive.Eval[[][]int](p, `(await quartet.twenty48.state()).grid`)
	last := keyLatencies(p, inputs/2)
	empty.Do(`await quartet.twenty48.start({size: 6})`)
	revisit(empty, "/2048")
	compare("its last moves against a new game's first", last, keyLatencies(empty, inputs/2))
	empty.Do(`await quartet.twenty48.start({grid: $1})`, grid)
	revisit(empty, "/2048")
	compare("and against the first from the same grid", last, keyLatencies(empty, inputs/2))
}

func compare(what string, these, those []float64) {
	report(what, "median %.1f ms against %.1f ms: %.2f× (n=%d)", median(these), median(those), median(these)/median(those), len(these))
}

// played returns a game of 2048 that goes round the directions until it ends or has so many moves.
func played(t drive.T, id string, size, moves int) saved.Attempt {
	setup := twenty48.Setup{Size: size}
	record := game.Record{Game: "twenty48", Seed: stat.FreshSeed()}
	var err error
	record.Setup, err = json.Marshal(setup)
	must(t, err)
	g, err := twenty48.New(setup, record.Seed)
	for i := 0; err == nil && g.Moves() < moves; i++ {
		move := []string{"left", "down", "right", "up"}[i%4]
		if g, err = g.Play(move); g.Moves() > len(record.Moves) {
			record.Moves = append(record.Moves, move)
		}
	}
	if size == twenty48.MaxSize && g.Moves() < moves {
		return played(t, id, size, moves) // unlucky: try another seed
	}
	return saved.Attempt{ID: id, Record: record, Progress: saved.Progress{
		Purpose: saved.Free,
		Outcome: saved.Outcome{Mode: fmt.Sprint(size), Status: g.Status(), Over: g.Status() == game.Lost, Score: g.Score()},
		Played:  g.Moves(),
		Began:   "2026-01-01",
		Updated: 1767225600000,
	}}
}

// exportOf returns an export file, whose first game is the one last shown of its kind.
func exportOf(games []saved.Attempt) []byte {
	export := struct {
		Quartet int                    `json:"quartet"`
		Entries map[string]saved.Entry `json:"entries"`
		Games   []saved.Game           `json:"games"`
	}{Quartet: backup.Format}
	slot := saved.Entry{Value: saved.Encode(saved.SlotOf(&games[0], ""))}
	export.Entries = map[string]saved.Entry{"slots/" + games[0].Game: slot, "slots/" + store.ShownSlot(games[0].Game): slot}
	for _, a := range games {
		export.Games = append(export.Games, saved.GameOf(a))
	}
	return saved.Encode(export)
}

// importFile gives the settings page a file, and returns how long the import took.
func importFile(p *drive.Page, file []byte) time.Duration {
	start := time.Now()
	p.Upload("games.json", file, func() { p.Click("#import") })
	p.WaitText("#data-report", "Imported")
	return time.Since(start)
}
