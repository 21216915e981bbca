package shell

import (
	"context"

	"quartet/app/store"
	"quartet/app/task"
)

// The names of the notes that belong to this browser alone.
const (
	lastExport     = "exported"         // the date
	askedToPersist = "asked-to-persist" // where the question is put to the player, it is asked once
	toldOfStorage  = "told-of-storage"
	toldOfApp      = "told-of-app" // that Quartet can be installed, or in an iPhone's app, that it starts empty
)

// note returns what is noted under a name, or "".
func (s *Site) note(name string) string {
	value, _ := s.env.Store.Notes().Get(name)
	return value
}

// seekPersistence asks the browser, once in a visit, not to clear what is stored.
// If the browser will not promise that, the player is told so, once.
func (s *Site) seekPersistence() {
	if s.persistenceSought || s.env.Store.Health() != store.Sound { // then the player has had a graver notice
		return
	}
	s.persistenceSought = true
	ask := !s.host.Traits.Prompts || s.note(askedToPersist) == ""
	if ask && s.host.Traits.Prompts {
		s.env.Store.Notes().Put(askedToPersist, "yes")
	}
	task.Start(s.env, func(ctx context.Context) (bool, error) {
		return s.host.Persistent(ctx, ask), nil
	}).Then(func(persistent bool, _ error) {
		switch {
		case persistent || s.note(toldOfStorage) != "":
		case s.host.Traits.InChat:
			s.notices.add(chatNotice)
		default:
			s.notices.add(storageNotice)
		}
	})
}

// seekPersistenceInApp asks for persistent storage as an installed app starts, since that is what a browser grants it to.
func (s *Site) seekPersistenceInApp() {
	if s.host.Traits.Installed && s.env.Store.Count() > 0 {
		s.seekPersistence()
	}
}
