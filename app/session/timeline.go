package session

import (
	"errors"
	"fmt"
	"slices"

	"quartet/rules/game"
)

// stride is the number of moves between the positions that a timeline keeps.
const stride = 64

// A Timeline reaches any position of a game in a few steps, without keeping them all.
type Timeline[P Position[P]] struct {
	moves []string
	kept  []P // after 0, stride, 2×stride, ... moves
	end   P   // after all the moves
}

// NewTimeline replays a record. It fails unless every move is legal and changes something.
func NewTimeline[P Position[P], D any](rules *Rules[P, D], record game.Record) (*Timeline[P], error) {
	if record.Game != rules.Name {
		return nil, fmt.Errorf("the record is of %q, not %s", record.Game, rules.Name)
	}
	position, err := rules.Begin(record.Setup, record.Seed)
	if err != nil {
		return nil, err
	}
	line := &Timeline[P]{moves: slices.Clone(record.Moves), kept: []P{position}}
	for moves := range slices.Chunk(line.moves, stride) {
		position, err = position.Play(moves...)
		if err != nil {
			return nil, err
		}
		if len(moves) == stride {
			line.kept = append(line.kept, position)
		}
	}
	if position.Moves() != len(line.moves) {
		return nil, errors.New("a move in the record changes nothing")
	}
	line.end = position
	return line, nil
}

// Len counts the moves.
func (l *Timeline[P]) Len() int { return len(l.moves) }

// Move returns the move that is played at position n.
func (l *Timeline[P]) Move(n int) string { return l.moves[n] }

// At returns the position after n moves.
func (l *Timeline[P]) At(n int) P {
	if n == len(l.moves) {
		return l.end
	}
	position, err := l.kept[n/stride].Play(l.moves[n-n%stride : n]...)
	if err != nil {
		panic(err) // the rules are pure, and have accepted these moves before
	}
	return position
}

// branch replaces the moves from position n on with one move, which leads to after.
func (l *Timeline[P]) branch(n int, move string, after P) {
	l.moves, l.end = append(l.moves[:n], move), after
	l.kept = l.kept[:n/stride+1]
	if len(l.moves)%stride == 0 {
		l.kept = append(l.kept, after)
	}
}
