package review

import "math"

const (
	// leastStake is what a sound move counts for at least, as an obvious one does.
	// It is about half the risk of a blind click, so that a deduction counts for more.
	leastStake = 0.1

	// soundSkill is the least skill of a game without a mistake.
	soundSkill = 0.7
)

// A Summary is what a game's notes add up to. A move is an index into the
// notes, or -1 if there is no such move.
type Summary struct {
	// Skill is 1 if no move gave anything away, at least 0.7 without a mistake,
	// and 0 if the mistakes gave away as much as blind clicks would have. Rated
	// is false if the player has had no clue to read.
	Skill float64
	Rated bool

	// Fatal is the move that found a mine. Its note's kind is the cause of the loss.
	Fatal int

	// Flagged is the move that set the flag, if the cause is a WrongFlag.
	Flagged int

	// Escapes counts the mistakes that the player survived, and Escape is the
	// one that gave most away.
	Escapes, Escape int

	// Deductions counts the moves that took a pattern or more, and Deduction is
	// the one with the longest proof that has a name.
	Deductions, Deduction int

	// Guesses counts the risks that had to be taken, and Guess is the greatest.
	Guesses, Guess int
}

// Summarize sums up the notes on a game's moves. A move that could not be
// judged has the zero Note.
func Summarize(notes []Note) Summary {
	s := Summary{Skill: skill(notes), Fatal: none, Flagged: none, Escape: none, Deduction: none, Guess: none}
	for i, n := range notes {
		s.Rated = s.Rated || n.rated()
		if n.Hit {
			s.Fatal = i
		}
		switch {
		case n.Kind.IsMistake() && !n.Hit:
			s.Escapes++
			if s.Escape == none || n.Skill < notes[s.Escape].Skill {
				s.Escape = i
			}
		case n.Kind == Deduced:
			s.Deductions++
			if n.Proof != nil && (s.Deduction == none || len(n.Proof.Clues) > len(notes[s.Deduction].Proof.Clues)) {
				s.Deduction = i
			}
		case n.Kind == ForcedGuess || n.Kind == EarlyGuess || n.Kind == PureLuck:
			s.Guesses++
			if s.Guess == none || n.Risk > notes[s.Guess].Risk {
				s.Guess = i
			}
		}
	}
	if s.Fatal != none && notes[s.Fatal].Kind == WrongFlag {
		for i, n := range notes {
			if n.Kind == Flag && n.Cell == notes[s.Fatal].Cell {
				s.Flagged = i
			}
		}
	}
	return s
}

// rated reports whether the move was a decision with something to go by.
func (n Note) rated() bool { return n.Grade != "" && n.Kind != FirstClick && n.Kind != PureLuck }

// skill compares what the mistakes gave away with all that was at stake. The
// root of that share keeps one bad move from vanishing in a long game. Sound
// guesses that were not the best then take off what they gave away.
func skill(notes []Note) float64 {
	lost, staked, kept := 0.0, 0.0, 1.0
	for _, n := range notes {
		switch {
		case n.Kind.IsMistake():
			staked += n.Stake
			lost += 1 - n.Skill
		case n.rated():
			staked += max(n.Stake, leastStake)
			kept *= n.Skill
		}
	}
	kept = max(kept, soundSkill)
	if lost == 0 {
		return kept
	}
	return kept * (1 - math.Sqrt(lost/staked))
}
