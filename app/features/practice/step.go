package practice

import (
	"slices"
	"sort"
	"time"

	"quartet/app/address"
	"quartet/app/i18n"
)

// lessonRest is how long a lesson that is passed stays away, however often its mistake is made.
const lessonRest = 7 * 24 * time.Hour

// A RecentPlay sums up the latest games of one kind. Its times are Unix milliseconds, or 0.
type RecentPlay struct {
	Played  int64  // when the last game ended
	Mistake string // the commonest kind, or ""
	Made    int64  // when the last game with that mistake ended
}

// A step is the one thing that the player is offered to do next.
type step struct {
	game  string
	title string
	why   string // a sentence, or ""
	card  string // all that the home page says of it
	to    address.Address
}

// nextStep returns a puzzle that is due, or else a lesson. There is none only until the lessons are listed.
func (p *Program) nextStep() (s step, ok bool) {
	if due, _ := p.Today(); len(due) > 0 {
		waiting := i18n.T("practice.due", "count", len(due))
		return step{
			game:  due[0].Game,
			title: i18n.T("practice.puzzles"),
			why:   waiting,
			card:  waiting,
			to:    p.addressOf(due[0]),
		}, true
	}
	if p.listed != i18n.Current() {
		return s, false
	}
	courses := p.latestFirst()
	for _, c := range courses {
		recent := p.RecentPlay(c.name)
		if i := p.remedy(c, recent); i >= 0 {
			s = c.step(i)
			s.why = i18n.T("practice.step.mistake", "mistake", i18n.T(c.name+".mistake."+recent.Mistake))
			return s, true
		}
	}
	for _, c := range courses {
		if i := p.nextLesson(c); i >= 0 {
			return c.step(i), true
		}
	}
	return p.revision(courses)
}

// step returns the step to one of the course's lessons.
func (c *course) step(i int) step {
	lesson := c.lessons[i]
	return step{
		game:  c.name,
		title: lesson.Title,
		why:   i18n.T("practice.step.lesson", "game", i18n.T(c.name+".title"), "number", i+1, "total", len(c.lessons)),
		card:  i18n.T("practice.step.card", "title", lesson.Title),
		to:    address.Address{Path: c.path, Drill: lesson.Name},
	}
}

// latestFirst orders the courses by when their game was last played, or one of their lessons passed.
func (p *Program) latestFirst() []*course {
	latest := map[string]int64{}
	for _, c := range p.courses {
		latest[c.name] = p.RecentPlay(c.name).Played
		for _, lesson := range c.lessons {
			latest[c.name] = max(latest[c.name], p.passedAt(c, lesson))
		}
	}
	courses := slices.Clone(p.courses)
	sort.SliceStable(courses, func(i, j int) bool { return latest[courses[i].name] > latest[courses[j].name] })
	return courses
}

// remedy returns the index of the lesson for the commonest mistake: of those that mend it, the first that is
// new or else the one passed longest ago. It returns -1 if one has been passed since the mistake, or all are resting.
func (p *Program) remedy(c *course, recent RecentPlay) int {
	best, oldest := -1, p.env.Now().Add(-lessonRest).UnixMilli()
	for i, lesson := range c.lessons {
		switch passed := p.passedAt(c, lesson); {
		case !slices.Contains(lesson.Mends, recent.Mistake):
		case passed >= recent.Made:
			return -1
		case passed < oldest:
			best, oldest = i, passed
		}
	}
	return best
}

// revision returns the step for a player at the end of every course:
// a lesson that was skipped, or else the one passed longest ago.
func (p *Program) revision(courses []*course) (s step, ok bool) {
	var oldest int64
	for _, c := range courses {
		for i, lesson := range c.lessons {
			if passed := p.passedAt(c, lesson); !ok || passed < oldest {
				s, oldest, ok = c.step(i), passed, true
			}
		}
	}
	if oldest > 0 {
		s.why = i18n.T("practice.step.again")
	}
	return s, ok
}
