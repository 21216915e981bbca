// Package ask lets the player set up any position, and hear what the coach says
// of it. The page only edits and draws: reading text, checking and advising are
// the engine's. Nothing here is stored, since the position is in the address.
package ask

import (
	"context"
	"errors"
	"strings"

	"quartet/app/address"
	"quartet/app/event"
	"quartet/app/features"
	"quartet/app/features/ask/question"
	"quartet/app/session"
	"quartet/app/task"
	"quartet/rules/game"
)

// rowBreak parts the rows of a position in an address.
const rowBreak = "-"

// A Host is the game in the site, as an editor needs it.
type Host interface {
	// Explain puts an error into words.
	Explain(err error) string
	// Practise opens a game that counts for nothing.
	Practise(record game.Record) *session.Command
}

// A State is all that the page shows. It never changes.
type State struct {
	question.Answer // only its position is set until the coach has spoken

	Open    bool // the engine has read the address, so there is a position to draw
	Busy    bool
	Pasting bool // a field for text stands in place of the controls
}

// An Editor holds the position that is being asked about.
type Editor struct {
	env        features.Env
	host       Host
	view       View
	name, path string

	state  *State
	asking *task.Task[*question.Answer]
	event.Listeners
}

// Open asks about the position at an address of the game with a name.
func Open(env features.Env, host Host, name string, view View, a address.Address) *Editor {
	ed := &Editor{env: env, host: host, view: view, name: name, path: a.Path, state: &State{}}
	ed.state.Position.Mode = a.Mode
	if a.Ask != address.Blank {
		ed.state.Position.Rows = strings.Split(a.Ask, rowBreak)
	}
	ed.Ask()
	return ed
}

// Close drops any question that is under way.
func (ed *Editor) Close() { ed.asking.Cancel() }

// State returns what the page shows now.
func (ed *Editor) State() *State { return ed.state }

// Set changes the position, and drops what the coach has said of the last.
func (ed *Editor) Set(p question.Position) { ed.take(&question.Answer{Position: p}) }

// Ask has the coach speak of the position.
func (ed *Editor) Ask() { ed.send(&question.Question{Position: ed.state.Position}, nil) }

// Paste has the coach speak of the position in a text. If it has none, the present one stays.
func (ed *Editor) Paste(text string) {
	if strings.TrimSpace(text) != "" {
		ed.send(&question.Question{Position: ed.state.Position, Text: text}, nil)
	}
}

// Add adds the rows in a text to the position, and calls taken if it has any.
func (ed *Editor) Add(text string, taken func()) {
	ed.send(&question.Question{Position: ed.state.Position, Text: text, Add: true}, taken)
}

// PlayOn begins a game from a position whose answer has a setup.
func (ed *Editor) PlayOn() {
	ed.host.Practise(game.Record{Game: ed.name, Setup: ed.state.Setup, Seed: ed.env.Random()})
}

func (ed *Editor) togglePasting() {
	ed.Close()
	ed.show(State{Answer: question.Answer{Position: ed.state.Position}, Open: ed.state.Open, Pasting: !ed.state.Pasting})
}

// send asks the engine a question, in place of any that is under way. taken, if set, is called after the answer is shown.
func (ed *Editor) send(q *question.Question, taken func()) {
	ed.Close()
	waiting := State{Answer: question.Answer{Position: q.Position}, Open: ed.state.Open, Pasting: ed.state.Pasting, Busy: true}
	ed.show(waiting)
	ed.asking = task.Start(ed.env, func(ctx context.Context) (*question.Answer, error) {
		return question.Job(ed.name).Call(ctx, ed.env.Engine, q)
	}).Then(func(answer *question.Answer, err error) {
		switch {
		case errors.Is(err, context.Canceled):
		case err != nil:
			waiting.Busy, waiting.Refused, waiting.Sentence = false, true, ed.host.Explain(err)
			ed.show(waiting)
		default:
			ed.take(answer)
			if taken != nil {
				taken()
			}
		}
	})
}

// take shows an answer, and puts its position into the address.
func (ed *Editor) take(answer *question.Answer) {
	ed.Close()
	ed.env.History.Replace(ed.addressOf(answer.Position))
	ed.show(State{Answer: *answer, Open: true})
}

func (ed *Editor) addressOf(p question.Position) address.Address {
	a := address.Address{Path: ed.path, Ask: address.Blank, Mode: p.Mode}
	if len(p.Rows) > 0 {
		a.Ask = strings.Join(p.Rows, rowBreak)
	}
	return a
}

func (ed *Editor) show(s State) {
	ed.state = &s
	ed.Notify()
}
