package shell

import (
	"cmp"

	"quartet/app/address"
	"quartet/app/i18n"
	"quartet/app/parts"
)

// cardOf returns the card that a mode belongs to, or else the one with the game's own name.
func (info *Info) cardOf(mode string) parts.Card {
	for _, card := range info.Cards {
		if card.Variant == info.Free.VariantOf(mode) {
			return card
		}
	}
	return info.Cards[len(info.Cards)-1]
}

// addressOf returns the address of a card's free game.
func (info *Info) addressOf(card parts.Card) address.Address {
	return address.Address{Path: info.Path, Mode: card.Variant}
}

func titleOf(card parts.Card) string { return i18n.T(card.Name + ".title") }

// card implements [Entry]. While the game is loading, it goes by the address.
func (e *entry[P, D]) card() parts.Card {
	r, _ := e.onScreen()
	if r.Mode != "" || e.trainer != nil || e.further != nil || e.review != nil || e.address.Daily != "" {
		return e.info.cardOf(r.Mode)
	}
	return e.info.cardOf(cmp.Or(e.address.Mode, e.info.Free.Of("").Mode, e.info.Cards[0].Variant))
}

// followCard has the frame drawn again whenever the page goes from one card to another.
func (e *entry[P, D]) followCard() {
	shown := e.info.Cards[0].Name
	e.screens.Subscribe(func() {
		if name := e.card().Name; name != shown {
			shown = name
			e.site.listeners.Notify()
		}
	})
}

// pageName returns the prefix of the title of what is on screen.
func (s *Site) pageName() string {
	if s.route.game == nil {
		return s.route.name
	}
	return s.route.game.card().Name
}
