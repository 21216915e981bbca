package mines

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/task"
	"quartet/app/ui"
	"quartet/rules/mines"
)

// customBoard is the form for the kind and the size of a board. It starts none that can't be laid.
type customBoard struct {
	app.Compo
	Size    model.Size
	NoGuess bool

	props    props
	ctx      app.Context
	fault    fieldFault
	checking *task.Task[fieldFault]
}

// A fieldFault says what is wrong with the field "width", "height" or "mines".
type fieldFault struct {
	field, text string
}

func (c *customBoard) OnMount(ctx app.Context) { c.ctx = ctx }
func (c *customBoard) OnDismount()             { c.checking.Cancel() }

func (c *customBoard) Render() app.UI {
	return ui.Block("stack",
		ui.Switch("no-guess", i18n.T("mines.options.noGuess"), c.NoGuess, c.setNoGuess),
		ui.Text("p.muted", i18n.T("mines.options.noGuessAbout")),
		ui.Text("h3", i18n.T("mines.options.custom")),
		app.Div().Class("custom-size").OnKeyDown(c.onKey).Body(
			c.field("width", i18n.T("mines.options.width"), c.Size.Width, mines.MaxSide),
			c.field("height", i18n.T("mines.options.height"), c.Size.Height, mines.MaxSide),
			c.field("mines", i18n.T("mines.options.mines"), c.Size.Mines, mines.MaxSide*mines.MaxSide-1),
		),
		ui.When(c.fault.text != "", func() app.UI {
			return app.Elem("p").ID("custom-fault").Class("dialog-status").Role("alert").Text(c.fault.text)
		}),
		ui.Button{ID: "custom-start", Label: i18n.T("mines.options.start"), Look: ui.Primary, Do: c.start}.UI(),
	)
}

func (c *customBoard) field(name, label string, value, most int) app.UI {
	field := app.Input().ID("custom-"+name).Type("number").Attr("inputmode", "numeric").Min(1).Max(most).Value(value)
	if c.fault.field == name {
		field.Aria("invalid", "true").Aria("describedby", "custom-fault")
	}
	return ui.Element("label.field", ui.Text("span", label), field)
}

func (c *customBoard) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" {
		e.PreventDefault()
		c.start()
	}
}

func (c *customBoard) start() {
	read := func(id string) int { return model.Number(browser.Element(id).Get("value").String()) }
	size := model.Size{Width: read("custom-width"), Height: read("custom-height"), Mines: read("custom-mines")}
	noGuess := c.NoGuess
	c.check(size, noGuess, func() { c.props.ToBoard(c.props.Site.NewGame(size.Classic(noGuess))) })
}

func (c *customBoard) setNoGuess(on bool) {
	size := c.Size
	c.check(size, on, func() {
		c.props.Site.Set(noGuessSetting, ui.OnOff(on))
		c.props.Site.NewGame(size.Classic(on))
	})
}

// check calls accept if such a board can be laid, and otherwise says why not, at the field.
func (c *customBoard) check(size model.Size, noGuess bool, accept func()) {
	c.checking.Cancel()
	c.checking = task.Start(c.props.Session().Env(), func(ctx context.Context) (fieldFault, error) {
		return faultOf(size.Check(ctx, noGuess)), nil
	}).Then(func(fault fieldFault, cancelled error) {
		if cancelled != nil {
			return
		}
		c.fault = fault
		c.ctx.Dispatch(nil)
		if fault.field != "" {
			ui.Focus(c.ctx, "#custom-"+fault.field)
			return
		}
		accept()
	})
}

// faultOf puts an error of [model.Size.Check] into words. For nil it returns the zero value.
func faultOf(err error) fieldFault {
	if wrong, ok := errors.AsType[*mines.RangeError](err); ok {
		return fieldFault{wrong.Name, explain(err)}
	}
	if err != nil {
		return fieldFault{"mines", i18n.T("mines.noGuess.tooDense")}
	}
	return fieldFault{}
}
