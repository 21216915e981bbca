package backup

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"quartet/app/day"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/rules/game"
)

// This file reads the values of formats 1 and 2, wherever they were kept. A game
// was one line of an attempt then, under an id that could depend on the device.

// An earlierGame is a saved game of format 1 or 2. Its attempt has the present id.
type earlierGame struct {
	saved.Attempt
	Format   int    `json:"format"`
	Previous string `json:"previous"` // the free game that it replaced
	Blocks   int    `json:"blocks"`   // in local storage, how many blocks of moves come before its own
	Effort   effort `json:"effort"`

	formerID     string
	alreadyTaken bool // an earlier start took up this copy, or a later one in its place
}

// An effort is Minesweeper's detail.
type effort struct {
	Work   int `json:"work"`
	Clicks int `json:"clicks"`
	Flags  int `json:"flags"`
}

func (e effort) detail() string {
	if e == (effort{}) {
		return ""
	}
	return fmt.Sprintf("%d-%d-%d", e.Work, e.Clicks, e.Flags)
}

// decodeEarlier reads a game that has all its moves with it.
func decodeEarlier(text []byte) (*earlierGame, error) {
	g := new(earlierGame)
	if err := json.Unmarshal(text, g); err != nil || g.Blocks != 0 {
		return nil, errors.Join(saved.ErrDamaged, err)
	}
	return g, g.convert()
}

// convert makes a game that has just been read an attempt of the present format.
func (g *earlierGame) convert() error {
	if g.Format < 1 || g.Format >= Format {
		return saved.ErrDamaged
	}
	if g.Format == 1 {
		g.Purpose = purposeInFormat1(g.Daily, g.Linked)
	}
	if len(g.Times) > 0 {
		g.Times = fitTimes(g.Times, len(g.Moves))
	}
	g.Detail = g.Effort.detail()
	g.formerID, g.ID = g.ID, presentID(g.Result())
	if !saved.IsName(g.formerID) {
		return saved.ErrDamaged
	}
	return g.Check()
}

func purposeInFormat1(daily string, linked bool) saved.Purpose {
	switch {
	case daily != "":
		return saved.Daily
	case linked:
		return saved.Challenge
	}
	return saved.Free
}

// presentID returns the id that every device derives for a game. Format 1 gave a
// daily game a random id, and both gave one a random suffix if it went on in two ways.
func presentID(r saved.Result) string {
	if r.Purpose == saved.Daily {
		return saved.Start{Game: r.Game, Daily: r.Daily, Mode: r.Mode}.ID()
	}
	return saved.Root(r.ID)
}

// fitTimes returns the times of the first n moves.
func fitTimes(times []int, n int) []int {
	for len(times) < n {
		times = append(times, saved.UnknownTime)
	}
	return times[:n]
}

// laterThan reports whether g is a later copy of a game than old, which may be nil.
func (g *earlierGame) laterThan(old *earlierGame) bool {
	return old == nil || !old.Over && (g.Over || g.Updated > old.Updated)
}

// addTo adds the game to a batch, unless it has nothing in it.
func (g *earlierGame) addTo(batch *store.Batch) {
	if g.Blank() {
		return
	}
	batch.Games = append(batch.Games, saved.GameOf(g.Attempt))
	if g.formerID == g.ID {
		return
	}
	if batch.Aliases == nil {
		batch.Aliases = map[string]string{}
	}
	batch.Aliases[g.formerID] = g.LastingID()
}

// slot returns a slot's entry for the game, as of its last move.
func (g *earlierGame) slot(previous string) saved.Entry {
	a := g.Attempt
	a.ID = a.LastingID()
	return saved.Entry{Value: saved.Encode(saved.SlotOf(&a, previous)), Stamp: saved.Stamp{Edited: g.Updated}}
}

