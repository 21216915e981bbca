package main

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"quartet/app/saved"
	"quartet/build/drive"
)

// samples holds games of all four kinds, as a player left them.
const samples = "app/catalog/testdata/format1/export.json"

// fileGames is how many games go into one file, which keeps that within the limit of an import.
const fileGames = 50_000

// measureHistory imports and exports histories of several lengths, each in a browser
// of its own, and then has those take turns with an empty one at what a player does.
func measureHistory(t drive.T) {
	server := drive.Serve(t)
	counts := []int{0, 20_000, 50_000, 200_000}
	pages := make([]*drive.Page, len(counts))
	for i, count := range counts {
		pages[i] = server.NewPageOnDisk(probes)
		defer pages[i].Close()
		revisit(pages[i], "/settings")
		if count > 0 {
			measureTransfer(t, pages[i], history(t, count))
		}
	}

	for _, m := range []struct {
		what    string
		samples int
		measure func(*drive.Page) float64
	}{
		{"starting and finishing a game", 41, playGame},
		{"start-up", 15, func(p *drive.Page) float64 { return revisit(p, "/2048") }},
		{"the home page", 15, loadHome},
		{"statistics", 15, openStatistics},
	} {
		times := make([][]float64, len(pages))
		for range m.samples {
			for i, p := range pages {
				times[i] = append(times[i], m.measure(p))
			}
		}
		for i := 1; i < len(pages); i++ {
			compare(fmt.Sprintf("%s with %d games stored", m.what, counts[i]), times[i], times[0])
		}
	}
	for i, p := range pages {
		p.Do(`document.querySelector("a[href='/']").click(); await pause(3000)`) // the coach catches up there
		playGame(p)
		report(fmt.Sprintf("wasm memory after all these, with %d games", counts[i]), "%.0f MB", wasmMegabytes(p))
	}
}

// playGame starts a word game and wins it, and returns the time until its result is in the database.
func playGame(p *drive.Page) float64 {
	const answer = "SABER" // of the seed
	p.Do(`await pause(400)`)
	return drive.Eval[float64](p, `timed(async () => {
		await quartet.word.start({lang: "en", seed: 1});
		for (const key of [...$1, "Enter"]) document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
		await until(() => document.getElementById("result") && committed());
	})`, answer)
}

// loadHome returns the time from the start of a visit until the home page has all its figures.
func loadHome(p *drive.Page) float64 {
	revisit(p, "/")
	return drive.Eval[float64](p, `Math.max(probe.ready, probe.drawn ?? 0)`)
}

// openStatistics returns the time from a click until the word game's records and history are drawn.
// The empty browser has the games of [playGame] by then, so that it has the same page to draw.
func openStatistics(p *drive.Page) float64 {
	revisit(p, "/word")
	return drive.Eval[float64](p, `timed(async () => {
		document.querySelector("a[href='/stats']").click();
		await until(() => document.querySelector(".history li"));
	})`)
}

func wasmMegabytes(p *drive.Page) float64 {
	return drive.Eval[float64](p, `probe.memory.buffer.byteLength / 1e6`)
}

// measureTransfer imports games, and exports them again.
func measureTransfer(t drive.T, p *drive.Page, games []saved.Attempt) {
	p.Do(`probe.longest = 0;
		new PerformanceObserver((list) => list.getEntries().forEach((e) => { probe.longest = Math.max(probe.longest, e.duration); })).observe({type: "longtask"})`)
	var imported time.Duration
	size := 0
	for part := range slices.Chunk(games, fileGames) {
		file := exportOf(part)
		imported += importFile(p, file)
		size += len(file)
	}

	// The files are made, and the browser then declines to save them.
	_, err := chromedp.CallBrowser(p.Context(), browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorDeny})
	must(t, err)
	start := time.Now()
	p.Click("#export")
	p.WaitText("#data-report", "handed to your browser")
	report(fmt.Sprintf("%d games, %.0f MB", len(games), float64(size)/1e6), "import %.1f s, export %.1f s, in %.0f MB of wasm memory; longest task %.0f ms",
		imported.Seconds(), time.Since(start).Seconds(), wasmMegabytes(p), drive.Eval[float64](p, `probe.longest`))
}

// history returns games from the past year, in the order of their ids as an export has them. A quarter are
// whole games of 2048, and the rest copies of the other games' samples. Three a day are daily games.
func history(t drive.T, count int) []saved.Attempt {
	data, err := os.ReadFile(samples)
	must(t, err)
	var file struct{ Games []saved.Attempt }
	must(t, json.Unmarshal(data, &file))
	others := slices.DeleteFunc(file.Games, func(a saved.Attempt) bool { return a.Game == "twenty48" })

	const year = 365 * 24 * time.Hour
	first := time.Now().Add(-year)
	games, dailies := make([]saved.Attempt, count), map[string]bool{}
	for i := range games {
		a := others[(i-i/4)%len(others)]
		if i%4 == 0 {
			a = played(t, "", 4, longGame)
		}
		ended := first.Add(year / time.Duration(count) * time.Duration(i))
		a.ID, a.Purpose, a.Daily = strings.ToLower(rand.Text()[:16]), saved.Free, ""
		a.Began, a.Updated = ended.Format(time.DateOnly), ended.UnixMilli()
		if a.Game != "rps" && a.Over && !dailies[a.Game+a.Began] {
			dailies[a.Game+a.Began] = true
			a.Purpose, a.Daily = saved.Daily, a.Began
			a.ID = a.Start().ID()
		}
		games[i] = a
	}
	slices.SortFunc(games, func(a, b saved.Attempt) int { return strings.Compare(a.ID, b.ID) })
	return games
}
