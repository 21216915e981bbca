package mines

import (
	"context"
	"slices"
	"strings"

	"quartet/app/games/mines/model"
	"quartet/app/session"
	"quartet/rules/mines"
)

// This file lends the tests of flows, which are outside the package, what they need from inside it.

var inputNames = map[string]input{"tap": tap, "left": leftClick, "right": rightClick, "both": bothButtons, "enter": enterKey, "space": spaceKey}

// Site is the game's entry in a tab.
type Site = site

// Input acts on a cell as the page does for the input of that name.
func Input(s site, name string, c mines.Cell) {
	s.Session().PlayWith(session.Player, func(at *model.Position, _ string) (string, bool) {
		move, ok := inputNames[name].apply(s, at, c)
		return move.String(), ok && !holdsBack(s, at, move)
	})
}

// ToggleFlagMode and EasyBoard do what their buttons do.
var (
	ToggleFlagMode = toggleFlagMode
	EasyBoard      = easyBoard
)

// WriteFile saves a file.
var WriteFile = writeFile

// OpenFile opens one. It returns what the page says, and the address that it offers.
func OpenFile(s site, data []byte) (said []string, offered string) {
	report := openFile(context.Background(), s, data)
	return report.lines, report.review.String()
}

// ClicksMade gives the clicks up to a step of a replay.
var ClicksMade = clicksMade

// Rush is the screen of a pattern rush.
type Rush = rushRun

// GoOn and Stop do what their buttons do.
func (r *Rush) GoOn() { r.goOn() }
func (r *Rush) Stop() { r.end() }

// Open answers with a covered cell that is sure to be safe, or with one that is not.
func (r *Rush) Open(safe bool) {
	for cell, mark := range strings.Join(r.at.Rows(), "") {
		if mark == '.' && slices.Contains(r.pattern.Safe, cell) == safe {
			r.answer(r.at.Cell(cell))
			return
		}
	}
}

// Rows returns the board that is shown.
func (r *Rush) Rows() []string { return r.at.Rows() }
