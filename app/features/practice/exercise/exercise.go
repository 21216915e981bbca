// Package exercise is what the page and the engine share of practice: a
// position with a move to find, and the jobs about it. It has no browser in it.
package exercise

import (
	"slices"

	"quartet/app/engine"
	"quartet/rules/game"
)

// An Exercise is a position in which the player is to find a good move. A
// mistake to try again, a puzzle and a drill's question are all exercises.
type Exercise struct {
	game.Record // its moves lead to the position

	// Drill names the drill that made it, if one did.
	Drill string `json:"drill,omitempty"`
}

// After returns the position that a move leads to, which belongs to no drill.
func (e Exercise) After(move string) Exercise {
	e.Moves, e.Drill = append(slices.Clip(e.Moves), move), ""
	return e
}

// A Try is the player's answer to an exercise.
type Try struct {
	Exercise Exercise
	Move     string
}

// A Verdict is the coach's word on a try. D is what the game's view draws of it.
type Verdict[D any] struct {
	Right  bool
	Reason string // on a wrong try it says why, and does not give the answer away
	Detail D
}

// A Brief is what the coach says of a position before any try.
type Brief struct {
	Task  string // what is asked; "" for the game's usual words
	Clear bool   // the move that it was asked about would make a puzzle today
}

// A Lesson is a [Drill] as the page lists it in a game's course.
type Lesson struct {
	Name  string // as it stands in addresses, so it never changes
	Title string
	Mends []string // as in its [Drill]
}

// A Request asks for one exercise of a drill's set. The same request gives the same exercise.
type Request struct {
	Drill, Seed string
	Number      int    // 0 for the worked example; the rest grow harder from 1
	Language    string // of a word game's words
}

// A Question is an exercise of a set, with its words.
type Question struct {
	Exercise Exercise
	Task     string // what to do, as a short sentence

	Title, Rule string // of the drill
	Length      int    // of the set, without its example
}

// JudgeJob returns the job that judges a try in the game of that name.
func JudgeJob[D any](name string) engine.Job[Try, Verdict[D]] {
	return engine.Job[Try, Verdict[D]](name + ".judge")
}

// BriefJob returns the job that says what an exercise asks. The try's move is a stored puzzle's mistake, or "".
func BriefJob(name string) engine.Job[Try, Brief] {
	return engine.Job[Try, Brief](name + ".brief")
}

// SolveJob returns the job that gives the coach's answer to an exercise.
func SolveJob[D any](name string) engine.Job[Exercise, engine.Advice[D]] {
	return engine.Job[Exercise, engine.Advice[D]](name + ".solve")
}

// LessonsJob returns the job that lists a game's course.
func LessonsJob(name string) engine.Job[struct{}, []Lesson] {
	return engine.Job[struct{}, []Lesson](name + ".lessons")
}

// DrillJob returns the job that makes an exercise of one of a game's drills.
func DrillJob(name string) engine.Job[Request, Question] {
	return engine.Job[Request, Question](name + ".drill")
}
