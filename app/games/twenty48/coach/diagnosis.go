package coach

import (
	"cmp"
	"slices"

	"quartet/app/engine"
	"quartet/app/games/twenty48/coach/drill"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/twenty48/review"
)

// A player is told to pick a corner if both the skill and the share of moves with a corner are below these.
const (
	weakSkill   = 0.4
	cornerShare = 0.6
)

// Summarize tells the story of a loss, or else the worst mistake, and ends with what to do next time.
func (r *reviewer) Summarize(_ *model.Position, notes []*note) engine.Summary[*model.Detail] {
	s := review.Summarize(r.steps, r.notes)
	told := engine.Summary[*model.Detail]{Luck: engine.Luck(notes)}
	if s.Rated {
		told.Skill = &s.Skill
	}
	if s.CornerLost < 0 && s.Skill < weakSkill && s.Anchored >= 10 && float64(s.Cornered) < cornerShare*float64(s.Anchored) {
		told.Findings = append(told.Findings, r.at(s.Adrift, "twenty48.story.adrift", "cornered", s.Cornered, "moves", s.Anchored))
		told.Drill = drill.Keep
	}
	story, lesson := r.story(s)
	told.Findings = append(told.Findings, story...)
	told.Findings = told.Findings[:min(len(told.Findings), 2)]

	switch {
	case s.Habit != "":
		told.Findings = append(told.Findings, r.at(s.Example, "twenty48.story.habit", "advice", adviceOn(s.Habit), "times", s.Times))
	case lesson >= 0:
		told.Findings = append(told.Findings, engine.Finding{Text: adviceOn(r.notes[lesson].Fault.Kind) + ".", Move: r.moves[lesson]})
	}
	told.Drill = cmp.Or(told.Drill, r.drillFor(s, lesson))
	return told
}

// drillFor returns the drill for the diagnosis's advice, or else for a corner that was lost for good, or "".
func (r *reviewer) drillFor(s review.Summary, lesson int) string {
	set := drill.For(s.Habit)
	if set == "" && lesson >= 0 {
		set = drill.For(r.notes[lesson].Fault.Kind)
	}
	if set == "" && s.Decline >= 0 && s.CornerLost >= 0 {
		set = drill.Regain
	}
	return set
}

// story returns what decided the game, the most important first, and the step to learn from, or -1.
func (r *reviewer) story(s review.Summary) (findings []engine.Finding, lesson int) {
	switch {
	case len(r.steps) == 0:
		return []engine.Finding{{Text: i18n.T("review.nothing")}}, -1
	case s.Decline < 0 && s.Worst < 0:
		return []engine.Finding{{Text: i18n.T("twenty48.story.clean")}}, -1
	case s.Decline < 0:
		return []engine.Finding{r.faultAt(s.Worst, "twenty48.story.worst")}, s.Worst
	case s.Began < 0:
		findings = append(findings, r.at(s.Decline, "twenty48.story.filled"))
	case s.Began == s.CornerLost && r.notes[s.Began].Fault.Kind == review.LeftCorner:
		n := r.notes[s.Began]
		findings = append(findings, r.at(s.Began, "twenty48.story.corner", "played", name(r.steps[s.Began].Played), "tile", tile(n.Uncornered), "better", name(n.Better)))
	case s.Began == len(r.steps)-1:
		findings = append(findings, r.faultAt(s.Began, "twenty48.story.lost"))
	default:
		findings = append(findings, r.faultAt(s.Began, "twenty48.story.began"))
	}
	if s.CornerLost >= 0 && s.CornerLost != s.Began {
		lost := r.at(s.CornerLost, "twenty48.story.cornerLost", "tile", tile(r.notes[s.CornerLost].Uncornered))
		if s.CornerLost < s.Began {
			findings = slices.Insert(findings, 0, lost)
		} else {
			findings = append(findings, lost)
		}
	}
	if s.Ended >= 0 {
		findings = append(findings, r.faultAt(s.Ended, "twenty48.story.ended"))
	}
	return findings, s.Began
}

// at returns a finding that leads to a step, and whose text may name its move.
func (r *reviewer) at(step int, key string, values ...any) engine.Finding {
	return engine.Finding{Text: i18n.T(key, append(values, "move", r.moves[step])...), Move: r.moves[step]}
}

func (r *reviewer) faultAt(step int, key string) engine.Finding {
	return r.at(step, key, "fault", fault(r.steps[step].Played, r.notes[step]))
}
