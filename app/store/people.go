package store

import (
	"cmp"
	"context"
	"strings"

	"quartet/app/saved"
)

// PeopleBucket has a [saved.Person] under each player's id, the player's own too.
const PeopleBucket = "people"

// The settings that say who the player is.
const (
	NameSetting   = "name"
	PlayerSetting = "player" // the id that signs their links
)

// idLength gives a player's id 40 bits, which tells any circle of friends apart and keeps a link short.
const idLength = 8

// People knows who is who.
type People struct {
	Bucket[saved.Person]
}

// People returns the player and their friends.
func (s *Store) People() People { return People{NewBucket[saved.Person](s, PeopleBucket)} }

// ID returns the id that signs the player's links. The first call draws it.
func (p People) ID() string {
	id := p.store.Setting(PlayerSetting)
	if !saved.IsName(id) {
		id = p.store.host.Random()
		id = id[max(len(id)-idLength, 0):]
		p.store.Set(PlayerSetting, id)
		p.Put(id, saved.Person{Same: saved.Self})
	}
	return id
}

// Name returns the name that signs the player's links, or "".
func (p People) Name() string { return saved.CleanName(p.store.Setting(NameSetting)) }

// IsSelf reports whether an id is one of the player's own.
func (p People) IsSelf(id string) bool { return p.Main(id) == saved.Self }

// Main returns the id under which a player is shown, which is [saved.Self] for the device's own.
func (p People) Main(id string) string {
	own := p.store.Setting(PlayerSetting)
	visited := map[string]int{}
	for visited[id] < 2 {
		if id == own && id != "" {
			return saved.Self
		}
		person, _ := p.Get(id)
		if person.Same == "" {
			return id
		}
		visited[id]++
		id = person.Same
	}
	// Two devices have joined the same people in opposite ways. Any fixed one of the ring will do.
	for other, times := range visited {
		if times == 2 {
			id = min(id, other)
		}
	}
	return id
}

// NameOf returns what the player calls someone, or "" if they have no name.
func (p People) NameOf(id string) string {
	main, _ := p.Get(p.Main(id))
	own, _ := p.Get(id)
	return saved.CleanName(cmp.Or(main.Nickname, main.Name, own.Name))
}

// Meet notes a friend, and the name that they give. A name that is missing, or cut short to fit a link, replaces none.
func (p People) Meet(id, name string) {
	person, known := p.Get(id)
	name = saved.CleanName(name)
	if !strings.HasPrefix(person.Name, name) {
		person.Name, known = name, false
	}
	if !known {
		p.Put(id, person)
	}
}

// Rename gives a friend a name of the player's choosing, or with "" their own again.
func (p People) Rename(id, name string) {
	person, _ := p.Get(p.Main(id))
	person.Nickname = saved.CleanName(name)
	p.Put(p.Main(id), person)
}

// Join notes that two ids are one player's, who is then shown under the second.
func (p People) Join(id, into string) {
	id, into = p.Main(id), p.Main(into)
	if id == saved.Self {
		id, into = into, id
	}
	if id != into {
		person, _ := p.Get(id)
		person.Same = into
		p.Put(id, person)
	}
}

// Forget removes a friend with all their results. A link of theirs that is opened later makes them a friend again.
func (p People) Forget(ctx context.Context, id string) error {
	s := p.store
	results, err := s.ReadResults(ctx, List{friendPrefix, unlimited})
	if err != nil {
		return err
	}
	main := p.Main(id)
	removal := saved.Stamp{Edited: s.host.Scheduler.Now().UnixMilli(), Removed: true}
	var batch Batch
	for _, r := range results {
		if p.Main(r.Player) == main {
			batch.Games = append(batch.Games, saved.Game{ID: r.ID, Reports: []saved.Report{{Result: r, Stamp: removal}}})
		}
	}
	if _, err := s.Merge(batch).Wait(ctx); err != nil {
		return err
	}

	var ids []string
	for other := range p.All() {
		if p.Main(other) == main {
			ids = append(ids, other)
		}
	}
	for _, other := range ids {
		p.Remove(other)
	}
	return s.FinishMerging(ctx)
}
