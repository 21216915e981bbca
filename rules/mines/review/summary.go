package review

// A Summary is what a game's notes add up to. A move is an index into the
// notes, or -1 if there is no such move.
type Summary struct {
	// Skill is the mean of the moves' skills, weighted by their stakes, and 1 if
	// nothing was at stake. Rated is false if the player has had no clue to read.
	Skill float64
	Rated bool

	// Fatal is the move that found a mine. Its note's kind is the cause of the loss.
	Fatal int

	// Flagged is the move that set the flag, if the cause is a WrongFlag.
	Flagged int

	// Escapes counts the mistakes that the player survived, and Escape is the
	// one that had most at stake.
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
	s := Summary{Skill: 1, Fatal: none, Flagged: none, Escape: none, Deduction: none, Guess: none}
	var earned, staked float64
	for i, n := range notes {
		earned += n.Skill * n.Stake
		staked += n.Stake
		s.Rated = s.Rated || n.Grade != "" && n.Kind != FirstClick && n.Kind != PureLuck
		if n.Hit {
			s.Fatal = i
		}
		switch {
		case n.Kind.IsMistake() && !n.Hit:
			s.Escapes++
			if s.Escape == none || n.Stake > notes[s.Escape].Stake {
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
	if staked > 0 {
		s.Skill = earned / staked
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
