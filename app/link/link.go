// Package link writes a game as the fragment of a URL, and reads it back.
package link

import (
	"bytes"
	"encoding/json"
	"errors"

	"quartet/app/limit"
	"quartet/app/saved"
	"quartet/rules/game"
)

// The reasons for which a link is refused, besides a [*limit.Error].
var (
	ErrCut        = errors.New("the link is cut short")
	ErrDamaged    = errors.New("the link has been altered")
	ErrNewer      = errors.New("the link is from a newer version")
	ErrFalseClaim = errors.New("the result in the link does not follow from its moves")
)

// A Link is a record, and what its sender says of it. Fields are only ever
// added, and one that a version does not know is ignored.
type Link struct {
	game.Record
	saved.Log // of the record's moves

	Sender  string       `json:"sender,omitempty"`
	Claim   *saved.Claim `json:"claim,omitempty"`   // the result to beat; the record then has no moves
	ReplyTo string       `json:"replyTo,omitempty"` // the id in the claim that this one answers
	Yours   bool         `json:"yours,omitempty"`   // the record's moves are the receiver's own, which they sealed
}

// Fragment returns the link as the fragment of a URL, without the "#".
func (l Link) Fragment() (string, error) {
	text, err := json.Marshal(l)
	if err != nil {
		return "", err
	}
	return pack(text)
}

// Parse reads a fragment. Whether its moves are legal, and bear out its claim, is for the rules to say.
func Parse(fragment string) (l Link, err error) {
	text, err := unpack(fragment)
	if err != nil {
		return Link{}, err
	}
	// Moves take many times their size in memory, so they are counted before
	// they are read. Each has a comma after it, and little else has.
	commas := bytes.Count(text, []byte(","))
	if err := limit.CheckCount(commas); err != nil {
		return Link{}, err
	}
	l.Moves = make([]string, 0, commas)
	if json.Unmarshal(text, &l) != nil || l.Claim != nil && len(l.Moves) > 0 {
		return Link{}, ErrDamaged
	}
	if l.Claim != nil {
		if err := limit.Check(limit.Claim, len(l.Claim.Moves), limit.MaxClaim); err != nil {
			return Link{}, err
		}
	}
	switch err := l.Fits(len(l.Moves)); {
	case errors.Is(err, saved.ErrDamaged):
		return Link{}, ErrDamaged
	case err != nil:
		return Link{}, err
	}
	l.Sender = saved.CleanName(l.Sender)
	return l, nil
}

// Encode returns the fragment of a link with nothing but a record.
func Encode(record game.Record) (string, error) { return Link{Record: record}.Fragment() }

// Decode returns the game that a fragment's sender played, as far as its moves travel.
func Decode(fragment string) (game.Record, error) {
	l, err := Parse(fragment)
	if err == nil && l.Claim != nil {
		l.Moves = l.Claim.MoveList()
	}
	return l.Record, err
}
