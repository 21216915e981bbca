package e2e

import (
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/build/drive"
)

// changedList is the word list that the second build changes, along with the styles.
const changedList = "words/en-8.txt"

// TestUpdate deploys a second build over a first that is being played.
func TestUpdate(t *testing.T) {
	t.Parallel()
	sources := copySources(t)
	appendFile(t, filepath.Join(sources, "public/css/zz.css"), ":root { --edition: second }")
	appendFile(t, filepath.Join(sources, "public", changedList), "\n")
	second := drive.Build(t, sources)

	t.Run("is announced, keeps the game and fetches only what changed", func(t *testing.T) { testUpdate(t, second) })
	t.Run("leaves another tab its own files", func(t *testing.T) { testUpdateWithTwoTabs(t, second) })
	t.Run("is cut off", func(t *testing.T) {
		testBrokenUpdate(t, second, func(w http.ResponseWriter, r *http.Request) bool {
			if !strings.Contains(r.URL.Path, "/words/") {
				return false
			}
			w.Header().Set("Content-Length", "1000")
			_, _ = w.Write([]byte("the start"))
			return true
		})
	})
	t.Run("meets a page of another version", func(t *testing.T) {
		testBrokenUpdate(t, second, func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path != "/mines" {
				return false
			}
			http.ServeFile(w, r, filepath.Join(drive.Dist(t), "mines.html"))
			return true
		})
	})
	t.Run("meets a missing file", func(t *testing.T) {
		testBrokenUpdate(t, second, func(w http.ResponseWriter, r *http.Request) bool {
			if path.Ext(r.URL.Path) != ".css" {
				return false
			}
			http.NotFound(w, r)
			return true
		})
	})
}

func testUpdate(t *testing.T, second string) {
	p := drive.Open(t, "/2048", drive.OfflineCopy)
	game := playSome2048(p)
	p.WaitCached()
	if drive.Eval[bool](p, `quartetHost.updateReady`) {
		t.Fatal("a first visit is told of an update")
	}
	oldList := drive.Eval[string](p, `quartetHost.asset($1)`, changedList)

	before := len(p.Server.Requests())
	p.Server.Deploy(second)
	p.Do(`addEventListener("quartet-update", () => window.told = true)`)
	returnToTab(p)
	p.Wait(`window.told && quartetHost.updateReady`)

	first := readTree(t, drive.Dist(t))
	for _, request := range p.Server.Requests()[before:] {
		if _, had := first[request.Path]; had && request.Path != "/sw.js" {
			t.Errorf("the update fetched %s, which has not changed", request.Path)
		}
	}
	if isSecondEdition(p) {
		t.Error("the update was applied before the player asked")
	}

	p.GoOffline()
	p.Reloads(func() { p.Click("#notice-update") })
	if !isSecondEdition(p) || drive.Eval[bool](p, `quartetHost.updateReady`) {
		t.Error("the page is not up to date after the update")
	}
	if got := stateOf2048(p); got != game {
		t.Errorf("after the update the game is %s, want %s", got, game)
	}
	p.Wait(`!(await caches.match($1))`, oldList)
}

func testUpdateWithTwoTabs(t *testing.T, second string) {
	p := drive.Open(t, "/2048", drive.OfflineCopy)
	p.WaitCached()
	other := p.NewTab()
	other.Open("/rps")
	oldList := drive.Eval[string](other, `quartetHost.asset($1)`, changedList)
	p.Do(`await (await caches.open("another app")).put("/theirs", new Response())`)

	p.Server.Deploy(second)
	returnToTab(p)
	p.Wait(`quartetHost.updateReady`)
	p.GoOffline()
	p.Reloads(func() { p.Do(`quartetHost.applyUpdate()`) })
	if drive.Eval[string](p, `quartetHost.asset($1)`, changedList) == oldList {
		t.Fatal("the updated tab has the old word list")
	}

	other.Wait(`quartetHost.updateReady`)
	if isSecondEdition(other) || !drive.Eval[bool](other, `(await fetch($1)).ok`, oldList) {
		t.Error("the other tab has lost its own version")
	}
	other.Reloads(func() { other.Do(`quartetHost.applyUpdate()`) })
	if !isSecondEdition(other) {
		t.Error("the other tab is still old after it took the update")
	}

	other.Close()
	p.Reload()
	p.Wait(`!(await caches.match($1))`, oldList)
	if names := drive.Eval[[]string](p, `caches.keys()`); !slices.Contains(names, "another app") {
		t.Errorf("the caches are %q: one that is not ours was deleted", names)
	}
}

// testBrokenUpdate lets fault spoil the download of the second build.
func testBrokenUpdate(t *testing.T, second string, fault func(http.ResponseWriter, *http.Request) bool) {
	p := drive.Open(t, "/2048", drive.OfflineCopy)
	game := playSome2048(p)
	p.WaitCached()

	p.Server.Deploy(second)
	p.Server.Intercept(fault)
	p.Do(`const registration = await navigator.serviceWorker.ready;
		registration.addEventListener("updatefound", () => window.attempt = registration.installing)`)
	returnToTab(p)
	p.Wait(`attempt.state !== "installing"`)
	if state := drive.Eval[string](p, `attempt.state`); state != "redundant" {
		t.Fatalf("the broken update is %s", state)
	}

	p.Server.Intercept(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
	for _, page := range []string{"/mines", "/word", "/2048"} {
		p.Open(page)
		if isSecondEdition(p) || drive.Eval[bool](p, `quartetHost.updateReady`) {
			t.Errorf("%s shows signs of the broken update", page)
		}
	}
	if got := stateOf2048(p); got != game {
		t.Errorf("the game is %s, want %s", got, game)
	}

	p.Server.Intercept(nil)
	drive.Until(t, "the update to be tried again", func() bool {
		// A new version takes over only while the old is idle, so the page must not keep asking.
		if drive.Eval[bool](p, `navigator.serviceWorker.ready.then((r) => !r.installing && !r.waiting)`) {
			returnToTab(p)
		}
		return drive.Eval[bool](p, `quartetHost.updateReady`)
	})
}

// returnToTab is what makes an open page look for an update.
func returnToTab(p *drive.Page) {
	p.Do(`document.dispatchEvent(new Event("visibilitychange"))`)
}

func isSecondEdition(p *drive.Page) bool {
	return p.Style("html", "--edition") == "second"
}
