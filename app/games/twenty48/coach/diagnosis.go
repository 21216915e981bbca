package coach

import (
	"cmp"
	"slices"

	"quartet/app/engine"
	"quartet/app/games/twenty48/coach/course"
	"quartet/app/games/twenty48/coach/drill"
	"quartet/app/games/twenty48/model"
	"quartet/app/i18n"
	"quartet/rules/game"
	"quartet/rules/twenty48"
	"quartet/rules/twenty48/review"
)

const (
	// A player is told to pick a corner if both the skill and the share of moves with a corner are below these.
	weakSkill   = 0.4
	cornerShare = 0.6

	steadyShare = 0.9 // of moves with a corner, for which a winner is praised
	fewMoves    = 10  // from which such a share is worth telling
	soundSkill  = 0.7 // below which a review says where the points went

	maxFindings = 3
)

// Summarize tells how the game went, what decided it, and what to do next time.
func (r *reviewer) Summarize(last *model.Position, notes []*note) engine.Summary[*model.Detail] {
	told := engine.Summary[*model.Detail]{Luck: engine.Luck(notes)}
	if len(r.steps) == 0 {
		told.Findings = []engine.Finding{{Text: i18n.T("review.nothing")}}
		return told
	}
	d := diagnosis{reviewer: r, Summary: review.Summarize(r.steps, r.notes), last: last, largest: last.Grid().Largest()}
	if last.Target() > 0 && d.won() { // even on a full board, nothing stood in the way
		d.Began = -1
	}
	if d.Rated {
		told.Skill = &d.Skill
	}
	findings := slices.Concat(d.opening(), d.turningPoint(), d.leftOver(), d.nextTime(), d.slips())
	told.Findings = findings[:min(len(findings), maxFindings)]
	told.Drill = d.drill()
	return told
}

// A diagnosis puts the summary of a game into words. It leads only to mistakes that have a name.
type diagnosis struct {
	*reviewer
	review.Summary
	last    *model.Position
	largest int // the tile at the end
}

func (d *diagnosis) won() bool  { return d.largest >= cmp.Or(d.last.Target(), twenty48.Goal) }
func (d *diagnosis) over() bool { return d.Decline >= 0 }

func (d *diagnosis) faultless() bool {
	return !slices.ContainsFunc(d.notes, func(n review.Note) bool { return n.Fault != nil })
}

// adrift reports whether the player has yet to learn to keep a corner.
func (d *diagnosis) adrift() bool {
	return !d.won() && d.Skill < weakSkill && d.Anchored >= fewMoves && float64(d.Cornered) < cornerShare*float64(d.Anchored)
}

// blunderedLate reports whether a late start had a blunder. The player was
// warned of it, and must not then read that no plain mistake ended the game.
func (d *diagnosis) blunderedLate() bool {
	return d.last.IsLate() && d.Worst >= 0 && d.notes[d.Worst].Grade == game.Blunder
}

// decisive returns the step that the review opens on, or -1.
func (d *diagnosis) decisive() int {
	if d.Began >= 0 {
		return d.Began
	}
	return d.Worst
}

// opening tells of the game as a whole: what went well, or why it ended if no one move did that.
func (d *diagnosis) opening() []engine.Finding {
	var text string
	switch {
	case d.won() && d.last.Target() > 0:
		text = d.againstPar()
	case d.won() && d.over() && d.Began < 0:
		text = sentences(d.praise(), i18n.T("twenty48.story.wonFilled", "next", tile(2*d.largest)))
	case d.won():
		text = d.praise()
	case d.faultless():
		text = i18n.T("twenty48.story.clean")
	case d.adrift():
		text = i18n.T("twenty48.story.adrift")
	case d.over() && d.Began < 0 && !d.blunderedLate():
		text = i18n.T("twenty48.story.filled")
	case d.Worst < 0:
		text = i18n.T("twenty48.story.subtle")
	default:
		return nil
	}
	return []engine.Finding{{Text: text}}
}

func (d *diagnosis) praise() string {
	key := "twenty48.story.won"
	switch {
	case d.faultless():
		key = "twenty48.story.wonClean"
	case d.Anchored >= fewMoves && float64(d.Cornered) >= steadyShare*float64(d.Anchored):
		key = "twenty48.story.wonCorner"
	}
	return i18n.T(key, "tile", tile(d.largest))
}

func (d *diagnosis) turningPoint() []engine.Finding {
	step := d.decisive()
	var key string
	switch {
	case step < 0:
		return nil
	case step != d.Began:
		key = "twenty48.story.worst"
	case d.won():
		key = "twenty48.story.blocked"
	case step == d.CornerLost:
		key = "twenty48.story.corner"
	case step == len(d.steps)-1:
		key = "twenty48.story.lost"
	default:
		key = "twenty48.story.began"
	}
	move := d.moves[step]
	text := i18n.T(key, "move", move, "next", tile(2*d.largest))
	return []engine.Finding{{Text: sentences(text, blame(d.steps[step].Played, d.notes[step])), Move: move}}
}

// nextTime says what to do about the commonest mistake, or else about the decisive one.
func (d *diagnosis) nextTime() []engine.Finding {
	step := d.decisive()
	if step < 0 {
		return nil
	}
	if d.Habit == "" {
		return []engine.Finding{{Text: adviceOn(d.notes[step].Fault.Kind), Move: d.moves[step]}}
	}
	move := d.moves[d.Example]
	text := sentences(adviceOn(d.Habit), i18n.T("twenty48.story.habit", "times", d.Times, "move", move))
	return []engine.Finding{{Text: text, Move: move}}
}

// slips accounts for a low skill that the mistakes do not explain.
func (d *diagnosis) slips() []engine.Finding {
	var slips, mistakes float64
	for _, n := range d.notes {
		if n.Fault == nil {
			slips += n.Loss
		} else {
			mistakes += n.Loss
		}
	}
	if d.Skill >= soundSkill || slips <= mistakes {
		return nil
	}
	return []engine.Finding{{Text: i18n.T("twenty48.story.slips")}}
}

// drill returns the one for the diagnosis's advice, or else for a corner that was lost for good, or "".
func (d *diagnosis) drill() string {
	switch step := d.decisive(); {
	case d.adrift():
		return course.Corner.String()
	case drill.For(d.Habit) != "":
		return drill.For(d.Habit)
	case step >= 0 && drill.For(d.notes[step].Fault.Kind) != "":
		return drill.For(d.notes[step].Fault.Kind)
	case d.CornerLost >= 0:
		return course.Regain.String()
	}
	return ""
}
