// Package word is the word game: find a word in six guesses, each of which is
// answered letter by letter.
//
// Whether a guess is a real word is the caller's to check. Word lists change,
// and a game that was once played must always replay.
package word

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"quartet/rules/game"
)

// The size of a game.
const (
	MinLength  = 4
	MaxLength  = 8
	MaxGuesses = 6
)

// Setup is what is fixed before the first guess.
type Setup struct {
	Answer string `json:"answer"`
	Rule   Rule   `json:"rule"`             // Normal if empty
	Lang   string `json:"lang"`             // the language of the answer, such as "sv"
	Unique bool   `json:"unique,omitempty"` // the player is told that no letter of the answer repeats
}

// Game is a word game at one moment. It is immutable.
type Game struct {
	setup Setup
	rows  []Row
}

// New starts a game.
func New(setup Setup) (Game, error) {
	setup.Answer = Normalize(setup.Answer)
	if setup.Rule == "" {
		setup.Rule = Normal
	}
	letters := []rune(setup.Answer)
	switch {
	case !slices.Contains([]Rule{Normal, Hard, Strict}, setup.Rule):
		return Game{}, fmt.Errorf("%q is not a rule: use normal, hard or strict", setup.Rule)
	case len(letters) < MinLength || len(letters) > MaxLength:
		return Game{}, fmt.Errorf("the answer's length must be from %d to %d letters, not %d", MinLength, MaxLength, len(letters))
	case !onlyLetters(setup.Answer):
		return Game{}, fmt.Errorf("the answer %q must have letters only", setup.Answer)
	case setup.Unique && repeats(letters):
		return Game{}, fmt.Errorf("the answer %q repeats a letter, so it is not unique", setup.Answer)
	}
	return Game{setup: setup}, nil
}

func onlyLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

// Play makes a guess. One that is refused costs nothing.
func (g Game) Play(guess string) (Game, error) {
	if g.Status() != game.Playing {
		return g, game.ErrOver
	}
	row, err := Feedback(guess, g.setup.Answer)
	if err != nil {
		return g, err
	}
	if !onlyLetters(Row(row).Word()) {
		return g, fmt.Errorf("the guess %q must have letters only", guess)
	}
	if err := g.setup.Rule.Check(g.rows, guess); err != nil {
		return g, err
	}
	g.rows = append(slices.Clip(g.rows), row)
	return g, nil
}

// Status tells whether the word was found, or the guesses are used up.
func (g Game) Status() game.Status {
	switch n := len(g.rows); {
	case n > 0 && g.rows[n-1].Word() == g.setup.Answer:
		return game.Won
	case n == MaxGuesses:
		return game.Lost
	}
	return game.Playing
}

// Setup returns what the game was started with, the answer in upper case.
func (g Game) Setup() Setup { return g.setup }

// Length counts the letters of the answer.
func (g Game) Length() int { return utf8.RuneCountInString(g.setup.Answer) }

// Moves counts the guesses made.
func (g Game) Moves() int { return len(g.rows) }

// Rows returns the feedback on each guess, oldest first.
func (g Game) Rows() []Row {
	rows := make([]Row, len(g.rows))
	for i, row := range g.rows {
		rows[i] = slices.Clone(row)
	}
	return rows
}

// Known returns the best result that each letter guessed so far has had.
func (g Game) Known() map[rune]Result {
	known := map[rune]Result{}
	for _, clue := range slices.Concat(g.rows...) {
		if was := known[clue.Letter]; was == "" || was == Incorrect || clue.Result == Correct {
			known[clue.Letter] = clue.Result
		}
	}
	return known
}
