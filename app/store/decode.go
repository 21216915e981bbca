package store

import (
	"encoding/json"
	"errors"

	"quartet/app/saved"
)

// decodeGame reads the text under an id, which may be "". After an error the game is empty.
func decodeGame(id, text string) (saved.Game, error) {
	if text == "" {
		return saved.Game{ID: id}, nil
	}
	g, err := unmarshalGame(text)
	if err == nil {
		err = g.Check()
	}
	if err != nil || g.ID != id {
		return saved.Game{ID: id}, errors.Join(saved.ErrDamaged, err)
	}
	return g, nil
}

// unmarshalGame is [json.Unmarshal], but a third quicker for a long game: it takes
// the moves as values of any type, which package json reads without reflection.
func unmarshalGame(text string) (saved.Game, error) {
	var stored struct {
		saved.Game
		Lines []struct {
			saved.Attempt
			Moves any `json:"moves"`
		} `json:"lines"`
	}
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		return saved.Game{}, err
	}
	g := stored.Game
	for _, line := range stored.Lines {
		moves, ok := stringsOf(line.Moves)
		if !ok {
			return g, errors.New("the moves are not a list of texts")
		}
		line.Attempt.Moves = moves
		g.Lines = append(g.Lines, line.Attempt)
	}
	return g, nil
}

// stringsOf returns the strings of a JSON array, or nil for null.
func stringsOf(value any) (texts []string, ok bool) {
	list, ok := value.([]any)
	if !ok {
		return nil, value == nil
	}
	texts = make([]string, len(list))
	for i := 0; i < len(list) && ok; i++ {
		texts[i], ok = list[i].(string)
	}
	return texts, ok
}
