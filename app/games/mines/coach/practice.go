package coach

import (
	"context"
	"errors"
	"slices"

	"quartet/app/engine"
	"quartet/app/features/practice/exercise"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines"
	"quartet/rules/mines/odds"
	"quartet/rules/mines/pattern"
	"quartet/rules/mines/review"
)

// puzzleClues is the most clues that a puzzle asks the player to take together: those of a 1-2-2-1.
const puzzleClues = 4

var errNoOpening = errors.New("a try must open a covered cell")

type verdict = exercise.Verdict[*model.Detail]

func practice() exercise.Coach[*model.Position, *model.Detail] {
	return exercise.Coach[*model.Position, *model.Detail]{
		Name:   model.Name,
		Begin:  model.Begin,
		Judge:  judgeTry,
		Solve:  solve,
		Task:   task,
		Clear:  isClear,
		Drills: drills(),
	}
}

func solve(ctx context.Context, at *model.Position) (advice, error) { return hint(ctx, at.Visible()) }

// task says whether there is a safe cell to find.
func task(ctx context.Context, at *model.Position) (string, error) {
	found, err := review.Hint(review.View(at.Visible()), engine.Deadline(ctx, hintTime))
	if err != nil {
		return "", worded(err)
	}
	text := i18n.T("mines.task.safe")
	if found.Risk > 0 {
		text = i18n.T("mines.task.guess")
	}
	if at.Flags() > 0 {
		return sentences(text, i18n.T("mines.task.flags")), nil
	}
	return text, nil
}

// isClear takes a position in which a few clues prove some cell safe.
func isClear(ctx context.Context, at *model.Position, _ string) bool {
	found, err := review.Hint(review.View(at.Visible()), engine.Deadline(ctx, hintTime))
	return err == nil && found.Risk == 0 && found.Proof != nil && len(found.Proof.Clues) <= puzzleClues
}

// judgeTry takes any move that the review finds no mistake in.
func judgeTry(ctx context.Context, at *model.Position, move string) (verdict, error) {
	n, err := noteOnTry(ctx, at, move)
	if err != nil {
		return verdict{}, err
	}
	b := board(at.Visible())
	if n.Kind.IsMistake() {
		return b.wrongTry(n), nil
	}
	return b.rightTry(n), nil
}

// noteOnTry returns the review's note on a move, as if it had found no mine.
// To take a flag off, as a hint may advise, counts as opening its cell.
func noteOnTry(ctx context.Context, at *model.Position, text string) (review.Note, error) {
	move, err := mines.ParseMove(text)
	if err != nil {
		return review.Note{}, err
	}
	var moves []string
	if move.Action != mines.Chord && at.Nearest(move.Cell) == move.Cell && at.Square(move.Cell).Flagged {
		move.Action = mines.Open
		moves = append(moves, mines.Move{Action: mines.Flag, Cell: move.Cell}.String())
	}
	after, err := at.Play(append(moves, move.String())...)
	if err != nil || after.Score() == at.Score() && after.Loss == nil {
		return review.Note{}, errNoOpening
	}
	n, err := review.Judge(review.View(at.Visible()), move, after.Rows(), engine.Deadline(ctx, judgeTime))
	n.Hit = false
	return n, worded(err)
}

// rightTry gives the proof of a safe cell, if it has a name, and otherwise the review's words.
func (b board) rightTry(n review.Note) verdict {
	if n.Kind == review.Obvious {
		n.Proof = b.satisfiedFor(n.Cell)
	}
	reason := b.whyOf(n)
	if n.Risk > 0 || n.Proof == nil {
		reason = sentences(b.comment(n), reason)
	}
	return verdict{Right: true, Reason: reason, Detail: noteDetail(n)}
}

// position returns the board of an exercise, whose rows come from a game and so are well formed.
func (b board) position() odds.Position {
	p, _ := odds.Parse(b.Rows, b.Mines)
	return p
}

// satisfiedFor returns the clue that proves a cell safe by itself, which a review does not look for, or nil.
func (b board) satisfiedFor(cell int) *pattern.Proof {
	for _, p := range pattern.Find(b.position()) {
		if p.Name == pattern.Satisfied && slices.Contains(p.Safe, cell) {
			return &p
		}
	}
	return nil
}

// wrongTry says what speaks against a move. It names no better one, and nothing that lies under a cell.
func (b board) wrongTry(n review.Note) verdict {
	switch {
	case n.Unproved != nil:
		return verdict{Reason: trusted(n), Detail: &model.Detail{Unproved: n.Unproved}}
	case n.Kind == review.Misread:
		marks := proofDetail(n.Proof)
		marks.Safe = nil
		return verdict{Reason: b.certainMine(n.Proof), Detail: marks}
	case n.Kind == review.PoorGuess:
		return verdict{Reason: i18n.T("mines.try.poor")}
	}
	return verdict{Reason: i18n.T("mines.try.needless", "risk", model.RiskText(n.Risk))}
}

// certainMine explains the proof of a mine, or only points to it if that would name a safe cell.
func (b board) certainMine(p *pattern.Proof) string {
	switch {
	case p.Safe == nil:
		return sentences(i18n.T("mines.try.certain"), b.whyMine(p))
	case p.Then != nil:
		return i18n.T("mines.try.chain", "name", b.shown(p), "count", len(p.Then))
	}
	return i18n.T("mines.try.mine", "proof", b.proofName(p))
}
