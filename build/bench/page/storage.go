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

const (
	manyGames = 10_000
	longGame  = 30_000
)

func measureStorage(t drive.T) {
	// All are of one game and mode, which is the worst case for its records and statistics.
	games := make([]saved.Attempt, manyGames)
	for i := range games {
		games[i] = played(t, fmt.Sprint("game", i), 4, longGame)
		games[i].Updated += int64(i)
	}
	empty, full := drive.Open(t, "/2048", probes), drive.Open(t, "/settings", probes)
	defer empty.Close()
	importGames(t, full, games)
	settle(empty)

	var without, with, statistics []float64
	for range visits {
		without, with = append(without, revisit(empty, "/2048")), append(with, revisit(full, "/2048"))
	}
	compare("start-up with 10,000 games stored", with, without)
	compare("a move with 10,000 games stored", keyLatencies(full, inputs/2), keyLatencies(empty, inputs/2))
	for range visits {
		revisit(full, "/2048")
		statistics = append(statistics, drive.Eval[float64](full, `timed(async () => {
			document.querySelector("a[href='/stats']").click();
			await until(() => document.querySelector(".history"));
		})`))
	}
	reportTimes("statistics of 10,000 games open", statistics)
	full.Close()

	p := drive.Open(t, "/settings", probes)
	defer p.Close()
	importGames(t, p, []saved.Attempt{played(t, "long", 6, longGame)})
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

// importGames gives the settings page an export file, whose first game is the current one.
// It returns how long the import took, and the file's size.
func importGames(t drive.T, p *drive.Page, games []saved.Attempt) (took time.Duration, size int) {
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
	file := saved.Encode(export)
	start := time.Now()
	p.Upload("games.json", file, func() { p.Click("#import") })
	p.WaitText("#data-report", "Imported")
	took = time.Since(start)
	settle(p)
	return took, len(file)
}
