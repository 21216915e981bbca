package main

import (
	"quartet/app/i18n"
	"quartet/build/drive"
)

// measureCoaches times what the player waits for, the trip to the worker included.
func measureCoaches(t drive.T) {
	p := drive.Open(t, "/2048", probes)
	settle(p)
	reportTimes("a hint in 2048", drive.Eval[[]float64](p, `(async () => {
		const times = [];
		await quartet.twenty48.start();
		while (times.length < 200) {
			let hint;
			times.push(await timed(async () => { hint = await quartet.twenty48.hint(); }));
			await quartet.twenty48.move(hint.move);
		}
		return times;
	})()`))

	for drive.Eval[int](p, `(await quartet.twenty48.state()).moves`) < 1000 {
		p.Do(`let s = await quartet.twenty48.state();
			for (let i = 0; i < 100; i++) s = await quartet.twenty48.move(await quartet.twenty48.best(s.grid, {ms: 1}))`)
	}
	link := drive.Eval[string](p, `quartet.twenty48.link()`)
	p.Close()
	p = p.Server.NewPage(probes)
	defer p.Close()
	p.Open(link)
	settle(p)
	p.Click("#menu")
	p.WaitFor("#review")
	report("a review of 1,000 moves of 2048", "%.1f s", drive.Eval[float64](p, `timed(async () => {
		document.getElementById("review").click();
		await until(() => document.getElementById("announcer").textContent.includes("review is done"));
	})`)/1000)

	p.Open("/word")
	settle(p)
	var lists, hints []float64
	for _, language := range i18n.Languages() {
		for length := 4; length <= 8; length++ {
			// A given answer needs no list, and lays the board out first.
			p.Do(`await quartet.word.start({lang: $1, answer: "a".repeat($2)}); await pause(300)`, language, length)
			lists = append(lists, drive.Eval[float64](p, `timed(() => quartet.word.start({lang: $1, length: $2}))`, language, length))
			hints = append(hints, drive.Eval[[]float64](p, `(async () => {
				const times = [];
				for (const rule of ["normal", "hard", "strict"]) {
					for (let s = await quartet.word.start({lang: $1, length: $2, rule}); s.status === "playing"; ) {
						let hint;
						times.push(await timed(async () => { hint = await quartet.word.hint(); }));
						s = await quartet.word.move(hint.move);
					}
				}
				return times;
			})()`, language, length)...)
		}
	}
	reportTimes("a word game starts on a list not yet read", lists)
	reportTimes("a hint in the word game, over all lists and rules", hints)
}
