package review

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/engine"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/ui"
	"quartet/rules/game"
)

// listedMoments is how many of a game's mistakes get a button.
const listedMoments = 5

// A View is a game's part of the review page.
type View[P, D any] struct {
	// Picture draws a board that takes no input. It may use env's engine and settings.
	// On a small phone it gets about 340 by 300 pixels. The coach's own game is in the snapshot's summary.
	Picture func(s *Snapshot[P, D], env *features.Env) app.UI
	// MistakeName puts the [engine.Note.Kind] of a mistake into words.
	MistakeName func(kind string) string
	// MoveName puts a move into words.
	MoveName func(move string) string
	// Counts, if not nil, gives the figures that stand beside the clock of a timed game.
	Counts func(s *Snapshot[P, D]) []ui.Figure
	// Score, if not nil, gives the figures that stand before the skill, such as "You 4" and "Coach 3".
	// It is called once there is a summary. player is what to call whoever played: "You", or a friend's name.
	Score func(s *Snapshot[P, D], player string) []ui.Figure
	// Evidence, if not nil, draws a line or two that stay in view under the coach's words, such as the words that were left.
	Evidence func(s *Snapshot[P, D]) app.UI
	// Details, if not nil, draws the tables and switches of a step, which are one tap further.
	Details func(s *Snapshot[P, D], env *features.Env) app.UI
	// Pace, if not nil, gives the coach's remarks on a game's time. With it, a review replays the game in real time.
	Pace func(ctx context.Context, e engine.Engine, record game.Record, log saved.Log) ([]*engine.Remark[D], error)
}

// A Drills function returns the address of a drill, for a player of the game at a position.
type Drills[P any] func(drill string, at P) address.Address

// Page returns the review's component. drills is nil if the game has no exercises.
func Page[P session.Position[P], D any](r *Review[P, D], drills Drills[P]) app.UI {
	return &page[P, D]{
		review:   r,
		view:     r.view,
		drills:   drills,
		key:      fmt.Sprintf("%p %s", r, i18n.Current()),
		env:      &r.env,
		snapshot: r.Snapshot(),
	}
}

type page[P session.Position[P], D any] struct {
	app.Compo

	review *Review[P, D]
	view   *View[P, D]
	drills Drills[P]
	key    string // tells one review from the next, and one language from another
	env    *features.Env

	snapshot *Snapshot[P, D]
	listing  bool // the list of moves is open
	cleanup  ui.Cleanup
}

func (p *page[P, D]) CompoID() string { return p.key }

func (p *page[P, D]) OnMount(ctx app.Context) {
	p.cleanup.Add(ui.OnKey(p.onKey), ui.Observe(ctx, p.update, p.review))
	ui.Focus(ctx, "#diagnosis")
}

func (p *page[P, D]) OnDismount() { p.cleanup.Run() }

func (p *page[P, D]) update() {
	before := p.snapshot
	p.snapshot = p.review.Snapshot()
	if summary := p.snapshot.Summary; summary != nil && before.Summary == nil {
		said := []string{i18n.T("review.done")}
		for _, finding := range summary.Findings {
			said = append(said, finding.Text)
		}
		ui.Announce(strings.Join(said, " "))
	}
}

func (p *page[P, D]) onKey(key string, e app.Event) bool {
	switch {
	case key == "Escape":
		p.review.Leave()
	case browser.Closest(e, `#board [tabindex="0"]`).Truthy(): // there the arrows pan
		return false
	case key == "ArrowLeft":
		p.step(-1)
	case key == "ArrowRight":
		p.step(1)
	default:
		return false
	}
	return true
}

func (p *page[P, D]) step(by int) { p.goTo(p.review.Snapshot().At + by) }

func (p *page[P, D]) goTo(at int) {
	p.review.GoTo(at)
	p.announceStep()
}

func (p *page[P, D]) announceStep() {
	if s := p.review.Snapshot(); s.Game.ID != "" {
		ui.Announce(p.heading(s) + " " + comment(s))
	}
}

