package main

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"quartet/app/catalog/coaches"
	"quartet/app/engine"
	"quartet/app/features/practice/exercise"
	"quartet/app/games/word/lexicon"
	"quartet/app/i18n"
)

// A site is the engine, and the word lists that the checks read.
type site struct {
	engine engine.Engine
	words  map[string]wordList // by language
}

// openSite takes the texts and the word lists from the source tree.
func openSite(tree fs.FS) (*site, error) {
	app, err := fs.Sub(tree, "app")
	if err == nil {
		err = i18n.LoadAll(app)
	}
	if err != nil {
		return nil, err
	}
	read := func(_ context.Context, name string) ([]byte, error) {
		return fs.ReadFile(tree, path.Join("public", name))
	}
	s := &site{engine: coaches.Server(read), words: map[string]wordList{}}
	for _, language := range lexicon.Languages {
		list, err := language.Read(func(name string) ([]byte, error) { return read(context.Background(), name) }, 5)
		if err != nil {
			return nil, err
		}
		s.words[language.Code] = wordList{accepted: list.Guesses(), plausible: list.Plausible(), common: list.Words(lexicon.Common, lexicon.Everyday)}
	}
	return s, nil
}

// A kind is a drill of a game. Each language of the word game is a kind of its own.
type kind struct{ game, drill, language string }

func (k kind) String() string { return strings.TrimSpace(k.game + " " + k.drill + " " + k.language) }

// kinds returns every drill that the engine offers.
func (s *site) kinds() (all []kind, _ error) {
	for _, game := range []string{"mines", "twenty48", "word"} {
		lessons, err := exercise.LessonsJob(game).Call(context.Background(), s.engine, struct{}{})
		if err != nil {
			return nil, err
		}
		for _, lesson := range lessons {
			if game != "word" {
				all = append(all, kind{game, lesson.Name, ""})
				continue
			}
			for _, language := range lexicon.Languages {
				all = append(all, kind{game, lesson.Name, language.Code})
			}
		}
	}
	return all, nil
}

func (s *site) question(k kind, request exercise.Request) (exercise.Question, error) {
	return exercise.DrillJob(k.game).Call(context.Background(), s.engine, request)
}

// marks are the cells that the engine marks on a Minesweeper board.
type marks struct{ Clues, Known, Mines, Safe []int }

// A solution is what a check makes of a drill.
type solution struct {
	picture string
	right   map[string]bool // for each move to try on the engine
	uses    []string        // the lessons whose rules it takes to find the answer
}

// solve checks that an exercise poses its drill's question, and finds the right moves. answer is among those to try.
func (s *site) solve(q exercise.Question, answer engine.Advice[marks]) (solution, error) {
	e := q.Exercise
	switch e.Game {
	case "mines":
		return solveMines(e, answer.Detail)
	case "twenty48":
		return solveTwenty48(e)
	case "word":
		return solveWord(e, s.words, q.Task, answer.Move)
	}
	return solution{}, fmt.Errorf("there is no check for %s", e.Game)
}

// checkOrder wants the course to have taught all that an exercise uses, in its own lesson or before.
func (s *site) checkOrder(e exercise.Exercise, uses []string) error {
	course, err := exercise.LessonsJob(e.Game).Call(context.Background(), s.engine, struct{}{})
	if err != nil {
		return err
	}
	place := func(name string) int {
		return slices.IndexFunc(course, func(lesson exercise.Lesson) bool { return lesson.Name == name })
	}
	for _, name := range uses {
		if place(name) < 0 || place(name) > place(e.Drill) {
			return fmt.Errorf("it uses %s, which has not been taught", name)
		}
	}
	return nil
}

// check returns the solution of a drill, and the first way in which the engine differs from it.
func (s *site) check(q exercise.Question, show bool) (solution, error) {
	ctx, e := context.Background(), q.Exercise
	answer, err := exercise.SolveJob[marks](e.Game).Call(ctx, s.engine, e)
	if err != nil {
		return solution{}, err
	}
	want, err := s.solve(q, answer)
	if show {
		fmt.Printf("\n%s: %s\n%s\n%s\n", q.Title, q.Task, want.picture, answer.Reason)
	}
	if err != nil {
		return want, err
	}
	if err := s.checkOrder(e, want.uses); err != nil {
		return want, err
	}
	if !want.right[answer.Move] {
		return want, fmt.Errorf("the answer %q is wrong", answer.Move)
	}
	for move, right := range want.right {
		got, err := exercise.JudgeJob[marks](e.Game).Call(ctx, s.engine, exercise.Try{Exercise: e, Move: move})
		if err != nil {
			return want, fmt.Errorf("%s: %w", move, err)
		}
		if got.Right != right {
			return want, fmt.Errorf("%s is judged %t: %s", move, got.Right, got.Reason)
		}
	}
	return want, nil
}
