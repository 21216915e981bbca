package saved

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"sort"
)

// Data is any part of what a player has: a move, a file, or all that is on a device.
type Data struct {
	Games   map[string]Game  // by id
	Entries map[string]Entry // by the bucket's name, "/" and a key
}

// Merge returns the union of two sets of data, and changes neither.
// It is commutative, associative and idempotent, and it loses no move.
func Merge(a, b Data) Data {
	return Data{Games: union(a.Games, b.Games, MergeGames), Entries: union(a.Entries, b.Entries, MergeEntries)}
}

func union[T any](a, b map[string]T, merge func(a, b T) T) map[string]T {
	all := make(map[string]T, len(a)+len(b))
	maps.Copy(all, a)
	for key, value := range b {
		if other, both := all[key]; both {
			value = merge(other, value)
		}
		all[key] = value
	}
	return all
}

// A Game is all that is known under one attempt's id.
type Game struct {
	ID string `json:"id"`
	// Lines has one attempt, unless that went on differently in two places. The first has the game's id.
	Lines []Attempt `json:"lines,omitempty"`
	// Reports has at most one for each player, in the order of their ids.
	Reports []Report `json:"reports,omitempty"`

	// Friends' results lie under the id of their start, which an attempt has only if it began as a daily game or a link.
	Start string `json:"start,omitempty"` // of an attempt that has been compared: the id of its start
	Own   string `json:"own,omitempty"`   // of a start that the player has shared: the id of their attempt
	SetBy string `json:"setBy,omitempty"` // of a start that someone made up, and so can't play: their id
}

// GameOf returns the game that has one line.
func GameOf(a Attempt) Game {
	a.ID = Root(a.ID)
	return Game{ID: a.ID, Lines: []Attempt{a}}
}

// A Stamp says when something was last edited, and marks it if that removed it.
// Without the mark, a merge would bring it back.
type Stamp struct {
	Edited  int64 `json:"edited,omitempty"` // Unix milliseconds; 0 if it never was
	Removed bool  `json:"removed,omitempty"`
}

// compare puts the later edit last, and a removal after an edit of the same moment.
func (s Stamp) compare(other Stamp) int {
	switch {
	case s.Edited != other.Edited || s.Removed == other.Removed:
		return cmp.Compare(s.Edited, other.Edited)
	case s.Removed:
		return 1
	}
	return -1
}

// MergeGames returns the union of two copies of a game. Either may be the zero value.
func MergeGames(a, b Game) Game {
	id := cmp.Or(a.ID, b.ID)
	reports := slices.Concat(a.Reports, b.Reports)
	sort.Slice(reports, func(i, j int) bool { return compareReports(&reports[i], &reports[j]) < 0 })
	reports = slices.CompactFunc(reports, func(a, b Report) bool { return a.Player == b.Player })
	return Game{
		ID:      id,
		Lines:   mergeLines(id, slices.Concat(a.Lines, b.Lines)),
		Reports: reports,
		Start:   max(a.Start, b.Start),
		Own:     max(a.Own, b.Own),
		SetBy:   max(a.SetBy, b.SetBy),
	}
}

// Results returns the results that the game adds to the player's own history. A
// report of theirs stands in for the first line until that is decided.
func (g Game) Results() (results []Result) {
	lines := g.Lines
	if r, _ := g.OwnResult(); r.Source != "" {
		results = append(results, r)
		lines = lines[min(len(lines), 1):]
	}
	for _, line := range lines {
		if line.InHistory() {
			r := line.Result()
			r.Start = g.Start
			results = append(results, r)
		}
	}
	return results
}

// Check returns [ErrDamaged] unless every part of the game is in range and belongs to it. It replays nothing.
func (g Game) Check() error {
	for _, line := range g.Lines {
		if err := line.Check(); err != nil {
			return err
		}
		if Root(line.ID) != g.ID {
			return ErrDamaged
		}
	}
	for _, r := range g.Reports {
		if !r.fits(g.ID) {
			return ErrDamaged
		}
	}
	for _, name := range []string{g.Start, g.Own, g.SetBy} {
		if !IsName(cmp.Or(name, g.ID)) {
			return ErrDamaged
		}
	}
	if !IsName(g.ID) {
		return ErrDamaged
	}
	return nil
}

// Empty reports whether nothing is known under the game's id.
func (g Game) Empty() bool { return len(g.Lines)+len(g.Reports) == 0 && g.Start+g.Own+g.SetBy == "" }

// An Entry is one value of a bucket, such as a setting or a puzzle.
type Entry struct {
	Value json.RawMessage `json:"value,omitempty"`
	Stamp
}

// MergeEntries returns the one that was edited last. A tie goes by content.
func MergeEntries(a, b Entry) Entry {
	if cmp.Or(a.compare(b.Stamp), bytes.Compare(a.Value, b.Value)) >= 0 {
		return a
	}
	return b
}

// A Slot names a game that a device keeps at hand, such as the free game.
type Slot struct {
	ID   string `json:"id,omitempty"`
	Mode string `json:"mode,omitempty"`
	// Previous is the game that this one replaced, which the player can go back to.
	Previous string `json:"previous,omitempty"`
	// Kept is the game to go back to once this one is replaced: itself, unless it has nothing in it.
	Kept string `json:"kept,omitempty"`
}

// Empty reports whether the slot's game has nothing in it that is not kept elsewhere.
func (s Slot) Empty() bool { return s.ID == "" || s.Kept != s.ID }

// SlotOf returns the slot of an attempt that has replaced the game with an id.
func SlotOf(a *Attempt, previous string) Slot {
	slot := Slot{ID: a.ID, Mode: a.Mode, Previous: previous, Kept: cmp.Or(a.CopyOf, a.ID)}
	if a.Blank() {
		slot.Kept = previous // a second press on New game loses nothing either
	}
	return slot
}
