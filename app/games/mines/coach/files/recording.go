package files

import (
	"slices"

	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/mines"
)

// A recording is a replay file, whatever its format. It leaves out all that names the player.
type recording struct {
	size   model.Size
	mines  []mines.Cell
	events []event
	mode   int

	marks  setting // a right click turns a flag into a question mark
	rilian bool    // the Rilian click: after a chord, letting go of the left button opens a covered cell

	leftChords bool // the left button alone chords on a number

	// What the file says of the game, which is checked and never copied.
	endings []game.Status // it ended in one of these ways
	millis  int           // 0 if it does not say
	threeBV int           // 0 if it does not say
	opened  []mines.Cell  // safe cells that opened, if it lists them
}

// A setting is an option of the program that made a recording.
type setting int

const (
	off setting = iota
	on
	unknown
)

func settingOf(isOn bool) setting {
	if isOn {
		return on
	}
	return off
}

// The modes of play, which EVF and RMV number alike. The others up to
// lastMovingMines differ from the standard only in how the mines are laid.
const (
	helpedMode       = 2
	openingMode      = 4 // the first click finds an opening
	noGuessMode      = 5
	firstMovingMines = 6 // the program may move mines that are still covered
	lastMovingMines  = 10
)

// timeTolerance is how far a file's time may lie from that of its clicks, in milliseconds. AVF counts in hundredths.
const timeTolerance = 20

// add notes an event at a pixel of a board whose cells are so many pixels wide.
func (r *recording) add(kind eventKind, millis, x, y, cellSize int) {
	if kind == moved {
		return
	}
	cell := mines.Cell{Row: y / cellSize, Column: x / cellSize}
	if x < 0 || y < 0 {
		cell = offBoard
	}
	r.events = append(r.events, event{kind, millis, cell})
}

// file plays the recording, and returns its game unless that ends otherwise than the file says.
func (r *recording) file() (model.File, error) {
	if r.mode > lastMovingMines {
		return model.File{}, fault("mines.file.mode", "mode", r.mode)
	}
	layout, err := lay(r.size, r.mines)
	if err != nil {
		return model.File{}, err
	}
	setup := mines.Setup{Mode: mines.Classic, Width: r.size.Width, Height: r.size.Height, Mines: r.size.Mines, Layout: layout}
	p, err := r.play(setup, r.marks == on)
	if err != nil && r.marks == unknown {
		if marked, markedErr := r.play(setup, true); markedErr == nil {
			p, err = marked, nil
		}
	}
	if err != nil {
		return model.File{}, err
	}

	if first := p.first.Cell; layout[first.Row][first.Column] != '*' {
		setup.Start = &first
	}
	g := linkTo(setup)
	g.Moves, g.Log = model.SplitClicks(p.logged())
	_, threeBV := p.game.ThreeBV()
	return model.File{Game: g, Replay: &model.Replay{
		Width:   setup.Width,
		Height:  setup.Height,
		Mines:   setup.Mines,
		Status:  p.game.Status(),
		Seconds: float64(g.End()) / 1000,
		ThreeBV: threeBV,
		Clicks:  model.Count(p.clicks),
		Remarks: r.remarks(p.game.Status(), g.End(), threeBV),
	}}, nil
}

// play plays the events on a board, and checks the game against what the file says.
func (r *recording) play(setup mines.Setup, marks bool) (*player, error) {
	p, err := newPlayer(setup)
	if err != nil {
		return nil, err
	}
	p.marks, p.rilian, p.leftChords = marks, r.rilian, r.leftChords
	goesOn := false // after the game is over
	for _, e := range r.events {
		if p.game.Status() != game.Playing {
			goesOn = goesOn || e.kind == leftDown || e.kind == middleDown
			continue
		}
		p.handle(e)
		if err := p.checkLimits(); err != nil {
			return nil, err
		}
	}
	covered := func(c mines.Cell) bool { return !p.square(c).Open }
	switch status := p.game.Status(); {
	case p.first == nil:
		return nil, fault("mines.file.noClick")
	case goesOn || !slices.Contains(r.endings, status):
		return nil, fault("mines.file.ends." + string(status))
	case slices.ContainsFunc(r.opened, covered):
		return nil, fault("mines.file.otherCells")
	}
	return p, nil
}

// remarks says what the player should know of a game that came out so.
func (r *recording) remarks(status game.Status, millis, threeBV int) []string {
	remarks := []string{}
	switch {
	case r.mode == helpedMode:
		remarks = append(remarks, i18n.T("mines.file.helped"))
	case r.mode >= firstMovingMines:
		remarks = append(remarks, i18n.T("mines.file.movingMines"))
	}
	if status != game.Playing && r.millis != 0 && max(millis-r.millis, r.millis-millis) > timeTolerance {
		stated, found := i18n.ExactSeconds(r.millis), i18n.ExactSeconds(millis)
		remarks = append(remarks, i18n.T("mines.file.otherTime", "stated", stated, "found", found))
	}
	if r.threeBV != 0 && r.threeBV != threeBV {
		remarks = append(remarks, i18n.T("mines.file.otherThreeBV", "stated", r.threeBV, "found", threeBV))
	}
	return remarks
}