// jumpTo is goTo from a place that may be scrolled away from the board.
func (p *page[P, D]) jumpTo(at int) {
	p.goTo(at)
	scrollToBoard()
}

func scrollToBoard() {
	browser.Element("board").Call("scrollIntoView", map[string]any{"block": "nearest"})
}

func (p *page[P, D]) Render() app.UI {
	s := p.snapshot
	read := s.Game.ID != ""
	return app.Div().Class("stage replay").Body(
		app.Div().ID("diagnosis").Class("diagnosis").TabIndex(-1).Role("group").Aria("label", i18n.T("review.diagnosis")).Body(p.diagnosis(s)...),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(ui.When(read, func() app.UI { return p.view.Picture(s, p.env) })),
		p.transport(s),
		ui.When(read, func() app.UI { return p.verdict(s) }),
		ui.When(read, func() app.UI { return p.more(s) }),
	)
}

// diagnosis draws what decided the game, or how far the coach has come.
func (p *page[P, D]) diagnosis(s *Snapshot[P, D]) []app.UI {
	switch {
	case s.Err != nil:
		return []app.UI{app.P().Text(p.review.host.Explain(s.Err))}
	case s.Summary != nil && s.Friend.Theirs:
		return append([]app.UI{p.review.host.Byline(s.Friend)}, p.findings(s)...)
	case s.Summary != nil:
		return p.findings(s)
	}
	text := i18n.T("review.working", "done", len(s.Notes), "total", len(s.Moves))
	if !p.env.Engine.Ready() {
		text = i18n.T("coach.loading")
	}
	return []app.UI{
		app.P().Class("muted").Text(text),
		app.Progress().Max(max(len(s.Moves), 1)).Attr("value", len(s.Notes)).Aria("label", i18n.T("action.review")),
	}
}

func (p *page[P, D]) findings(s *Snapshot[P, D]) []app.UI {
	return append(ui.Each(s.Summary.Findings, p.finding), p.practise(s))
}

func (p *page[P, D]) finding(f engine.Finding) app.UI {
	if f.Move == 0 {
		return app.P().Text(f.Text)
	}
	button := ui.Button{Label: f.Text, Look: "finding", Do: func() { p.jumpTo(f.Move - 1) }}.UI()
	if p.snapshot.At == f.Move-1 {
		button.Aria("current", "step")
	}
	return button.Body(app.Span().Text(f.Text), ui.Icon("right"))
}

func (p *page[P, D]) verdict(s *Snapshot[P, D]) app.UI {
	if s.ClockRuns() {
		return app.Div().ID("verdict").Class("verdict").Body(app.H2().Text(p.heading(s)), p.clock(s))
	}
	var grade game.Grade
	if s.Note != nil && s.Remark == nil {
		grade = s.Note.Grade
	}
	return app.Div().ID("verdict").Class("verdict").DataSet("grade", string(grade)).Body(
		app.H2().Body(
			app.Span().Text(p.heading(s)),
			ui.When(p.drills != nil && s.Note.Faulty(), func() app.UI { return p.tryLink("try-move", ui.Inline, s.At+1) }),
			ui.When(grade != "", func() app.UI { return gradeBadge(grade, gradeName(grade)) }),
		),
		app.P().Text(comment(s)),
		ui.When(p.view.Evidence != nil, func() app.UI { return p.view.Evidence(s) }),
	)
}

func (p *page[P, D]) heading(s *Snapshot[P, D]) string {
	if s.Move == "" {
		return i18n.T("review.end", "count", s.At)
	}
	return i18n.T("review.move", "number", s.At+1, "total", len(s.Moves), "move", p.view.MoveName(s.Move))
}

// comment is what the coach says of the step.
func comment[P, D any](s *Snapshot[P, D]) string {
	switch {
	case s.Remark != nil:
		return s.Remark.Text + " " + s.Remark.Why
	case s.Note != nil:
		return s.Note.Reason
	case s.Move == "" && s.At > 0:
		return i18n.T("review.explore")
	}
	return ""
}

func gradeName(grade game.Grade) string { return i18n.T("grade." + string(grade)) }

