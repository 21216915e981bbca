// Package free is play for its own sake. Each game, or each of its variants,
// has one free game, which waits in a slot while others are played.
package free

import (
	"context"
	"strings"

	"quartet/app/features"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
)

// Variants has the options of a first game for each variant that keeps a free
// game of its own. A mode belongs to the variant that it begins with.
type Variants map[string]any

// Slots are the free games of one kind. The slot with the game's name has the
// one that was played last, and each other variant's waits in a slot named after it.
type Slots struct {
	Store    *store.Store
	Game     string
	Variants Variants
}

// VariantOf returns the variant that a mode belongs to, or "" in a game without variants.
func (s Slots) VariantOf(mode string) string {
	variant, _, _ := strings.Cut(mode, "-")
	if s.Variants[variant] == nil {
		return ""
	}
	return variant
}

// Of returns the slot of a mode's variant, or with "" of the free game that was played last.
func (s Slots) Of(mode string) saved.Slot {
	slot, _ := s.Store.Slots().Get(s.Game)
	if variant := s.VariantOf(mode); variant != "" && variant != s.VariantOf(slot.Mode) {
		slot, _ = s.Store.Slots().Get(s.Game + "-" + variant)
	}
	return slot
}

// Hold makes an attempt the free game of its variant. The one that it replaces can be gone back to.
func (s Slots) Hold(a *saved.Attempt) {
	last, own := s.Of(""), s.Of(a.Mode)
	if a.Blank() && s.outOfReach(last, own) {
		return // the database may have a game under way, which must not give way to an empty one
	}
	if variant := s.VariantOf(last.Mode); variant != "" && variant != s.VariantOf(a.Mode) {
		s.Store.SetSlot(s.Game+"-"+variant, last)
	}

	previous := own.Previous
	if saved.Root(own.ID) != saved.Root(a.ID) {
		previous = own.Kept
	}
	if previous == a.ID {
		previous = ""
	}
	s.Store.SetSlot(s.Game, saved.SlotOf(a, previous))
}

// outOfReach reports whether a variant's own free game may be one that the database has not given.
func (s Slots) outOfReach(last, own saved.Slot) bool {
	if last == (saved.Slot{}) {
		return !s.Store.Loaded()
	}
	if own.Empty() || s.Store.Health() == store.Sound {
		return false
	}
	_, read := s.Store.Result(own.ID)
	return !read
}

// UnderWay reports whether the free game of a mode's variant has a move, and can go on.
func (s Slots) UnderWay(ctx context.Context, mode string) bool {
	a, err := s.Store.Find(ctx, s.Of(mode).ID)
	return err == nil && len(a.Moves) > 0 && !a.Over
}

// Open returns a variant's free game, or with "" the one played last. It begins one if there is none.
func Open[P session.Position[P], D any](
	ctx context.Context, env features.Env, rules *session.Rules[P, D], slots Slots, variant string,
) (*session.Game[P, D], error) {
	if err := env.Store.Ready(ctx); err != nil {
		return nil, err
	}
	if id := slots.Of(variant).ID; id != "" {
		g, err := features.Resume(ctx, env, rules, id)
		if err == nil && g.Purpose == saved.Free {
			return g, nil
		}
	}
	first := session.Request{Options: saved.Encode(slots.Variants[slots.VariantOf(variant)])}
	return features.NewGame(ctx, env, rules, first, saved.Free)
}
