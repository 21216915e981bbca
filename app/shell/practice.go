package shell

import "quartet/app/features/practice"

// listLessons has the lessons listed on the pages that name one. The home page does not hurry the engine's download for that.
func (s *Site) listLessons() {
	if s.address.Path == practice.Path || s.address.Path == "/" && s.env.Engine.Ready() {
		s.practice.ListLessons()
	}
}

// recentPlay tells practice what the coach has found in the latest games of that name.
func (s *Site) recentPlay(name string) (f practice.RecentPlay) {
	report := s.progress.Report(name)
	if habit, ok := report.Habit(); ok {
		f.Mistake = habit.Kind
	}
	for _, g := range report.Games {
		f.Played = g.Ended
		if g.Mistakes[f.Mistake] > 0 {
			f.Made = g.Ended
		}
	}
	return f
}
