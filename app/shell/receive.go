package shell

import (
	"context"

	"quartet/app/address"
	"quartet/app/features/challenge"
	"quartet/app/features/daily"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/session"
)

// Receive keeps the results in a friend's link without opening it, and returns how many were new.
func (s *Site) Receive(ctx context.Context, a address.Address) (added int, err error) {
	game := s.find(a.Path).game
	if game == nil {
		return 0, link.ErrDamaged
	}
	if a.Link == "" {
		return 0, nil
	}
	return game.keepLink(ctx, a)
}

func (e *entry[P, D]) keepLink(ctx context.Context, a address.Address) (added int, err error) {
	_, added, err = e.receive(ctx, a)
	return added, err
}

// receive keeps the results in an address's link, and returns the game to show for it.
func (e *entry[P, D]) receive(ctx context.Context, a address.Address) (g *session.Game[P, D], added int, err error) {
	if a.Daily != "" {
		return e.receiveDaily(ctx, a)
	}
	receiver := challenge.Receiver[P, D]{Env: e.env, Rules: e.game.Rules}
	if e.game.Sealing != nil {
		receiver.Turn = e.game.Sealing.Turn
	}
	return receiver.Open(ctx, a.Link)
}

// receiveDaily returns the player's try at the day's game even if the link is refused.
func (e *entry[P, D]) receiveDaily(ctx context.Context, a address.Address) (g *session.Game[P, D], added int, err error) {
	g, err = daily.Open(ctx, e.env, e.info.Daily, e.game.Rules, a)
	if err != nil {
		return nil, 0, err
	}
	l, err := link.Parse(a.Link)
	if err == nil {
		err = challenge.CheckClaim(e.game.Rules, g.StartToShare(), l.Claim)
	}
	if err != nil {
		return g, 0, err
	}
	added = challenge.Keep(ctx, e.env, g.Start(), link.Link{Side: l.Side})
	return g, added + e.site.fillDay(ctx, g.Start(), l.Side), nil
}

// against says whom a game in the history was played against, and who won.
func (e *entry[P, D]) against(r saved.Result) (line string, theirs bool) {
	if r.Purpose != saved.Challenge && r.Start == "" {
		return "", false
	}
	a, _ := e.env.Store.Known(r.ID).Line(r.ID) // until it is read, there is nothing to say
	return e.compare(a).Line(e.score), a.Friend().PlayedAll
}
