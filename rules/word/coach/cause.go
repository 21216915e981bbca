package coach

import (
	"slices"

	"quartet/rules/game"
	"quartet/rules/word"
)

// A Cause is what decided a game. It is empty if no guess was made.
type Cause string

// The causes that are the player's faults. The key turn has a Better guess.
const (
	Ignored  Cause = "ignored"  // the guess went against a clue, and a word that fitted was better
	Trapped  Cause = "trapped"  // it tried one of several look-alikes; see [Turn.Family]
	Repeated Cause = "repeated" // it spent two places on one letter, early on; see [Turn.Doubled]
	Unlikely Cause = "unlikely" // it fitted the clues, but is not a plausible word
	Weak     Cause = "weak"     // it told less than another guess would have
)

// The causes of a game without a fault.
const (
	Narrowed Cause = "narrowed" // the guess ruled out the greatest share of the words
	Lucky    Cause = "lucky"    // it hit the answer among several words
	Unlucky  Cause = "unlucky"  // the last try was one of several words, and the wrong one
	Obscure  Cause = "obscure"  // the game was lost with no familiar word left, from this turn on
)

const (
	leastFamily = 3 // look-alikes that make a trap
	leastLucky  = 4 // words among which a right guess is lucky
)

// diagnose finds the cause: the costliest fault or, without one, the turn that mattered most.
func (r *Review) diagnose(status game.Status) {
	if len(r.Turns) == 0 {
		return
	}
	worst := 0.0
	for i, t := range r.Turns {
		if t.Faulty() && 1-t.Skill > worst {
			worst, r.Key, r.Cause = 1-t.Skill, i, t.Cause
		}
	}
	for r.Cause == Trapped && r.Key > 0 && r.Turns[r.Key-1].Cause == Trapped {
		r.Key-- // to where the trap was entered
	}
	if r.Cause != "" {
		return
	}
	r.Key = len(r.Turns) - 1
	switch last := r.Turns[r.Key]; {
	case status == game.Lost && last.Grade == "":
		r.Cause, r.Key = Obscure, slices.IndexFunc(r.Turns, func(t Turn) bool { return t.Grade == "" })
	case status == game.Lost:
		r.Cause = Unlucky
	case status == game.Won && (last.Lucky() || r.Key == 0):
		r.Cause = Lucky
	default:
		r.Cause, r.Key = Narrowed, max(r.Strongest(), 0)
	}
}

// Strongest returns the turn that ruled out the greatest share of the words
// and was no mistake, or -1 if none ruled out any. A winning guess does not count.
func (r Review) Strongest() int {
	strongest, least := -1, 1.0
	for i, t := range r.Turns {
		won := slices.Equal(t.After, []string{t.Played.Word})
		share := float64(len(t.After)) / float64(len(t.Before))
		if t.Grade != "" && !t.Faulty() && !won && share < least {
			strongest, least = i, share
		}
	}
	return strongest
}

// Lucky reports whether the guess, if it won, was one of so many words that this was luck.
func (t Turn) Lucky() bool { return len(t.Before) >= leastLucky }

// fault names what was wrong with a turn that has a better guess.
func (t Turn) fault(earlier []word.Row) Cause {
	switch {
	case t.Ignored != nil && t.Better.Possible:
		return Ignored
	case !t.Edge.Narrows() || !t.Played.Possible && t.Better.Possible && len(t.Before) <= Few:
		return Unlikely
	case t.Played.Possible && t.Family() != "" && len(t.Better.Telling) > max(len(t.Played.Telling), 1):
		return Trapped
	case len(earlier) < 2 && t.Doubled() != 0 && len(t.Better.Untried) > len(t.Played.Untried):
		return Repeated
	}
	return Weak
}

// Family returns what the words before the turn share, as in "_ATCH", if there
// are several and they differ in one place or, from five letters, in two.
func (t Turn) Family() string {
	if len(t.Before) < leastFamily {
		return ""
	}
	shared, open := []rune(t.Before[0]), 0
	for _, w := range t.Before {
		for i, letter := range []rune(w) {
			if shared[i] != letter && shared[i] != '_' {
				shared[i] = '_'
				open++
			}
		}
	}
	if open > 2 || 2*open >= len(shared) {
		return ""
	}
	return string(shared)
}

// Doubled returns the first letter that the guess repeats, if the better guess repeats none. Else it is 0.
func (t Turn) Doubled() rune {
	if t.Better == nil || repeated(t.Better.Word) != 0 {
		return 0
	}
	return repeated(t.Played.Word)
}

func repeated(guess string) rune {
	letters := []rune(guess)
	for i, letter := range letters {
		if slices.Contains(letters[:i], letter) {
			return letter
		}
	}
	return 0
}
