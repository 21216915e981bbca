package practice

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features/practice/exercise"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// HomeCard draws the home page's way into practice, which names the next step. It opens a puzzle at once.
func (p *Program) HomeCard() app.UI {
	to, about := address.Address{Path: Path}, i18n.T("practice.tagline")
	next, ok := p.nextStep()
	if ok {
		about = next.card
	}
	due := next.to.Puzzle != ""
	if due {
		to = next.to
	}
	return ui.Button{ID: "home-practice", Look: "today-game practice-card"}.Link(to).DataSet("due", due).Body(
		ui.Icon("practice"),
		ui.Element("div", ui.Text("strong", i18n.T("practice.title")), ui.Text("span", about)),
		ui.Element("span.today-go", ui.Icon("right")),
	)
}

// Overview returns the component of the page at [Path].
func (p *Program) Overview() app.UI {
	return &overview{Today: p.env.Today().String(), Language: i18n.Current(), program: p}
}

type overview struct {
	app.Compo
	Today, Language string

	program *Program
	cleanup ui.Cleanup
}

func (o *overview) OnMount(ctx app.Context) {
	o.cleanup.Add(ui.Observe(ctx, nil, o.program, o.program.env.Store))
}

func (o *overview) OnDismount() { o.cleanup.Run() }

func (o *overview) Render() app.UI {
	p := o.program
	next, ok := p.nextStep()
	cards := []app.UI{p.stepCard(next, ok)}
	for _, c := range p.courses {
		cards = append(cards, p.courseCard(c, next))
	}
	return ui.Article(i18n.T("practice.title"), append(cards, p.puzzleCard())...)
}

func (p *Program) stepCard(next step, ok bool) app.UI {
	if !ok && p.err == nil {
		next.why = i18n.T("coach.loading")
	}
	return app.Elem("section").Class("card next-step").DataSet("page", next.game).Body(
		ui.Text("h2", i18n.T("practice.step")),
		ui.Text("strong", next.title),
		ui.Text("p#step-why", next.why),
		ui.When(ok, func() app.UI {
			return ui.Button{ID: "next-step", Label: i18n.T("practice.start"), Look: ui.Primary}.Link(next.to)
		}),
		ui.When(p.err != nil, func() app.UI { return ui.Text("p", i18n.T("coach.unavailable")) }),
	)
}

// courseCard folds a game's lessons away, unless the next step is one of them.
func (p *Program) courseCard(c *course, next step) app.UI {
	var lessons, links []app.UI
	passed, first := 0, p.nextLesson(c)
	for i, lesson := range c.lessons {
		to := c.step(i).to
		state, mark := "", []app.UI{ui.Icon("right")}
		if p.passedAt(c, lesson) > 0 {
			passed++
			state, mark = "passed", []app.UI{ui.Icon("good"), ui.ScreenReaderText(i18n.T("practice.state.done"))}
		}
		current := to == next.to
		if first >= 0 && i > first && !current {
			to.View = leap
		}
		link := ui.Button{ID: "drill-" + c.name + "-" + lesson.Name, Look: "practice-link"}.Link(to).DataSet("state", state)
		link.Aria("current", current).Body(append([]app.UI{ui.Text("span", lesson.Title)}, mark...)...)
		lessons = append(lessons, ui.Element("li", link))
	}
	if c.links != nil {
		links = ui.Each(c.links(p.env), Link.item)
	}
	return app.Elem("section").Class("card stack course").DataSet("page", c.name).Body(
		ui.Element("h2", ui.Icon(c.name), ui.Text("span", i18n.T(c.name+".title"))),
		ui.When(lessons != nil, func() app.UI {
			details := app.Elem("details").ID("course-" + c.name)
			if next.to.Drill != "" && next.game == c.name {
				details.Attr("open", true)
			}
			return details.Body(
				ui.Text("summary", i18n.T("practice.passed", "number", passed, "total", len(lessons))),
				ui.Element("ol.practice-list", lessons...),
				ui.Text("p.muted", i18n.T("practice.skip")),
			)
		}),
		ui.When(links != nil, func() app.UI { return ui.Element("ul.practice-list", links...) }),
	)
}

func (l Link) item() app.UI {
	return ui.Element("li", ui.Button{ID: l.ID, Look: "practice-link"}.Link(l.To).Body(
		ui.Text("span", l.Title),
		ui.Text("span.muted", l.Note),
		ui.Icon("right"),
	))
}

func (p *Program) puzzleCard() app.UI {
	all := p.Puzzles()
	due, done := p.Today()
	state := i18n.T("practice.noneDue")
	switch {
	case len(due) > 0:
		state = i18n.T("practice.due", "count", len(due))
	case done > 0:
		state = i18n.T("practice.doneToday")
	case len(all) == 0:
		state = i18n.T("practice.noneYet")
	}
	return ui.Card(i18n.T("practice.puzzles"),
		ui.Text("p#puzzles-state", state),
		ui.When(len(all) > 0, func() app.UI {
			return ui.Element("details#all-puzzles",
				ui.Text("summary", i18n.T("practice.all", "total", len(all))),
				ui.Text("p.muted", i18n.T("practice.schedule", "daily", perDay, "most", maxPuzzles)),
				ui.Element("ul.practice-list", ui.Each(all, p.puzzleLink)...),
			)
		}),
	)
}

func (p *Program) puzzleLink(puzzle *exercise.Puzzle) app.UI {
	var state string
	switch wait := daysToWait(puzzle, p.env.Today()); {
	case puzzle.Learned():
		state = i18n.T("practice.state.learned")
	case puzzle.Box == 0:
		state = i18n.T("practice.state.new")
	case wait > 0:
		state = i18n.T("practice.state.resting", "count", wait)
	default:
		state = i18n.T("practice.state.due")
	}
	made := time.UnixMilli(puzzle.Made).In(p.env.Now().Location())
	link := ui.Button{ID: "puzzle-" + puzzle.ID, Look: "practice-link"}.Link(p.addressOf(puzzle))
	return ui.Element("li", link.DataSet("page", puzzle.Game).Body(
		ui.Icon(puzzle.Game),
		ui.ScreenReaderText(i18n.T(puzzle.Game+".title")),
		ui.Text("span", i18n.Date(made)+" · "+i18n.T("practice.move", "number", puzzle.Move)),
		ui.Text("span.muted", state),
	))
}
