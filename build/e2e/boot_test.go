package e2e

import (
	"context"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/app/i18n"
	"quartet/build/drive"
)

const (
	bootNotice   = ".boot-notice"
	bootProgress = ".boot-progress"
)

func bootText(lang, key string) string {
	_ = i18n.LoadAll(os.DirFS("../../app")) // A failure shows as a key in place of the text.
	return i18n.In(lang, "boot."+key)
}

// onWasm has serve answer the requests for the wasm.
func onWasm(server *drive.Server, serve http.HandlerFunc) {
	server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		isWasm := path.Ext(r.URL.Path) == ".wasm"
		if isWasm {
			serve(w, r)
		}
		return isWasm
	})
}

// holdWasm sends the first half of the wasm, and the rest once release is called.
func holdWasm(t *testing.T, server *drive.Server) (release func()) {
	held, release := context.WithCancel(t.Context())
	dist := drive.Dist(t)
	onWasm(server, func(w http.ResponseWriter, r *http.Request) {
		wasm, err := os.ReadFile(filepath.Join(dist, r.URL.Path))
		if err != nil {
			t.Error(err)
		}
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(wasm[:len(wasm)/2])
		_ = http.NewResponseController(w).Flush()
		<-held.Done()
		_, _ = w.Write(wasm[len(wasm)/2:])
	})
	return release
}

func firstWorkerMessage(p *drive.Page) string {
	return drive.Eval[string](p, `new Promise((resolve) => quartetHost.startWorker().onmessage = (e) => resolve(e.data))`)
}

func TestWhileTheWasmLoads(t *testing.T) {
	t.Parallel()
	server := drive.Serve(t)
	release := holdWasm(t, server)
	p := server.NewPage(drive.Stored("quartet.setting.theme", "dark"), drive.Stored("quartet.setting.palette", "contrast"))
	p.Visit("/2048")

	p.WaitFor("[data-board]")
	p.Wait(`Math.abs(document.querySelector($1).position - 0.5) < 0.001`, bootProgress)
	if theme, palette := p.Attr("html", "data-theme"), p.Attr("html", "data-palette"); theme != "dark" || palette != "contrast" {
		t.Errorf("theme and palette are %q and %q, want the stored ones", theme, palette)
	}
	p.Do(`window.early = quartet.word.feedback("hallå", "cykla"); window.returned = games("en")`)
	if !drive.Eval[bool](p, `returned === undefined && early instanceof Promise`) {
		t.Error("early calls do not return what late ones do")
	}

	release()
	if got := drive.Eval[string](p, `(await early)[3].result`); got != "correct" {
		t.Errorf("the early call gives %q, want correct", got)
	}
	p.WaitGone(bootProgress)
	drive.Until(t, "the early games() to log", func() bool {
		return slices.ContainsFunc(p.Console(), func(m drive.Message) bool { return strings.Contains(m.Text, " 0 ") })
	})
}

func TestNothingShiftsWhenTheWasmTakesOver(t *testing.T) {
	t.Parallel()
	for i, page := range pagePaths {
		lang := i18n.Languages()[i%len(i18n.Languages())]
		t.Run(lang+page, func(t *testing.T) {
			server := drive.Serve(t)
			release := holdWasm(t, server)
			p := server.NewPage(drive.Phone, drive.Locale(lang))
			p.Visit(page)
			p.WaitFor(bootProgress)
			const words = `[document.documentElement.lang, document.title, document.querySelector("h1").innerText].join()`
			early := drive.Eval[string](p, words)
			// The root is replaced whole, which the browser's own measure of layout shift overlooks.
			const boxes = `[...document.querySelectorAll("header, main, footer, h1, [data-board], [role=grid], [data-key], .stage-tools button")]
				.filter((e) => e.checkVisibility()).map((e) => e.tagName + " " + JSON.stringify(e.getBoundingClientRect()))`
			p.WaitStill()
			before := drive.Eval[[]string](p, boxes)
			release()
			p.WaitReady()
			p.WaitStill()
			if after := drive.Eval[[]string](p, boxes); len(before) == 0 || !slices.Equal(before, after) {
				t.Errorf("prerendered:\n%s\nlive:\n%s", strings.Join(before, "\n"), strings.Join(after, "\n"))
			}
			if live := drive.Eval[string](p, words); early != live || !strings.HasPrefix(live, lang) {
				t.Errorf("the page says %q at first, and then %q", early, live)
			}
		})
	}
}

