package store

// Format 1 has no purposes and no slots, but one current game of each name.
// Its games are read as they are, and written in the present format when they
// are next saved, so a migration that is cut off only leaves some for later.

func purposeInFormat1(daily string, linked bool) Purpose {
	switch {
	case daily != "":
		return Daily
	case linked:
		return Challenge
	}
	return Free
}

// Migrate gives the free slots to the games that format 1 had open. It is
// called at each start, since a tab of the old version may have played on.
func (s *Store) Migrate() {
	for _, name := range s.keys(currentPrefix) {
		current, err := decode(s.local.Get(headPrefix + s.local.Get(currentPrefix+name)))
		if err != nil || current.Format != 1 {
			continue
		}
		held, err := decode(s.local.Get(headPrefix + s.Slot(name)))
		playedSince := err == nil && current.Played > 0 && current.Updated > held.Updated
		if s.Slot(name) == "" || current.Purpose == Free && playedSince {
			s.SetSlot(name, freeInFormat1(&current.Game))
		}
	}
}

// freeInFormat1 returns the id of the player's own game, which a daily game or a link pushed out.
func freeInFormat1(current *Game) string {
	if current.Purpose == Free {
		return current.ID
	}
	return current.Previous
}
