package mines

import (
	"context"

	"quartet/app/games/mines/model"
	"quartet/app/session"
	"quartet/rules/mines"
)

// This file lends the tests of flows, which are outside the package, what they need from inside it.

var inputNames = map[string]input{"tap": tap, "left": leftClick, "right": rightClick, "both": bothButtons, "enter": enterKey, "space": spaceKey}

// Input acts on a cell as the page does for the input of that name.
func Input(s session.Any, name string, c mines.Cell) {
	own := s.(*gameSession)
	own.PlayWith(session.Player, func(at *model.Position, _ string) (string, bool) {
		move, ok := inputNames[name].apply(own, at, c)
		return move.String(), ok
	})
}

// WriteFile saves a file.
var WriteFile = writeFile

// OpenFile opens one. It returns what the page says, and the address that it offers.
func OpenFile(s *gameSession, data []byte) (said []string, offered string) {
	report := openFile(context.Background(), s, data)
	return report.lines, report.review.String()
}
