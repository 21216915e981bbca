package shell_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/apptest"
	"quartet/app/engine"
	"quartet/app/features/daily"
	"quartet/app/i18n"
	"quartet/app/link"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/shell"
	"quartet/app/stage"
	"quartet/rules/game"
)

// spelling is a game in which any letter is a move. "w" wins, though play goes
// on; "." ends the game; "-" changes nothing; "!" is illegal; "s" settles its setup.
const spelling = "spelling"

type setup struct {
	Mode    string `json:"mode,omitempty"`
	Given   bool   `json:"given,omitempty"`
	NoUndo  bool   `json:"noUndo,omitempty"`
	Settled bool   `json:"settled,omitempty"`
}

type position struct {
	setup
	word string
}

var errIllegal = errors.New("an illegal move")

func (p *position) Play(moves ...string) (*position, error) {
	next := *p
	for _, move := range moves {
		if move == "!" || next.Outcome().Over {
			return &next, errIllegal
		}
		next.word += strings.Trim(move, "-")
	}
	return &next, nil
}

func (p *position) Outcome() saved.Outcome {
	outcome := saved.Outcome{Mode: p.Mode, Status: game.Playing, Over: strings.HasSuffix(p.word, "."), Score: len(p.word)}
	if strings.Contains(p.word, "w") {
		outcome.Status = game.Won
	} else if outcome.Over {
		outcome.Status = game.Lost
	}
	return outcome
}

func (p *position) Moves() int                       { return len(p.word) }
func (p *position) Options() any                     { return p.setup }
func (p *position) State(string, int) map[string]any { return map[string]any{"word": p.word} }

const hintJob engine.Job[string, engine.Advice[any]] = "spelling.hint"

// spellingRules fetch a file for each new game and move, which a test can hold up.
func spellingRules(fetch i18n.Fetch) *session.Rules[*position, any] {
	load := func(ctx context.Context, name string) error {
		if _, err := fetch(ctx, name+"/../robots.txt"); err != nil {
			return fmt.Errorf("%s %w", name, session.ErrNotLoaded)
		}
		return nil
	}
	return &session.Rules[*position, any]{
		Name: spelling,
		New: func(ctx context.Context, request session.Request) (any, bool, error) {
			s := setup{Mode: "plain"}
			if err := session.Decode(request.Options, &s); err != nil {
				return nil, false, err
			}
			return s, s.Given, load(ctx, "mode-"+s.Mode)
		},
		Begin: func(data json.RawMessage, _ string) (*position, error) {
			p := new(position)
			return p, session.Decode(data, &p.setup)
		},
		Parse: func(at *position, _, text string) (session.Move, error) {
			check := func(ctx context.Context) (newSetup any, err error) {
				if settled := at.setup; text == "s" {
					settled.Settled = true
					newSetup = settled
				}
				return newSetup, load(ctx, "move-"+text)
			}
			return session.Move{Text: strings.ToLower(text), Check: check}, nil
		},
		Undo:    true,
		CanUndo: func(at *position) bool { return !at.NoUndo },
		Hint: func(ctx context.Context, e engine.Engine, at *position) (engine.Advice[any], error) {
			return hintJob.Call(ctx, e, at.word)
		},
	}
}

type device struct {
	*apptest.Device
}

func newDevice(t *testing.T) device {
	d := device{apptest.NewDevice(t)}
	d.Games = func(fetch i18n.Fetch) []shell.Game {
		return []shell.Game{shell.GameOf(&parts.Game[*position, any]{
			Path:  "/spelling",
			Rules: spellingRules(fetch),
			View: stage.View[*position, any]{
				Page:    func(p stage.Props[*position, any]) app.UI { return p.Layout(stage.Parts{Board: app.Div()}) },
				Caption: func(at *position, _ int) string { return at.word },
			},
			Daily: &daily.Rules{
				Options: func(mode string) any { return setup{Mode: mode} },
				OwnMode: func(options json.RawMessage) string {
					own := setup{Mode: "plain"}
					d.Must(session.Decode(options, &own))
					return own.Mode
				},
			},
		})}
	}
	hintJob.Handle(d.Coaches, func(context.Context, string) (engine.Advice[any], error) {
		return engine.Advice[any]{Move: "w", Reason: "Play w.", Steps: []string{"Look at the end.", "It wins."}}, nil
	})
	return d
}

// A tab has the game's page open.
type tab struct {
	*apptest.Tab
	*session.Session[*position, any]
	entry entry
}

// An entry is the game in a tab, as its components, the console and the stage use it.
type entry interface {
	stage.Site[*position, any]
	stage.Slots[*position, any]
	Start(session.Request) *session.Command
	Keep(game.Record) error
}

func (d device) openAt(address string) tab {
	t := d.Open(address)
	e := t.Site.Entry(spelling).(entry)
	return tab{t, e.Session(), e}
}

func (d device) open() tab { return d.openAt("/spelling") }

// reloaded returns the snapshot that a new tab begins with at an address.
func (d device) reloaded(address string) *session.Snapshot[*position, any] {
	t := d.openAt(address)
	t.Close()
	return t.Snapshot()
}

// history returns each game in the results, with a * if it counts, in alphabetical order.
func (d device) history() string {
	d.Helper()
	var games []string
	lines := d.Exported()
	for _, r := range d.Results(spelling) {
		line := lines[slices.IndexFunc(lines, func(line saved.Attempt) bool { return line.ID == r.ID })]
		word := strings.Join(line.PlayedRecord().Moves, "")
		if r.Counts() {
			word += "*"
		}
		games = append(games, word)
	}
	slices.Sort(games)
	return strings.Join(games, " ")
}

func (d device) refuses(got, want error) {
	d.Helper()
	if !errors.Is(got, want) {
		d.Errorf("got the error %v, want %v", got, want)
	}
}

// errorOf waits for a command.
func (t tab) errorOf(c *session.Command) error {
	err := errors.New("the command has not ended")
	c.Finally(func(r session.Result) { err = r.Err })
	t.Device.Settle()
	return err
}

func (t tab) must(c *session.Command) tab {
	t.Device.Helper()
	t.Device.Must(t.errorOf(c))
	return t
}

func (t tab) start(options string) tab {
	t.Device.Helper()
	return t.must(t.entry.Start(session.Request{Options: json.RawMessage(options)}))
}

func (t tab) play(word string) tab {
	t.Device.Helper()
	for _, letter := range word {
		t.must(t.Session.Play(string(letter), session.Player))
	}
	return t
}

func (t tab) undo() tab {
	t.Device.Helper()
	return t.must(t.Undo())
}

func (t tab) visit(address string) tab {
	t.Visit(address)
	return t
}

func (t tab) takeBack() tab {
	previous, _ := t.entry.Previous()
	return t.visit(previous.String())
}

// show has the player come back to the tab, or with false leave it.
func (t tab) show(visible bool) tab {
	t.Site.SetVisible(visible)
	t.Device.Settle()
	return t
}

func (t tab) word() string {
	if at := t.Snapshot().Position; at != nil {
		return at.word
	}
	return "no game"
}

func recordOf(word string) game.Record {
	return game.Record{Game: spelling, Setup: json.RawMessage(`{"mode":"plain"}`), Seed: "friend", Moves: strings.Split(word, "")}
}

func (d device) linkTo(record game.Record) string {
	fragment, err := link.Encode(record)
	d.Must(err)
	return "/spelling#" + fragment
}
