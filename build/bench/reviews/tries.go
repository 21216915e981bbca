package main

import (
	"encoding/json"
	"slices"
	"strconv"

	"quartet/app/features/practice/exercise"
	"quartet/rules/game"
)

// A puzzle is one that was made of a game, with what its page asked and answered.
type puzzle struct {
	*exercise.Puzzle
	task  string
	tries []try
}

// A try is a move in an exercise, with the coach's word on it.
type try struct {
	move string
	exercise.Verdict[json.RawMessage]
}

// try makes a move in the exercise at an address, and checks that the page shows the coach's word on it.
func (g *played[P, D]) try(at string, e exercise.Exercise, move string) try {
	d := g.tab.Device
	g.tally.tries++
	open(g.tab, at)
	g.tab.Site.Entry(e.Game).Trainer().Try(move)
	d.Settle()
	shown := read(g.tab)

	verdict, err := exercise.JudgeJob[json.RawMessage](e.Game).Call(d.Context(), d.Coaches, exercise.Try{Exercise: e, Move: move})
	d.Must(err)
	agrees := shown.shows("caption", verdict.Reason) && verdict.Right == (shown.attribute("caption", "data-tone") == "right")
	g.expect(agrees, "an exercise shows the coach's word on a try", "%s: %q", move, shown.text("caption"))
	g.expect(verdict.Reason != "", "a try gets a reason", "%s", move)
	g.checkSentence(verdict.Reason)
	return try{move, verdict}
}

// checkTries tries again the mistakes that the findings lead to, and the good move that cost most.
func (g *played[P, D]) checkTries() {
	again := func(i int, move string) try {
		e := exercise.Exercise{Record: g.attempt.Record}
		e.Moves = g.moves[:i]
		return g.try(g.review+"&try="+strconv.Itoa(i+1), e, move)
	}
	for _, f := range g.summary.Findings {
		i := f.Move - 1
		if i < 0 || !g.notes[i].Faulty() {
			continue
		}
		same := again(i, g.moves[i])
		g.expect(!same.Right, "a mistake is wrong when it is tried again", "move %d, %s: %q", f.Move, same.move, same.Reason)
		if g.notes[i].Better != "" {
			better := again(i, g.notes[i].Better)
			g.expect(better.Right, "the review's better move is right when it is tried", "move %d, %s: %q", f.Move, better.move, better.Reason)
		}
	}

	good := -1
	for i, note := range g.notes {
		if note != nil && note.Grade == game.Good && (good < 0 || note.Loss() > g.notes[good].Loss()) {
			good = i
		}
	}
	if good >= 0 {
		same := again(good, g.moves[good])
		g.expect(same.Right, "a good move is right when it is tried again", "move %d, %s: %q", good+1, same.move, same.Reason)
	}
}

// checkPuzzles tries, in each of the game's puzzles, the mistake, the coach's answer and what a person might.
func (g *played[P, D]) checkPuzzles(tries func(at P, chance *game.Chance) []string) {
	d, chance := g.tab.Device, game.NewChance("tries "+g.seed)
	for _, stored := range g.tab.Site.Practice().Puzzles() {
		if stored.From != g.attempt.ID {
			continue
		}
		g.tally.puzzles++
		g.expect(g.notes[stored.Move-1].Faulty(), "a puzzle is made of a mistake", "move %d", stored.Move)

		at := g.tab.Site.Entry(stored.Game).Info().Path + "?puzzle=" + stored.ID
		p := puzzle{Puzzle: stored, task: open(g.tab, at).text("caption")}
		g.checkSentence(p.task)
		e := exercise.Exercise{Record: stored.Record}
		answer, err := exercise.SolveJob[json.RawMessage](e.Game).Call(d.Context(), d.Coaches, e)
		d.Must(err)
		moves := append([]string{stored.Mistake, answer.Move}, tries(g.positions[stored.Move-1], &chance)...)
		for i, move := range moves {
			if i < 2 || !slices.Contains(moves[:i], move) {
				p.tries = append(p.tries, g.try(at, e, move))
			}
		}
		g.checkPuzzle(p)
		g.puzzles = append(g.puzzles, p)
	}
}

func (g *played[P, D]) checkPuzzle(p puzzle) {
	mistake, answer := p.tries[0], p.tries[1]
	g.expect(!mistake.Right, "a puzzle refuses the mistake that it was made of", "move %d: %q", p.Move, mistake.Reason)
	g.expect(answer.Right, "a puzzle takes the coach's answer", "move %d: %q", p.Move, answer.Reason)
	for _, a := range p.tries {
		opposed := slices.ContainsFunc(p.tries, func(b try) bool { return a.Right != b.Right && a.Reason == b.Reason })
		g.expect(!opposed, "right and wrong tries never get the same reason", "move %d: %q", p.Move, a.Reason)
	}
}
