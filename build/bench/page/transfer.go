package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"time"

	"quartet/app/saved"
	"quartet/build/drive"
)

// samples holds games of all four kinds, as a player left them.
const samples = "app/catalog/testdata/format1/export.json"

// measureTransfer imports and exports large histories. A quarter of their games
// are whole games of 2048, and the rest are copies of the other games' samples.
func measureTransfer(t drive.T) {
	data, err := os.ReadFile(samples)
	must(t, err)
	var file struct{ Games []saved.Attempt }
	must(t, json.Unmarshal(data, &file))
	others := slices.DeleteFunc(file.Games, func(g saved.Attempt) bool { return g.Game == "twenty48" })

	for _, count := range []int{10_000, 50_000} {
		games := make([]saved.Attempt, count)
		for i := range games {
			if i%4 == 0 {
				games[i] = played(t, "", 4, longGame)
			} else {
				games[i] = others[(i-i/4)%len(others)]
			}
			games[i].ID = fmt.Sprint("game", i)
		}
		p := drive.Open(t, "/settings", probes)
		settle(p)
		p.Do(`probe.longest = 0;
			new PerformanceObserver((list) => list.getEntries().forEach((e) => { probe.longest = Math.max(probe.longest, e.duration); })).observe({type: "longtask"})`)
		imported, size := importGames(t, p, games)
		megabytes := drive.Eval[float64](p, `probe.memory.buffer.byteLength / 1e6`)
		start := time.Now()
		p.Download(func() { p.Click("#export") })
		report(fmt.Sprintf("%d games, %.0f MB", count, float64(size)/1e6), "import %.1f s and %.0f MB of wasm memory; export %.1f s; longest task %.0f ms",
			imported.Seconds(), megabytes, time.Since(start).Seconds(), drive.Eval[float64](p, `probe.longest`))
		p.Close()
	}
}
