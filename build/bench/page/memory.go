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
				document.querySelector("a[href='" + path + "']").click();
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
		drive.Eval[float64](p, `probe.memory.buffer.byteLength / 1e6`), heap.UsedSize/1e6, dom.JsEventListeners,
		drive.Eval[int](p, `probe.go._values.filter((value) => typeof value === "function").length`))
}
