// Package review tells a Minesweeper player what a move was, why it went
// wrong, and what decided the game. It gives findings, and no wording.
//
// A cell is its index, row*Width + column. The review is told only what the
// player could see, and grades a move on what was there to see before it.
package review

import (
	"slices"
	"strings"

	"quartet/rules/game"
	"quartet/rules/mines"
	"quartet/rules/mines/coach"
	"quartet/rules/mines/internal/logic"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
)

// A Kind says what a move was. Kinds are stored, so they never change.
type Kind string

// The kinds of move that are no fault.
const (
	Flag        Kind = "flag"         // it opens nothing, and has no grade
	FirstClick  Kind = "first-click"  // the rules make it safe
	Obvious     Kind = "obvious"      // clues prove it safe one at a time
	Deduced     Kind = "deduced"      // it takes a pattern or more to prove it safe
	PureLuck    Kind = "pure-luck"    // there are no clues: in Campo Minato, or before a given board has any
	ForcedGuess Kind = "forced-guess" // no cell was safe, and the guess was sound
	EarlyGuess  Kind = "early-guess"  // a cell was safe, but no clue could ever remove this risk
)

// The kinds of mistake.
const (
	PoorGuess     Kind = "poor-guess"     // no cell was safe, but another guess was clearly better
	NeedlessGuess Kind = "needless-guess" // a cell was safe
	Misread       Kind = "misread"        // the clues showed the mine
	WrongFlag     Kind = "wrong-flag"     // a chord trusted a flag that had no mine
)

// IsMistake reports whether a move of this kind is a fault of the player's.
func (k Kind) IsMistake() bool {
	return k == PoorGuess || k == NeedlessGuess || k == Misread || k == WrongFlag
}

// leastNeedless is the least that a guess gives away while a cell is safe,
// which makes it a mistake however small its risk.
const leastNeedless = 0.08

// A Note is the judgement of one move. Its Skill is the share of the winning
// chances that the move kept, and its Grade follows from that alone.
type Note struct {
	game.Verdict
	Kind Kind

	// Stake is what a blind click would have given away: its risk less that of
	// the safest cell, or what the move gave away if that is more.
	// It is 0 for an obvious move, and where every guess is alike.
	Stake float64

	// Cell is the cell that was clicked or, for a WrongFlag, the flag.
	Cell int

	// Unproved are the flags that a chord trusted though they were no certain mines.
	Unproved []int

	Risk float64 // the exact chance that the move would find a mine
	Hit  bool    // it did

	// Proof is what the clues said of Cell: why it was a mine or, if that has a
	// name, why it was safe or that it was half of a 50/50.
	Proof *pattern.Proof

	// Better is the move to learn from, or nil. If it is a guess, Edge says why,
	// unless the move itself was certain to find a mine. For an EarlyGuess it is
	// a safe cell, which was only as good.
	Better *Advice
	Edge   *coach.Edge
}

// Judge reviews a move that changed a game, given the rows that the player saw
// after it. Stop and the errors are as for [coach.Coach.Judge].
func Judge(before View, move mines.Move, after []string, stop func() bool) (Note, error) {
	s, err := look(before, stop)
	if err != nil {
		return Note{}, err
	}
	result := strings.Join(after, "")
	n := Note{Kind: Flag, Cell: s.index(move.Cell), Hit: strings.Contains(result, "*")}
	switch move.Action {
	case mines.Open:
		err = s.judge(&n, []int{n.Cell})
	case mines.Chord:
		err = s.judge(&n, s.around(n.Cell, s.marks, '.'))
		if n.Risk > 0 {
			n.Unproved = s.unproved(s.around(n.Cell, s.marks, 'F'))
		}
		// After a loss, only a flag without a mine still shows.
		if wrong := s.around(n.Cell, result, 'F'); n.Hit && n.Kind.IsMistake() && len(wrong) > 0 {
			n.Kind, n.Cell, n.Proof = WrongFlag, wrong[0], s.proofOf(wrong[0])
		}
	case mines.Flag:
	}
	if err != nil {
		return Note{}, err
	}
	if !n.Hit {
		open := len(result) - strings.Count(result, ".") - strings.Count(result, "F")
		n.Outlook = float64(open) / float64(len(s.Cells)-s.Mines)
	}
	return n, nil
}

