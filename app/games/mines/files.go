package mines

import (
	"context"
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/browser"
	"quartet/app/console"
	"quartet/app/engine"
	"quartet/app/features/paste"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/session"
	"quartet/app/task"
	"quartet/app/ui"
)

// fileOptions draws the part of the options that opens and saves files.
func fileOptions(p props) app.UI {
	save := func(offered bool, format model.Format, label string, do func()) app.UI {
		return ui.When(offered, func() app.UI {
			return ui.Button{ID: "save-" + string(format), Label: label, Icon: "download", Do: do}.UI()
		})
	}
	s := p.Session()
	saveBoard := func() { // that tells where the mines are, so it assists a game that is not over
		if s.Snapshot().Position.Laid() {
			p.AskBeforeHelp(func() { s.Assist().Then(func(session.Result) { saveFile(s, model.MBF) }) })
		} else {
			saveFile(s, model.MBF) // which says why not
		}
	}
	return folded("file-options", i18n.T("mines.options.boards"),
		ui.Text("p.muted", i18n.T("mines.file.about")),
		&filePicker{opener: opener{site: p.Site}},
		ui.Block("row",
			ui.Button{ID: "paste-board", Label: i18n.T("mines.file.paste"), Icon: "link"}.Link(address.Address{Path: paste.Path}),
			save(!p.Linked, model.EVF, i18n.T("mines.file.saveReplay"), func() { saveFile(s, model.EVF) }),
			save(true, model.MBF, i18n.T("mines.options.save"), saveBoard),
			ui.Button{ID: "restart", Label: i18n.T("mines.options.again"), Icon: "retry", Do: func() { sameBoard(p) }}.UI(),
		),
		ui.Text("p.muted", i18n.T("mines.options.boardsAbout")),
	)
}

// saveFile downloads the session's game, or has the session say why it can't.
func saveFile(s *gameSession, format model.Format) {
	name := "quartet-" + model.SizeOf(s.Snapshot().Position.Board).String() + "." + string(format)
	task.Start(s.Env(), func(ctx context.Context) ([]byte, error) {
		return writeFile(ctx, s, format)
	}).Then(func(data []byte, err error) {
		if err != nil {
			s.Refuse(err)
			return
		}
		browser.Download(name, "application/octet-stream", data)
	})
}

// writeFile returns the session's game as a file.
func writeFile(ctx context.Context, s *gameSession, format model.Format) ([]byte, error) {
	a, err := s.Attempt()
	if err != nil {
		return nil, err
	}
	played := link.Link{Record: a.PlayedRecord(), Log: a.Until(a.Played)}
	export := model.Export{Format: format, Game: played, Assisted: a.Assisted, Ended: a.Updated}
	return model.WriteJob.Call(ctx, s.Env().Engine, export)
}

// readFile returns what a file holds, and the address that opens it.
func readFile(ctx context.Context, e engine.Engine, data []byte) (file model.File, at address.Address, err error) {
	file, err = model.ReadJob.Call(ctx, e, data)
	if err == nil {
		at, err = file.Address()
	}
	return file, at, err
}

// A fileReport is what there is to say of a file that has not opened.
type fileReport struct {
	title  string // "" if there is nothing to say
	lines  []string
	review address.Address // of a replay that opens once the lines have been read
}

// openFile reads a file, and opens a board as practice and a replay in
// the review. A replay with remarks waits for the player. No game and no setting changes.
func openFile(ctx context.Context, s site, data []byte) fileReport {
	file, at, err := readFile(ctx, s.Session().Env().Engine, data)
	switch {
	case err != nil:
		return refusal(err)
	case file.Replay == nil:
		s.Practise(file.Game.Record)
	case len(file.Replay.Remarks) > 0:
		return fileReport{title: i18n.T("mines.file.remarks"), lines: file.Replay.Remarks, review: at}
	default:
		s.Visit(at)
	}
	return fileReport{}
}

// refusal says why a file could not be opened.
func refusal(err error) fileReport {
	if errors.Is(err, browser.ErrTooLarge) {
		err = &limit.Error{Of: limit.File, Max: limit.MaxFile}
	}
	cause := i18n.T("mines.file.unreadable")
	if worded, ok := errors.AsType[*i18n.Error](err); ok {
		cause = worded.Sentence
	} else if tooLarge, ok := errors.AsType[*limit.Error](err); ok {
		cause = tooLarge.Sentence()
	} else if errors.Is(err, engine.ErrUnavailable) {
		cause = i18n.T("coach.unavailable")
	}
	return fileReport{title: i18n.T("mines.file.refused"), lines: []string{cause}}
}

// readCall is quartet.mines.read.
func readCall(ctx context.Context, e engine.Engine, args console.Args) (any, error) {
	data, err := args.Bytes(0, "the file")
	if err != nil {
		text, notText := args.Text(0, "the file")
		if notText != nil {
			return nil, fmt.Errorf("%w or a string", err)
		}
		data = []byte(text)
	}
	file, at, err := readFile(ctx, e, data)
	switch {
	case err != nil:
		return nil, err
	case file.Replay == nil:
		file.Board.Link = browser.Origin() + at.String()
		return file.Board, nil
	}
	file.Replay.Link = browser.Origin() + at.String()
	return file.Replay, nil
}
