// Package drill makes positions of the word game: a choice of first guesses, clues that leave one word, and traps such as _IGHT.
//
// It plays familiar words at random, each agreeing with the clues so far, and keeps the first game that poses the set's question.
package drill

import (
	"cmp"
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
	Opener  = "opener"
	Clues   = "clues"
	Doubles = "doubles"
	Fit     = "fit"
	Trap    = "trap"
	Spend   = "spend" // whether to spend a guess on information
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
	return map[coach.Cause]string{coach.Repeated: Opener, coach.Ignored: Fit, coach.Unlikely: Fit, coach.Trapped: Trap}[cause]
}

// A Maker makes drills from one list of words.
type Maker struct {
	solver   *solver.Solver           // over the plausible words
	usage    map[string]lexicon.Usage // see [firstUsage]
	common   []string
	single   []string   // the common words whose letters all differ
	letters  []rune     // the common ones
	families [][]string // plausible words that differ in one place, enough for a trap

	good, doubled, rare []string // first guesses, as [Maker.Openers] offers them
}

// NewMaker returns a maker for a list. That takes some milliseconds, so keep it.
func NewMaker(list *lexicon.List) (*Maker, error) {
	m := &Maker{usage: firstUsage(list)}
	plausible := list.Plausible()
	slices.SortStableFunc(plausible, func(a, b string) int { return cmp.Compare(m.usage[b], m.usage[a]) })
	m.common = m.atLeast(lexicon.Common, plausible)
	m.letters = commonLetters(m.common)
	m.single = slices.DeleteFunc(slices.Clone(m.common), func(w string) bool { return Doubled(w) != 0 })
	m.sortOpeners()
	var err error
	m.solver, err = solver.New(nil, plausible)
	m.families = familiesOf(m.atLeast(lexicon.Rare, plausible))
	return m, err
}

// Make returns a drill of a set. Number 0 is the worked example, and the later ones are harder.
func (m *Maker) Make(set, seed string, number int) (Drill, error) {
	deal := map[string]func(*game.Chance, int) (Drill, bool){
		Opener:  m.dealOpener,
		Clues:   m.dealClues,
		Doubles: m.dealDoubles,
		Fit:     m.dealFit,
		Trap:    m.dealTrap,
		Spend:   m.dealSpend,
	}[set]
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

// atLeast returns those of the words that have a usage, or a commoner one.
func (m *Maker) atLeast(usage lexicon.Usage, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return m.usage[w] < usage })
}

func (m *Maker) familiar(w string) bool { return m.usage[w] >= lexicon.Familiar }

func pick[T any](chance *game.Chance, from []T) T { return from[chance.IntN(len(from))] }

func rowOf(guess, hidden string) word.Row {
	row, _ := word.Feedback(guess, hidden) // the words of a list have one length
	return row
}