// judge fills in the note on a move that opens the given cells.
func (s scene) judge(n *Note, cells []int) error {
	s.coach.SafeStart = s.coach.SafeStart || s.start == n.Cell
	r, err := s.coach.Judge(s.Position, cells, n.Hit, s.stop)
	if err != nil {
		return err
	}
	n.Verdict, n.Risk = r.Verdict, r.Risk
	n.Skill = 1
	blank := slices.Max(s.Cells) == odds.Covered
	switch {
	case s.coach.NoClues:
		n.Kind = PureLuck
	case r.Risk == 0 && blank:
		n.Kind = FirstClick
	case r.Risk == 0:
		s.judgeSafe(n, cells)
	case s.start != none:
		n.Kind, n.Skill = NeedlessGuess, 1-max(r.Risk, leastNeedless)
		n.Better = &Advice{Cell: s.start, Reason: coach.FirstClick}
	case blank:
		n.Kind = PureLuck
	case r.Forced:
		s.judgeForced(n, r)
	default:
		s.judgeNeedless(n, r)
	}
	n.Grade, n.Stake = coach.GradeOf(n.Skill), max(n.Stake, 1-n.Skill)
	if r.Risk == 1 && len(cells) == 1 {
		if n.Proof = s.proofOfMine(cells[0]); n.Proof != nil {
			n.Kind = Misread
		}
	}
	if n.Kind == ForcedGuess && n.Better == nil || n.Kind == EarlyGuess {
		n.Proof = s.toss(cells[0])
	}
	return nil
}

func (s scene) judgeSafe(n *Note, cells []int) {
	field, _ := logic.Load(s.Width, s.Height, s.Mines, s.Cells) // the coach has accepted the position
	field.Settle()
	hard := slices.IndexFunc(cells, func(cell int) bool { return field.State(cell) != logic.Safe })
	if hard < 0 {
		n.Kind = Obvious
		return
	}
	n.Kind, n.Stake, n.Proof = Deduced, s.stake(), s.proofOf(cells[hard])
}

// judgeForced holds against a guess only what a figure shows.
func (s scene) judgeForced(n *Note, r coach.Review) {
	n.Kind, n.Stake = ForcedGuess, s.stake()
	share := r.Skill
	switch e := r.Edge; {
	case r.Risk == 1:
	case e == nil:
		return
	case e.Measure == coach.ByRisk:
		share = max(share, (1-e.Played)/(1-e.Better))
	}
	grade := coach.GradeOf(share)
	if grade == game.Best {
		return
	}
	n.Skill, n.Better, n.Edge = share, new(s.explain(*r.Better)), r.Edge
	if grade != game.Good {
		n.Kind = PoorGuess
	}
}

func (s scene) judgeNeedless(n *Note, r coach.Review) {
	better, ok := s.namedProof(n.Cell)
	if !ok {
		better = s.explain(*r.Better)
	}
	n.Kind, n.Better = EarlyGuess, &better
	if r.Grade != game.Good {
		n.Kind, n.Skill, n.Stake = NeedlessGuess, 1-max(r.Risk, leastNeedless), s.stake()
	}
}

// unproved returns those of the flags that may have no mine.
func (s scene) unproved(flags []int) []int {
	chances, err := odds.Chances(s.Position, s.stop)
	return slices.DeleteFunc(flags, func(flag int) bool { return err == nil && chances[flag] == 1 })
}

// stake returns how much riskier a blind click is than the safest cell. Not
// even a blind click falls on a certain mine.
func (s scene) stake() float64 {
	chances, err := odds.Chances(s.Position, s.stop)
	if err != nil {
		return 0 // a position that is too hard to count weighs nothing
	}
	var risks []float64
	for cell, chance := range chances {
		if s.Cells[cell] == odds.Covered && chance < 1 {
			risks = append(risks, chance)
		}
	}
	least, excess := slices.Min(risks), 0.0
	for _, risk := range risks {
		excess += risk - least
	}
	return excess / float64(len(risks))
}
