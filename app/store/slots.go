package store

import (
	"maps"
	"slices"
)

// Slot returns the id in a slot, or "". A slot names a free game, and keeps it
// in local storage while other games of its kind are played.
func (s *Store) Slot(name string) string {
	if id, unsaved := s.unsavedSlots[name]; unsaved {
		return id
	}
	return s.local.Get(slotPrefix + name)
}

// SetSlot puts an id in a slot.
func (s *Store) SetSlot(name, id string) {
	delete(s.unsavedSlots, name)
	if s.Slot(name) != id && !s.put(slotPrefix+name, id) {
		s.unsavedSlots[name] = id
	}
}

// slots returns the ids in all slots, by the slot's name.
func (s *Store) slots() map[string]string {
	ids := map[string]string{}
	for _, name := range slices.AppendSeq(s.keys(slotPrefix), maps.Keys(s.unsavedSlots)) {
		ids[name] = s.Slot(name)
	}
	return ids
}
