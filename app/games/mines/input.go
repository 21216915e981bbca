package mines

import (
	"quartet/app/games/mines/model"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/rules/mines"
)

type (
	site        = stage.Site[*model.Position, *model.Detail]
	gameSession = session.Session[*model.Position, *model.Detail]
)

// An input is what the player does to a cell. The position and the settings decide which move that is.
type input int

const (
	tap input = iota
	leftClick
	rightClick  // also a long press, the F key, and a click with a modifier
	bothButtons // or the middle one
	enterKey    // or Space, at the keyboard's cursor
	spaceKey    // with the mouse over the cell
)

// move returns the move that the input means, if any. It may be one that changes nothing.
func (in input) move(
	at *model.Position, c mines.Cell, flagMode bool, setting func(name string) string,
) (move mines.Move, ok bool) {
	if at.Over() || at.Nearest(c) != c {
		return move, false
	}
	open := at.Square(c).Open
	flagging := (in == tap || in == leftClick) && flagMode
	switch {
	case in == rightClick, !open && (in == spaceKey || flagging):
		return at.MoveFor(mines.Flag, c)
	case in == bothButtons:
		return at.MoveFor(mines.Chord, c)
	case in == leftClick && setting(clickChordsSetting) == "off":
		return mines.Move{Action: mines.Open, Cell: c}, true
	}
	return at.MoveFor(mines.Open, c)
}

// inFlagMode reports whether a tap sets a flag. The mode belongs to one game, so that every other begins without it.
func inFlagMode(s site) bool {
	id := s.Session().Snapshot().Game.ID
	return id != "" && s.Setting(flaggingSetting) == saved.Root(id)
}

func toggleFlagMode(s site) {
	id := saved.Root(s.Session().Snapshot().Game.ID)
	if inFlagMode(s) {
		id = ""
	}
	s.Set(flaggingSetting, id)
}

// apply is [input.move] for an input whose turn in the session has come. It
// also sets or removes a question mark, of which the rules know nothing.
func (in input) apply(s site, at *model.Position, c mines.Cell) (move mines.Move, ok bool) {
	move, ok = in.move(at, c, inFlagMode(s), s.Setting)
	if !ok || move.Action != mines.Flag || at.Square(c).Open {
		return move, ok
	}
	q := questionsOf(s)
	switch q.nextMark(at, c) {
	case questionMark:
		q.set(at.Index(c), true)
	case '.':
		if !at.Square(c).Flagged {
			q.set(at.Index(c), false)
			s.Session().LogIdle(move.String())
			return move, false
		}
	}
	return move, true
}
