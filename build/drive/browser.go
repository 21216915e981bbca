package drive

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"

	"github.com/chromedp/chromedp"
)

// chromium returns the context of the browser that pages share, which it starts on first use. Its profiles are in memory.
var chromium = sync.OnceValues(func() (context.Context, error) { return launch(&shared, shared.browser...) })

// lightBrowser returns options that make the tests quicker. A benchmark must not have them, as players don't.
func lightBrowser() []chromedp.ExecAllocatorOption {
	// Each page load would otherwise check all of the wasm's code before it runs any.
	options := []chromedp.ExecAllocatorOption{chromedp.Flag("js-flags", "--wasm-lazy-validation")}
	// The same Chromium, but with no window to make for each profile.
	if shell, err := exec.LookPath("chromium-headless-shell"); err == nil && os.Getenv("CHROME") == "" {
		options = append(options, chromedp.ExecPath(shell))
	}
	return options
}

// launch starts a browser that lasts as long as t.
func launch(t T, more ...chromedp.ExecAllocatorOption) (context.Context, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		// Each window would otherwise start a process to draw an address bar.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Headless Chromium otherwise says that it has no mouse.
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"),
	})
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, free := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	t.Cleanup(free)
	ctx, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	if err := chromedp.Do(ctx); err != nil {
		return nil, fmt.Errorf("starting Chromium (see `make browsers`): %w", err)
	}
	return ctx, nil
}

// NewPageOnDisk is like [Server.NewPage] in a browser of its own, whose profile is on the disk as a player's is.
func (s *Server) NewPageOnDisk(options ...Option) *Page {
	s.t.Helper()
	dir, err := tempDir(s.t)
	must(s.t, err)
	return s.launchAt(dir, options)
}

func (s *Server) launchAt(dir string, options []Option) *Page {
	s.t.Helper()
	browser, err := launch(s.t, chromedp.UserDataDir(dir))
	must(s.t, err)
	return s.newTab(profile{browser: browser, dir: dir}, options)
}

// Kill ends the browser of a page from [Server.NewPageOnDisk] without warning. It returns a blank tab of that browser, started again.
func (p *Page) Kill() *Page {
	p.t.Helper()
	if p.profile.dir == "" {
		p.t.Fatalf("only a browser of the page's own can be killed")
	}
	browser := chromedp.FromContext(p.profile.browser).Browser
	must(p.t, browser.Process().Kill())
	<-p.profile.browser.Done()
	p.Close()
	// The lock names a process that may not have been reaped yet.
	must(p.t, os.RemoveAll(filepath.Join(p.profile.dir, "SingletonLock")))
	return p.Server.launchAt(p.profile.dir, p.options)
}
