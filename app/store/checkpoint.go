package store

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Local storage reaches the disk up to half a minute late, and it can be full.
// So the current game of each name is also copied to a second archive, as a
// checkpoint. Checkpoints are numbered, and local storage notes the number of
// the last one that it is level with. A lower number there means lost moves.

// CheckpointDelay is how soon after [Store.OnSave] to call [Store.Checkpoint].
const CheckpointDelay = time.Second

// checkpointLine returns the line of a game's checkpoint with a number.
func checkpointLine(name string, number int) string { return name + "," + strconv.Itoa(number) }

func parseCheckpointLine(line string) (name string, number int) {
	name, digits, _ := strings.Cut(line, ",")
	number, _ = strconv.Atoi(digits)
	return name, number
}

// localCheckpoint returns the number of the last checkpoint that local storage is level with.
func (s *Store) localCheckpoint(name string) int {
	number, _ := strconv.Atoi(s.local.Get(checkpointPrefix + name))
	return number
}

// Checkpoint copies the games that were saved since the last call. It waits.
func (s *Store) Checkpoint() {
	written := s.sinceCheckpoint
	s.sinceCheckpoint = map[string]bool{}
	names := slices.Collect(maps.Keys(written))
	err := s.checkpoints.Update(names, func(i int, line string) (newLine, document string) {
		name := names[i]
		g := s.current[name]
		if g == nil {
			return "", ""
		}
		_, last := parseCheckpointLine(line)
		number := max(last, s.localCheckpoint(name)) + 1
		if written[name] {
			s.put(checkpointPrefix+name, strconv.Itoa(number))
		}
		return checkpointLine(name, number), g.encode()
	})
	if err != nil && slices.Contains(slices.Collect(maps.Values(written)), false) {
		s.OnError(errors.Join(ErrUnsaved, err))
	}
}

// Recover brings back the games that local storage has lost or refused. It waits.
func (s *Store) Recover() {
	lines, _ := s.checkpoints.Lines() // without them, the game goes on from local storage
	for _, line := range lines {
		name, number := parseCheckpointLine(line)
		if number <= s.localCheckpoint(name) {
			continue
		}
		if documents, err := s.checkpoints.Documents(name); err == nil {
			if g, err := decodeWhole(documents[0]); err == nil && g.Game == name {
				s.restore(g)
			}
		}
	}
}

// restore makes a checkpoint the current game again, and brings the other games
// of its name in local storage level with the archive. It waits.
func (s *Store) restore(g *Game) {
	for _, id := range s.keys(headPrefix) {
		if found, err := s.Find(id); err == nil && found.Game == g.Game && id != g.ID {
			s.write(found)
		}
	}
	if found, err := s.Find(g.ID); err == nil {
		g.saved = found.saved
		if found.Blank() { // its address has opened it anew
			g.Updated = max(g.Updated, found.Updated+1)
		}
		g = latest(found, g)
	}
	s.Save(g)
	s.Archive(g) // where it is found if local storage refuses it again
	if g.Purpose == Free {
		s.SetSlot(g.Game, g.ID)
	}
}
