package review

import (
	"slices"

	"quartet/app/engine"
)

// A review first tells its story: how the game went, and then one finding at a
// time, each at its place on the board. The player may leave that to explore the moves.

// story divides the findings into those that say how the game went, which stay
// above the board, and those that are told one at a time.
func (s *Snapshot[P, D]) story() (headline, told []engine.Finding) {
	if s.Summary == nil {
		return nil, nil
	}
	findings := s.Summary.Findings
	first := max(slices.IndexFunc(findings, func(f engine.Finding) bool { return f.Move > 0 }), 0)
	return findings[:first], findings[first:]
}

// Finding returns the finding that is being told. There is none while the player explores, or the coach is at work.
func (s *Snapshot[P, D]) Finding() (f engine.Finding, ok bool) {
	_, told := s.story()
	if s.Exploring || s.Told >= len(told) {
		return f, false
	}
	return told[s.Told], true
}

// placeOf returns how many moves lead to a finding's position. One that is about no one move has the last.
func (s *Snapshot[P, D]) placeOf(f engine.Finding) int {
	if f.Move == 0 {
		return len(s.Moves)
	}
	return f.Move - 1
}

// beginStory is called when the summary has come. It goes to the first finding, unless the
// player has begun to explore. If the address names a move, it tells that move's finding, if any.
func (r *Review[P, D]) beginStory() {
	s := r.snapshot
	if r.explored {
		return
	}
	_, told := s.story()
	index := 0
	if s.Exploring {
		index = slices.IndexFunc(told, func(f engine.Finding) bool { return s.placeOf(f) == s.At })
	}
	r.tell(index)
}

// Tell shows the finding with an index among those that are told one at a time, if there is one.
func (r *Review[P, D]) Tell(index int) {
	r.tell(index)
	r.updateAddress()
}

func (r *Review[P, D]) tell(index int) {
	_, told := r.snapshot.story()
	if index < 0 || index >= len(told) {
		return
	}
	r.stopTimer()
	at := r.snapshot.placeOf(told[index])
	r.update(func(next *Snapshot[P, D]) {
		r.place(next, at, r.schedule.timeAfter(at))
		next.Told, next.Exploring, next.Playing = index, false, false
	})
}

// Explore leaves the story for the moves, at the position shown.
func (r *Review[P, D]) Explore() {
	r.explored = true
	r.update(func(next *Snapshot[P, D]) { next.Exploring = true })
	r.updateAddress()
}

// updateAddress has the address name the position that is shown.
func (r *Review[P, D]) updateAddress() { r.bookmark.set(r.snapshot.At, r.snapshot.Exploring) }
