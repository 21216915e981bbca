package mines

import (
	"fmt"
	"strconv"
	"strings"
)

// Action is what a move does to a cell.
type Action string

// The actions. Campo Minato has only the first.
const (
	Open  Action = "open"
	Flag  Action = "flag"  // sets a flag, or takes it away
	Chord Action = "chord" // opens the rest around a clue that has its count of flags
)

// A Move is an action on a cell.
type Move struct {
	Action Action
	Cell
}

// String returns the move as text, such as "open 3 4".
func (m Move) String() string {
	return fmt.Sprintf("%s %d %d", m.Action, m.Row, m.Column)
}

// ParseMove reads an action, a row and a column. Case and extra spaces don't matter.
func ParseMove(text string) (Move, error) {
	if words := strings.Fields(strings.ToLower(text)); len(words) == 3 {
		action := Action(words[0])
		row, rowErr := strconv.Atoi(words[1])
		column, columnErr := strconv.Atoi(words[2])
		if (action == Open || action == Flag || action == Chord) && rowErr == nil && columnErr == nil {
			return Move{action, Cell{row, column}}, nil
		}
	}
	return Move{}, fmt.Errorf(`%q is not a move: use open, flag or chord with a row and a column, as in "open 3 4"`, text)
}
