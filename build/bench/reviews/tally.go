package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A tally is what came of the games of one kind.
type tally struct {
	games, won, tries, puzzles int

	skills map[string][]float64 // by player
	broken map[string]*breach   // by rule
}

// A breach is how often a rule was broken.
type breach struct {
	games   map[string]bool // by seed
	example string
}

func newTally() *tally {
	return &tally{skills: map[string][]float64{}, broken: map[string]*breach{}}
}

// breaks counts a rule as broken in the game with a seed.
func (t *tally) breaks(rule, seed, example string) {
	if t.broken[rule] == nil {
		t.broken[rule] = &breach{games: map[string]bool{}, example: seed + ": " + example}
	}
	t.broken[rule].games[seed] = true
}

// String gives each player's skill, and each broken rule with its count of games and its first example.
func (t *tally) String() string {
	faulty := map[string]bool{}
	for _, b := range t.broken {
		maps.Copy(faulty, b.games)
	}
	var s strings.Builder
	fmt.Fprintf(&s, "%d games (%d won), %d puzzles and %d tries; %d games break a rule\n", t.games, t.won, t.puzzles, t.tries, len(faulty))
	for _, name := range slices.Sorted(maps.Keys(t.skills)) {
		skills := slices.Sorted(slices.Values(t.skills[name]))
		fmt.Fprintf(&s, "  %-24s skill %.0f to %.0f, median %.0f\n", name, skills[0], skills[len(skills)-1], skills[len(skills)/2])
	}
	for _, rule := range slices.Sorted(maps.Keys(t.broken)) {
		b := t.broken[rule]
		fmt.Fprintf(&s, "%6d  %s\n        %s\n", len(b.games), rule, b.example)
	}
	return s.String()
}
