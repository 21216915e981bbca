package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"quartet/app/features/paste/model"
	"quartet/build/drive"
)

// busyChat returns five years of a group of eight, as iOS exports it, with talk between the results until it has 20 MB.
func busyChat() []byte {
	const size, days = 20_000_000, 5 * 365
	names := []string{"Ada", "Björk", "Cy Okafor", "Désirée", "~\u202fEd", "Mamma ❤️", "\u202a+44 7700 900123\u202c", "Þór"}
	words := strings.Fields("ha yes no the dinner tonight á morgun très bien 😂 👍 at 8:15 who is coming? that one was hard, https://example.com/a — 3/4")
	chance := rand.New(rand.NewPCG(1, 2))
	var chat bytes.Buffer
	for number := 1; number <= days; number++ {
		date := time.Date(2021, 6, 19+number, 8, 15, 0, 0, time.UTC).Format("[1/2/06, 3:04:05\u202fPM]")
		for _, name := range names {
			guesses := 2 + chance.IntN(5)
			fmt.Fprintf(&chat, "%s %s: Wordle %d %d/6\n\n", date, name, number, guesses)
			for range guesses - 1 {
				for range 5 {
					chat.WriteString([]string{"⬛", "🟨", "🟩"}[chance.IntN(3)])
				}
				chat.WriteString("\n")
			}
			chat.WriteString("🟩🟩🟩🟩🟩\r\n")
		}
		for chat.Len() < size*number/days {
			fmt.Fprintf(&chat, "%s %s:", date, names[chance.IntN(len(names))])
			for range 1 + chance.IntN(14) {
				chat.WriteString(" " + words[chance.IntN(len(words))])
			}
			chat.WriteString("\r\n")
		}
	}
	return chat.Bytes()
}

func zipped(t drive.T, chat []byte) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	w, err := archive.Create("_chat.txt")
	must(t, err)
	_, err = w.Write(chat)
	must(t, err)
	must(t, archive.Close())
	return packed.Bytes()
}

// measureChat times a chat from the choice of its file to what the page shows, through the engine's worker.
func measureChat(t drive.T) {
	const shown, refused = "#paste-add", "#paste-refusal:not(:empty)"
	chat := busyChat()
	for _, c := range []struct {
		name, shows string
		file        []byte
	}{
		{"20 MB of text, until it is shown", shown, chat},
		{"the same in a zip", shown, zipped(t, chat)},
		{"a text past the limit, until it is refused", refused, make([]byte, model.MaxBytes+1)},
		{"a zip that unpacks to four times the limit", refused, zipped(t, make([]byte, 4*model.MaxBytes))},
	} {
		p := openPaste(t)
		timeStep(p, c.name, c.shows, func() { p.Upload("chat", c.file, func() { p.Click("#paste-file") }) })
		if c.shows == shown {
			timeStep(p, "  adding its 14,600 results", "#paste-friends", func() { p.Click("#paste-add") })
			p.WaitText("#paste-found", "14,600")
		}
		p.Close()
	}

	p := openPaste(t)
	p.Do(`window.chat = $1`, string(chat))
	timeStep(p, "quartet.receive of the text, until it is stored", "[data-received]", func() {
		p.Do(`window.began = performance.now();
			quartet.receive(chat).then(() => { document.body.dataset.received = ""; })`)
	})
}

// openPaste returns the page once the engine has loaded. It notes when a file is chosen or a button is pressed.
func openPaste(t drive.T) *drive.Page {
	p := drive.Open(t, "/paste")
	p.Do(`await quartet.receive(location.href);
		for (const type of ["change", "click"]) addEventListener(type, () => { window.began = performance.now(); }, true)`)
	drive.Call(p, performance.Enable, performance.EnableParams{})
	return p
}

// timeStep reports how long an action takes to make a selector match, and the processor time of the page and its worker.
func timeStep(p *drive.Page, name, selector string, action func()) {
	before := processTime(p)
	action()
	seconds := drive.Eval[float64](p, `await new Promise((resolve) => {
		const timer = setInterval(() => {
			if (!document.querySelector($1)) return;
			clearInterval(timer);
			resolve((performance.now() - began) / 1000);
		}, 10);
	})`, selector)
	report(name, "%.2f s; %.2f s of processor time", seconds, processTime(p)-before)
}

func processTime(p *drive.Page) float64 {
	for _, metric := range drive.Call(p, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == "ProcessTime" {
			return metric.Value
		}
	}
	return math.NaN()
}
