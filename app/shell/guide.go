package shell

import (
	"context"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/guide"
	"quartet/app/i18n"
	"quartet/app/parts"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/ui"
)

// What a newcomer meets: the rules while the program downloads, and then the offer of a guided game.

func (e *entry[P, D]) guideOf(card parts.Card) guide.Guide {
	return guide.Guide{Env: e.env, Name: card.Name, Free: e.info.addressOf(card)}
}

func (e *entry[P, D]) openGuide(ctx context.Context, variant string) (*session.Game[P, D], error) {
	i := slices.IndexFunc(e.info.Cards, func(card parts.Card) bool { return card.Variant == variant })
	card := e.info.Cards[max(i, 0)]
	return guide.Open(ctx, e.guideOf(card), e.game.Rules, e.game.Lesson(card.Variant))
}

// GuidedMove implements [Entry].
func (e *entry[P, D]) GuidedMove() string {
	if now := e.session.Snapshot(); now.Guided {
		return now.Hint.Move
	}
	return ""
}

// Guide implements [stage.Slots].
func (e *entry[P, D]) Guide(p stage.Props[P, D]) app.UI {
	card := e.card()
	if p.Guided {
		return e.guideOf(card).Exit(p.Hint.Move == "")
	}
	return ui.When(e.game.Lesson != nil && e.isNewTo(card, p.Game.ID != ""), e.guideOf(card).Offer)
}

// isNewTo reports whether the player has never played a card's game. Until the page has
// a game it goes by what the boot script knows, so that the offer does not shift the tools.
func (e *entry[P, D]) isNewTo(card parts.Card, hasGame bool) bool {
	store := e.env.Store
	if !hasGame {
		return !store.HasShown(e.info.Name)
	}
	isOfCard := func(mode string) bool { return e.info.cardOf(mode).Name == card.Name }
	return store.Loaded() && !slices.ContainsFunc(store.Modes(e.info.Name), isOfCard)
}

// Rules implements [stage.Slots].
func (e *entry[P, D]) Rules() app.UI {
	return ui.Block("boot-rules", ui.Each(e.info.Cards, func(card parts.Card) app.UI {
		help := card.Help
		if help == nil {
			help = e.game.View.Help
		}
		return app.Div().DataSet("variant", card.Variant).Body(ui.Text("h2", i18n.T("help.title")), ui.When(help != nil, help))
	})...)
}
