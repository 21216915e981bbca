package coach

import (
	"slices"

	"quartet/app/engine"
	"quartet/app/games/rps/model"
	"quartet/app/i18n"
	"quartet/rules/rps/predict"
)

// fewRounds is the length below which a match without a habit says little about the player.
const fewRounds = 30

// maxFindings is as many as a review tells.
const maxFindings = 3

// A match is one that has been judged, and is to be put into words.
type match struct {
	predict.Review
	notes            []*note
	adaptive         bool
	won              bool
	player, computer int // the rounds that each won
}

// rated reports whether the match says anything of the player's skill.
func (m match) rated() bool {
	graded := slices.ContainsFunc(m.notes, func(n *note) bool { return n.Grade != "" })
	return m.adaptive && (graded || len(m.notes) >= fewRounds)
}

// findings says how the match went, what the player gave away, and what to do next time.
func (m match) findings() []engine.Finding {
	if len(m.notes) == 0 {
		return []engine.Finding{{Text: i18n.T("rps.cause.none")}}
	}
	mistakes := m.mistakes()
	all := slices.Concat(m.opening(len(mistakes) > 0), mistakes, m.closing())
	return all[:min(len(all), maxFindings)]
}

// opening says how the match went, unless its mistakes say that.
func (m match) opening(hasMistakes bool) []engine.Finding {
	var text string
	switch {
	case m.Cause == predict.Punished:
		text = model.DescribeHabit(m.Habits[0])
	case !m.won && hasMistakes && (m.Cause == predict.Foreseen || m.Cause == predict.Forfeited || m.mistakesDecided()):
		return nil
	case !m.adaptive:
		text = i18n.T("rps.cause.random", "won", m.player, "lost", m.computer)
	case m.Cause == predict.Outguessed:
		text = i18n.T("rps.cause.outguessed", "won", m.player, "lost", m.computer)
	case m.Cause == predict.Foreseen:
		text = i18n.T("rps.cause.foreseen", "won", m.player, "lost", m.computer)
	case m.won && hasMistakes:
		text = i18n.T("rps.cause.won", "won", m.player, "lost", m.computer)
	case m.won:
		text = i18n.T("rps.cause.unread", "won", m.player, "lost", m.computer)
	default:
		text = i18n.T("rps.cause.chance", "won", m.player, "lost", m.computer)
	}
	return []engine.Finding{{Text: text}}
}

// mistakesDecided reports whether the player is behind by no more rounds than they made mistakes.
func (m match) mistakesDecided() bool {
	behind := m.computer - m.player
	forfeits, _ := m.count(forfeit)
	read, _ := m.count(foreseen)
	return behind > 0 && behind <= forfeits+read
}

// mistakes has a finding for each kind that was made.
func (m match) mistakes() (findings []engine.Finding) {
	if count, move := m.count(forfeit); count > 0 {
		findings = append(findings, engine.Finding{Text: i18n.T("rps.cause.forfeited", "count", count), Move: move})
	}
	if count, move := m.count(foreseen); count > 0 {
		findings = append(findings, engine.Finding{Text: i18n.T("rps.cause.read", "count", count, "number", move), Move: move})
	}
	return findings
}

// count returns how many mistakes of a kind were made, and the number of the first that cost most.
func (m match) count(kind string) (count, worst int) {
	for i, n := range m.notes {
		if !n.Faulty() || n.Kind != kind {
			continue
		}
		count++
		if worst == 0 || n.Loss() > m.notes[worst-1].Loss() {
			worst = i + 1
		}
	}
	return count, worst
}

// closing names the player's habit, unless the opening has, and says what to do next time.
func (m match) closing() []engine.Finding {
	var text string
	switch read, _ := m.count(foreseen); {
	case m.Cause == predict.Punished:
		text = adviceOn(m.Habits[0])
	case len(m.Habits) > 0:
		text = model.DescribeHabit(m.Habits[0]) + " " + adviceOn(m.Habits[0])
	case read > 0 || m.Cause == predict.Foreseen:
		text = i18n.T("rps.advice.forget")
	case len(m.notes) < fewRounds:
		text = i18n.T("rps.habits.tooFew")
	default:
		text = i18n.T("rps.habits.none")
	}
	return []engine.Finding{{Text: text}}
}

func adviceOn(h predict.Habit) string {
	if h.Cue == predict.Always && h.Acts[0] == predict.ThrowScissors {
		return i18n.T("rps.advice.mix")
	}
	return i18n.T("rps.advice.forget")
}
