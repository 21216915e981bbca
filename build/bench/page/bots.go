package main

import "quartet/build/drive"

// measureBots times quartet.run with a bot that answers at once, and how long that keeps the page from answering.
func measureBots(t drive.T) {
	p := drive.Open(t, "/2048", probes)
	defer p.Close()
	settle(p)
	var rates, stalls []float64
	for range visits {
		run := drive.Eval[struct {
			Rate   float64
			Stalls []float64
		}](p, `(async () => {
			const stalls = [];
			let turn = 0, results, last = performance.now();
			const timer = setInterval(() => stalls.push(-last + (last = performance.now())));
			const millis = await timed(async () => {
				({results} = await quartet.run("twenty48", {}, () => ["left", "down", "right", "up"][turn++ % 4], {games: 100}));
			});
			clearInterval(timer);
			return {rate: 1000 * results.reduce((moves, game) => moves + game.moves, 0) / millis, stalls};
		})()`)
		rates, stalls = append(rates, run.Rate), append(stalls, run.Stalls...)
	}
	report("a bot plays 100 games of 2048", "median %.0f moves a second (n=%d)", median(rates), len(rates))
	reportTimes("between a timer's ticks meanwhile", stalls)
}
