// Package link writes a game as the fragment of a URL, and reads it back.
package link

import (
	"bytes"
	"cmp"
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

	Side           // the sender's; with a claim, the record has no moves
	Answers *Side  `json:"answers,omitempty"` // whose result the sender was playing against
	SetBy   string `json:"setBy,omitempty"`   // the id of whoever made up the start, such as a word of their own

	// Only links without a player's id have these.
	ReplyTo string `json:"replyTo,omitempty"` // the id in the claim that this one answers
	Yours   bool   `json:"yours,omitempty"`   // the record's moves are the receiver's own, which they sealed
}

// A Side is one player in a link.
type Side struct {
	Sender string       `json:"sender,omitempty"` // their name
	Claim  *saved.Claim `json:"claim,omitempty"`  // their result
	Player string       `json:"player,omitempty"` // their id
}

// Sides returns those that have a result, the sender's first.
func (l Link) Sides() (sides []Side) {
	for _, side := range []*Side{&l.Side, l.Answers} {
		if side != nil && side.Claim != nil {
			sides = append(sides, *side)
		}
	}
	return sides
}

// ID returns the id of a player who has a result. If they gave none, it is derived from that result.
func (s Side) ID() string { return cmp.Or(s.Player, s.Claim.Guest()) }

// check cleans the side's name, and returns an error unless the rest is in range.
func (s *Side) check() error {
	s.Sender = saved.CleanName(s.Sender)
	switch {
	case s.Player == saved.Self || s.Player != "" && !saved.IsName(s.Player):
		return ErrDamaged
	case s.Claim == nil:
		return nil
	case !s.Claim.Valid():
		return ErrFalseClaim
	}
	return limit.Check(limit.Claim, len(s.Claim.Moves), limit.MaxClaim)
}

// Fragment returns the link as the fragment of a URL, without the "#".
func (l Link) Fragment() (string, error) {
	text, err := json.Marshal(l)
	if err != nil {
		return "", err
	}
	return pack(text)
}

// Parse reads a fragment. That of a daily result has no record, since its address names the start.
// Whether its moves are legal, and bear out its claim, is for the rules to say.
func Parse(fragment string) (l Link, err error) {
	version, data, err := dataOf(fragment)
	if err != nil {
		return Link{}, err
	}
	if version == resultVersion {
		l.Side, err = unpackResult(data)
		return l, err
	}
	text, err := unpack(data)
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
	err = json.Unmarshal(text, &l)
	if err != nil || l.Claim != nil && len(l.Moves) > 0 {
		return Link{}, ErrDamaged
	}
	if err := cmp.Or(l.check(), cmp.Or(l.Answers, new(Side)).check()); err != nil {
		return Link{}, err
	}
	if l.SetBy == saved.Self || l.SetBy != "" && !saved.IsName(l.SetBy) {
		return Link{}, ErrDamaged
	}
	switch err := l.Fits(len(l.Moves)); {
	case errors.Is(err, saved.ErrDamaged):
		return Link{}, ErrDamaged
	case err != nil:
		return Link{}, err
	}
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
