package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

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
	chat := busyChat()
	open := func() *drive.Page {
		p := drive.Open(t, "/paste")
		p.WaitCached()
		p.Do(`await quartet.receive(location.href)`) // has the engine loaded
		p.Do(`for (const type of ["change", "click"]) addEventListener(type, () => { window.began = performance.now(); }, true)`)
		return p
	}
	secondsUntil := func(p *drive.Page, selector string) float64 {
		return drive.Eval[float64](p, `await new Promise((resolve) => setInterval(() => {
			if (document.querySelector($1)) resolve((performance.now() - began) / 1000);
		}, 10))`, selector)
	}

	for _, c := range []struct {
		name, shows string
		file        []byte
	}{
		{"20 MB of text, until it is shown", "#paste-add", chat},
		{"the same in a zip", "#paste-add", zipped(t, chat)},
		{"a text past the limit, until it is refused", "#paste-refusal:not(:empty)", make([]byte, model.MaxBytes+1)},
		{"a zip that unpacks to four times the limit", "#paste-refusal:not(:empty)", zipped(t, make([]byte, 4*model.MaxBytes))},
	} {
		p := open()
		p.Upload("chat", c.file, func() { p.Click("#paste-file") })
		report(c.name, "%.2f s", secondsUntil(p, c.shows))
		if c.shows == "#paste-add" {
			p.Click("#paste-add")
			seconds := secondsUntil(p, "#paste-friends")
			report("  adding "+p.Text("#paste-found h2"), "%.2f s", seconds)
		}
		p.Close()
	}

	p := open()
	p.Do(`window.chat = $1`, string(chat))
	report("quartet.receive of the text, until it is stored", "%.2f s", drive.Eval[float64](p, `await (async () => {
		const began = performance.now();
		await quartet.receive(chat);
		return (performance.now() - began) / 1000;
	})()`))
}
