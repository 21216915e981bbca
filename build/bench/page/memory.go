package main

import (
	"fmt"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"

	"quartet/build/drive"
)

// measureMemory plays 10,000 moves with 200 changes of page, and looks at what is held along the way.
func measureMemory(t drive.T) {
	const rounds, roundsPerLook, movesPerRound = 40, 10, 250

	p := drive.Open(t, "/2048", probes)
	defer p.Close()
	settle(p)
	for round := range rounds + 1 { // The first warms up.
		p.Do(`let s = await quartet.twenty48.start({size: 6});
			for (let i = 0; s.moves < $1; i++) s = await quartet.twenty48.move(["left", "down", "right", "up"][i % 4]);
			for (const path of ["/rps", "/word", "/mines", "/", "/2048"]) {
				goappNav(path);
				await pause(40);
			}`, movesPerRound)
		if round%roundsPerLook == 0 {
			report(fmt.Sprintf("after %d moves and %d changes of page", round*movesPerRound, round*5), "%s", held(p))
		}
	}
}

func held(p *drive.Page) string {
	drive.Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
	dom := drive.Call(p, memory.GetDOMCounters, cdp.Empty{})
	heap := drive.Call(p, runtime.GetHeapUsage, cdp.Empty{})
	return fmt.Sprintf("wasm %.1f MB, JavaScript heap %.1f MB, %d listeners, %d functions held by Go",
		wasmMegabytes(p), heap.UsedSize/1e6, dom.JsEventListeners,
		drive.Eval[int](p, `probe.go._values.filter((value) => typeof value === "function").length`))
}

// measureBursts ends 500 games back to back, four times over, and looks at what is held after each burst.
func measureBursts(t drive.T) {
	const bursts, games = 4, 500
	p := drive.Serve(t).NewPageOnDisk(probes, drive.InitScript(`
		Object.assign(probe, {open: 0, mostOpen: 0, transactions: 0});
		const {transaction} = IDBDatabase.prototype;
		IDBDatabase.prototype.transaction = function (...args) {
			const tx = transaction.apply(this, args);
			probe.transactions++;
			probe.mostOpen = Math.max(probe.mostOpen, ++probe.open);
			tx.oncomplete = tx.onabort = () => probe.open--;
			return tx;
		}`))
	defer p.Close()
	p.Open("/word")
	settle(p)
	for burst := range bursts {
		took := drive.Eval[float64](p, `timed(async () => {
			probe.transactions = 0;
			const calls = [];
			for (let i = 0; i < $1; i++) calls.push(quartet.word.start({answer: "books"}), quartet.word.move("books"));
			await Promise.all(calls);
			await until(committed);
		})`, games)
		p.Do(`await pause(2000)`)
		report(fmt.Sprintf("after %d games", (burst+1)*games), "%.1f s; %s; %s", took/1000, held(p),
			drive.Eval[string](p, "`${probe.transactions} transactions, at most ${probe.mostOpen} at once, ${probe.open} open`"))
	}
}
