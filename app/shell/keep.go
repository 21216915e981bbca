package shell

import (
	"context"

	"quartet/app/store"
	"quartet/app/task"
)

// What is noted of this browser alone.
const (
	lastExport     = "exported"         // the date
	askedToPersist = "asked-to-persist" // some browsers put the question to the player, so it is asked once
	toldOfStorage  = "told-of-storage"
)

// note returns what is noted under a name, or "".
func (s *Site) note(name string) string {
	value, _ := s.env.Store.Notes().Get(name)
	return value
}

// keepStorage asks the browser not to clear what is stored, and has the player told once if it may.
func (s *Site) keepStorage() {
	if s.persistenceSought || s.env.Store.Health() != store.Sound { // then the player has had a graver notice
		return
	}
	s.persistenceSought = true
	ask := s.note(askedToPersist) == ""
	if ask {
		s.env.Store.Notes().Put(askedToPersist, "yes")
	}
	task.Start(s.env, func(ctx context.Context) (bool, error) {
		return s.host.Persistent(ctx, ask), nil
	}).Then(func(persistent bool, _ error) {
		if !persistent && s.note(toldOfStorage) == "" {
			s.notices.add(storageNotice)
		}
	})
}
