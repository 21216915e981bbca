package devices

import (
	"context"
	"slices"
	"strings"
	"time"

	"quartet/app/day"
	"quartet/app/features/devices/parcel"
	"quartet/app/saved"
	"quartet/app/store"
	"quartet/rules/game"
)

// An Offer is what a link would add to this device.
type Offer struct {
	store.Addition

	Days    map[string]int // how many daily games it would fill, by the game's name
	Changes map[string]int // how many of each other kind it would make
	Kept    int            // daily games that ended differently here, and stay as they are

	Sender string // the name in it
	Friend string // the name of a friend who has one of its ids
}

// The kinds of change, named by the keys of their texts.
const (
	newRecord   = "devices.records"
	improvement = "devices.improved" // of a result that came by a link before
	newSetting  = "devices.settings"
	newEntry    = "devices.progress"
	laterEntry  = "devices.laterProgress"
	newName     = "devices.name"
	newID       = "devices.onePlayer" // one that is not yet known to be the player's
)

// changes has the kinds in the order in which the page lists them.
var changes = []string{newRecord, improvement, newSetting, newEntry, laterEntry, newName, newID}

// Results counts the daily games and the records that the offer would add.
func (o Offer) Results() int { return len(o.Reports) - o.Changes[improvement] }

// Empty reports whether the offer would change nothing.
func (o Offer) Empty() bool { return len(o.Reports)+len(o.Entries) == 0 }

// Preview returns what the link with a fragment would add. It changes nothing.
func (d *Devices) Preview(ctx context.Context, fragment string) (Offer, error) {
	p, err := parcel.Unpack.Call(ctx, d.Env.Engine, fragment)
	if err != nil {
		return Offer{}, err
	}
	o := Offer{
		Addition: store.Addition{Entries: map[string]saved.Entry{}},
		Days:     map[string]int{},
		Changes:  map[string]int{},
		Sender:   saved.CleanName(p.Settings[store.NameSetting]),
	}
	for _, g := range d.Games {
		if err := d.offerResults(ctx, &o, g, p); err != nil {
			return Offer{}, err
		}
	}
	d.offerIdentity(&o, p)
	d.offerEntries(&o, p)
	return o, nil
}

func (d *Devices) offerResults(ctx context.Context, o *Offer, g Game, p parcel.Parcel) error {
	dailies, err := d.Env.Store.ReadResults(ctx, store.Dailies(g.Name))
	if err != nil {
		return err
	}
	here := map[string]saved.Result{}
	for _, r := range dailies {
		here[r.ID] = r
	}

	for _, r := range slices.Concat(p.Days, p.Records) {
		if !d.possible(g, r) {
			continue
		}
		own, known := here[r.ID]
		if r.Purpose == saved.Free {
			stored, err := d.Env.Store.Game(ctx, r.ID)
			if err != nil {
				return err
			}
			own, known = stored.OwnResult()
		}
		o.add(r, own, known)
	}
	return nil
}

// add offers a result, given the one that stands here under its id.
func (o *Offer) add(r, own saved.Result, known bool) {
	switch {
	case known && !r.Improves(own):
		if r.Purpose == saved.Daily && own.Source == "" && r.Status != outcome(own).Status {
			o.Kept++
		}
		return
	case own.Source != "":
		o.Changes[improvement]++
	case r.Purpose == saved.Daily:
		o.Days[r.Game]++
	default:
		o.Changes[newRecord]++
	}
	o.Reports = append(o.Reports, saved.Report{Result: r})
}

// maxLead is how far ahead another device's date may be. The world's time zones span 26 hours.
const maxLead = 26 * time.Hour

// possible reports whether a result is one that the player may have reached in a game by now.
func (d *Devices) possible(g Game, r saved.Result) bool {
	latest := d.Env.Now().Add(maxLead)
	if r.Game != g.Name || r.Updated > latest.Add(maxLead).UnixMilli() {
		return false
	}
	if r.Purpose == saved.Daily && (!g.IsDaily(r.Mode) || r.Daily > day.Of(latest).String()) {
		return false
	}
	if r.Status == game.Won && g.Guesses {
		return r.Played > 0 && r.Played <= saved.ShortGame
	}
	return r.Played > 0 || r.Source == saved.Brief
}

// offerIdentity makes the link's ids the player's too. Only a player who has no name here takes on its id and its name.
func (d *Devices) offerIdentity(o *Offer, p parcel.Parcel) {
	people, stamps := d.Env.Store.People(), d.Env.Store.Entries()
	for _, id := range p.Players {
		if people.IsSelf(id) {
			continue
		}
		o.Changes[newID]++
		if name := people.NameOf(id); name != "" {
			o.Friend = name
		}
		key := store.PeopleBucket + "/" + id
		person, _ := people.Get(id)
		person.Same = saved.Self
		edited := max(d.Env.Now().UnixMilli(), stamps[key].Edited+1)
		o.Entries[key] = saved.Entry{Value: saved.Encode(person), Stamp: saved.Stamp{Edited: edited}}
	}
	if people.Name() != "" {
		return
	}
	if !people.IsSelf(p.Players[0]) {
		o.set(store.PlayerSetting, p.Players[0])
	}
	if o.Sender != "" {
		o.Changes[newName]++
		o.set(store.NameSetting, o.Sender)
	}
}

// offerEntries offers the settings that the player has not chosen here, and the entries that were edited later than those here.
func (d *Devices) offerEntries(o *Offer, p parcel.Parcel) {
	st := d.Env.Store
	for name, value := range p.Settings {
		if value != "" && st.Setting(name) == "" && name != store.NameSetting && name != store.PlayerSetting {
			o.Changes[newSetting]++
			o.set(name, value)
		}
	}

	own, latest := st.Entries(), d.Env.Now().Add(maxLead).UnixMilli()
	for name, e := range p.Entries {
		bucket, key, _ := strings.Cut(name, "/")
		merged := saved.MergeEntries(own[name], e)
		isNews := string(merged.Value) != string(own[name].Value)
		isExpected := slices.Contains(d.Buckets, bucket) && saved.IsName(key)
		if !isNews || e.Edited > latest || !isExpected || !d.Accepts(bucket, key, e.Value) {
			continue
		}
		kind := newEntry
		if own[name].Value != nil {
			kind = laterEntry
		}
		o.Changes[kind]++
		o.Entries[name] = e
	}
}

// set offers a setting without a stamp, so that any choice of the player's, anywhere, stands over it.
func (o *Offer) set(name, value string) {
	o.Entries[store.SettingsBucket+"/"+name] = saved.Entry{Value: saved.Encode(value)}
}
