package practice

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features/practice/exercise"
	"quartet/app/i18n"
	"quartet/app/ui"
)

// HomeCard draws the home page's way into practice. It speaks of puzzles only when some are due, and then opens the first.
func (p *Program) HomeCard() app.UI {
	to, about := address.Address{Path: Path}, i18n.T("practice.tagline")
	due, _ := p.Today()
	if len(due) > 0 {
		to, about = p.addressOf(due[0]), i18n.T("practice.due", "count", len(due))
	}
	return ui.Button{ID: "home-practice", Look: "today-game practice-card"}.Link(to).DataSet("due", len(due) > 0).Body(
		ui.Icon("practice"),
		app.Div().Body(app.Elem("strong").Text(i18n.T("practice.title")), app.Span().Text(about)),
		app.Span().Class("today-go").Body(ui.Icon("right")),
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
	return ui.Article(i18n.T("practice.title"), p.puzzleCard(), p.drillCard())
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
		app.P().ID("puzzles-state").Text(state),
		ui.When(len(due) > 0, func() app.UI {
			return ui.Button{ID: "start-puzzles", Label: i18n.T("practice.start"), Look: ui.Primary}.Link(p.addressOf(due[0]))
		}),
		ui.When(len(all) > 0, func() app.UI {
			return app.Elem("details").ID("all-puzzles").Body(
				app.Elem("summary").Text(i18n.T("practice.all", "total", len(all))),
				app.P().Class("muted").Text(i18n.T("practice.schedule", "daily", perDay, "most", maxPuzzles)),
				app.Elem("ul").Class("practice-list").Body(ui.Each(all, p.puzzleLink)...),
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
	return app.Elem("li").Body(ui.Button{ID: "puzzle-" + puzzle.ID, Look: "practice-link"}.Link(p.addressOf(puzzle)).DataSet("page", puzzle.Game).Body(
		ui.Icon(puzzle.Game),
		ui.ScreenReaderText(i18n.T(puzzle.Game+".title")),
		app.Span().Text(i18n.Date(made)+" · "+i18n.T("practice.move", "number", puzzle.Move)),
		app.Span().Class("muted").Text(state),
	))
}

func (p *Program) drillCard() app.UI {
	about := i18n.T("practice.drillsAbout")
	if p.err != nil {
		about = i18n.T("coach.unavailable")
	}
	body := []app.UI{app.P().Text(about)}
	for _, c := range p.games {
		body = append(body, ui.When(c.drills != nil, func() app.UI {
			return app.Div().Class("drills").DataSet("page", c.name).Body(
				app.Elem("h3").Body(ui.Icon(c.name), app.Span().Text(i18n.T(c.name+".title"))),
				app.Elem("ul").Class("practice-list").Body(ui.Each(c.drills, func(t exercise.Topic) app.UI { return p.drillLink(c, t) })...),
			)
		}))
	}
	return ui.Card(i18n.T("practice.drills"), body...)
}

func (p *Program) drillLink(c *course, t exercise.Topic) app.UI {
	mark := []app.UI{ui.Icon("right")}
	if p.env.Store.Setting(doneSetting(c.name, t.Name)) != "" {
		mark = []app.UI{ui.Icon("good"), ui.ScreenReaderText(i18n.T("practice.state.done"))}
	}
	link := ui.Button{ID: "drill-" + c.name + "-" + t.Name, Look: "practice-link"}.Link(address.Address{Path: c.path, Drill: t.Name})
	return app.Elem("li").Body(link.Body(append([]app.UI{app.Span().Text(t.Title)}, mark...)...))
}
