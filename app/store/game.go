package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"quartet/rules/game"
)

// format is the version of a saved game, of its line in the archive, and of an export file.
const format = 1

// maxText bounds a draft or a setting that comes from outside, in bytes.
const maxText = 200

// The reasons for which a saved game does not open. It is kept all the same.
var (
	ErrDamaged = errors.New("the saved game is damaged")
	ErrNewer   = errors.New("the saved game is from a newer version")
)

// An Outcome is how a game stands, as far as statistics care.
type Outcome struct {
	Mode   string      `json:"mode"` // the variant that has records of its own, such as "4" in 2048
	Status game.Status `json:"status"`
	Over   bool        `json:"over,omitempty"` // no move is left
	Score  int         `json:"score"`
}

// A Game is a record, and all else that is kept with it.
type Game struct {
	Format int    `json:"format"`
	ID     string `json:"id"`
	game.Record
	Outcome

	Played   int    `json:"played"` // the moves after these were undone, and can be redone
	Assisted bool   `json:"assisted,omitempty"`
	Linked   bool   `json:"linked,omitempty"`   // it came by a link with moves in it
	Daily    string `json:"daily,omitempty"`    // the date whose daily game it is
	Began    string `json:"began"`              // the player's date when it was started
	Updated  int64  `json:"updated"`            // Unix milliseconds; each copy is later than the one it came from
	Millis   int    `json:"millis,omitempty"`   // on the game's clock
	Draft    string `json:"draft,omitempty"`    // typed, but not yet played
	Previous string `json:"previous,omitempty"` // the unfinished game that it replaced

	saved  string // its head in local storage, as this tab last saw it
	blocks int    // how many of its blocks there are up to date
}

// Push adds a move in place of any that were undone.
func (g *Game) Push(move string) {
	g.blocks = min(g.blocks, g.Played/blockSize)
	g.Moves = append(g.Moves[:g.Played], move)
	g.Played++
}

// Copy returns the same game under an id, as one that was never saved.
func (g *Game) Copy(id string) *Game {
	c := *g
	c.ID, c.Moves, c.saved, c.blocks = id, slices.Clone(g.Moves), "", 0
	return &c
}

// UnderWay reports whether the player has begun the game and can go on with it.
func (g *Game) UnderWay() bool {
	return len(g.Moves) > 0 && !g.Over
}

// blank reports whether g has nothing in it to keep.
func (g *Game) blank() bool {
	return len(g.Moves) == 0 && !g.Over
}

// encode returns v as JSON. The types of this package always have an encoding.
func encode(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// decode reads a saved game into a type that is or embeds g.
func decode(text string, into any, g *Game) error {
	err := json.Unmarshal([]byte(text), into)
	switch {
	case g.Format > format: // its fields may have changed type, so err says nothing
		return ErrNewer
	case err != nil:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	case g.Format < 1 || g.Setup == nil || len(g.Draft) > maxText || !g.Result().valid():
		return fmt.Errorf("%w: a field is missing or out of range", ErrDamaged)
	}
	return nil
}

// decodeWhole reads a game that has all its moves with it.
func decodeWhole(text string) (*Game, error) {
	g := new(Game)
	if err := decode(text, g, g); err != nil {
		return nil, err
	}
	return whole(g)
}

// whole returns g if it has every move that it claims to have played.
func whole(g *Game) (*Game, error) {
	if g.Played > len(g.Moves) {
		return nil, fmt.Errorf("%w: moves are missing", ErrDamaged)
	}
	return g, nil
}

// isName reports whether text is safe in a key and in a line of the archive.
func isName(text string) bool {
	for _, c := range []byte(text) {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' {
			return false
		}
	}
	return text != "" && len(text) <= 64
}
