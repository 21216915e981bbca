// Page measures the built site in Chromium: loading, the first move, input, a slow phone,
// memory, long histories and games, the coaches, lessons, bots, a long chat, and Lighthouse's audits.
// Arguments name the parts to run; without any, it runs them all.
package main

import (
	"flag"
	"fmt"
	"slices"

	"quartet/build/bench/stat"
	"quartet/build/drive"
)

var parts = []struct {
	name    string
	measure func(drive.T)
}{
	{"load", measureLoading},
	{"first", measureFirstMove},
	{"phone", measurePhone},
	{"input", measureInput},
	{"memory", measureMemory},
	{"bursts", measureBursts},
	{"history", measureHistory},
	{"long", measureLongGame},
	{"coaches", measureCoaches},
	{"lessons", measureLessons},
	{"rush", measureRush},
	{"bots", measureBots},
	{"chat", measureChat},
	{"lighthouse", measureLighthouse},
}

func main() {
	flag.Parse()
	drive.Run(func(t drive.T) {
		for _, part := range parts {
			if flag.NArg() == 0 || slices.Contains(flag.Args(), part.name) {
				fmt.Printf("\n%s\n", part.name)
				part.measure(t)
			}
		}
	})
}

func report(what, format string, args ...any) {
	fmt.Printf("  %-52s %s\n", what, fmt.Sprintf(format, args...))
}

func median(samples []float64) float64 { return stat.Percentile(samples, 50) }

func reportTimes(what string, millis []float64) {
	report(what, "median %.1f ms, p95 %.1f ms (n=%d)", median(millis), stat.Percentile(millis, 95), len(millis))
}

func must(t drive.T, err error) {
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// probes records, in each document: when it took input; when its main part last changed; how far its layout
// shifted; the time from each key, left release or right press to the board's
// first change; when that first followed a key that the page took; and the Go
// program's memory and JavaScript values.
var probes = drive.InitScript(`
	window.probe = {shift: 0, latencies: [], board: "#board", restart: "#new-game, #play-again"};
	let input;
	addEventListener("keydown", (e) => { input = e; }, true);
	addEventListener("pointerdown", (e) => { if (e.button === 2) input = e; }, true);
	addEventListener("pointerup", (e) => { if (e.button === 0) input = e; }, true);
	new MutationObserver((changes) => {
		if ("ready" in (document.documentElement?.dataset ?? {})) probe.ready ??= performance.now();
		const board = document.querySelector(probe.board);
		if (input && changes.some((change) => board?.contains(change.target))) {
			probe.latencies.push(performance.now() - input.timeStamp);
			if (input.defaultPrevented) probe.firstMove ??= performance.now();
			input = undefined;
		}
		if (changes.some((change) => document.querySelector("main")?.contains(change.target))) probe.drawn = performance.now();
	}).observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
	new PerformanceObserver((list) => list.getEntries().forEach((e) => { probe.shift += e.value; })).observe({type: "layout-shift"});
	const {instantiate} = WebAssembly;
	WebAssembly.instantiate = async (...args) => {
		const instance = await instantiate(...args);
		probe.memory = instance.exports?.mem;
		return instance;
	};
	addEventListener("DOMContentLoaded", () => {
		const run = window.Go?.prototype.run;
		if (run) Go.prototype.run = function (instance) { probe.go = this; return run.call(this, instance); };
	});
	window.pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
	window.timed = async (work) => { const start = performance.now(); await work(); return performance.now() - start; };
	window.committed = () => !Object.keys(localStorage).some((key) => key.startsWith("quartet.journal."));
	window.until = async (done) => { while (!done()) await pause(1); };`)

// settle lets a page finish what it does in the background after it has started.
func settle(p *drive.Page) {
	p.Wait(`window.quartetHost?.offlineReady ?? navigator.serviceWorker.controller`) // The smallest page has no host.
	p.Do(`await pause(500)`)
}

// revisit loads a page in a tab, and returns the time until it took input.
func revisit(p *drive.Page, path string) float64 {
	p.Do(`document.documentElement.removeAttribute("data-ready")`)
	p.Open(path)
	ready := drive.Eval[float64](p, `probe.ready`)
	settle(p)
	return ready
}
