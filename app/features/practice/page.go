package practice

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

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
func (s *Snapshot[P, D]) inLine() bool { return s.Phase == Showing && s.Problem.rule == "" }

// rule returns what a worked example teaches, or "".
func (s *Snapshot[P, D]) rule() string {
	if s.Problem == nil {
		return ""
	}
	return s.Problem.rule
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
