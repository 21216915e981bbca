// Package files reads the boards and replays of other Minesweeper programs, and
// writes ours for them. README.md describes the formats.
//
// The reader of each kind of replay gives a recording of the mouse. Its events
// become clicks, which the rules play. Every error is an [i18n.Error] that names the fault.
package files

import (
	"bytes"
	"context"
	"encoding/json"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// Register has a server read and write files.
func Register(s *engine.Server) {
	model.ReadJob.Handle(s, func(_ context.Context, data []byte) (model.File, error) { return Read(data) })
	model.WriteJob.Handle(s, func(_ context.Context, e model.Export) ([]byte, error) { return Write(e) })
}

// Read reads a file, whose kind it tells from the bytes.
func Read(data []byte) (model.File, error) {
	if err := checkLimit(limit.File, len(data), limit.MaxFile); err != nil {
		return model.File{}, err
	}
	if file, found, err := readText(string(data)); found {
		return file, err
	}
	var read func(*cursor) (*recording, error)
	switch layout, err := readMBF(data); { // few formats have a signature, so the strictest test comes first
	case len(data) == 0:
		return model.File{}, fault("mines.file.empty")
	case err == nil:
		return boardFile(layout, nil)
	case bytes.HasPrefix(data, []byte(rmvSignature)):
		read = readRMV
	case isMVF(data):
		read = readMVF
	case isEarlyMVF(data):
		read = readEarlyMVF
	case isEVF(data):
		read = readEVF
	case isAVF(data):
		read = readAVF
	case isMBF(data):
		return model.File{}, err
	default:
		return model.File{}, fault("mines.file.unknown")
	}
	c := &cursor{rest: data}
	r, err := read(c)
	switch {
	case c.cut: // any other fault may be in the zeros that stood in for the rest
		return model.File{}, fault("mines.file.cut")
	case err != nil:
		return model.File{}, err
	}
	return r.file()
}

// Write writes a game's board as MBF, or the whole of a finished game as EVF.
func Write(e model.Export) ([]byte, error) {
	start, err := model.Begin(e.Game.Setup, e.Game.Seed)
	if err != nil {
		return nil, err
	}
	end, err := start.Play(e.Game.Moves...)
	switch {
	case err != nil:
		return nil, err
	case !end.Laid():
		return nil, fault("mines.file.notLaid")
	case e.Format == model.MBF:
		return writeMBF(end.Layout()), nil
	case !end.Over():
		return nil, fault("mines.file.notOver")
	case !e.Game.Counted || !e.Game.Timed():
		return nil, fault("mines.file.notCounted")
	}
	return writeEVF(e, start, end), nil
}

// boardFile returns the file that has a layout alone, unless reading that has failed.
func boardFile(layout []string, err error) (model.File, error) {
	if err != nil {
		return model.File{}, err
	}
	setup := mines.Setup{Mode: mines.Classic, Layout: layout}
	g, err := mines.New(setup, "")
	if err != nil {
		return model.File{}, err
	}
	size := model.SizeOf(g.Setup())
	_, threeBV := g.ThreeBV()
	board := &model.Board{Width: size.Width, Height: size.Height, Mines: size.Mines, ThreeBV: threeBV, Layout: layout}
	return model.File{Game: linkTo(setup), Board: board}, nil
}

// linkTo returns a game with no moves on a board that has its layout.
func linkTo(setup mines.Setup) link.Link {
	data, _ := json.Marshal(setup) // it has only numbers and text
	return link.Link{Record: game.Record{Game: model.Name, Setup: data}}
}

func fault(key string, values ...any) error { return &i18n.Error{Sentence: i18n.T(key, values...)} }

// checkLimit is like [limit.Check], with an error whose sentence reaches the page.
func checkLimit(part limit.Part, n, most int) error {
	if n <= most {
		return nil
	}
	err := &limit.Error{Of: part, Max: most}
	return &i18n.Error{Sentence: err.Sentence(), Cause: err}
}

// checkSize returns an error unless the rules have such a board.
func checkSize(s model.Size) error {
	if err := checkSides(s); err != nil {
		return err
	}
	if cells := s.Width * s.Height; s.Mines < 1 || s.Mines >= cells {
		return fault("mines.file.count", "mines", s.Mines, "max", cells-1)
	}
	return nil
}

// checkSides is like checkSize, whatever the number of mines.
func checkSides(s model.Size) error {
	if min(s.Width, s.Height) < 1 || max(s.Width, s.Height) > mines.MaxSide || s.Width*s.Height < 2 {
		return fault("mines.file.size", "width", s.Width, "height", s.Height, "max", mines.MaxSide)
	}
	return nil
}

func onBoard(c mines.Cell, s model.Size) bool {
	return 0 <= c.Row && c.Row < s.Height && 0 <= c.Column && c.Column < s.Width
}

// lay returns the layout of a board with mines in the given cells.
func lay(s model.Size, cells []mines.Cell) ([]string, error) {
	if err := checkSize(s); err != nil {
		return nil, err
	}
	mined := make([]bool, s.Width*s.Height)
	for _, c := range cells {
		i := c.Row*s.Width + c.Column
		switch {
		case !onBoard(c, s):
			return nil, fault("mines.file.outside", "row", c.Row+1, "column", c.Column+1)
		case mined[i]:
			return nil, fault("mines.file.twice", "row", c.Row+1, "column", c.Column+1)
		}
		mined[i] = true
	}
	return model.LayoutOf(mined, s.Width), nil
}
