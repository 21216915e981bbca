package backup

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"

	"quartet/app/saved"
	"quartet/app/store"
)

// maxSetting bounds a setting that comes from outside, in bytes.
const maxSetting = 200

// addEntries merges the file's settings, slots and puzzles.
func (im *importer) addEntries(ctx context.Context) error {
	entries := im.file.Entries
	if im.file.Format < Format {
		entries = im.file.entries(im.earlier)
	}

	own, taken := im.store.Entries(), map[string]saved.Entry{}
	for name, e := range entries {
		bucket, key, _ := strings.Cut(name, "/")
		e.Value = compact(e.Value)
		take := saved.IsName(key) && e.Edited >= 0 && e.Edited < saved.MaxMillis
		switch {
		case bucket == store.SettingsBucket:
			take = take && im.takesSetting(key, e)
		case bucket == store.SlotsBucket:
			take = take && im.takesSlot(ctx, key, e)
			if old, filled := own[name]; filled {
				e.Edited = max(e.Edited, old.Edited+1)
			}
		case !take || !im.accepts(bucket, key, e):
			im.setAside(saved.Encode(map[string]saved.Entry{name: e}))
			take = false
		case bucket == store.PuzzlesBucket && !e.Removed && isNews(own[name], e):
			im.report.Puzzles++
		}
		if take {
			taken[name] = e
		}
	}
	im.batch.Entries = taken
	return im.commit()
}

// accepts reports whether a feature takes the entry. The mark of a removal has no value to check.
func (im *importer) accepts(bucket, key string, e saved.Entry) bool {
	return e.Removed && (bucket == store.PuzzlesBucket || bucket == store.PeopleBucket) || im.rules.Accepts(bucket, key, e.Value)
}

// compact returns JSON as the store writes it, so that equal values have equal texts. It may be nil.
func compact(value json.RawMessage) json.RawMessage {
	if value == nil {
		return nil
	}
	return saved.Encode(value)
}

// isNews reports whether merging an entry would change the value of another, which may be the zero value.
func isNews(own, e saved.Entry) bool {
	return !bytes.Equal(saved.MergeEntries(own, e).Value, own.Value)
}

// takesSetting reports whether the player has no other choice of their own. One that differs goes into the report.
func (im *importer) takesSetting(name string, e saved.Entry) bool {
	var value string
	err := json.Unmarshal(e.Value, &value)
	if err != nil || len(value) > maxSetting || e.Removed {
		return false
	}
	if own := im.store.Setting(name); own == "" || own == value {
		return true
	}
	if name == store.PlayerSetting { // it is no choice, and both ids are the player's
		return false
	}
	if im.report.Settings == nil {
		im.report.Settings = map[string]string{}
	}
	im.report.Settings[name] = value
	return false
}

// takesSlot reports whether a slot of the file names a game that is here, and the player's own has nothing in it.
func (im *importer) takesSlot(ctx context.Context, name string, e saved.Entry) bool {
	own, _ := im.store.Slots().Get(name)
	if !own.Empty() || len(e.Value) > 4*maxSetting {
		return false
	}
	var slot saved.Slot
	if err := json.Unmarshal(e.Value, &slot); err != nil {
		return false
	}
	a, err := im.store.Find(ctx, slot.ID)
	return err == nil && strings.HasPrefix(name, a.Game)
}