func gradeBadge(grade game.Grade, label string) app.UI {
	return app.Span().Class("grade").DataSet("grade", string(grade)).Body(ui.Icon(string(grade)), app.Span().Text(label))
}

func (p *page[P, D]) transport(s *Snapshot[P, D]) app.UI {
	button := func(id, icon, label string, enabled bool, do func()) app.UI {
		return ui.Button{ID: id, Label: label, Icon: icon, Look: ui.Bare, Disabled: !enabled, Do: do}.UI()
	}
	play := button("replay-play", "play", i18n.T("review.play"), len(s.Moves) > 0, p.review.Play)
	if s.Playing {
		play = button("replay-play", "pause", i18n.T("review.pause"), true, p.review.Pause)
	}
	return app.Div().Class("stage-controls transport").Body(
		button("replay-first", "first", i18n.T("review.first"), s.At > 0, func() { p.goTo(0) }),
		button("replay-back", "left", i18n.T("review.back"), s.At > 0, func() { p.step(-1) }),
		play,
		button("replay-forward", "right", i18n.T("review.forward"), s.Move != "", func() { p.step(1) }),
		ui.Button{ID: "review-close", Label: i18n.T("action.close"), Do: p.review.Leave}.UI(),
	)
}

// more draws what follows the diagnosis: the key moments, the game's details, the scores, the graph and the moves.
func (p *page[P, D]) more(s *Snapshot[P, D]) app.UI {
	return app.Div().Class("replay-more stack").TabIndex(0).Role("group").Aria("label", i18n.T("review.more")).Body(
		app.Div().Class("row").Body(ui.Each(s.keyMoments(listedMoments), p.keyMoment)...),
		ui.When(s.Timed, func() app.UI { return p.timing(s) }),
		ui.When(p.view.Details != nil, func() app.UI { return p.view.Details(s, p.env) }),
		p.scores(s),
		p.graph(s),
		ui.When(len(s.Remarks) > 0, func() app.UI { return p.remarks(s) }),
		p.moveList(s),
		ui.Button{ID: "play-on", Label: i18n.T("review.playOn"), Disabled: s.Position.Outcome().Over, Do: p.review.PlayFromHere}.UI(),
	)
}

func (p *page[P, D]) keyMoment(i int) app.UI {
	grade := p.snapshot.Notes[i].Grade
	label := i18n.T("review.jump", "number", i+1, "grade", gradeName(grade))
	return ui.Button{ID: "jump-" + strconv.Itoa(i), Label: label, Look: "chip", Do: func() { p.jumpTo(i) }}.UI().Body(gradeBadge(grade, label))
}

func (p *page[P, D]) scores(s *Snapshot[P, D]) app.UI {
	var figures []ui.Figure
	if s.Summary != nil && p.view.Score != nil {
		figures = p.view.Score(s, i18n.T("review.you"))
	}
	if s.Summary != nil && s.Summary.Skill != nil {
		figures = append(figures, ui.Figure{Label: i18n.T("review.skill"), Value: i18n.Percent(*s.Summary.Skill, 0)})
	}
	if s.Summary != nil && s.Summary.Luck != nil {
		figures = append(figures, ui.Figure{Label: i18n.T("review.luck"), Value: i18n.Percent(*s.Summary.Luck, 0)})
	}
	name := s.Game.Game
	return app.Div().Class("scores").Body(
		ui.When(figures != nil, func() app.UI { return ui.Figures(figures...) }),
		ui.DialogButton(ui.Button{ID: "review-method", Label: i18n.T("help.coach"), Icon: "help", Look: ui.Bare}, i18n.T("help.coach"), func() app.UI { return Method(name) }),
	)
}

// Method draws how the coach of the game with that name judges.
func Method(name string) app.UI {
	return app.Div().Class("stack").Body(
		app.P().Text(i18n.T("help.skill")),
		app.P().Text(i18n.T("help.luck")),
		app.P().Text(i18n.T(name+".method")),
		app.P().Text(i18n.T("help.assisted")),
	)
}
