package mines

import (
	"quartet/app/games/mines/model"
	"quartet/app/session"
	"quartet/rules/mines"
)

var inputNames = map[string]input{"tap": tap, "left": leftClick, "right": rightClick, "both": bothButtons, "enter": enterKey, "space": spaceKey}

// Input acts on a cell as the page does for the input of that name.
func Input(s session.Any, name string, c mines.Cell) {
	own := s.(*gameSession)
	own.PlayWith(session.Player, func(at *model.Position, _ string) (string, bool) {
		move, ok := inputNames[name].apply(own, at, c)
		return move.String(), ok
	})
}
