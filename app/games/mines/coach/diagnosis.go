package coach

import (
	"math"

	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/mines/review"
)

// A diagnosis puts a judged game into findings. A move is an index into its notes, or -1.
type diagnosis struct {
	*reviewer
	review.Summary
	costs []float64 // by move, in points of skill
}

// Summarize says what went well or what decided the game, what the player could have seen, and what to do next time.
func (r *reviewer) Summarize(last *model.Position, notes []*note) summary {
	d := diagnosis{reviewer: r, Summary: review.Summarize(r.notes)}
	var told summary
	if !last.Board.NoGuess { // there, nothing is left to luck
		told.Luck = engine.Luck(notes)
	}
	if d.Rated {
		told.Skill = &d.Skill
		d.costs = engine.Costs(notes, d.Skill)
	}
	switch {
	case last.Campo():
		told.Findings = d.campo()
	case d.Fatal >= 0:
		told.Findings = d.loss()
	case !d.Rated:
		told.Findings = []engine.Finding{{Text: i18n.T("review.nothing")}}
	case last.Status() == game.Won:
		told.Findings = append([]engine.Finding{{Text: praise(notes)}}, d.survived()...)
	case d.Escapes == 0:
		told.Findings = append([]engine.Finding{{Text: i18n.T("mines.found.clean")}}, d.survived()...)
	default:
		told.Findings = d.survived()
	}
	told.Findings = told.Findings[:min(len(told.Findings), 3)]
	if move := d.mainMistake(); move >= 0 {
		told.Drill = drillFor(r.notes[move])
	}
	return told
}

// findingAt returns a finding that leads to a move.
func findingAt(move int, text string) engine.Finding {
	return engine.Finding{Text: text, Move: move + 1}
}

// mainMistake returns the mistake that the findings explain: the fatal one, or else the worst.
func (d diagnosis) mainMistake() int {
	if d.Fatal >= 0 && d.notes[d.Fatal].Kind.IsMistake() {
		return d.Fatal
	}
	return d.Escape
}

// praise says how well a game was won.
func praise(notes []*note) string {
	sound, faulty := 0, 0
	for _, n := range notes {
		switch {
		case n.Faulty():
			faulty++
		case n != nil && n.Grade != "":
			sound++
		}
	}
	switch {
	case faulty == 0:
		return i18n.T("mines.found.faultless")
	case sound <= faulty:
		return i18n.T("mines.found.cleared")
	}
	return i18n.T("mines.found.sound", "sound", sound, "total", sound+faulty)
}

// loss begins with the fatal move, in the words of the result sheet.
func (d diagnosis) loss() []engine.Finding {
	b, fatal := d.boards[d.Fatal], d.notes[d.Fatal]
	findings := []engine.Finding{findingAt(d.Fatal, b.comment(fatal))}
	switch {
	case fatal.Kind.IsMistake():
		if why := b.whyOf(fatal); why != "" {
			findings = append(findings, findingAt(d.Fatal, why))
		}
		return append(findings, d.habit())
	case d.Escapes > 0:
		return append(findings, d.survived()...)
	case d.Rated:
		findings = append(findings, engine.Finding{Text: i18n.T("mines.found.clean")})
	}
	return append(findings, d.finePoints()...)
}

// survived tells of the worst mistake that found no mine or, if there was none, of the finer points.
func (d diagnosis) survived() []engine.Finding {
	if d.Escapes > 0 {
		b, n := d.boards[d.Escape], d.notes[d.Escape]
		return []engine.Finding{findingAt(d.Escape, sentences(b.comment(n), b.whyOf(n))), d.habit()}
	}
	findings := d.finePoints()
	if d.Guess >= 0 {
		findings = append(findings, d.lucky())
	}
	return findings
}

func (d diagnosis) lucky() engine.Finding {
	n := d.notes[d.Guess]
	return findingAt(d.Guess, sentences(trusted(n), i18n.T("mines.found.lucky", "risk", model.RiskText(n.Risk))))
}

// finePoints accounts for the skill of a game without a mistake, and praises its deductions.
func (d diagnosis) finePoints() (findings []engine.Finding) {
	if lost := d.pointsLost(); lost > 0 {
		findings = append(findings, engine.Finding{Text: i18n.T("mines.cost.fair", "points", lost)})
	}
	if d.Deductions > 0 {
		findings = append(findings, engine.Finding{Text: i18n.T("mines.found.deduced", "count", d.Deductions)})
	}
	return findings
}

// pointsLost is 100 less the skill, as that is shown.
func (d diagnosis) pointsLost() int { return 100 - int(math.Round(100*d.Skill)) }

// habit tells of the kind of mistake that cost most, and leads to the worst of that kind.
func (d diagnosis) habit() engine.Finding {
	costs, counts, worst := map[review.Kind]float64{}, map[review.Kind]int{}, map[review.Kind]int{}
	var kind review.Kind
	for move, n := range d.notes {
		if !n.Kind.IsMistake() {
			continue
		}
		if counts[n.Kind] == 0 || d.costs[move] >= d.costs[worst[n.Kind]] {
			worst[n.Kind] = move
		}
		counts[n.Kind]++
		costs[n.Kind] += d.costs[move]
		if costs[n.Kind] > costs[kind] {
			kind = n.Kind
		}
	}

	points := min(int(math.Round(costs[kind])), d.pointsLost())
	cost := i18n.T("mines.cost."+string(kind), "count", counts[kind], "points", points)
	if rest := d.pointsLost() - points; rest > 0 {
		cost = sentences(cost, i18n.T("mines.cost.rest", "points", rest))
	}
	move, advice := worst[kind], kind
	if d.notes[move].Unproved != nil {
		advice = review.WrongFlag
	}
	return findingAt(move, sentences(cost, i18n.T("mines.next."+string(advice))))
}

func (d diagnosis) campo() []engine.Finding {
	findings := []engine.Finding{{Text: i18n.T("mines.found.campo")}}
	switch {
	case d.Fatal >= 0:
		return append(findings, findingAt(d.Fatal, d.boards[d.Fatal].comment(d.notes[d.Fatal])))
	case d.Guess >= 0:
		return append(findings, d.lucky())
	}
	return findings
}
