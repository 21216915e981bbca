package drive

import (
	"sync"

	"github.com/chromedp/cdproto/page"
)

// A Dialog is a call of alert, confirm or prompt.
type Dialog struct {
	Kind    string // "alert", "confirm" or "prompt"
	Message string
}

// A Reply is what the player does with a dialog.
type Reply struct {
	accept bool
	text   string
}

// The buttons of a dialog.
var (
	OK     = Reply{accept: true}
	Cancel = Reply{}
)

// Enter is the reply that types text into a prompt and presses OK.
func Enter(text string) Reply { return Reply{accept: true, text: text} }

type dialogs struct {
	mu    sync.Mutex
	reply func(Dialog) Reply
	seen  []Dialog
}

// OnDialog has reply answer every dialog from now on. It runs while the page is
// blocked, so it must not use the page. Without it, a dialog fails the test.
func (p *Page) OnDialog(reply func(Dialog) Reply) {
	p.dialogs.mu.Lock()
	defer p.dialogs.mu.Unlock()
	p.dialogs.reply = reply
}

// Answer gives the coming prompts and confirms these replies in turn, and
// closes every alert. One more than that fails the test.
func (p *Page) Answer(replies ...Reply) {
	p.OnDialog(func(d Dialog) Reply {
		if d.Kind == "alert" {
			return OK
		}
		if len(replies) == 0 {
			return p.unexpected(d)
		}
		next := replies[0]
		replies = replies[1:]
		return next
	})
}

// Dialogs returns the dialogs that have been shown since the last call.
func (p *Page) Dialogs() []Dialog {
	p.t.Helper()
	p.settle()
	p.dialogs.mu.Lock()
	defer p.dialogs.mu.Unlock()
	seen := p.dialogs.seen
	p.dialogs.seen = nil
	return seen
}

func (p *Page) unexpected(d Dialog) Reply {
	p.log.add("error", "unexpected "+d.Kind+": "+d.Message)
	return Cancel
}

func (p *Page) answer(event *page.EventJavascriptDialogOpening) {
	d := Dialog{Kind: string(event.Type), Message: event.Message}
	p.dialogs.mu.Lock()
	p.dialogs.seen = append(p.dialogs.seen, d)
	decide := p.dialogs.reply
	if decide == nil {
		decide = p.unexpected
	}
	reply := decide(d)
	p.dialogs.mu.Unlock()

	params := page.HandleJavaScriptDialogParams{Accept: reply.accept, PromptText: reply.text}
	if _, err := call(p, page.HandleJavaScriptDialog, params); err != nil && p.ctx.Err() == nil {
		p.log.add("error", "answering a dialog: "+err.Error())
	}
}