func TestFailedLoadIsExplainedAndCanBeRetried(t *testing.T) {
	t.Parallel()
	faults := map[string]http.HandlerFunc{
		"missing":   http.NotFound,
		"not wasm":  func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<p>Log in to the Wi-Fi")) },
		"no answer": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	}
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			server := drive.Serve(t)
			onWasm(server, fault)
			p := server.NewPage(drive.Locale("de,sv-SE"))
			p.Visit("/mines")
			p.WaitText(bootNotice, bootText("sv", "failed"))
			p.WaitGone(bootProgress)
			for _, m := range p.Console() {
				if strings.HasPrefix(m.Text, "uncaught") {
					t.Errorf("with nobody waiting: %s", m.Text)
				}
			}
			cause := p.Rejects(`quartet.ready`)
			if got := p.Rejects(`quartet.mines.state()`); got != cause {
				t.Errorf("a call rejects with %q, want the cause, %q", got, cause)
			}
			p.AllowErrors(cause, "Failed to load resource")

			server.Intercept(nil)
			p.Reloads(func() { p.Click("text=" + bootText("sv", "retry")) })
		})
	}
}

func TestMissingWebAssemblyIsExplained(t *testing.T) {
	t.Parallel()
	p := drive.Serve(t).NewPage(drive.InitScript(`delete window.WebAssembly`), drive.Stored("quartet.setting.language", "is"))
	p.AllowErrors("WebAssembly is not available")
	p.Visit("/")
	p.WaitText(bootNotice+"[lang=is]", bootText("is", "noWasm"))
	if faults := p.Axe(); len(faults) > 0 {
		t.Errorf("axe finds %q", faults)
	}
}

func TestOldBrowserGetsANoticeInPlaceOfTheBoard(t *testing.T) {
	t.Parallel()
	p := drive.Serve(t).NewPage(drive.Locale("de,fr-CA"), drive.InitScript(`CSS.supports = () => false`))
	p.Visit("/2048")
	p.WaitText("[lang=fr]", bootText("fr", "tooOld"))
	if shown := drive.Eval[string](p, `document.body.innerText`); shown != bootText("fr", "tooOld") {
		t.Errorf("the page shows %q, want the notice alone", shown)
	}
	if cause := p.Rejects(`quartet.ready`); !strings.Contains(cause, "too old") {
		t.Errorf("the console is told %q", cause)
	}
}

func TestMissingJavaScriptIsExplained(t *testing.T) {
	t.Parallel()
	p := drive.Serve(t).NewPage(drive.NoJavaScript)
	p.Visit("/word")
	for _, lang := range i18n.Languages() {
		p.WaitText(bootNotice, bootText(lang, "noScript"))
	}
}

func TestDeadWorkerSaysSo(t *testing.T) {
	t.Parallel()
	// Each fault is put before the worker's own script.
	faults := map[string]string{
		"its script is broken":   `}`,
		"its runtime is missing": `importScripts = () => { throw new Error("on purpose") };`,
		"the program stops":      `importScripts = () => self.Go = class { async run() {} }; WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => ({});`,
	}
	dist := drive.Dist(t)
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			server := drive.Serve(t)
			server.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				if !strings.HasPrefix(r.URL.Path, "/assets/worker.") {
					return false
				}
				script, err := os.ReadFile(filepath.Join(dist, r.URL.Path))
				if err != nil {
					t.Error(err)
				}
				w.Header().Set("Content-Type", "text/javascript")
				_, _ = w.Write(append([]byte(fault), script...))
				return true
			})
			p := server.NewPage()
			p.AllowErrors("on purpose", "SyntaxError")
			p.Open("/credits")
			if got := firstWorkerMessage(p); got != "dead" {
				t.Errorf("the worker says %q, want dead", got)
			}
		})
	}
}

func TestPhoneWithBotInItsNameStarts(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.Phone, drive.UserAgent("Mozilla/5.0 (Linux; Android 13; CUBOT KingKong) Chrome/130.0 Mobile"))
	if got := drive.Eval[string](p, `(await quartet.twenty48.start()).status`); got != "playing" {
		t.Errorf("the game is %q, want playing", got)
	}
}

func TestBlockedStorageStarts(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/2048", drive.InitScript(`const get = () => { throw new DOMException("Access is denied", "SecurityError") };
		for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {get, configurable: true});
		IDBFactory.prototype.open = get;
		Object.defineProperty(navigator, "serviceWorker", {get})`))
	playSome2048(p)
	if !drive.Eval[bool](p, `quartetHost.storageBlocked && (await quartet.twenty48.state()).moves > 0`) {
		t.Error("with storage blocked, no game is played")
	}
	if drive.Eval[bool](drive.Open(t, "/"), `quartetHost.storageBlocked`) {
		t.Error("storage that works is called blocked")
	}
}
