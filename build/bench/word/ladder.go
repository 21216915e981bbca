package main

import (
	"fmt"
	"slices"

	"quartet/app/games/word/lexicon"
	"quartet/app/games/word/lexicon/coaching"
	"quartet/build/bench/stat"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/coach"
)

// A model is a player. Of ten guesses, so many are hints and so many others
// fit the clues. The rest are any plausible word.
type model struct {
	name           string
	hints, fitting int
}

var ladder = []model{
	{"any word", 0, 0},
	{"heeds the clues half the time", 0, 5},
	{"heeds them 8 times in 10", 0, 8},
	{"any word that fits", 0, 10},
	{"that, or a hint half the time", 5, 5},
	{"the coach", 10, 0},
}

// reportLadder prints the skill that the coach gives each model player, beside its results.
func reportLadder(public string, games int, chance *game.Chance) error {
	list, teacher, err := englishCoach(public)
	if err != nil {
		return err
	}
	fmt.Printf("\nModel players, %d games each of five English letters; a lost game counts 7 guesses\n", games)
	fmt.Printf("%-30s %12s %12s  %s\n", "", "skill", "guesses", "won")
	for _, m := range ladder {
		r, err := m.measure(teacher, list, games, chance)
		if err != nil {
			return err
		}
		skill, skillMargin := stat.Mean(r.skills)
		mean, margin := stat.Mean(r.guesses)
		fmt.Printf("%-30s %6.0f ± %3.0f %5.2f ± %4.2f  %s\n", m.name, skill, skillMargin, mean, margin, stat.Rate(r.won, games))
	}
	return nil
}

// results are those of a model player's games.
type results struct {
	skills, guesses []float64
	won             int
}

// measure plays and reviews so many games.
func (m model) measure(teacher *coach.Coach, list *lexicon.List, games int, chance *game.Chance) (r results, err error) {
	answers, plausible := list.Answers(), list.Plausible()
	for range games {
		g, err := m.play(teacher, answers[chance.IntN(len(answers))], plausible, chance)
		if err != nil {
			return r, err
		}
		review, err := teacher.Review(g)
		if err != nil {
			return r, err
		}
		if skill, ok := review.Skill(); ok {
			r.skills = append(r.skills, 100*skill)
		}
		taken := word.MaxGuesses + 1
		if g.Status() == game.Won {
			r.won++
			taken = g.Moves()
		}
		r.guesses = append(r.guesses, float64(taken))
	}
	return r, nil
}

func (m model) play(teacher *coach.Coach, answer string, plausible []string, chance *game.Chance) (word.Game, error) {
	g, err := word.New(word.Setup{Answer: answer})
	for fitting := slices.Clone(plausible); err == nil && g.Status() == game.Playing; {
		rows := g.Rows()
		fitting = slices.DeleteFunc(fitting, func(w string) bool { return word.Strict.Check(rows, w) != nil })
		guess := plausible[chance.IntN(len(plausible))]
		switch roll := chance.IntN(10); {
		case roll < m.hints:
			hint, err := teacher.Hint(word.Normal, rows)
			if err != nil {
				return g, err
			}
			guess = hint.Word
		case roll < m.hints+m.fitting:
			guess = fitting[chance.IntN(len(fitting))]
		}
		g, err = g.Play(guess)
	}
	return g, err
}

// englishCoach returns the site's list of five English letters, and the coach that knows it.
func englishCoach(public string) (*lexicon.List, *coach.Coach, error) {
	list, err := readList(public, lexicon.Languages[0], 5)
	if err != nil {
		return nil, nil, err
	}
	teacher, err := coach.New(coaching.Words(list, false))
	return list, teacher, err
}
