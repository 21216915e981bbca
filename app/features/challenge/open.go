package challenge

import (
	"context"
	"errors"
	"slices"

	"quartet/app/features"
	"quartet/app/limit"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/store"
	"quartet/rules/game"
)

// A Receiver opens the links of one kind of game.
type Receiver[P session.Position[P], D any] struct {
	Env   features.Env
	Rules *session.Rules[P, D]
	// Turn, if set, returns a friend's game against the player's sealed moves from the player's side.
	Turn func(at P, friend string) (record game.Record, sealed bool)
}

// Open keeps the results in a link's fragment, and returns the game to show for it: the player's
// own if they have played or set its start, and otherwise a new try. news counts the results that were new.
func (r Receiver[P, D]) Open(ctx context.Context, fragment string) (g *session.Game[P, D], news int, err error) {
	l, err := link.Parse(fragment)
	if err != nil {
		return nil, 0, err
	}
	sent, err := features.FromRecord(r.Env, r.Rules, l.Record, saved.Challenge)
	for _, side := range l.Sides() {
		if err == nil {
			err = CheckClaim(r.Rules, l.Record, side.Claim)
		}
	}
	if err != nil {
		return nil, 0, linkError(err)
	}
	sent.ID, sent.Sender = saved.DeriveID(string(saved.Challenge), string(saved.Encode(l))), l.Sender

	start := startOf(sent)
	own, seen := r.findTry(ctx, sent, l)
	if own != nil && isClaimOf(l, &own.Attempt) {
		return own, 0, nil
	}
	news = Keep(ctx, r.Env, start, l)
	shared, _ := r.Env.Store.Game(ctx, start.ID()) // without the database, this tab's own data is all there is
	people := r.Env.Store.People()
	sent.SetBy = shared.SetBy
	if l.Player == "" {
		sent.Claim = l.Claim
	} else if !people.IsSelf(l.Player) {
		sent.From = l.Player
	}

	switch {
	case len(l.Moves) > 0 || l.Side == link.Side{}:
		g, err = r.position(ctx, sent, own, l)
	case people.IsSelf(shared.SetBy):
		g, err = r.setGame(ctx, sent, l)
	case own != nil:
		g = own
	case slices.ContainsFunc(shared.Others(), func(other saved.Result) bool { return people.IsSelf(other.Player) }):
		g = asPractice(sent) // it was played on another device
	default:
		sent.ID, sent.Rated, sent.Assisted = start.ID(), true, seen
		g = sent
	}
	if err == nil && len(shared.Reports) > 0 && len(l.Moves) == 0 && saved.Root(g.ID) != shared.ID {
		r.Env.Store.Add(saved.Game{ID: saved.Root(g.ID), Start: shared.ID})
	}
	return g, news, linkError(err)
}

// startOf returns what a game is played from, apart from any day whose game it is.
func startOf[P session.Position[P], D any](g *session.Game[P, D]) saved.Start {
	record := g.StartToShare()
	return saved.Start{Game: g.Game, Mode: g.Mode, Setup: record.Setup, Seed: record.Seed}
}

// recentGames is how many of the player's latest games are searched for a start that they have not shared.
const recentGames = 20

// findTry returns the player's own try at the start of a game that was sent, or nil.
// seen reports that a link has shown them someone's moves from that start.
func (r Receiver[P, D]) findTry(ctx context.Context, sent *session.Game[P, D], l link.Link) (own *session.Game[P, D], seen bool) {
	st, start := r.Env.Store, startOf(sent).ID()
	shared, _ := st.Game(ctx, start) // without the database the try is a new one, and is merged when that returns
	recent, _ := st.ReadResults(ctx, store.History(sent.Game, sent.Mode, recentGames))
	ids := []string{sent.ID, shared.Own, start, l.ReplyTo}
	if l.Claim != nil {
		ids = append(ids, l.Claim.ID)
	}
	for _, result := range slices.Backward(recent) {
		ids = append(ids, result.ID)
	}

	for _, id := range ids {
		if id == "" {
			continue
		}
		a, err := st.Find(ctx, id)
		if err != nil || a.Game != sent.Game || a.Seed != sent.Seed {
			continue
		}
		g, err := r.Rules.Resume(a)
		if err != nil || startOf(g).ID() != start && id != start {
			continue
		}
		if !g.Linked {
			return g, seen
		}
		seen = true
	}
	return nil, seen
}

