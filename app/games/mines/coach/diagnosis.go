package coach

import (
	"quartet/app/engine"
	"quartet/app/games/mines/model"
	"quartet/app/i18n"
	"quartet/rules/mines/review"
)

// Summarize says what decided the game, what the player could have seen, and what to do next time.
func (r *reviewer) Summarize(last *model.Position, notes []*note) summary {
	s := review.Summarize(r.notes)
	told := summary{Luck: engine.Luck(notes)}
	if s.Rated {
		told.Skill = &s.Skill
	}
	switch {
	case last.Campo():
		told.Findings = r.campo(s)
	case !s.Rated:
		told.Findings = []engine.Finding{{Text: i18n.T("review.nothing")}}
	case s.Fatal >= 0 && r.notes[s.Fatal].Kind.IsMistake():
		told.Findings = r.lesson(s, s.Fatal, s.Escapes+1)
		told.Drill = drillFor(r.notes[s.Fatal])
	case s.Fatal >= 0 && s.Escapes > 0:
		told.Findings = []engine.Finding{r.what(s.Fatal), r.what(s.Escape), r.nextTime(s.Escape, s.Escapes)}
		told.Drill = drillFor(r.notes[s.Escape])
	case s.Escapes > 0:
		told.Findings = r.lesson(s, s.Escape, s.Escapes)
		told.Drill = drillFor(r.notes[s.Escape])
	default:
		told.Findings = r.faultless(s)
	}
	return told
}

// at returns a finding that leads to a move, given by its index.
func at(move int, text string) engine.Finding { return engine.Finding{Text: text, Move: move + 1} }

func (r *reviewer) what(move int) engine.Finding {
	return at(move, r.boards[move].comment(r.notes[move]))
}

// lesson tells of one of a game's mistakes.
func (r *reviewer) lesson(s review.Summary, move, mistakes int) []engine.Finding {
	findings := []engine.Finding{r.what(move)}
	if p := evidence(r.notes[move]); p != nil {
		findings = append(findings, at(move, r.boards[move].why(p)))
	} else if s.Flagged >= 0 {
		findings = append(findings, at(s.Flagged, i18n.T("mines.found.flagged", "move", s.Flagged+1)))
	}
	return append(findings, r.nextTime(move, mistakes))
}

func (r *reviewer) nextTime(move, mistakes int) engine.Finding {
	advice := i18n.T("mines.next." + string(r.notes[move].Kind))
	if mistakes == 1 {
		return at(move, i18n.T("mines.found.next", "advice", advice))
	}
	return at(move, i18n.T("mines.found.mistakes", "number", mistakes, "advice", advice))
}

// faultless tells of a game without a mistake, won or lost.
func (r *reviewer) faultless(s review.Summary) (findings []engine.Finding) {
	if s.Fatal >= 0 {
		findings = append(findings, r.what(s.Fatal))
		if p := r.notes[s.Fatal].Proof; p != nil {
			findings = append(findings, at(s.Fatal, r.boards[s.Fatal].why(p)))
		}
	}
	findings = append(findings, engine.Finding{Text: i18n.T("mines.found.clean")})
	if move := s.Deduction; move >= 0 {
		findings = append(findings, at(move, i18n.T("mines.found.deduced", "move", move+1, "proof", r.boards[move].proofName(r.notes[move].Proof))))
	}
	if move := s.Guess; move >= 0 && s.Fatal < 0 {
		findings = append(findings, at(move, i18n.T("mines.found.lucky", "move", move+1, "risk", model.RiskText(r.notes[move].Risk))))
	}
	return findings[:min(len(findings), 3)]
}

func (r *reviewer) campo(s review.Summary) []engine.Finding {
	findings := []engine.Finding{{Text: i18n.T("mines.found.campo")}}
	move, key := s.Fatal, "mines.found.bomb"
	if move < 0 {
		move, key = s.Guess, "mines.found.lucky"
	}
	if move >= 0 {
		findings = append(findings, at(move, i18n.T(key, "move", move+1, "risk", model.RiskText(r.notes[move].Risk))))
	}
	return findings
}
