package main

import (
	"context"
	"fmt"
	"slices"

	"quartet/app/games/mines/coach/speed"
	"quartet/app/games/mines/model"
	"quartet/rules/mines/review"
)

// checkGuesses returns an error if a game's account and its review disagree on whether it had a guess.
func checkGuesses(g model.LoggedGame) error {
	account, err := speed.Account(context.Background(), []model.LoggedGame{g})
	if err != nil {
		return err
	}
	risked, err := tookRisk(g)
	guessed := slices.ContainsFunc(account.Parts, func(p model.Part) bool { return p.Kind == "guess" })
	if err == nil && guessed != risked {
		return fmt.Errorf("the account has guesses: %t, but the review: %t", guessed, risked)
	}
	return err
}

func tookRisk(g model.LoggedGame) (bool, error) {
	at, err := model.Begin(g.Setup, g.Seed)
	if err != nil {
		return false, err
	}
	for _, move := range g.Moves {
		after, err := at.Play(move)
		if err != nil {
			return false, err
		}
		note, err := review.Judge(review.View(at.Visible()), model.Parsed(move), after.Rows(), nil)
		if err != nil || note.Risk > 0 && at.Score() > 0 {
			return true, err
		}
		at = after
	}
	return false, nil
}
