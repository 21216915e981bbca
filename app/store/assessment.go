package store

import (
	"encoding/json"
	"slices"
	"strconv"
)

// An Assessment is what is kept of a finished game's review. It can be worked
// out again, so it is in no export, and one that is lost or damaged is no error.
type Assessment struct {
	Skill    *float64       `json:"skill,omitempty"`    // from 0 to 1; nil where the game has none
	Mistakes map[string]int `json:"mistakes,omitempty"` // how many of each kind
	Verdict  string         `json:"verdict"`            // the coach's first sentence
	Language string         `json:"language"`           // of the verdict
}

// Assessment returns that of the game with an id, or nil if it has none or that is not loaded.
func (s *Store) Assessment(id string) *Assessment { return s.assessed[id] }

// LoadAssessments reads those of the games with these ids, unless that is done. It waits.
func (s *Store) LoadAssessments(ids ...string) {
	assessed := s.assessed // if all is erased meanwhile, this map is dropped
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return assessed[id] != nil })
	documents, _ := s.assessments.Documents(ids...)
	for i, document := range documents {
		if a := new(Assessment); json.Unmarshal([]byte(document), a) == nil {
			assessed[ids[i]] = a
		}
	}
	s.listeners.Notify()
}

// SaveAssessment keeps that of the game with an id. It waits.
func (s *Store) SaveAssessment(id string, a *Assessment) {
	s.assessed[id] = a
	s.listeners.Notify()
	_ = s.assessments.Update([]string{id}, func(int, string) (line, document string) { return strconv.Itoa(format), encode(a) })
}
