package apptest

import (
	"context"
	"encoding/json"
	"errors"
	"html"
	"regexp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/console"
	"quartet/app/shell"
	"quartet/app/store"
)

// Origin is the scheme and host of the site in tests.
const Origin = "https://quartet.example"

// A Tab is the site in one tab of a device.
type Tab struct {
	Device *Device
	Site   *shell.Site
	Store  *store.Store
	Asleep bool // it hears nothing of other tabs

	history *history
	api     console.API
	closed  bool
	unheard bool // another tab has broadcast
}

// A history is a tab's addresses, which outlast a reload.
type history struct {
	addresses []string
	at        int
}

// Open opens a new tab at an address, with or without the origin.
func (d *Device) Open(at string) *Tab {
	return d.load(&history{addresses: []string{strings.TrimPrefix(at, Origin)}})
}

func (d *Device) load(h *history) *Tab {
	t := &Tab{Device: d, history: h}
	host := shell.Host{
		Engine:      deviceEngine{d},
		Location:    location{t},
		Fetch:       d.fetch,
		Origin:      Origin,
		Pause:       func(context.Context) {},
		Persistent:  d.persistent,
		Traits:      d.Traits,
		NewDownload: func() shell.Download { return &Files{device: d} },
	}
	host.Storage, host.Earlier = t.storage()
	t.Site = shell.New(host, d.Games(d.fetch))
	t.Store, t.api = t.Site.Store(), t.Site.Console()
	d.tabs = append(d.tabs, t)

	t.Site.Start()
	d.Settle()
	t.Site.Tidy()
	d.Settle()
	return t
}

// Wait runs work that may wait in the tab, and ends the test unless it comes to its end with no time passing.
func (t *Tab) Wait(work func(context.Context)) {
	t.Device.Helper()
	done := false
	tabScheduler{t}.Go(func() {
		work(t.Device.Context())
		done = true
	})
	t.Device.Settle()
	if !done {
		t.Device.Fatal("the work is still waiting")
	}
}

// Close closes the tab without warning, as a crash does.
func (t *Tab) Close() { t.closed = true }

// Reload closes the tab, and returns the one that takes its place.
func (t *Tab) Reload() *Tab {
	t.Close()
	return t.Device.load(t.history)
}

// Address returns what the address bar shows, without the origin.
func (t *Tab) Address() string { return t.history.addresses[t.history.at] }

// Visit follows a link within the site.
func (t *Tab) Visit(to string) *Tab {
	t.Site.Push(address.Parse(strings.TrimPrefix(to, Origin)))
	t.Device.Settle()
	return t
}

// Back presses the browser's Back button.
func (t *Tab) Back() *Tab { return t.travel(-1) }

// Forward presses the browser's Forward button.
func (t *Tab) Forward() *Tab { return t.travel(1) }

func (t *Tab) travel(by int) *Tab {
	t.history.at += by
	t.Site.Arrive()
	t.Device.Settle()
	return t
}

type location struct{ *Tab }

func (l location) Current() string   { return l.Address() }
func (l location) Replace(to string) { l.history.addresses[l.history.at] = to }

func (l location) Push(to string) {
	l.history.at++
	l.history.addresses = append(l.history.addresses[:l.history.at], to)
}

func (l location) Back() bool {
	if l.history.at == 0 {
		return false
	}
	l.history.at--
	tabScheduler(l).Go(l.Site.Arrive)
	return true
}

// Do gives a game commands, as the player does through its page.
func (t *Tab) Do(name string, commands func(shell.Entry)) *Tab {
	commands(t.Site.Entry(name))
	t.Device.Settle()
	return t
}

// Play plays moves of the player's own. One that is refused shows on the page.
func (t *Tab) Play(name string, moves ...string) *Tab {
	return t.Do(name, func(e shell.Entry) {
		for _, move := range moves {
			e.Play(move)
		}
	})
}

// A Promise is the result of a console call.
type Promise struct {
	Settled bool
	JSON    string
	Err     error
}

// Call calls a console function, such as "word.start", with arguments written as JSON.
func (t *Tab) Call(path string, args ...string) *Promise {
	p, raw := new(Promise), make(console.Args, len(args))
	for i, arg := range args {
		raw[i] = json.RawMessage(arg)
	}
	t.api.Funcs[path](raw, func(value any, err error) {
		data, unwritable := json.Marshal(value)
		*p = Promise{true, string(data), errors.Join(err, unwritable)}
	})
	t.Device.Settle()
	return p
}

// Await is like [Tab.Call], but returns the result as JSON, and ends the test if there is none.
func (t *Tab) Await(path string, args ...string) string {
	t.Device.Helper()
	p := t.Call(path, args...)
	if !p.Settled || p.Err != nil {
		t.Device.Fatalf("%s%v: settled %t, with the error %v", path, args, p.Settled, p.Err)
	}
	return p.JSON
}

// Decode is like [Tab.Await], but reads the result into a value of type T.
func Decode[T any](t *Tab, path string, args ...string) (result T) {
	t.Device.Helper()
	t.Device.Must(json.Unmarshal([]byte(t.Await(path, args...)), &result))
	return result
}

// Run calls quartet.run with a bot. The options and settings are written as JSON.
func (t *Tab) Run(name, options string, player console.Player, settings string) (run *console.Run, err error) {
	args := console.Args{json.RawMessage(`"` + name + `"`), json.RawMessage(options), json.RawMessage("null"), json.RawMessage(settings)}
	t.Wait(func(ctx context.Context) { run, err = t.api.Run(ctx, args, player) })
	return run, err
}

// HTML returns the page as it would be drawn, once it has read all that drawing it asks for.
func (t *Tab) HTML() string {
	for {
		page := app.HTMLString(t.Site.Frame())
		if !t.Device.step() {
			return page
		}
		t.Device.Settle()
	}
}

var tags = regexp.MustCompile(`<[^>]*>`)

// Text returns the words on the page, with single spaces between them.
func (t *Tab) Text() string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(t.HTML(), " "))), " ")
}

// Shows fails the test unless the page has a text.
func (t *Tab) Shows(text string) *Tab {
	t.Device.Helper()
	if page := t.Text(); !strings.Contains(page, text) {
		t.Device.Errorf("%s does not show %q, but: %s", t.Address(), text, page)
	}
	return t
}

// Lacks fails the test if the page has a text.
func (t *Tab) Lacks(text string) *Tab {
	t.Device.Helper()
	if page := t.Text(); strings.Contains(page, text) {
		t.Device.Errorf("%s shows %q: %s", t.Address(), text, page)
	}
	return t
}

// Click follows the first link on the page whose id begins with prefix.
func (t *Tab) Click(prefix string) *Tab {
	t.Device.Helper()
	for _, tag := range tags.FindAllString(t.HTML(), -1) {
		if _, rest, isLink := strings.Cut(tag, ` href="`); isLink && strings.Contains(tag, ` id="`+prefix) {
			to, _, _ := strings.Cut(rest, `"`)
			return t.Visit(to)
		}
	}
	t.Device.Fatalf("%s has no link with the id %s: %s", t.Address(), prefix, t.Text())
	return nil
}
