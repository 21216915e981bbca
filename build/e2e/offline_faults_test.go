package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"quartet/build/drive"
)

// An interceptor answers a request in the server's place, if it reports true.
type interceptor = func(http.ResponseWriter, *http.Request) bool

// prependToServiceWorker serves sw.js with a script in front.
func prependToServiceWorker(t *testing.T, script string) interceptor {
	worker, err := os.ReadFile(filepath.Join(drive.Dist(t), "sw.js"))
	if err != nil {
		t.Fatal(err)
	}
	return func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/sw.js" {
			return false
		}
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(append([]byte(script), worker...))
		return true
	}
}

func isCached(p *drive.Page, asset string) bool {
	return drive.Eval[bool](p, `Boolean(await caches.match(quartetHost.asset($1), {ignoreVary: true}))`, asset)
}

func claimsOffline(p *drive.Page) bool {
	return strings.Contains(p.Text("footer"), "Works offline")
}

func TestOfflineCopyIsCompletedAfterAFailure(t *testing.T) {
	const list = "words/fr-6.txt"
	for name, fail := range map[string]http.HandlerFunc{
		"503":   func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"hangs": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"hangs halfway": func(w http.ResponseWriter, r *http.Request) {
			_, _ = w.Write([]byte("# Made from"))
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		},
	} {
		t.Run(name, func(t *testing.T) {
			impatient := prependToServiceWorker(t, `{ const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms / 10) }`)
			var mended atomic.Bool
			server := drive.Serve(t)
			server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				if mended.Load() || !strings.Contains(r.URL.Path, "/words/fr-6.") {
					return impatient(w, r)
				}
				fail(w, r)
				return true
			})
			p := server.NewPage(drive.OfflineCopy)
			p.Open("/")
			p.Wait(`navigator.serviceWorker.controller && await caches.match(quartetHost.asset("words/sv-8.txt"), {ignoreVary: true})`)
			if isCached(p, list) || claimsOffline(p) {
				t.Error("the list that failed is cached, or the page says that it works offline")
			}

			mended.Store(true)
			p.WaitText("footer", "Works offline")
			if !isCached(p, list) {
				t.Error("the page says that it works offline, but the list is not cached")
			}
		})
	}
}

func TestServiceWorkerIsRegisteredAfterAFailure(t *testing.T) {
	t.Parallel()
	var failed atomic.Bool
	server := drive.Serve(t)
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/sw.js" || failed.Swap(true) {
			return false
		}
		w.WriteHeader(http.StatusServiceUnavailable)
		return true
	})
	p := server.NewPage(drive.OfflineCopy)
	p.AllowErrors("503")
	p.Open("/")
	p.GoOffline()
	p.Open("/2048")
}

func TestDeletedCacheIsRefilled(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.OfflineCopy)
	p.WaitCached()
	want := playSome2048(p)
	p.Do(`for (const name of await caches.keys()) await caches.delete(name)`)
	p.Reload()
	p.GoOffline()
	p.Reload()
	if got := stateOf2048(p); got != want {
		t.Errorf("the game is %s, want %s", got, want)
	}
}

func TestUnreadableCacheLeavesTheNetwork(t *testing.T) {
	t.Parallel()
	const breakCache = `CacheStorage.prototype.match = async () => { throw new Error("on purpose") };`
	server := drive.Serve(t)
	server.Intercept(prependToServiceWorker(t, breakCache))
	p := server.NewPage(drive.OfflineCopy, drive.InitScript(breakCache+`addEventListener("quartet-offline", () => window.reported = true)`))
	p.Open("/2048")
	p.Wait(`navigator.serviceWorker.controller`)
	p.Open("/")
	p.Wait(`window.reported`)
	if claimsOffline(p) {
		t.Error("the page says that it works offline")
	}
}

func TestMessageThatIsNotUnderstoodIsIgnored(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.OfflineCopy)
	p.WaitCached()
	for _, message := range []string{`"0123456789ab"`, `null`, `{}`, `{version: "0123456789ab"}`, `{version: 1, complete: false}`} {
		p.Do(`navigator.serviceWorker.dispatchEvent(new MessageEvent("message", {data: ` + message + `}))`)
		if !drive.Eval[bool](p, `quartetHost.offlineReady === true && quartetHost.updateReady === false`) {
			t.Fatalf("the page acts on the message %s", message)
		}
	}
}
