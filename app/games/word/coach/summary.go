package coach

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"quartet/app/engine"
	"quartet/app/games/word/coach/drill"
	"quartet/app/games/word/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/coach"
)

// summarize sums up the review of a game. own is the coach's game, or the zero value.
func summarize(r coach.Review, notes []*note, g, own word.Game) *engine.Summary[*model.Detail] {
	if len(notes) == 0 {
		return &engine.Summary[*model.Detail]{Findings: []engine.Finding{{Text: i18n.T("word.story.none")}}}
	}
	summary := &engine.Summary[*model.Detail]{Luck: engine.Luck(notes), Drill: drill.For(r.Cause)}
	for _, row := range own.Rows() {
		summary.Coach = append(summary.Coach, row.Word())
	}
	skill, rated := r.Skill()
	s := story{Review: r, notes: notes, costs: make([]float64, len(notes))}
	if rated {
		summary.Skill = &skill
		s.costs = engine.Costs(notes, skill)
	}
	if g.Status() == game.Won {
		s.tellWin(own)
	}
	if notes[r.Key].Faulty() {
		s.tellMistakes()
	} else {
		s.tellFaultless(g.Status())
	}
	summary.Findings = s.findings
	return summary
}

// A story gathers the findings of a review. Between them they name every guess that cost a point.
type story struct {
	coach.Review
	notes []*note
	costs []float64

	findings []engine.Finding
}

// tell adds a finding that leads to the move with a number, or to none if that is 0.
func (s *story) tell(move int, text ...string) {
	s.findings = append(s.findings, engine.Finding{Move: move, Text: sentences(text...)})
}

// tellWin sets the win beside the coach's own game, and names its best moment.
func (s *story) tellWin(own word.Game) {
	guesses := len(s.Turns)
	key := "word.story.won"
	switch {
	case own.Status() != game.Won || guesses < own.Moves():
		key = "word.story.faster"
	case guesses == own.Moves():
		key = "word.story.level"
	}
	last, strongest := s.Turns[guesses-1], s.Strongest()
	moment := s.notes[guesses-1].Reason
	if strongest >= 0 && s.notes[strongest].Loss() <= slightLoss && !last.Lucky() && last.Grade != "" {
		t := s.Turns[strongest]
		moment = i18n.T("word.reason.narrowed", "word", t.Played.Word, "total", len(t.Before), "left", len(t.After))
	}
	s.tell(0, i18n.T(key, "count", guesses), moment)
}

// tellMistakes tells the mistake that decided the game, one of another kind if there is room, and what to do next time.
func (s *story) tellMistakes() {
	s.tellMistake(s.Key)
	second := -1
	for i, t := range s.Turns {
		if t.Faulty() && t.Cause != s.Cause && (second < 0 || s.costs[i] > s.costs[second]) {
			second = i
		}
	}
	if second >= 0 && len(s.findings) == 1 {
		s.tellMistake(second)
	}
	advice := string(s.Cause)
	if s.Cause == coach.Weak && s.Key == 0 {
		advice = "start"
	} else if s.Cause == coach.Weak && len(s.Turns[s.Key].Before) <= coach.Few {
		advice = "few"
	}
	s.tell(0, i18n.T("word.advice."+advice), s.untold("word.story.others"))
}

func (s *story) tellMistake(i int) {
	s.tell(i+1, s.notes[i].Reason, i18n.T("word.story.cost", "word", s.Turns[i].Played.Word, "points", s.points(i)))
}

func (s *story) tellFaultless(status game.Status) {
	key := s.Turns[s.Key]
	switch {
	case s.Cause == coach.Obscure:
		s.tell(s.Key+1, i18n.T("word.story.obscure"))
	case s.Cause == coach.Unlucky:
		s.tell(s.Key+1, i18n.T("word.story.unlucky", "total", len(key.Before)))
	case status == game.Playing:
		s.tell(0, s.notes[s.Key].Reason)
	}
	closing := i18n.T("word.story.faultless")
	// A guess without a grade may still have ignored a clue.
	careless := slices.IndexFunc(s.Turns, func(t coach.Turn) bool { return t.Grade == "" && t.Ignored != nil })
	if careless >= 0 {
		s.tell(careless+1, s.notes[careless].Reason)
		closing = i18n.T("word.advice.ignored")
	}
	s.tell(0, closing, s.untold("word.story.missing"))
}

func (s *story) points(i int) int { return int(math.Round(s.costs[i])) }

// untold returns a sentence with the guesses that cost points but have no finding, or "" if there are none.
func (s *story) untold(key string) string {
	var guesses []string
	for i, t := range s.Turns {
		told := t.Faulty() && slices.ContainsFunc(s.findings, func(f engine.Finding) bool { return f.Move == i+1 })
		if !told && s.points(i) > 0 {
			guesses = append(guesses, fmt.Sprintf("%s\u00a0(%d)", t.Played.Word, s.points(i)))
		}
	}
	if guesses == nil {
		return ""
	}
	return i18n.T(key, "guesses", strings.Join(guesses, ", "))
}
