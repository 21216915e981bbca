package catalog_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/daily"
	"quartet/app/parts"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/ui"
	"quartet/rules/game"
)

// race is a fifth game, with none of the optional parts: step 1 or 2, and land
// on the goal exactly. This file is all that it takes, besides its texts.
var race = &parts.Game[*runner, any]{
	Path: "/race",
	Rules: &session.Rules[*runner, any]{
		Name: "race",
		New: func(_ context.Context, request session.Request) (any, bool, error) {
			setup := course{Goal: 10}
			return &setup, false, session.Decode(request.Options, &setup)
		},
		Begin: func(setup json.RawMessage, _ string) (*runner, error) {
			r := new(runner)
			return r, session.Decode(setup, &r.course)
		},
	},
	View: stage.View[*runner, any]{
		Page: func(p stage.Props[*runner, any]) app.UI {
			step := ui.Button{Label: "1", Do: func() { p.Session().Play("1", session.Player) }}
			return p.Layout(stage.Parts{Status: []app.UI{p.NewGameButton()}, Board: step.UI()})
		},
		Caption: func(r *runner, _ int) string { return fmt.Sprintf("At %d of %d", r.at, r.Goal) },
	},
}

type course struct {
	Goal int `json:"goal"`
}

type runner struct {
	course
	at, steps int
}

func (r *runner) Play(moves ...string) (*runner, error) {
	next := *r
	for _, move := range moves {
		if next.Outcome().Over || move != "1" && move != "2" {
			return r, fmt.Errorf("%q is not a step", move)
		}
		next.at, next.steps = next.at+int(move[0]-'0'), next.steps+1
	}
	return &next, nil
}

func (r *runner) Outcome() saved.Outcome {
	status := map[int]game.Status{-1: game.Playing, 0: game.Won, 1: game.Lost}[cmp.Compare(r.at, r.Goal)]
	return saved.OutcomeOf("plain", status, r.at)
}

func (r *runner) Moves() int   { return r.steps }
func (r *runner) Options() any { return r.course }

func (r *runner) State(string, int) map[string]any {
	return map[string]any{"status": r.Outcome().Status, "moves": r.steps, "at": r.at}
}

func TestGameWithoutOptionalPartsOffersNone(t *testing.T) {
	tab := newDevice(t).Open("/race").Play("race", "2").Shows("At 2 of 10")
	for _, tool := range []string{"Undo", "Hint", "Daily", "Options"} {
		tab.Lacks(tool)
	}
	d := tab.Device
	d.Check("hint", tab.Call("race.hint").Err, session.ErrNoCoach)
	d.Check("daily", tab.Call("race.start", `{"daily":true}`).Err, daily.ErrNoDaily)
	d.Check("a daily address", tab.Visit("/race?daily").Address(), "/race")
	tab.Visit("/").Shows("race.title")
	tab.Visit("/stats?game=race").Lacks("race.title")
}
