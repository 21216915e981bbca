package mines

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/browser"
	"quartet/app/i18n"
	"quartet/app/limit"
	"quartet/app/ui"
)

// An opener is the part of a component that opens files, and reports on those that do not open at once.
type opener struct {
	session *gameSession
	ctx     app.Context
	report  fileReport
	cancel  ui.Cleanup // ends the wait for a file
}

func (o *opener) open(file app.Value) {
	o.cancel.Run()
	wanted, cancel := context.WithCancel(context.Background())
	o.cancel.Add(cancel)
	show := func(report fileReport) {
		o.ctx.Dispatch(func(app.Context) {
			if wanted.Err() == nil {
				o.report = report
			}
		})
	}
	if !o.session.Env().Engine.Ready() {
		show(fileReport{title: i18n.T("mines.options.open"), lines: []string{i18n.T("coach.loading")}})
	}
	o.ctx.Async(func() {
		data, err := browser.ReadFile(file, limit.MaxFile)
		if err != nil {
			show(refusal(err))
			return
		}
		report := openFile(wanted, o.session, data)
		if show(report); report.title == "" {
			ui.CloseDialog()
		}
	})
}

func (o *opener) drawReport() app.UI {
	return app.Div().ID("file-report").Class("stack").Role("status").Body(append(
		ui.Each(o.report.lines, func(line string) app.UI { return app.P().Text(line) }),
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
func (p *filePicker) OnDismount()             { p.cancel.Run() }

func (p *filePicker) Render() app.UI {
	return app.Div().Class("file-picker").Body(ui.FilePicker("open-file", i18n.T("mines.options.open"), p.open), p.drawReport())
}

// fileDrop opens a file that is dropped on the page. Its report is a dialog.
type fileDrop struct {
	app.Compo
	opener

	stop ui.Cleanup
}

func newFileDrop(s *gameSession) app.UI { return &fileDrop{opener: opener{session: s}} }

func (d *fileDrop) OnMount(ctx app.Context) {
	d.ctx = ctx
	d.stop.Add(d.cancel.Run, ui.OnDrop(func(file app.Value) {
		ui.CloseDialog()
		d.open(file)
	}))
}

func (d *fileDrop) OnDismount() { d.stop.Run() }

func (d *fileDrop) Render() app.UI {
	return app.Div().Class("contents").Body(ui.When(d.report.title != "", func() app.UI {
		return ui.Dialog{Title: d.report.title, Body: d.drawReport(), OnClose: func() {
			d.cancel.Run()
			d.report = fileReport{}
		}}.UI()
	}))
}
