package mines

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features/practice"
	"quartet/app/features/rush"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// Page implements [parts.Screen].
func (r *rushRun) Page() app.UI {
	return &screenPage{
		key:     fmt.Sprintf("%p %s", r, i18n.Current()),
		sources: []ui.Source{r, r.env.Store},
		draw:    r.draw,
		news:    r.news,
	}
}

// news returns what screen readers are to hear of the run, and where the focus belongs.
func (r *rushRun) news() (said, focus string) {
	switch r.phase {
	case rushAsking:
		return i18n.T("mines.rush.number", "number", r.result.Score+r.mistakes+1), `#board [tabindex="0"]`
	case rushMissed:
		return r.caption(), "#rush-on"
	case rushOver:
		return r.verdict(), "#rush-verdict"
	default:
		return "", ""
	}
}

func (r *rushRun) draw() app.UI {
	return ui.Block("contents",
		ui.When(r.phase == rushReady, r.intro),
		ui.When(r.phase != rushReady && r.phase != rushOver, r.stage),
		ui.When(r.phase == rushOver, r.outcome),
	)
}

func (r *rushRun) intro() app.UI {
	var warning string
	switch {
	case r.damaged:
		warning = i18n.T("mines.rush.damaged")
	case rush.Played(r.env, r.seed):
		warning = i18n.T("mines.rush.repeated")
	}
	return ui.Block("article stack school", ui.Card(i18n.T("mines.rush.title"),
		ui.Text("p", i18n.T("mines.rush.about")),
		ui.When(warning != "", func() app.UI { return ui.Text("p#rush-warning", warning) }),
		r.scores(),
		ui.Button{ID: "rush-start", Label: i18n.T("practice.start"), Look: ui.Primary, Do: r.goOn}.UI(),
		patternTimes(i18n.T("mines.rush.lately"), rush.RecentTimes(r.env)),
	))
}

// scores draws the run's score, the friend's and the record, each if there is one.
func (r *rushRun) scores() app.UI {
	record := rush.Record(r.env)
	var figures []ui.Figure
	add := func(shown bool, label string, score int) {
		if shown {
			figures = append(figures, ui.Figure{Label: label, Value: i18n.Number(score)})
		}
	}
	add(r.phase == rushOver, i18n.T("mines.rush.solved"), r.result.Score)
	add(r.toBeat > 0, i18n.T("mines.rush.friend"), r.toBeat)
	add(record > 0, i18n.T("mines.best"), record)
	return ui.When(figures != nil, func() app.UI { return ui.Figures(figures...) })
}

func (r *rushRun) stage() app.UI {
	seconds := int((r.timeLeft() + time.Second - 1) / time.Second)
	stopped, tone := r.phase == rushMissed || r.err != nil, "advice"
	if stopped {
		tone = "refusal"
	}
	return ui.Block("stage exercise rush",
		ui.Block("stage-status",
			ui.Figures(
				ui.Figure{Label: i18n.T("mines.time"), Value: fmt.Sprintf("%d:%02d", seconds/60, seconds%60)},
				ui.Figure{Label: i18n.T("mines.rush.solved"), Value: i18n.Number(r.result.Score)},
				ui.Figure{Label: i18n.T("mines.rush.mistakes"), Value: fmt.Sprint(r.mistakes, "/", rushMistakes)},
			),
			ui.Button{ID: "rush-stop", Label: i18n.T("mines.rush.stop"), Icon: "close", Look: ui.Bare, Do: r.end}.UI(),
		),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(ui.When(r.at != nil, func() app.UI {
			return &rushBoard{At: r.at, Missed: r.phase == rushMissed, run: r}
		})),
		app.Div().ID("caption").Class("stage-caption").DataSet("tone", tone).Body(ui.Text("p", r.caption())),
		ui.Block("exercise-actions", ui.When(stopped, func() app.UI {
			return ui.Button{ID: "rush-on", Label: i18n.T("practice.next"), Look: ui.Primary, Do: r.goOn}.UI()
		})),
	)
}

func (r *rushRun) caption() string {
	switch {
	case r.err != nil:
		return r.explain(r.err)
	case r.at == nil:
		return i18n.T("coach.loading")
	case r.phase == rushMissed:
		return i18n.T("mines.rush.missed") + " " + r.pattern.Why
	}
	return i18n.T("mines.rush.task")
}

func (r *rushRun) verdict() string {
	switch {
	case !r.counted:
		return i18n.T("mines.rush.repeated")
	case r.result.Score > r.record:
		return i18n.T("mines.rush.record")
	case r.mistakes == rushMistakes:
		return i18n.T("mines.rush.out")
	}
	return i18n.T("mines.rush.over")
}

func (r *rushRun) outcome() app.UI {
	same := address.Address{Path: model.Path, View: rushView, Seed: r.seed, Show: strconv.Itoa(r.result.Score)}
	text := i18n.T("mines.rush.share", "number", r.result.Score) + "\n" + r.env.Origin + same.String()
	share := ui.Button{ID: "rush-share", Label: i18n.T("action.share"), Icon: "share"}
	again := ui.Button{ID: "rush-again", Label: i18n.T("action.again"), Look: ui.Primary}
	return ui.Block("article stack school", ui.Card(i18n.T("mines.rush.title"),
		app.Elem("p").ID("rush-verdict").TabIndex(-1).Text(r.verdict()),
		r.scores(),
		patternTimes(i18n.T("mines.rush.times"), r.result.Times),
		ui.Block("row",
			again.Link(address.Address{Path: model.Path, View: rushView, Seed: r.another}),
			ui.DialogButton(share, share.Label, func() app.UI { return ui.Share(text) }),
			ui.Button{ID: "rush-close", Label: i18n.T("action.close")}.Link(address.Address{Path: practice.Path}),
		),
	))
}

// patternTimes draws the mean time of each pattern that has one, with the way to the slowest's lesson.
func patternTimes(caption string, times map[string]rush.Times) app.UI {
	var bars []ui.Bar
	longest, slowest := 0.0, ""
	for drill := range strings.FieldsSeq("satisfied 1-1 1-2 1-2-1 1-2-2-1 count") {
		if t := times[drill]; t.Count > 0 {
			mean := int(t.Millis / t.Count)
			bars = append(bars, ui.Bar{Label: patternName(drill), Value: i18n.Seconds(mean), Share: float64(mean)})
			if float64(mean) > longest {
				longest, slowest = float64(mean), drill
			}
		}
	}
	for i, bar := range bars {
		bars[i].Share, bars[i].Strong = bar.Share/max(longest, 1), bar.Share == longest
	}
	return ui.When(slowest != "", func() app.UI {
		lesson := ui.Button{ID: "rush-lesson", Label: i18n.T("mines.rush.lesson", "name", patternName(slowest))}
		return ui.Block("stack", ui.Bars(caption, bars), lesson.Link(address.Address{Path: model.Path, Drill: slowest}))
	})
}

func patternName(drill string) string {
	switch drill {
	case "satisfied":
		return i18n.T("mines.rush.single")
	case "count":
		return i18n.T("mines.rush.count")
	}
	return drill
}
