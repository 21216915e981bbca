package main

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"quartet/app/engine"
	"quartet/rules/game"
)

// leastFaultless is the lowest skill that a game without a mistake may have.
const leastFaultless = 0.7

// checkJudgement checks that the parts of a review agree.
func (g *played[P, D]) checkJudgement() {
	g.checkCosts()
	g.checkFindings()
	for i, note := range g.notes {
		if note == nil {
			continue
		}
		g.expect(note.Better != g.moves[i] || note.Grade == game.Best || note.Grade == "", "no move is better than itself", "move %d", i+1)
		g.expect(note.Reason != "" || !note.Faulty(), "a mistake has a reason", "move %d", i+1)
		g.checkSentence(note.Reason)
	}
}

func (g *played[P, D]) checkCosts() {
	if g.summary.Skill == nil {
		return
	}
	skill := *g.summary.Skill
	faultless := !slices.ContainsFunc(g.notes, (*engine.Note[D]).Faulty)
	g.expect(!faultless || skill >= leastFaultless, "with no mistake, skill is at least 70", "skill %.0f", 100*skill)

	var sum float64
	costs := map[game.Grade][]float64{}
	for i, note := range g.notes {
		sum += g.summary.Cost(i)
		if note != nil {
			costs[note.Grade] = append(costs[note.Grade], g.summary.Cost(i))
		}
	}
	g.expect(math.Abs(100*(1-skill)-sum) < 0.5, "the costs add up to 100 less the skill", "skill %.0f, costs %.1f", 100*skill, sum)

	var dearest float64 // of the moves with a better grade
	for _, grade := range []game.Grade{game.Best, game.Good, game.Mistake, game.Blunder} {
		if costs[grade] == nil {
			continue
		}
		cheapest := slices.Min(costs[grade])
		g.expect(cheapest >= dearest-1e-9, "a worse grade never costs less", "a move graded %s costs %.2f, and a better one %.2f", grade, cheapest, dearest)
		dearest = max(dearest, slices.Max(costs[grade]))
	}
}

func (g *played[P, D]) checkFindings() {
	findings := g.summary.Findings
	g.expect(len(findings) >= 1 && len(findings) <= 3, "a review has one to three findings", "it has %d", len(findings))
	for i, f := range findings {
		g.checkSentence(f.Text)
		if f.Move == 0 {
			continue
		}
		g.expect(i > 0 || !g.won(), "after a win the first finding says what went well", "%q", f.Text)
		ofLuck := strings.Contains(strings.ToLower(f.Text), "luck")
		g.expect(g.notes[f.Move-1].Faulty() || ofLuck, "a finding leads to a mistake, or says that it was luck", "move %d: %q", f.Move, f.Text)
	}
}

// unfinished matches a placeholder, the key of a text, or a number that is none.
var unfinished = regexp.MustCompile(`[{}]|\b[a-z0-9]+\.[a-z]+|NaN|Inf\b`)

func (g *played[P, D]) checkSentence(text string) {
	g.expect(!unfinished.MatchString(text), "a sentence has all its words", "%q", text)
}
