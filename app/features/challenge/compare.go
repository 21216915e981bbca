package challenge

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
)

// A Comparison sets the player's result beside that of the friend who sent the challenge.
type Comparison struct {
	Path    string // of the game's page
	Own     saved.Result
	Friend  saved.Friend // must have a claim
	Measure saved.Measure
	Score   func(saved.Result) string
}

// lead is positive if the player did better, and negative if the friend did.
func (c Comparison) lead() int {
	own, theirs := c.Own, c.Friend.Claim.Result(c.Own)
	won := own.Status == game.Won
	switch {
	case c.Measure == saved.HighScore:
		return cmp.Compare(own.Score, theirs.Score)
	case own.Status != theirs.Status && won:
		return 1
	case own.Status != theirs.Status:
		return -1
	case c.Measure == saved.LowTime && won:
		return cmp.Compare(theirs.Millis/10, own.Millis/10) // as the times are shown
	case c.Measure == saved.LowTime:
		return cmp.Compare(own.Score, theirs.Score)
	case c.Measure == saved.FewMoves && won:
		return cmp.Compare(theirs.Played, own.Played)
	}
	return 0
}

// Sentence says who did better.
func (c Comparison) Sentence() string {
	switch lead := c.lead(); {
	case lead > 0:
		return i18n.T("challenge.ahead")
	case lead < 0:
		return i18n.T("challenge.behind", "name", NameOf(c.Friend.Name))
	}
	return i18n.T("challenge.level")
}

// UI draws the two results, and the way to the friend's moves if they came along.
func (c Comparison) UI() app.UI {
	lead := c.lead()
	watch := func() app.UI {
		to := address.Address{Path: c.Path, Review: c.Own.ID, Mode: watchMode, View: address.AllMoves}
		return ui.Button{ID: "watch", Label: i18n.T("challenge.watch"), Icon: "play", Look: ui.Tool}.Link(to).Aria("describedby", "side-friend")
	}
	return app.Div().ID("comparison").Class("comparison").Body(
		app.P().Text(c.Sentence()),
		app.Elem("dl").Class("figures").Body(
			c.side("side-own", i18n.T("challenge.you"), c.Own, lead > 0),
			c.side("side-friend", NameOf(c.Friend.Name), c.Friend.Claim.Result(c.Own), lead < 0),
		),
		ui.When(c.Friend.Claim.Moves != "", watch),
	)
}

func (c Comparison) side(id, name string, r saved.Result, better bool) app.UI {
	return app.Div().ID(id).DataSet("better", better).Body(
		app.Elem("dt").Text(name),
		app.Elem("dd").Body(
			app.Text(c.Score(r)),
			ui.When(r.Assisted, func() app.UI { return app.Elem("small").Text(" " + i18n.T("stage.assisted")) }),
		),
	)
}

// watchMode is the mode in the address of a review of the friend's moves.
const watchMode = "friend"

// Watched returns the game that a review's address names, given the player's own. That is the
// friend's try at a challenge only once the player's own is over, since it gives the game away.
func Watched(own saved.Attempt, a address.Address) saved.Attempt {
	if a.Mode != watchMode || !own.Over || own.Claim == nil || own.Claim.Moves == "" {
		return own
	}
	theirs := own
	theirs.Progress = own.Claim.Result(own.Result()).Progress
	theirs.Moves, theirs.Replaced, theirs.Log = own.Claim.MoveList(), nil, saved.Log{}
	theirs.Played, theirs.Linked = len(theirs.Moves), true
	return theirs
}
