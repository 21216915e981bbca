package store

import (
	"slices"
	"strings"

	"quartet/app/saved"
)

// The buckets that belong to no one feature.
const (
	SettingsBucket = "settings"             // texts
	SlotsBucket    = "slots"                // a [saved.Slot] for each free game, and for each game last shown
	NotesBucket    = DevicePrefix + "notes" // texts
)

// The features' buckets that the readers of earlier formats fill.
const (
	PuzzlesBucket    = "puzzles"
	AssessmentsCache = "assessments" // by [saved.Result.Key]
)

// firstPaint names the settings that the boot script needs. Local storage has a copy of them.
var firstPaint = []string{"language", "palette", "theme"}

// Setting returns a setting, or "" if the player never chose.
func (s *Store) Setting(name string) string {
	value, ok := NewBucket[string](s, SettingsBucket).Get(name)
	if !ok && !s.loaded && slices.Contains(firstPaint, name) {
		return s.host.Local.Get(settingPrefix + name)
	}
	return value
}

// Set changes a setting.
func (s *Store) Set(name, value string) {
	NewBucket[string](s, SettingsBucket).Put(name, value)
	s.syncFirstPaint()
}

// syncFirstPaint copies settings to local storage. One that only local storage has is taken up.
func (s *Store) syncFirstPaint() {
	settings := NewBucket[string](s, SettingsBucket)
	for _, name := range firstPaint {
		copied := s.host.Local.Get(settingPrefix + name)
		switch value, ok := settings.Get(name); {
		case ok && value != copied:
			_ = s.host.Local.Set(settingPrefix+name, value) // the page then follows a moment later
		case !ok && copied != "" && s.loaded:
			settings.Offer(name, copied)
		}
	}
}

// IsFirstPaint reports whether a key of local storage is one that the store keeps for the boot script.
func IsFirstPaint(key string) bool {
	name, isSetting := strings.CutPrefix(key, settingPrefix)
	return isSetting && slices.Contains(firstPaint, name) || strings.HasPrefix(key, shownPrefix)
}

// Notes returns what is noted of this browser alone.
func (s *Store) Notes() Bucket[string] { return NewBucket[string](s, NotesBucket) }

// Slots returns the games that this browser keeps at hand.
func (s *Store) Slots() Bucket[saved.Slot] { return NewBucket[saved.Slot](s, SlotsBucket) }

// ShownSlot names the slot of the game of a kind that was shown last.
func ShownSlot(game string) string { return game + "-shown" }

// SetSlot fills a slot, unless it has that already.
func (s *Store) SetSlot(name string, slot saved.Slot) {
	if old, _ := s.Slots().Get(name); old != slot {
		s.Slots().putQuietly(name, slot)
	}
}

// HasShown reports whether a game of a kind has been on a page of this browser, as the boot script finds it.
func (s *Store) HasShown(game string) bool { return s.host.Local.Get(shownPrefix+game) != "" }

// SetShown notes which attempt a game's page shows. The boot script learns that the page's board is not a first visit's.
func (s *Store) SetShown(a *saved.Attempt) {
	old, _ := s.Slots().Get(ShownSlot(a.Game))
	slot := saved.SlotOf(a, "")
	if slot == old {
		return
	}
	s.Slots().putQuietly(ShownSlot(a.Game), slot)
	if s.host.Local.Get(shownPrefix+a.Game) == "" {
		_ = s.host.Local.Set(shownPrefix+a.Game, a.ID) // without it, the wrong board shows for a moment
	}
}
