package mines

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/limit"
	"quartet/app/task"
	"quartet/app/ui"
)

// An opener is the part of a component that opens files, and reports on those that do not open at once.
type opener struct {
	site    site
	ctx     app.Context
	report  fileReport
	opening *task.Task[fileReport]
}

func (o *opener) open(file app.Value) {
	o.cancel()
	env := o.site.Session().Env()
	if !env.Engine.Ready() {
		o.show(fileReport{title: i18n.T("mines.options.open"), lines: []string{i18n.T("coach.loading")}})
	}
	o.opening = task.Start(env, func(ctx context.Context) (fileReport, error) {
		data, err := browser.ReadFile(ctx, file, limit.MaxFile)
		if err != nil {
			return refusal(err), nil
		}
		return openFile(ctx, o.site, data), nil
	}).Then(func(report fileReport, cancelled error) {
		if cancelled != nil {
			return
		}
		o.show(report)
		if report.title == "" {
			ui.CloseDialog()
		}
	})
}

func (o *opener) cancel() { o.opening.Cancel() }

func (o *opener) show(report fileReport) {
	o.report = report
	o.ctx.Dispatch(nil)
}

func (o *opener) drawReport() app.UI {
	return app.Div().ID("file-report").Class("stack").Role("status").Body(append(
		ui.Each(o.report.lines, func(line string) app.UI { return ui.Text("p", line) }),
		ui.When(o.report.review.Link != "", func() app.UI {
			return ui.Button{ID: "open-replay", Label: i18n.T("mines.file.openReplay"), Look: ui.Primary}.Link(o.report.review)
		}),
	)...)
}

// filePicker is the button that chooses a file, with its report under it.
type filePicker struct {
	app.Compo
	opener
}

func (p *filePicker) OnMount(ctx app.Context) { p.ctx = ctx }
func (p *filePicker) OnDismount()             { p.cancel() }

func (p *filePicker) Render() app.UI {
	return ui.Block("file-picker", ui.FilePicker("open-file", i18n.T("mines.options.open"), p.open), p.drawReport())
}

// fileDrop opens a file that is dropped on the page. Its report is a dialog.
type fileDrop struct {
	app.Compo
	opener

	stop ui.Cleanup
}

func newFileDrop(s site) app.UI { return &fileDrop{opener: opener{site: s}} }

func (d *fileDrop) OnMount(ctx app.Context) {
	d.ctx = ctx
	d.stop.Add(d.cancel, ui.OnDrop(func(file app.Value) {
		ui.CloseDialog()
		d.open(file)
	}))
}

func (d *fileDrop) OnDismount() { d.stop.Run() }

func (d *fileDrop) Render() app.UI {
	return ui.Block("contents", ui.When(d.report.title != "", func() app.UI {
		return ui.Dialog{Title: d.report.title, Body: d.drawReport(), OnClose: func() {
			d.cancel()
			d.report = fileReport{}
		}}.UI()
	}))
}