// decodeLine reads the line that summed up a game in the archive. It is ok only for a game that is over.
func decodeLine(line string) (r saved.Result, ok bool) {
	fields := append(strings.Split(line, ","), make([]string, 19)...)
	number := func(i int) int {
		n, _ := strconv.Atoi(fields[i]) // a field that a line lacks is 0
		return n
	}
	r.ID, r.Game, r.Mode, r.Status = fields[1], fields[2], fields[3], game.Status(fields[4])
	r.Over, r.Score, r.Played, r.Millis = fields[5] == "true", number(6), number(7), number(8)
	r.Assisted, r.Daily, r.Began = fields[9] == "true", fields[10], fields[11]
	r.Updated, _ = strconv.ParseInt(fields[12], 10, 64)
	r.Purpose = cmp.Or(saved.Purpose(fields[13]), purposeInFormat1(r.Daily, false))
	r.UnaidedStatus, r.UnaidedScore = game.Status(fields[14]), number(15)
	r.Detail = effort{number(16), number(17), number(18)}.detail()
	r.ID, r.Source = presentID(r), "damaged"
	return r, r.Over && r.Valid() && r.Purpose != saved.Practice
}

// An earlierHeader is what formats 1 and 2 kept besides games, as an export has it.
type earlierHeader struct {
	Settings map[string]string `json:"settings"`
	Current  map[string]string `json:"current"` // the ids of the games last shown, by the game's name
	Slots    map[string]string `json:"slots"`   // the ids of the free games, by the slot's name
	Puzzles  []json.RawMessage `json:"puzzles"`
}

func (h earlierHeader) size() int {
	return len(h.Settings) + len(h.Current) + len(h.Slots) + len(h.Puzzles)
}

// ids returns those of the games that the header names.
func (h earlierHeader) ids() []string {
	return slices.AppendSeq(slices.Collect(maps.Values(h.Current)), maps.Values(h.Slots))
}

// entries returns the header in the present format, given the games that it names by their former ids.
func (h earlierHeader) entries(games map[string]*earlierGame) map[string]saved.Entry {
	entries := map[string]saved.Entry{}
	for name, value := range h.Settings {
		entries[store.SettingsBucket+"/"+name] = saved.Entry{Value: saved.Encode(value)}
	}
	for _, text := range h.Puzzles {
		id, e := puzzleEntry(text)
		entries[store.PuzzlesBucket+"/"+id] = e
	}

	for name, id := range h.Slots {
		if g := games[id]; g != nil {
			entries[store.SlotsBucket+"/"+name] = g.slot(g.Previous)
		}
	}
	for name, id := range h.Current {
		g := games[id]
		if g == nil {
			continue
		}
		entries[store.SlotsBucket+"/"+store.ShownSlot(name)] = g.slot("")
		free := store.SlotsBucket + "/" + name
		_, has := entries[free]
		if g.Format == 1 && !has || g.Purpose == saved.Free && g.Updated > entries[free].Edited {
			entries[free] = g.freeSlot(games)
		}
	}
	return entries
}

// freeSlot returns the slot of the free game, given the game that was shown. Format 1
// had no slots: a daily game or a link pushed out the player's own, and named it as the previous.
func (g *earlierGame) freeSlot(games map[string]*earlierGame) saved.Entry {
	if g.Purpose == saved.Free {
		return g.slot(g.Previous)
	}
	slot := saved.Slot{ID: g.Previous, Kept: g.Previous}
	if own := games[g.Previous]; own != nil {
		slot.Mode = own.Mode
	}
	if g.Previous == "" && g.Result().UnderWay() { // a new free game then offers the way back to this one
		slot.Kept = g.formerID
	}
	return saved.Entry{Value: saved.Encode(slot)}
}

// puzzleEntry returns a puzzle's key and entry. It counts as edited on the day that it was last tried.
func puzzleEntry(text json.RawMessage) (id string, e saved.Entry) {
	var puzzle struct{ ID, Tried string }
	err := json.Unmarshal(text, &puzzle)
	if err != nil || puzzle.ID == "" {
		puzzle.ID = saved.DeriveID("damaged", string(text))
	}
	e.Value = text
	if tried, err := day.Parse(puzzle.Tried); err == nil {
		e.Edited = tried.Time().UnixMilli()
	}
	return puzzle.ID, e
}
