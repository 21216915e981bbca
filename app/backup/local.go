package backup

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"quartet/app/saved"
	"quartet/app/store"
)

// The keys that formats 1 and 2 had in local storage.
const (
	localPrefix      = "quartet."
	settingPrefix    = localPrefix + "setting."    // + name
	currentPrefix    = localPrefix + "current."    // + game
	slotPrefix       = localPrefix + "slot."       // + name
	headPrefix       = localPrefix + "game."       // + id
	movesPrefix      = localPrefix + "moves."      // + id + "." + the block's number
	timesPrefix      = localPrefix + "times."      // likewise
	puzzlePrefix     = localPrefix + "puzzle."     // + id
	checkpointPrefix = localPrefix + "checkpoint." // + game
)

// earlierNotes are the names of what those formats noted of the browser, each under its own key.
var earlierNotes = []string{"exported", "asked-to-persist", "told-of-storage"}

// blockSize is the number of moves in a block.
const blockSize = 256

// earlierLocal is what an earlier release has left in local storage.
type earlierLocal struct {
	store.Local
	keys []string // in order; without those that the present format still uses
}

func findEarlierLocal(local store.Local) earlierLocal {
	prefixes := []string{settingPrefix, slotPrefix, headPrefix, movesPrefix, timesPrefix, puzzlePrefix, checkpointPrefix}
	l := earlierLocal{Local: local}
	for _, key := range local.Keys() {
		earlier := slices.Contains(earlierNotes, strings.TrimPrefix(key, localPrefix)) && strings.HasPrefix(key, localPrefix) ||
			slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
		if earlier && !store.IsFirstPaint(key) {
			l.keys = append(l.keys, key)
		}
	}
	slices.Sort(l.keys)
	return l
}

// fingerprint changes when a tab of an earlier release plays on. It is "" if there is nothing.
func (l earlierLocal) fingerprint() string {
	if len(l.keys) == 0 {
		return ""
	}
	var all strings.Builder
	for _, key := range l.keys {
		all.WriteString(key + "\n")
		if !strings.HasPrefix(key, movesPrefix) && !strings.HasPrefix(key, timesPrefix) { // a block changes only with its head
			all.WriteString(l.Get(key))
		}
	}
	return saved.DeriveID("local", all.String())
}

// sums returns a hash of each game's head and of each setting, by key.
func (l earlierLocal) sums() map[string]string {
	sums := map[string]string{}
	for _, key := range l.keys {
		if strings.HasPrefix(key, headPrefix) || strings.HasPrefix(key, settingPrefix) {
			sums[key] = saved.DeriveID("text", l.Get(key))
		}
	}
	return sums
}

// withPrefix returns the texts whose keys have a prefix, by the rest of their keys.
func (l earlierLocal) withPrefix(prefix string) map[string]string {
	texts := map[string]string{}
	for _, key := range l.Keys() {
		if name, ok := strings.CutPrefix(key, prefix); ok {
			texts[name] = l.Get(key)
		}
	}
	return texts
}

// header returns all but the games and the notes, and the puzzles that are not JSON.
func (l earlierLocal) header() (h earlierHeader, damaged []string) {
	h = earlierHeader{Settings: l.withPrefix(settingPrefix), Current: l.withPrefix(currentPrefix), Slots: l.withPrefix(slotPrefix)}
	for _, text := range l.withPrefix(puzzlePrefix) {
		if json.Valid([]byte(text)) {
			h.Puzzles = append(h.Puzzles, json.RawMessage(text))
		} else {
			damaged = append(damaged, text)
		}
	}
	return h, damaged
}

// games returns the games by their former ids, and the texts of those that do not open.
func (l earlierLocal) games() (games map[string]*earlierGame, damaged []string) {
	games = map[string]*earlierGame{}
	for id, head := range l.withPrefix(headPrefix) {
		if g, err := l.game(id, head); err == nil {
			games[g.formerID] = g
			continue
		}
		damaged = append(damaged, head)
		damaged = slices.AppendSeq(damaged, maps.Values(l.withPrefix(movesPrefix+id+".")))
	}
	return games, damaged
}

// game joins a head to the blocks of moves and times that come before its own.
func (l earlierLocal) game(id, head string) (*earlierGame, error) {
	g := new(earlierGame)
	if err := json.Unmarshal([]byte(head), g); err != nil {
		return nil, err
	}
	var moves []string
	var times []int
	for n := range g.Blocks {
		suffix := id + "." + strconv.Itoa(n)
		var block []string
		var blockTimes []int
		err := json.Unmarshal([]byte(l.Get(movesPrefix+suffix)), &block)
		if err != nil || len(block) != blockSize {
			return nil, saved.ErrDamaged
		}
		if json.Unmarshal([]byte(l.Get(timesPrefix+suffix)), &blockTimes) == nil {
			times = append(fitTimes(times, len(moves)), blockTimes...)
		}
		moves = append(moves, block...)
	}
	if len(times)+len(g.Times) > 0 {
		g.Times = append(fitTimes(times, len(moves)), g.Times...)
	}
	g.Moves = append(moves, g.Moves...)
	return g, g.convert()
}
