package practice

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/engine"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

// A View is a game's part of the page of an exercise.
type View[P session.Position[P], D any] struct {
	// Page returns the game's component, which draws itself with [Props.Layout]. It is called only with a position.
	Page func(Props[P, D]) app.UI
	// Task says what to do, unless the coach or a drill has words for the position.
	Task func(at P) string
	// Language, if set, returns that of a game's words, in which its drills are then made.
	Language func(at P) string
	// Links, if set, returns the few further ways to practise that stand under the game's course.
	Links func(features.Env) []Link
}

// DrillAddress returns the address of a drill for a player of the game at a position, whose page is at path.
func (v *View[P, D]) DrillAddress(path, drill string, at P) address.Address {
	a := address.Address{Path: path, Drill: drill}
	if v.Language != nil {
		a.Mode = v.Language(at)
	}
	return a
}

// Props are the inputs of a game's component.
type Props[P session.Position[P], D any] struct {
	*Snapshot[P, D]

	page *page[P, D]
}

// Try has the coach judge a move.
func (p Props[P, D]) Try(move string) { p.page.trainer.Try(move) }

// Refuse shows why the player's input was not taken.
func (p Props[P, D]) Refuse(err error) { p.page.trainer.refuse(err) }

// Setting returns one of the player's settings.
func (p Props[P, D]) Setting(name string) string { return p.page.env().Store.Setting(name) }

// Layout draws the page around a board and its controls, which are shown only while it takes a try.
func (p Props[P, D]) Layout(board, controls app.UI) app.UI {
	text, tone := p.page.caption(p.Snapshot)
	return ui.Block("stage exercise",
		p.page.head(p.Problem),
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(board),
		app.Div().ID("caption").Class("stage-caption").DataSet("tone", tone).Body(
			ui.When(p.rule() != "", func() app.UI { return ui.Text("p.lesson-rule", p.rule()) }),
			ui.Text("p", text),
		),
		ui.Block("stage-controls", ui.When(p.Phase == Asking, func() app.UI { return controls })),
		ui.Block("exercise-actions", p.page.actions(p.Snapshot)...),
	)
}

// Page returns a trainer's component. explain puts an error into words.
func Page[P session.Position[P], D any](t *Trainer[P, D], view *View[P, D], explain func(error) string) app.UI {
	return &page[P, D]{
		trainer:  t,
		view:     view,
		explain:  explain,
		key:      fmt.Sprintf("%p %s", t, i18n.Current()),
		snapshot: t.snapshot,
	}
}

type page[P session.Position[P], D any] struct {
	app.Compo

	trainer *Trainer[P, D]
	view    *View[P, D]
	explain func(error) string
	key     string // tells one exercise from the next, and one language from another

	snapshot *Snapshot[P, D]
	cleanup  ui.Cleanup
}

func (p *page[P, D]) CompoID() string   { return p.key }
func (p *page[P, D]) env() features.Env { return p.trainer.program.env }
func (p *page[P, D]) OnDismount()       { p.cleanup.Run() }

func (p *page[P, D]) OnMount(ctx app.Context) {
	p.snapshot = &Snapshot[P, D]{} // so that an exercise which is open already is announced too
	p.cleanup.Add(ui.OnKey(p.onKey), ui.Observe(ctx, func() { p.update(ctx) }, p.trainer))
	ctx.Dispatch(nil)
}

// onKey has the keys of the review: the arrows step through the coach's line, and Escape leaves.
func (p *page[P, D]) onKey(key string, e app.Event) bool {
	switch s := p.trainer.snapshot; {
	case key == "Escape":
		p.trainer.leave()
	case !s.inLine() || browser.Closest(e, `#board [tabindex="0"]`).Truthy(): // there the arrows pan
		return false
	case key == "ArrowLeft":
		p.trainer.Show(s.Step - 1)
	case key == "ArrowRight":
		p.trainer.Show(s.Step + 1)
	default:
		return false
	}
	return true
}

// inLine reports whether the coach's line can be stepped through. A worked example has one move only.
func (s *Snapshot[P, D]) inLine() bool { return s.Phase == Showing && s.Problem.lesson == "" }

// rule returns what a worked example teaches, or "".
func (s *Snapshot[P, D]) rule() string {
	if s.Problem == nil {
		return ""
	}
	return s.Problem.lesson
}

// update follows the trainer with the focus, and with what screen readers hear.
func (p *page[P, D]) update(ctx app.Context) {
	before, now := p.snapshot, p.trainer.snapshot
	p.snapshot = now
	if now == before || now.Busy {
		return
	}
	said, _ := p.caption(now)
	if before.Phase == Opening && now.Problem != nil {
		said = now.Problem.heading + " " + now.Problem.progress + ". " + sentences(now.rule(), said)
	}
	ui.Announce(said)
	switch {
	case now.Phase == before.Phase:
	case now.Phase == Asking:
		ui.Focus(ctx, `#board [tabindex="0"]`, "#board")
	case now.inLine():
		ui.Focus(ctx, "#line-forward")
	default:
		ui.Focus(ctx, "#exercise-next")
	}
}

func (p *page[P, D]) Render() app.UI {
	props := Props[P, D]{p.snapshot, p}
	if props.Phase == Opening {
		return ui.Block("contents", props.Layout(app.Text(""), nil))
	}
	return ui.Block("contents", p.view.Page(props))
}

