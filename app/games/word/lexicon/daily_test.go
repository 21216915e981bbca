package lexicon_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"quartet/app/games/word/lexicon"
	"quartet/rules/game"
)

// revisions returns a small random list after each of a few editions.
func revisions(t *testing.T, seed int) []*lexicon.List {
	t.Helper()
	const size = 12
	chance := game.NewChance(fmt.Sprint(seed))
	word := func(i int) string { return "WOR" + string(rune('A'+i)) }
	isAnswer := [size]bool{true} // the first word stays one, so that no edition is empty
	var words, editions strings.Builder
	for i := range size {
		isAnswer[i] = isAnswer[i] || chance.IntN(2) == 0
		words.WriteString(word(i) + map[bool]string{true: "*"}[isAnswer[i]] + "\n")
	}
	var lists []*lexicon.List
	for from := 0; len(lists) < 6; {
		lists = append(lists, parse(t, fmt.Sprintf("words en 4 %d\n%s%s", size, &editions, &words)))
		from += 1 + chance.IntN(2*size)
		fmt.Fprintf(&editions, "from %d", from)
		for range 1 + chance.IntN(4) {
			i := 1 + chance.IntN(size-1)
			editions.WriteString(map[bool]string{true: " -", false: " +"}[isAnswer[i]] + word(i))
			isAnswer[i] = !isAnswer[i]
		}
		editions.WriteString("\n")
	}
	return lists
}

func TestAnEditionChangesNoEarlierDay(t *testing.T) {
	for seed := range 100 {
		lists := revisions(t, seed)
		for i, list := range lists[1:] {
			for day := -20; day < list.Editions()[i+1].From; day++ {
				if before, after := lists[i].Daily(day), list.Daily(day); before != after {
					t.Fatalf("seed %d: edition %d turns day %d from %s to %s", seed, i+1, day, before, after)
				}
			}
		}
	}
}

// The slow and obvious way: go through the days, noting each word's last turn.
func TestEachDayGetsTheAnswerThatHasWaitedLongest(t *testing.T) {
	for seed := range 100 {
		lists := revisions(t, seed)
		list := lists[len(lists)-1]
		editions := list.Editions()
		lastTurn := map[string]int{}
		for day := range 200 {
			if len(editions) > 1 && editions[1].From == day {
				editions = editions[1:]
			}
			word := list.Daily(day)
			if !slices.Contains(editions[0].Answers, word) {
				t.Fatalf("seed %d: day %d has %s, not one of %v", seed, day, word, editions[0].Answers)
			}
			for _, other := range editions[0].Answers {
				if lastTurn[other] < lastTurn[word] {
					t.Fatalf("seed %d: day %d repeats %s while %s waits", seed, day, word, other)
				}
			}
			lastTurn[word] = day + 1
		}
	}
}

func TestDailyTakesAnyDay(t *testing.T) {
	list := parse(t, sample)
	for _, day := range []int{math.MinInt, -1, math.MaxInt} {
		if word := list.Daily(day); !list.Has(word) {
			t.Errorf("Daily(%d) = %q", day, word)
		}
	}
	if before, last := list.Daily(-1), list.Daily(2); before != last {
		t.Errorf("day -1 has %s, not the first round's last word %s", before, last)
	}
}
