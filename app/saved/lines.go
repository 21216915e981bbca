package saved

import (
	"bytes"
	"cmp"
	"hash/fnv"
	"iter"
	"slices"
	"sort"
	"strconv"

	"quartet/rules/game"
)

// An attempt that went on differently in two places has several lines. All that
// is said of them here follows from their content, so every device agrees on it.

// steps returns all that was done in the attempt, in order: its start, its
// moves, and each return to an earlier position. Playing on only ever adds to them.
func (a *Attempt) steps() []string {
	var steps []string // the last first
	moves := slices.Clone(a.Moves)
	takeBackTo := func(n int) {
		for _, move := range slices.Backward(moves[n:]) {
			steps = append(steps, move)
		}
		moves = moves[:n]
	}
	for _, r := range slices.Backward(a.Replaced) {
		takeBackTo(r.After)
		steps = append(steps, "<"+strconv.Itoa(r.After))
		moves = append(moves, r.Moves...)
	}
	takeBackTo(0)
	steps = append(steps, a.Game+" "+a.Seed)
	slices.Reverse(steps)
	return steps
}

// compareSteps reports whether b has all of a's steps, and whether it then has more.
func compareSteps(a, b *Attempt) (contained, more bool) {
	if a.Game != b.Game || a.Seed != b.Seed {
		return false, false
	}
	first, second := a.Moves, b.Moves
	if len(a.Replaced)+len(b.Replaced) > 0 {
		first, second = a.steps(), b.steps()
	}
	contained = len(first) <= len(second) && slices.Equal(first, second[:len(first)])
	return contained, len(second) > len(first)
}

// LeadsTo reports whether later is a copy of the same line as a, with all of its moves.
func (a *Attempt) LeadsTo(later *Attempt) bool {
	contained, _ := compareSteps(a, later)
	return contained && Root(a.ID) == Root(later.ID)
}

// Supersedes reports whether a makes another copy of its attempt needless. A
// game that is over gives way only to the same game finished earlier.
func (a *Attempt) Supersedes(old *Attempt) bool {
	contained, more := compareSteps(old, a)
	switch {
	case !contained:
		return false
	case more:
		return !old.Over
	case a.Over != old.Over:
		return a.Over
	case a.Updated != old.Updated:
		return (a.Updated < old.Updated) == a.Over
	}
	return compareContent(a, old) <= 0
}

// compareContent orders copies that have the same steps. Their ids depend on other lines, and so are left out.
func compareContent(a, b *Attempt) int {
	rest := func(line Attempt) []byte {
		line.ID, line.Moves, line.Replaced, line.Times = "", nil, nil, nil
		return Encode(line)
	}
	return cmp.Or(slices.Compare(a.Times, b.Times), bytes.Compare(rest(*a), rest(*b)))
}

// mergeLines returns the lines that no other supersedes, in order and with their ids.
func mergeLines(root string, all []Attempt) []Attempt {
	var lines []Attempt
	for _, line := range all {
		if slices.ContainsFunc(lines, func(kept Attempt) bool { return kept.Supersedes(&line) }) {
			continue
		}
		lines = slices.DeleteFunc(lines, func(kept Attempt) bool { return line.Supersedes(&kept) })
		lines = append(lines, line)
	}
	sort.Slice(lines, func(i, j int) bool { return compareLines(&lines[i], &lines[j]) < 0 })
	for i := range lines {
		lines[i].ID = root
		if i > 0 {
			lines[i].ID = idAt(root, lines[i].steps()[:distinctSteps(lines, i)])
		}
	}
	return lines
}

// compareLines puts the line that was finished first before all others, and one
// that is won before one that is undecided. Otherwise their steps decide.
func compareLines(a, b *Attempt) int {
	rank := func(line *Attempt) int64 {
		switch {
		case line.Over:
			return line.Updated
		case line.Status != game.Playing:
			return MaxMillis
		}
		return MaxMillis + 1
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), slices.Compare(a.steps(), b.steps()))
}

// distinctSteps returns how many steps it takes to tell one of the lines from
// all others. Its id is made of those, and so stays the same as play goes on.
func distinctSteps(lines []Attempt, index int) int {
	own, longest := lines[index].steps(), 0
	for i := range lines {
		if i == index {
			continue
		}
		other, shared := lines[i].steps(), 0
		for shared < min(len(own), len(other)) && own[shared] == other[shared] {
			shared++
		}
		longest = max(longest, shared)
	}
	return min(longest+1, len(own))
}

// ids yields the id that a line would have if it were told by one step, by two, and so on.
func ids(root string, steps []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		hash := fnv.New64a()
		for _, step := range steps {
			hash.Write([]byte(step + "\n"))
			if !yield(root + branchMark + strconv.FormatUint(hash.Sum64(), 36)) {
				return
			}
		}
	}
}

func idAt(root string, steps []string) (last string) {
	for id := range ids(root, steps) {
		last = id
	}
	return last
}

// LastingID returns an id by which [Game.Line] finds this line, whatever is merged with it later.
func (a *Attempt) LastingID() string { return idAt(Root(a.ID), a.steps()) }

// Line returns the line that an id names, now or before a merge. Failing
// that it returns the first, and it is not ok only if there is none.
func (g Game) Line(id string) (line Attempt, ok bool) {
	if len(g.Lines) == 0 {
		return line, false
	}
	if i := slices.IndexFunc(g.Lines, func(line Attempt) bool { return line.ID == id }); i >= 0 {
		return g.Lines[i].Copy(), true
	}
	for _, line := range g.Lines {
		for earlier := range ids(g.ID, line.steps()) {
			if earlier == id {
				return line.Copy(), true
			}
		}
	}
	return g.Lines[0].Copy(), true
}