// isClaimOf reports whether a link without a player's id has the result of an attempt. Everyone
// who answers such a link gets the same attempt id, so in a challenge the score and time must agree too.
func isClaimOf(l link.Link, a *saved.Attempt) bool {
	c := l.Claim
	switch {
	case c == nil || c.ID == "" || l.Player != "":
		return false
	case a.Purpose == saved.Challenge:
		return c.ID == a.ID && c.Score == a.Score && c.Millis == a.Millis
	}
	return l.ReplyTo == "" && c.Score <= a.Score && (saved.Root(c.ID) == saved.Root(a.ID) || c.Millis == a.Millis)
}

// position returns the game of a link that names a position, and no result. own may be nil.
func (r Receiver[P, D]) position(ctx context.Context, sent, own *session.Game[P, D], l link.Link) (*session.Game[P, D], error) {
	var made []string
	if own != nil {
		made = own.PlayedRecord().Moves
	}
	isOwn := own != nil && len(l.Moves) <= len(made) && slices.Equal(l.Moves, made[:len(l.Moves)])
	switch {
	case own != nil && own.Purpose == saved.Challenge && (own.ID == sent.ID || len(l.Moves) == 0):
		return own, nil
	case isOwn && len(l.Moves) == len(made) && (own.Over || l.Player != ""):
		return own, nil
	case isOwn || len(l.Moves) == 0 && r.Env.Store.People().IsSelf(sent.SetBy):
		sent.ID = saved.DeriveID(string(saved.Practice), sent.ID)
		return features.OnlyTry(ctx, r.Env, r.Rules, asPractice(sent)), nil
	case len(l.Moves) == 0:
		sent.ID, sent.Rated = startOf(sent).ID(), true
		return sent, nil
	}

	sent.Linked = !l.Yours
	if sent.Linked && len(l.Times) > 0 {
		sent.Log, sent.Millis, sent.FriendsLog = l.Log, l.End(), true
		timed, err := r.Rules.Resume(sent.Attempt) // its detail follows from the log
		if err != nil {
			return nil, err
		}
		sent = timed
	}
	return features.OnlyTry(ctx, r.Env, r.Rules, sent), nil
}

// setGame returns what to show the player for a start that they set: the game of the friend in the link.
func (r Receiver[P, D]) setGame(ctx context.Context, sent *session.Game[P, D], l link.Link) (*session.Game[P, D], error) {
	people, sides := r.Env.Store.People(), l.Sides()
	if len(sides) == 0 || sides[0].Claim.Moves == "" || people.IsSelf(sides[0].ID()) {
		return asPractice(sent), nil
	}
	friend, claim := sides[0].ID(), sides[0].Claim
	record := l.Record
	record.Moves = claim.MoveList()
	g, err := features.FromRecord(r.Env, r.Rules, record, saved.Challenge)
	if err != nil {
		return nil, err
	}
	g.Linked = true
	if r.Turn != nil {
		if turned, sealed := r.Turn(g.Position(), people.NameOf(friend)); sealed {
			g, err = features.FromRecord(r.Env, r.Rules, turned, saved.Challenge)
			if err != nil {
				return nil, err
			}
			g.Rated = true
		}
	}
	g.ID = saved.DeriveID("reply", startOf(sent).ID()+" "+friend+" "+claim.Moves)
	g.Sender, g.From, g.SetBy = people.NameOf(friend), friend, sent.SetBy
	g.Millis, g.Assisted = claim.Millis, claim.Assisted || claim.Retry
	return features.OnlyTry(ctx, r.Env, r.Rules, g), nil
}

// asPractice turns a game into practice, which counts for nothing. It is for a start that the player already knows.
func asPractice[P session.Position[P], D any](g *session.Game[P, D]) *session.Game[P, D] {
	g.Purpose, g.Assisted = saved.Practice, true
	g.Sender, g.From, g.Claim = "", "", nil
	return g
}

// linkError returns the reason to give for a link whose game the rules refuse. err may be nil.
func linkError(err error) error {
	_, tooLarge := errors.AsType[*limit.Error](err)
	switch {
	case err == nil || tooLarge || errors.Is(err, link.ErrFalseClaim):
		return err
	case errors.Is(err, session.ErrUnknownOption):
		return link.ErrNewer
	}
	return link.ErrDamaged
}

// Rematch returns a new game with some options, for the player to send back to the friend with a name.
func Rematch[P session.Position[P], D any](
	ctx context.Context, env features.Env, rules *session.Rules[P, D], options any, friend string,
) (*session.Game[P, D], error) {
	g, err := features.NewGame(ctx, env, rules, session.Request{Options: saved.Encode(options)}, saved.Challenge)
	if err == nil {
		g.Sender, g.Rematch, g.Rated = friend, true, true
	}
	return g, err
}
