package coach

import (
	"encoding/json"
	"maps"
	"slices"

	"quartet/app/features/devices/parcel"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/rules/game"
)

// What a link may bring at most.
const (
	maxRecords = 200
	maxSetting = 200 // bytes
	maxData    = parcel.MaxLink
)

// unpack returns the parcel in a fragment. Anyone can make one, so all its
// names and numbers are checked. Whether the site has its games and modes is for the page to say.
func unpack(fragment string) (parcel.Parcel, error) {
	data, err := link.Unwrap(version, fragment)
	if err != nil {
		return parcel.Parcel{}, err
	}
	d := newDecoder(data[:min(len(data), maxData)])
	s := newStream(d)
	c := s.contents(contents{})
	if s.spent() || d.overrun || !c.inRange() {
		return parcel.Parcel{}, link.ErrDamaged
	}
	return c.parcel(), nil
}

// inRange reports whether everything is in range.
func (c contents) inRange() bool {
	ok := len(c.players) > 0 && len(c.players) <= maxPlayers && len(c.records) <= maxRecords
	for _, id := range c.players {
		ok = ok && saved.IsName(id) && id != saved.Self
	}
	for _, st := range c.settings {
		ok = ok && saved.IsName(st.name) && len(st.value) <= maxSetting
	}
	for _, e := range c.entries {
		ok = ok && json.Valid(e.Value) && e.Edited >= 0
	}
	for _, r := range c.records {
		ok = ok && inRange(r) && r.Source != saved.Brief
	}
	for _, each := range c.series {
		for _, r := range each.results {
			ok = ok && inRange(r)
		}
	}
	return ok
}

// inRange reports whether a result is in range. A free game may hold a record without having ended, and must not pass for a start.
func inRange(r saved.Result) bool {
	if r.Purpose == saved.Free {
		return r.Valid() && saved.IsFreeID(r.ID)
	}
	return r.Valid() && r.Status != game.Playing
}

// parcel returns the contents with each result once. A daily game that holds a record comes among the days, with its detail.
func (c contents) parcel() parcel.Parcel {
	p := parcel.Parcel{Players: c.players, Settings: map[string]string{}, Entries: map[string]saved.Entry{}}
	for _, st := range c.settings {
		p.Settings[st.name] = st.value
	}
	for _, e := range c.entries {
		p.Entries[e.name] = e.Entry
	}

	results := map[string]saved.Result{}
	for _, each := range c.series {
		for _, r := range each.results {
			results[r.ID] = r
		}
	}
	for _, r := range c.records {
		results[r.ID] = r
	}
	for _, id := range slices.Sorted(maps.Keys(results)) {
		if r := results[id]; r.Purpose == saved.Daily {
			p.Days = append(p.Days, r)
		} else {
			p.Records = append(p.Records, r)
		}
	}
	return p
}
