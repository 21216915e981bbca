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
	PureLuck    Kind = "pure-luck"    // there are no clues, as in Campo Minato
	ForcedGuess Kind = "forced-guess" // no cell was safe, and the guess was sound
	EarlyGuess  Kind = "early-guess"  // a cell was safe, but no clue could ever remove this risk
)

// The kinds of mistake.
const (
	PoorGuess     Kind = "poor-guess"     // no cell was safe, but another guess was clearly better
	NeedlessGuess Kind = "needless-guess" // a cell was safe
	Misread       Kind = "misread"        // one clue or a pattern showed the mine
	WrongFlag     Kind = "wrong-flag"     // a chord trusted a flag that had no mine
)

// IsMistake reports whether a move of this kind is a fault of the player's.
func (k Kind) IsMistake() bool {
	return k == PoorGuess || k == NeedlessGuess || k == Misread || k == WrongFlag
}

// A Note is the judgement of one move. Its Skill is 1 for a safe move and 0
// for a needless risk; a forced guess loses it with its worth, down to 0 for a
// blunder.
type Note struct {
	game.Verdict
	Kind Kind

	// Stake is the move's weight in the game's skill: the risk of a blind click
	// less that of the safest cell, or what the move gave away if that is more.
	// It is 0 for an obvious move, and where every guess is alike.
	Stake float64

	// Cell is the cell that was clicked or, for a WrongFlag, the flag.
	Cell int

	Risk float64 // the exact chance that the move would find a mine
	Hit  bool    // it did

	// Proof is what the clues said of Cell, if that has a name: why it was safe
	// or a mine, or that it was half of a 50/50.
	Proof *pattern.Proof

	// Better is the move to learn from, or nil. If it is a guess, Edge says why,
	// unless the move itself was certain to find a mine.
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
	switch {
	case s.coach.NoClues:
		n.Kind = PureLuck
	case r.Risk == 0:
		s.judgeSafe(n, cells)
	case s.start != none:
		n.Kind, n.Grade, n.Skill, n.Stake = NeedlessGuess, game.Mistake, 0, r.Risk
		n.Better = &Advice{Cell: s.start, Reason: coach.FirstClick}
	case r.Forced:
		s.judgeForced(n, r)
	default:
		s.judgeNeedless(n, r)
	}
	if r.Risk == 1 && len(cells) == 1 {
		if n.Proof = s.proofOf(cells[0]); n.Proof != nil {
			n.Kind = Misread
		}
	}
	if n.Kind == ForcedGuess || n.Kind == EarlyGuess {
		n.Proof = s.toss(cells[0])
	}
	return nil
}

func (s scene) judgeSafe(n *Note, cells []int) {
	if slices.Max(s.Cells) == odds.Covered {
		n.Kind = FirstClick
		return
	}
	field, _ := logic.Load(s.Width, s.Height, s.Mines, s.Cells) // the coach has accepted the position
	field.Settle()
	hard := slices.IndexFunc(cells, func(cell int) bool { return field.State(cell) != logic.Safe })
	if hard < 0 {
		n.Kind = Obvious
		return
	}
	n.Kind, n.Stake, n.Proof = Deduced, s.stake(), s.proofOf(cells[hard])
}

func (s scene) judgeForced(n *Note, r coach.Review) {
	const blunder = 0.25 // the share of the best guess's worth that a blunder gives away
	if r.Edge == nil && r.Risk < 1 {
		// What no figure shows is not held against the player.
		n.Kind, n.Skill, n.Stake = ForcedGuess, 1, s.stake()
		if r.Grade != game.Best {
			n.Grade = game.Good
		}
		return
	}
	loss := 1 - r.Skill
	n.Kind, n.Skill, n.Stake = PoorGuess, max(1-loss/blunder, 0), max(s.stake(), loss)
	n.Better, n.Edge = new(s.explain(*r.Better)), r.Edge
	if r.Grade == game.Good {
		n.Kind = ForcedGuess
	}
}

func (s scene) judgeNeedless(n *Note, r coach.Review) {
	better, ok := s.namedProof(n.Cell)
	if !ok {
		better = s.explain(*r.Better)
	}
	n.Kind, n.Skill, n.Better = EarlyGuess, 1, &better
	if r.Grade != game.Good {
		n.Kind, n.Skill, n.Stake = NeedlessGuess, 0, max(s.stake(), r.Risk)
	}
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