func (p *page[P, D]) head(problem *Problem) app.UI {
	problem = cmp.Or(problem, &Problem{heading: i18n.T("practice.title")})
	shareable := p.trainer.address.Puzzle != "" && problem.Exercise.Game != ""
	share := ui.Button{ID: "share-exercise", Label: i18n.T("action.share"), Icon: "share", Look: ui.Bare}
	drop := ui.Button{ID: "drop-puzzle", Label: i18n.T("practice.drop"), Icon: "erase", Look: ui.Bare}
	return ui.Block("stage-status",
		ui.Element("h2", ui.Text("span", problem.heading+" "), ui.Text("span.muted", problem.progress)),
		ui.When(p.trainer.ownPuzzle() != nil, func() app.UI { return ui.DialogButton(drop, drop.Label, p.dropDialog) }),
		ui.When(shareable, func() app.UI { return ui.DialogButton(share, share.Label, p.shareDialog) }),
		ui.Button{ID: "exercise-close", Label: i18n.T("action.close"), Do: p.trainer.leave}.UI(),
	)
}

func (p *page[P, D]) dropDialog() app.UI {
	drop := func() {
		ui.CloseDialog()
		p.trainer.Drop()
	}
	return ui.Block("stack",
		ui.Text("p", i18n.T("practice.dropAbout")),
		ui.Button{ID: "drop-confirm", Label: i18n.T("practice.drop"), Look: ui.Danger, Do: drop}.UI(),
	)
}

func (p *page[P, D]) shareDialog() app.UI {
	url, err := p.trainer.url()
	if err != nil {
		return ui.Text("p", p.explain(err))
	}
	return ui.Share(i18n.T("practice.shareText") + "\n" + url)
}

// caption returns what the coach has to say, with the style sheet's name for its tone.
func (p *page[P, D]) caption(s *Snapshot[P, D]) (text, tone string) {
	switch {
	case s.Err != nil:
		return p.explain(s.Err), "refusal"
	case s.Busy && !p.env().Engine.Ready():
		return i18n.T("coach.loading"), "advice"
	case s.Phase == Opening:
		return i18n.T("stage.loading"), "plain"
	case s.Phase == Solved:
		return sentences(i18n.T("practice.right"), s.Reason, p.trainer.program.outlook(s.Problem, p.trainer.missed)), "right"
	case s.Phase == Showing && s.Move == "":
		return i18n.T("practice.lineEnd"), "advice"
	case s.Phase == Showing:
		return s.Reason, "advice"
	case s.Move != "":
		return sentences(s.Reason, i18n.T("practice.wrong")), "refusal"
	}
	task := cmp.Or(s.Problem.task, p.view.Task(s.Position))
	if s.Problem.unclear {
		task = sentences(task, i18n.T("practice.unclear"))
	}
	return task, "advice"
}

func sentences(all ...string) string { return strings.TrimSpace(strings.Join(all, " ")) }

// outlook says what follows from solving a problem, or "". missed tells whether that took more than one try.
func (p *Program) outlook(problem *Problem, missed bool) string {
	switch puzzle := p.puzzleOf(problem); {
	case problem.endsSet() && missed:
		return i18n.T("practice.toPass")
	case problem.endsSet():
		return i18n.T("practice.setDone")
	case puzzle == nil:
		return ""
	case problem.unclear:
		return i18n.T("practice.retired")
	case puzzle.Learned():
		return i18n.T("practice.nowLearned")
	default:
		return i18n.T("practice.returns", "count", daysToWait(puzzle, p.env.Today()))
	}
}

// actions draws the buttons at the foot. The one that leads on is the last.
func (p *page[P, D]) actions(s *Snapshot[P, D]) []app.UI {
	t := p.trainer
	show := func(id, label string) app.UI { return ui.Button{ID: id, Label: label, Do: func() { t.Show(0) }}.UI() }
	step := func(id, icon, label string, by int, enabled bool) app.UI {
		do := func() { t.Show(t.snapshot.Step + by) }
		return ui.Button{ID: id, Label: label, Icon: icon, Look: ui.Bare, Disabled: !enabled, Do: do}.UI()
	}
	switch {
	case s.Phase == Opening && errors.Is(s.Err, engine.ErrUnavailable):
		return []app.UI{ui.Button{ID: "retry", Label: i18n.T("boot.retry"), Do: func() { t.run(t.open) }}.UI()}
	case s.Phase == Opening:
		return nil
	case s.Phase == Asking:
		return []app.UI{show("show-answer", i18n.T("practice.answer"))}
	case s.Problem.lesson != "":
		return []app.UI{p.onward(s.Problem)}
	case s.Phase == Solved && s.Problem.endsSet() && !t.missed:
		another := ui.Button{ID: "another-set", Label: i18n.T("practice.anotherSet")}.Link(s.Problem.anotherSet)
		return []app.UI{another, p.onward(s.Problem)}
	case s.Phase == Solved:
		return []app.UI{show("show-line", i18n.T("practice.line")), p.onward(s.Problem)}
	}
	return []app.UI{
		step("line-back", "left", i18n.T("review.back"), -1, s.Step > 0),
		step("line-forward", "right", i18n.T("review.forward"), 1, s.Move != ""),
		p.onward(s.Problem),
	}
}

// onward draws the way to the next exercise or, after the last, to where the player began.
func (p *page[P, D]) onward(problem *Problem) app.UI {
	t := p.trainer
	button := ui.Button{ID: "exercise-next", Label: i18n.T("practice.next"), Look: ui.Primary, Do: t.leave}
	to := problem.next
	switch due, _ := t.program.Today(); {
	case t.address.Try != "":
		button.Label = i18n.T("practice.finish")
		return button.UI()
	case problem.lesson != "":
		button.Label = i18n.T("practice.yourTurn")
	case problem.isPuzzle != nil && len(due) > 0:
		to = t.program.addressOf(due[0])
	case problem.endsSet() && t.missed:
		button.Label, to = i18n.T("practice.oneMore"), problem.anotherSet
		to.Show = t.address.Show
	case to.Path == "":
		button.Label, to.Path = i18n.T("practice.finish"), Path
	}
	return button.Link(to)
}
