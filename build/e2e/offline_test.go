package e2e

import (
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"quartet/build/drive"
)

func TestEveryPageWorksOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/mines?from=a-friend", drive.OfflineCopy)
	p.GoOffline()
	for _, page := range pagePaths {
		p.Open(page + "?utm_source=test")
		served := drive.Eval[string](p, `fetch($1).then((r) => r.text())`, page)
		if want := readPage(t, page); served != want {
			t.Errorf("offline, %s is not the page that was built", page)
		}
	}

	for alias, want := range map[string]string{"/mines.html": "/mines", "/word/": "/word", "/index.html": "/"} {
		p.Open(alias + "?a=1")
		if got := drive.Eval[string](p, `location.pathname`); got != want {
			t.Errorf("offline, %s leads to %s, want %s", alias, got, want)
		}
	}

	p.Open("/404")
	want := drive.Eval[string](p, `document.title`)
	p.AllowErrors("status of 404")
	p.Open("/no/such/page")
	if got := drive.Eval[string](p, `document.title`); got != want {
		t.Errorf("offline, an unknown page is titled %q, want %q", got, want)
	}
}

func TestEveryWordListAndLicenceWorksOffline(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", drive.OfflineCopy, drive.Locale("sv"))
	p.GoOffline()
	others := 0
	for _, request := range p.Server.Requests() {
		switch {
		case strings.Contains(request.Path, "/words/sv-") && others > 2: // three are fetched at a time
			t.Errorf("%s came after %d lists of other languages", request.Path, others)
		case strings.Contains(request.Path, "/words/") && !strings.Contains(request.Path, "/words/sv-"):
			others++
		}
	}

	checked := map[string]int{}
	for name, want := range readTree(t, path.Join(drive.Root(t), "public")) {
		url := name
		switch {
		case path.Ext(name) == ".md":
			continue
		case strings.HasPrefix(name, "/words/"):
			url = drive.Eval[string](p, `quartetHost.asset($1)`, name[1:])
		case !strings.HasPrefix(name, "/licences/"):
			continue
		}
		if got := drive.Eval[int](p, `fetch($1).then((r) => r.blob()).then((b) => b.size)`, url); got != len(want) {
			t.Errorf("offline, %s has %d bytes, want %d", name, got, len(want))
		}
		checked[path.Dir(name)]++
	}
	if checked["/words"] == 0 || checked["/licences"] == 0 {
		t.Errorf("checked %v, want word lists and licences", checked)
	}
}

func TestWorkerStartsOffline(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/", drive.OfflineCopy)
	p.GoOffline()
	if got := firstWorkerMessage(p); got != "alive" {
		t.Errorf("the worker says %q, want alive", got)
	}
}

func TestWasmCrossesTheNetworkOnce(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.OfflineCopy)
	p.Do(`await quartet.twenty48.hint()`)
	p.WaitCached()
	p.Reload()
	p.NewTab().Open("/word")

	times := map[string]int{}
	for _, request := range p.Server.Requests() {
		if path.Ext(request.Path) == ".wasm" {
			times[request.Path]++
		}
	}
	if got := slices.Collect(maps.Values(times)); !slices.Equal(got, []int{1, 1}) {
		t.Errorf("the requests are %v, want one for the page and one for the engine", times)
	}
}

func TestDownloadsKeepTheirBudgets(t *testing.T) {
	t.Parallel()
	const untilPlayable, forOffline = 1_750_000, 5_500_000

	// With the service worker and the engine held back, all that is fetched is for the page itself.
	for _, game := range []string{"/rps", "/word", "/mines", "/2048"} {
		p := drive.Open(t, game, drive.InitScript(`Worker = class extends EventTarget { terminate() {} }`))
		if game == "/word" {
			p.Do(`await quartet.word.start()`) // It waits for its word list.
		}
		checkBudget(t, p.Server, "until "+game+" is playable", untilPlayable)
		p.Close()
	}

	p := drive.Open(t, "/", drive.OfflineCopy)
	p.WaitCached()
	checkBudget(t, p.Server, "for offline use", forOffline)
	for _, request := range p.Server.Requests() {
		if strings.Contains(request.Path, "/pictures/") {
			t.Errorf("%s was fetched, though play has no need of it", request.Path)
		}
	}
}

func checkBudget(t *testing.T, server *drive.Server, what string, budget int) {
	t.Helper()
	total := 0
	for _, request := range server.Requests() {
		total += request.Bytes
	}
	t.Logf("%d bytes %s", total, what)
	if total > budget {
		t.Errorf("%d bytes are sent %s, want at most %d", total, what, budget)
	}
}

func TestServiceWorkerWaitsUntilThePageIsPlayable(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/", drive.OfflineCopy, drive.InitScript(`const {register} = ServiceWorkerContainer.prototype;
		ServiceWorkerContainer.prototype.register = function (url) {
			window.readyAtRegistration = "ready" in document.documentElement.dataset;
			return register.call(this, url);
		}`))
	p.WaitCached()
	if !drive.Eval[bool](p, `readyAtRegistration`) {
		t.Error("the service worker was registered before the page took input")
	}
}
