package stage

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/features/challenge"
	"quartet/app/i18n"
	"quartet/app/session"
	"quartet/app/stats"
	"quartet/app/store"
	"quartet/app/ui"
	"quartet/rules/game"
)

// Sealing is how a game is played against moves that a friend has sealed in a link.
type Sealing[P session.Position[P], D any] struct {
	// Open shows the dialog in which the player seals moves.
	Open func(Props[P, D])
	// Outcome returns a game against sealed moves from their sender's side, with the player's name in it.
	Outcome func(at P, name string) (record game.Record, sealed bool)
}

// outcome returns the session's game from the friend's side, if it is against moves that they sealed.
func (e *entry[P, D]) outcome() (record game.Record, sealed bool) {
	if e.View.Sealing == nil {
		return record, false
	}
	return e.View.Sealing.Outcome(e.session.Snapshot().Position, challenge.OwnName(e.session.Env().Store))
}

// challengeLink returns the link that takes the result of the session's game to a friend.
func (e *entry[P, D]) challengeLink() (string, error) {
	if record, sealed := e.outcome(); sealed {
		return challenge.OutcomeLink(e.session, record)
	}
	return challenge.ResultLink(e.session)
}

// comparison returns the two results of a challenge, if it came with one and the player has the other.
func (e *entry[P, D]) comparison(now *session.Snapshot[P, D]) (c challenge.Comparison, ok bool) {
	c = challenge.Comparison{Path: e.info.Path, Own: now.Game, Friend: now.Friend, Measure: stats.Wins, Score: e.View.score}
	if e.Measure != nil {
		c.Measure = e.Measure(now.Game.Mode)
	}
	return c, now.Friend.Claim != nil && now.Game.Over
}

// caption returns the line under the board.
func (e *entry[P, D]) caption(now *session.Snapshot[P, D]) string {
	return challenge.Caption(now.Game, now.Friend, e.View.Caption(now.Position, now.Game.Millis), e.View.score)
}

// answering reports whether the game is the player's try at what a friend sent.
func (p Props[P, D]) answering() bool {
	return p.Game.Purpose == store.Challenge && !p.Friend.Rematch && !p.Linked
}

// forFriends returns what [resultSheet.forPurpose] does, for a game that is shared as a challenge.
func (r *resultSheet[P, D]) forFriends() (details, onward []app.UI) {
	p, e := r.page, r.page.entry
	if c, ok := e.comparison(r.Snapshot); ok {
		details = append(details, c.UI())
	}
	if r.Name == "" && !r.Friend.Theirs && e.View.ShareText != nil {
		details = append(details, challenge.AskForName(r.answering(), p.openShare))
	}
	if r.answering() {
		onward = []app.UI{ui.Button{ID: "rematch", Label: i18n.T("challenge.rematch"), Do: p.rematch}.UI()}
	}
	return details, onward
}

func (p *page[P, D]) rematch() {
	if _, sealed := p.entry.outcome(); sealed {
		p.entry.View.Sealing.Open(p.props)
		return
	}
	p.props.ToBoard(p.entry.session.Rematch())
}
