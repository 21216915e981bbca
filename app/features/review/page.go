package review

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/ui"
)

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
	ctx      app.Context
	cleanup  ui.Cleanup
}

func (p *page[P, D]) CompoID() string { return p.key }

func (p *page[P, D]) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.cleanup.Add(ui.OnKey(p.onKey), ui.Observe(ctx, p.update, p.review))
	ui.Focus(ctx, "#diagnosis")
}

func (p *page[P, D]) OnDismount() { p.cleanup.Run() }

func (p *page[P, D]) update() {
	before, now := p.snapshot, p.review.Snapshot()
	p.snapshot = now
	if now.Exploring != before.Exploring { // the button that had the focus may have gone
		p.listing = false
		ui.KeepFocus(p.ctx, "#review-findings, #review-moves")
	}
	if now.Summary != nil && before.Summary == nil {
		p.announceFindings(now)
	}
}

func (p *page[P, D]) announceFindings(s *Snapshot[P, D]) {
	said := []string{i18n.T("review.done")}
	if s.Friend.PlayedAll {
		said = append(said, p.review.host.Byline(s.Friend))
	}
	for _, finding := range s.Summary.Findings {
		said = append(said, finding.Text)
	}
	ui.Announce(strings.Join(said, " "))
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

func (p *page[P, D]) explore() {
	p.review.Explore()
	p.announceStep()
}

func (p *page[P, D]) resumeStory() { p.tell(p.review.Snapshot().Told) }

func (p *page[P, D]) step(by int) { p.goTo(p.review.Snapshot().At + by) }

func (p *page[P, D]) goTo(at int) {
	p.review.GoTo(at)
	p.announceStep()
}

func (p *page[P, D]) announceStep() {
	if s := p.review.Snapshot(); s.Game.ID != "" {
		ui.Announce(p.stepName(s) + " " + comment(s))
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
	inStory := s.Game.ID != "" && !s.Exploring
	picture := func() app.UI { return p.view.Picture(s, p.env) }
	body := []app.UI{
		p.diagnosis(s),
		// Changing places makes the picture anew for its new size, so that it brings its marks into view again.
		app.Div().ID("board").Class("stage-board").TabIndex(-1).Body(
			ui.When(inStory, picture),
			ui.When(s.Exploring, picture),
		),
		ui.When(inStory, func() app.UI { return p.findingCard(s) }),
		ui.When(inStory, func() app.UI { return p.storyActions(s) }),
		ui.When(s.Exploring, func() app.UI { return p.transport(s) }),
		ui.When(s.Exploring, func() app.UI { return p.stepCard(s) }),
		ui.When(s.Exploring, func() app.UI { return p.more(s) }),
	}
	return app.Div().Class("stage replay").DataSet("exploring", s.Exploring).Body(body...)
}
