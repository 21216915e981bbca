package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"

	"quartet/build/drive"
)

const visits = 7

var gamePaths = []string{"/rps", "/word", "/mines", "/2048"}

// noServiceWorker leaves only the page's own downloads.
var noServiceWorker = drive.InitScript(`ServiceWorkerContainer.prototype.register = () => new Promise(() => {})`)

func measureLoading(t drive.T) {
	smallest := buildSmallest(t)

	p := drive.ServeDir(t, smallest).NewPage(noServiceWorker)
	p.Open("/")
	report("downloaded: the smallest go-app page", "%.3f MB", megabytesSent(p))
	p.Close()
	for _, path := range gamePaths {
		p := drive.Open(t, path, noServiceWorker)
		report("downloaded until playable: "+path, "%.3f MB", megabytesSent(p))
		p.Close()
	}
	p = drive.Open(t, "/")
	p.WaitCached()
	report("downloaded for offline use", "%.3f MB", megabytesSent(p))
	p.Close()

	for _, path := range gamePaths {
		p := drive.Serve(t).NewPage(drive.Phone, probes, slow4G)
		p.Open(path)
		p.Do(`await pause(500)`)
		v := drive.Eval[[]float64](p, `[performance.getEntriesByName("first-contentful-paint")[0].startTime, probe.shift, probe.ready]`)
		report("slow 4G: "+path, "board at %.0f ms, layout shift %.4f, playable at %.1f s", v[0], v[1], v[2]/1000)
		p.Close()
	}

	for _, path := range gamePaths {
		measureLaterVisits(drive.Serve(t), drive.ServeDir(t, smallest), path)
	}
}

// measureLaterVisits has the two sites take turns, so that both meet the same noise.
func measureLaterVisits(site, smallest *drive.Server, path string) {
	p, other := site.NewPage(probes), smallest.NewPage(probes)
	revisit(p, path)
	revisit(other, "/")
	var ours, theirs []float64
	for range visits {
		ours, theirs = append(ours, revisit(p, path)), append(theirs, revisit(other, "/"))
	}
	compare("reload, against the smallest page: "+path, ours, theirs)

	// With a tab left open, a new one might share its process and its compiled code.
	p.Close()
	other.Close()
	ours, theirs = nil, nil
	for range visits {
		ours, theirs = append(ours, visitInNewTab(p, path)), append(theirs, visitInNewTab(other, "/"))
	}
	compare("later visit, against the smallest page: "+path, ours, theirs)
}

func visitInNewTab(p *drive.Page, path string) float64 {
	tab := p.NewTab()
	defer tab.Close()
	time.Sleep(300 * time.Millisecond) // for its process to start
	return revisit(tab, path)
}

// slow4G is Lighthouse's throttling, as it applies it to requests.
func slow4G(p *drive.Page) { p.Set(throttled(562.5, 1474.56, 675), slowed(4)) }

// fast4G is 8 megabits a second, with 165 ms for each request.
var fast4G = throttled(165, 8100, 1350)

// throttled is a network with a latency in milliseconds, and speeds in kilobits a second.
func throttled(latency, down, up float64) drive.Option {
	const kilobit = 1024.0 / 8
	return func(p *drive.Page) {
		drive.Call(p, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: latency, DownloadThroughput: down * kilobit, UploadThroughput: up * kilobit}},
		})
	}
}

// slowed is a processor that takes so many times as long.
func slowed(rate float64) drive.Option {
	return func(p *drive.Page) {
		drive.Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate})
	}
}

func megabytesSent(p *drive.Page) (total float64) {
	for _, request := range p.Server.Requests() {
		total += float64(request.Bytes) / 1e6
	}
	return total
}

// buildSmallest builds the smallest go-app page, from stock go-app, and returns its folder.
func buildSmallest(t drive.T) string {
	dir, err := os.MkdirTemp("", "quartet-smallest-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	run := func(env []string, args ...string) {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env, cmd.Stderr = drive.Root(t), append(os.Environ(), env...), os.Stderr
		must(t, cmd.Run())
	}
	const source = "./build/bench/page/smallest"
	run(nil, "run", source, dir)
	run([]string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "web", "app.wasm"), source)
	must(t, os.WriteFile(filepath.Join(dir, "icon.svg"), []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), 0o644))
	must(t, os.WriteFile(filepath.Join(dir, "_headers"), []byte("/*\n  Cache-Control: public, max-age=0, must-revalidate\n"), 0o644))
	return dir
}
