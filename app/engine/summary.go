package engine

import (
	"quartet/app/i18n"
	"quartet/rules/game"
)

// Summarize sums up a game by its verdicts alone: how many mistakes it had, and how its luck was.
func Summarize[D any](notes []*Note[D]) Summary[D] {
	var verdicts []game.Verdict
	faults, worst := 0, 0
	for i, note := range notes {
		if note != nil {
			verdicts = append(verdicts, note.Verdict)
		}
		if note.Faulty() {
			if faults++; worst == 0 || note.Skill <= notes[worst-1].Skill {
				worst = i + 1
			}
		}
	}
	if verdicts == nil {
		return Summary[D]{Findings: []Finding{{Text: i18n.T("review.nothing")}}}
	}
	skill, luck := game.Totals(verdicts)
	luck = min(max(luck, 0.01), 0.99) // an approximation can't tell 0 or 100%

	play, fortune := i18n.T("review.faultless"), i18n.T("review.evenLuck")
	if faults > 0 {
		play = i18n.T("review.faults", "count", faults)
	}
	if luck < 0.25 {
		fortune = i18n.T("review.unlucky")
	} else if luck > 0.75 {
		fortune = i18n.T("review.lucky")
	}
	return Summary[D]{Findings: []Finding{{play, worst}, {Text: fortune}}, Skill: &skill, Luck: &luck}
}
