package drive

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/inspector"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
)

// A Message is an entry of the console.
type Message struct {
	Level string // "log", "info", "warning", "error" and so on
	Text  string
}

type log struct {
	mu       sync.Mutex
	messages []Message
	taken    int      // how many messages Console has returned
	allowed  []string // parts of the errors that are expected
}

func (l *log) add(level, text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.messages = append(l.messages, Message{level, text})
}

// observe is told of every event of the tab, and must not wait for the browser.
func (p *Page) observe(event any) {
	switch e := event.(type) {
	case *runtime.EventConsoleAPICalled:
		var parts []string
		for _, arg := range e.Args {
			parts = append(parts, describe(arg))
		}
		p.log.add(string(e.Type), strings.Join(parts, " "))
	case *runtime.EventExceptionThrown:
		p.log.add("error", "uncaught "+describeException(e.ExceptionDetails))
	case *cdplog.EventEntryAdded: // failed requests, CSP violations and what workers print
		if e.Entry.Level != "verbose" {
			p.log.add(string(e.Entry.Level), strings.TrimSpace(e.Entry.Text+" "+e.Entry.URL))
		}
	case *network.EventRequestWillBeSent:
		if url := e.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, p.Server.URL+"/") {
			p.log.add("error", "third-party request "+url)
		}
	case *inspector.EventTargetCrashed:
		p.log.add("error", "the tab crashed")
	case *page.EventJavascriptDialogOpening:
		go p.answer(e)
	}
}

// Console returns what has been logged since the last call.
func (p *Page) Console() []Message {
	p.t.Helper()
	p.settle()
	p.log.mu.Lock()
	defer p.log.mu.Unlock()
	fresh := slices.Clone(p.log.messages[p.log.taken:])
	p.log.taken = len(p.log.messages)
	return fresh
}

// AllowErrors keeps the errors that contain one of parts from failing the test.
func (p *Page) AllowErrors(parts ...string) {
	p.log.mu.Lock()
	defer p.log.mu.Unlock()
	p.log.allowed = append(p.log.allowed, parts...)
}

func (p *Page) reportErrors() {
	p.log.mu.Lock()
	defer p.log.mu.Unlock()
	for _, m := range p.log.messages {
		expected := slices.ContainsFunc(p.log.allowed, func(part string) bool { return strings.Contains(m.Text, part) })
		if m.Level == "error" && !expected {
			p.t.Errorf("console error: %s", m.Text)
		}
	}
}

// fail ends the test, and shows the end of the console, where Go prints a panic.
func (p *Page) fail(format string, args ...any) {
	p.t.Helper()
	const shown = 30
	var tail strings.Builder
	p.log.mu.Lock()
	for _, m := range p.log.messages[max(0, len(p.log.messages)-shown):] {
		fmt.Fprintf(&tail, "\n  console %s: %s", m.Level, m.Text)
	}
	p.log.mu.Unlock()
	p.t.Fatalf("%s%s", fmt.Sprintf(format, args...), &tail)
}
