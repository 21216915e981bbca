package drive

import (
	"context"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// A Page is a browser tab.
type Page struct {
	Server *Server

	t        T
	profile  profile
	ctx      context.Context
	close    context.CancelFunc
	options  []Option
	media    map[string]string // the emulated media features
	identity emulation.SetUserAgentOverrideParams
	log      log
	dialogs  dialogs
}

// A profile is the storage that tabs share.
type profile struct {
	browser context.Context
	id      cdp.BrowserContextID // "" for the browser's own
	dir     string               // "" if it is in memory
}

// Open serves the site, opens path in a fresh profile, and waits until the page takes input.
func Open(t T, path string, options ...Option) *Page {
	t.Helper()
	p := Serve(t).NewPage(options...)
	p.Open(path)
	return p
}

// NewPage returns a blank tab in a fresh profile. Unless the options say
// otherwise it is [Desktop], [Light], in English and in UTC.
func (s *Server) NewPage(options ...Option) *Page {
	s.t.Helper()
	browser, err := chromium()
	must(s.t, err)
	created, err := chromedp.CallBrowser(browser, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	must(s.t, err)
	id := created.BrowserContextID
	s.t.Cleanup(func() {
		_, err := chromedp.CallBrowser(browser, target.DisposeBrowserContext, target.DisposeBrowserContextParams{BrowserContextID: id})
		if err != nil {
			s.t.Errorf("closing a profile: %v", err)
		}
	})
	return s.newTab(profile{browser: browser, id: id}, options)
}

// NewTab returns a blank tab with the profile and the options of p.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return p.Server.newTab(p.profile, p.options)
}

func (s *Server) newTab(profile profile, options []Option) *Page {
	s.t.Helper()
	p := &Page{Server: s, t: s.t, profile: profile, options: options, media: map[string]string{}}
	tab := []chromedp.ContextOption{chromedp.WithListener(p.observe)}
	if profile.id != "" {
		tab = append(tab, chromedp.WithExistingBrowserContext(profile.id))
	}
	p.ctx, p.close = chromedp.NewContext(profile.browser, tab...)
	s.t.Cleanup(func() {
		p.Close()
		p.reportErrors()
	})
	must(s.t, chromedp.Do(p.ctx))
	// A debugger on the service worker would change when it stops and is replaced.
	Call(p, target.SetAutoAttach, target.SetAutoAttachParams{AutoAttach: false})
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.identity.UserAgent = Eval[string](p, `navigator.userAgent`)
	p.Set(Desktop, Light, Locale("en-US"), TimeZone("UTC"))
	p.Set(shared.options...)
	p.Set(options...)
	return p
}

// Close closes the tab.
func (p *Page) Close() { p.close() }

// Call runs a DevTools command that this package has no method for.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := call(p, command, params)
	if err != nil {
		p.fail("%s: %v", command.Method, err)
	}
	return result
}

func call[P, R any](p *Page, command cdp.Command[P, R], params P) (R, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Call(ctx, command, params)
}

// Context returns the tab's chromedp context.
func (p *Page) Context() context.Context { return p.ctx }

// Open goes to a path or a full URL, and waits until the page takes input.
func (p *Page) Open(url string) {
	p.t.Helper()
	p.Visit(url)
	p.WaitReady()
}

// Visit goes to a path or a full URL, and waits for nothing.
func (p *Page) Visit(url string) {
	p.t.Helper()
	if strings.HasPrefix(url, "/") {
		url = p.Server.URL + url
	}
	if result := Call(p, page.Navigate, page.NavigateParams{URL: url}); result.ErrorText != "" {
		p.fail("opening %s: %s", url, result.ErrorText)
	}
}

// Reload reloads the page, and waits until it takes input.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloads(func() { Call(p, page.Reload, page.ReloadParams{}) })
}

// Reloads runs an action that loads a new document, and waits until that takes input.
func (p *Page) Reloads(action func()) {
	p.t.Helper()
	p.Do(`document.outgoing = true`)
	action()
	p.Wait(`!document.outgoing`)
	p.WaitReady()
}

// WaitReady waits until the page takes input.
func (p *Page) WaitReady() {
	p.t.Helper()
	p.Wait(`"ready" in document.documentElement.dataset`)
}

// WaitCached waits until the whole site is kept for offline use.
func (p *Page) WaitCached() {
	p.t.Helper()
	p.Wait(`quartetHost.offlineReady`)
}

// GoOffline waits until the site is kept for offline use, and stops the server.
func (p *Page) GoOffline() {
	p.t.Helper()
	p.WaitCached()
	p.Server.Stop()
	Call(p, network.ClearBrowserCache, cdp.Empty{})
}
