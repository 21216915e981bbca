package engine

import (
	"quartet/rules/game"
)

// Advice is the coach's move at a position. D is what the game's view draws of it.
type Advice[D any] struct {
	Move   string
	Reason string   // one sentence, which names the move
	Steps  []string // sentences that come before it in the page: where to look, then why
	Detail D

	// Free is set if the coach has nothing to tell, as when all moves are alike.
	// Reason then says so, Move is still a legal one, and the game stays unaided.
	Free bool
}

// A Note is the coach's verdict on a move, with its advice for the position
// before it. It has no grade if the move was no decision.
type Note[D any] struct {
	game.Verdict
	Kind   string // of a mistake or a blunder, such as "left-corner"; "" if it has no name
	Better string // the coach's own move, or "" if it has none to name
	Reason string
	Detail D
}

// Faulty reports whether the move was a mistake or a blunder. A nil note is neither.
func (n *Note[D]) Faulty() bool {
	return n != nil && (n.Grade == game.Mistake || n.Grade == game.Blunder)
}

// A Finding is one sentence of a diagnosis.
type Finding struct {
	Text string
	Move int // the number of the move that it leads to, from 1; 0 if it is about no one move
}

// A Remark is about how a game was played rather than how well, such as a long pause.
type Remark[D any] struct {
	Text, Why string // a sentence each; Why may be ""
	At        int    // how many moves lead to the position that it is about
	Detail    D
}

// A Summary is the coach's view of a whole game.
type Summary[D any] struct {
	Findings    []Finding // at most three, in the order in which they are told
	Skill, Luck *float64  // from 0 to 1; nil where the game has none
	Costs       []float64 // as [Costs] gives them, set by the server; nil without a skill
	Coach       []string  // the coach's own moves from the same start, in a game that shows them
	Drill       string    // the name of the drill that trains what went wrong, if there is one
	Detail      D
}

// Decisive returns the number of the first mistake that a finding leads to, or 0 if none does.
func (s *Summary[D]) Decisive(isMistake func(move int) bool) int {
	for _, f := range s.Findings {
		if f.Move > 0 && isMistake(f.Move) {
			return f.Move
		}
	}
	return 0
}

// Luck returns the share of games with the same decisions that would have gone
// worse, or nil if no move has a note.
func Luck[D any](notes []*Note[D]) *float64 {
	var verdicts []game.Verdict
	for _, note := range notes {
		if note != nil {
			verdicts = append(verdicts, note.Verdict)
		}
	}
	if verdicts == nil {
		return nil
	}
	_, luck := game.Totals(verdicts)
	return new(min(max(luck, 0.01), 0.99)) // an approximation can't tell 0 or 100%
}
