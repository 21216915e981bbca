package saved

import (
	"fmt"
	"time"

	"quartet/app/day"
	"quartet/rules/game"
)

// A Claim is the result that a challenge's sender says they reached.
type Claim struct {
	Status   game.Status `json:"status"`
	Score    int         `json:"score,omitempty"`
	Played   int         `json:"played"`
	Millis   int         `json:"millis,omitempty"`
	Assisted bool        `json:"assisted,omitempty"`

	Detail string `json:"detail,omitempty"` // as in [Progress]

	Open  bool `json:"open,omitempty"`  // it is won, and play goes on
	Retry bool `json:"retry,omitempty"` // it is not the player's first try at the start
	Late  bool `json:"late,omitempty"`  // it is a daily game that was begun after its day
	Extra bool `json:"extra,omitempty"` // as in [Progress]

	Moves string `json:"moves,omitempty"` // from the challenge's start, with commas between; "" if they did not travel
	ID    string `json:"id,omitempty"`    // of the sender's own game, in a link that has no id of theirs
}

// MoveList returns the moves one by one.
func (c *Claim) MoveList() []string { return splitMoves(c.Moves) }

// ClaimOf returns what a link says of a result, without its moves.
func ClaimOf(r Result) *Claim {
	return &Claim{
		Status:   r.Status,
		Score:    r.Score,
		Played:   r.Played,
		Millis:   r.Millis,
		Assisted: r.Assisted,
		Detail:   r.Detail,
		Open:     !r.Over,
		Retry:    r.Purpose == Practice,
		Late:     r.Daily != "" && r.Began > r.Daily,
		Extra:    r.Extra,
	}
}

// FromLink is the [Result.Source] of a claim.
const FromLink = "link"

// Report returns the claim as a player's result at a start. It is the same wherever and whenever the link is opened.
func (c *Claim) Report(start Start, player string) Report {
	r := Result{ID: start.ID(), Game: start.Game, Player: player, Source: FromLink}
	r.Outcome = Outcome{Mode: start.Mode, Status: c.Status, Over: !c.Open, Score: c.Score}
	r.Played, r.Millis, r.Detail, r.Assisted = c.Played, c.Millis, c.Detail, c.Assisted || c.Retry
	r.Purpose, r.Began = Challenge, day.First.String()
	if d, err := day.Parse(start.Daily); err == nil {
		if c.Late {
			d++
		}
		r.Purpose, r.Daily, r.Extra = Daily, start.Daily, c.Extra
		r.Began, r.Updated = d.String(), d.Time().Add(12*time.Hour).UnixMilli()
	}
	if c.Retry {
		r.Purpose = Practice
	}
	return Report{Result: r, Moves: c.Moves}
}

// Valid reports whether the claim is of a decided game, with its numbers in range.
func (c *Claim) Valid() bool {
	return (c.Status == game.Won || c.Status == game.Lost) && c.Score >= 0 && c.Played > 0 &&
		c.Millis >= 0 && int64(c.Millis) < MaxMillis && (c.ID == "" || IsID(c.ID)) && (c.Detail == "" || IsName(c.Detail))
}

// Friend is what a game has to do with another player. It is zero for a game of the player's own.
type Friend struct {
	Name      string // "" if they gave none
	PlayedAll bool   // the friend made all its moves, which came in the link
	Rematch   bool   // the player began it, to send to them
}

// Friend returns what the attempt has to do with another player.
func (a *Attempt) Friend() Friend {
	return Friend{Name: a.Sender, PlayedAll: a.FriendsLog || a.Linked && len(a.Times) == 0, Rematch: a.Rematch}
}

// GuestPrefix begins the id of a friend whose link had none.
const GuestPrefix = "guest"

// Guest returns an id for whoever made the claim, which is the same however often they send it.
func (c *Claim) Guest() string {
	return DeriveID(GuestPrefix, fmt.Sprint(c.ID, c.Status, c.Score, c.Played, c.Millis))
}
