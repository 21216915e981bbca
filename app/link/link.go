// Package link writes a game's record as the fragment of a URL, and reads it back.
package link

import (
	"bytes"
	"encoding/json"
	"errors"

	"quartet/app/limit"
	"quartet/rules/game"
)

// The reasons for which a link is refused, besides a [*limit.Error].
var (
	ErrCut     = errors.New("the link is cut short")
	ErrDamaged = errors.New("the link has been altered")
	ErrNewer   = errors.New("the link is from a newer version")
)

// Encode returns the fragment for a record, without the "#".
func Encode(record game.Record) (string, error) {
	text, err := json.Marshal(record)
	if err != nil {
		return "", err
	}
	return pack(text)
}

// Decode returns the record in a fragment. Whether its moves are legal is for the rules to say.
func Decode(fragment string) (record game.Record, err error) {
	text, err := unpack(fragment)
	if err != nil {
		return record, err
	}
	if err := checkLists(text); err != nil {
		return record, err
	}
	if json.Unmarshal(text, &record) != nil {
		return game.Record{}, ErrDamaged
	}
	return record, nil
}

// checkLists refuses JSON with too many moves before they are read, which would
// take many times its size in memory. Each move has a comma, and little else has.
func checkLists(text []byte) error {
	const others = limit.MaxSeed + limit.MaxSetup
	return limit.Check(limit.Moves, bytes.Count(text, []byte(","))-others, limit.MaxLongMoves)
}
