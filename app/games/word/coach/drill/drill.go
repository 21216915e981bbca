// Package drill makes positions of the word game: clues that leave one word, and traps such as _IGHT.
//
// It plays familiar words at random, each agreeing with the clues so far, and keeps the first game that poses the set's question.
package drill

import (
	"fmt"
	"slices"

	"quartet/app/games/word/lexicon"
	"quartet/rules/game"
	"quartet/rules/word"
	"quartet/rules/word/coach"
	"quartet/rules/word/solver"
)

// The sets. Their names are in addresses, so they never change.
const (
	Fit  = "fit"
	Trap = "trap"
)

const (
	// Length is the number of drills in a set after its example.
	Length = 4

	// Letters is the length of the words.
	Letters = 5

	maxDeals = 100_000 // far more than any set needs
)

// A Drill is a game in play.
type Drill struct {
	Hidden string
	Rows   []word.Row
}

// For returns the set that trains against the cause of a game's result, or "" if none does.
func For(cause coach.Cause) string {
	return map[coach.Cause]string{coach.Ignored: Fit, coach.Unlikely: Fit, coach.Trapped: Trap}[cause]
}

// A Maker makes drills from one list of words.
type Maker struct {
	solver   *solver.Solver // over the plausible words
	usage    map[string]lexicon.Usage
	common   []string
	families [][]string // plausible words that differ in one place, enough for a trap
}

// NewMaker returns a maker for a list. That takes some milliseconds, so keep it.
func NewMaker(list *lexicon.List) (*Maker, error) {
	m := &Maker{usage: map[string]lexicon.Usage{}}
	var plausible []string
	for usage := lexicon.Everyday; usage >= lexicon.Rare; usage-- {
		for _, w := range list.Words(usage, usage) {
			plausible, m.usage[w] = append(plausible, w), usage
		}
		if usage == lexicon.Common {
			m.common = slices.Clone(plausible)
		}
	}
	var err error
	m.solver, err = solver.New(nil, plausible)
	m.families = familiesOf(plausible)
	return m, err
}

// Make returns a drill of a set. Number 0 is the worked example, and the later ones are harder.
func (m *Maker) Make(set, seed string, number int) (Drill, error) {
	deal := map[string]func(*game.Chance, int) (Drill, bool){Fit: m.dealFit, Trap: m.dealTrap}[set]
	if deal == nil {
		return Drill{}, fmt.Errorf("%q is not a set of word drills", set)
	}
	chance := game.NewChance(fmt.Sprint(set, " ", seed, " ", number))
	for range maxDeals {
		if d, ok := deal(&chance, number); ok {
			return d, nil
		}
	}
	return Drill{}, fmt.Errorf("no %s drill was found for the seed %q", set, seed)
}

// Left returns the plausible words that agree with every row, the commonest first.
func (m *Maker) Left(rows []word.Row) []string {
	left, _ := m.solver.Left(rows) // nothing fits rows of another length
	return left
}

// dealFit plays until one word is left. The later the drill, the fewer of its letters are in place.
func (m *Maker) dealFit(chance *game.Chance, number int) (Drill, bool) {
	const mostRows = 3
	hidden := pick(chance, m.common)
	rows := []word.Row{rowOf(pick(chance, m.common), hidden)}
	for left := m.Left(rows); len(left) > 1; left = m.Left(rows) {
		others := slices.DeleteFunc(left, func(w string) bool { return w == hidden || !m.familiar(w) })
		if len(others) == 0 || len(rows) == mostRows {
			return Drill{}, false
		}
		rows = append(rows, rowOf(pick(chance, others), hidden))
	}
	known := Gather(rows)
	wanted := []int{2, 4, 3, 2, 1}[min(number, Length)]
	return Drill{hidden, rows}, known.Placed() == wanted && wanted+len(known.Loose) >= Letters-1
}

func (m *Maker) familiar(w string) bool { return m.usage[w] >= lexicon.Familiar }

func pick[T any](chance *game.Chance, from []T) T { return from[chance.IntN(len(from))] }

func rowOf(guess, hidden string) word.Row {
	row, _ := word.Feedback(guess, hidden) // the words of a list have one length
	return row
}
