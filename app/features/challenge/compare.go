package challenge

import (
	"slices"
	"sort"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
	"quartet/rules/game"
)

// An Entry is one player's result in a comparison. The player's own has the id [saved.Self].
type Entry struct {
	saved.Report
	Name string // "" if they gave none
}

func (e Entry) isOwn() bool { return e.Player == saved.Self }

func (e Entry) label() string {
	if e.isOwn() {
		return i18n.T("challenge.you")
	}
	return NameOf(e.Name)
}

// A Comparison is the results that share the start of an attempt.
type Comparison struct {
	Entries []Entry // the best first
	IsSet   bool    // the player made up the start

	attempt saved.Attempt
	measure saved.Measure
}

// Compare returns an attempt's comparison, as far as the store has read it.
func Compare(env features.Env, a saved.Attempt, measure saved.Measure) Comparison {
	st, people := env.Store, env.Store.People()
	c := Comparison{IsSet: people.IsSelf(a.SetBy), attempt: a, measure: measure}
	if HasResult(env, a) && a.InHistory() && !a.Linked {
		c.add(Entry{Report: saved.Report{Result: a.Result()}}, saved.Self)
	}
	own := st.Known(a.ID)
	if own.Start != "" && a.Purpose != saved.Daily {
		own = st.Known(own.Start)
	}
	for _, report := range own.Reports {
		if report.Player != "" && !report.Removed {
			c.add(Entry{Report: report, Name: people.NameOf(report.Player)}, people.Main(report.Player))
		}
	}
	if a.Claim != nil { // format 2 has it only here
		guest := a.Claim.Guest()
		c.add(Entry{Report: a.Claim.Report(a.Start(), guest), Name: a.Sender}, people.Main(guest))
	}
	sort.SliceStable(c.Entries, func(i, j int) bool { return measure.Rank(c.Entries[i].Result, c.Entries[j].Result) < 0 })
	return c
}

// add adds an entry under the id that its player is shown by, unless they have one.
func (c *Comparison) add(e Entry, player string) {
	e.Player = player
	if c.find(player) == nil {
		c.Entries = append(c.Entries, e)
	}
}

func (c Comparison) find(player string) *Entry {
	if i := slices.IndexFunc(c.Entries, func(e Entry) bool { return e.Player == player }); i >= 0 {
		return &c.Entries[i]
	}
	return nil
}

// Rival returns the result that the attempt answers: that of whoever sent it, or else the best of the friends'. It may be nil.
func (c Comparison) Rival() *Entry {
	if sender := c.find(c.attempt.From); sender != nil {
		return sender
	}
	for i, e := range c.Entries {
		if !e.isOwn() {
			return &c.Entries[i]
		}
	}
	return nil
}

// Reply returns the comparison of the player's result and the one that it answers, and nobody else's.
func (c Comparison) Reply() Comparison {
	rival := c.Rival()
	c.Entries = slices.DeleteFunc(slices.Clone(c.Entries), func(e Entry) bool { return !e.isOwn() && e.Player != rival.Player })
	return c
}

// Contested reports whether there are results to compare.
func (c Comparison) Contested() bool { return len(c.Entries) > 1 }

// winner returns the entry that beats all others, or nil.
func (c Comparison) winner() *Entry {
	for _, other := range c.Entries[1:] {
		if !c.measure.Beats(c.Entries[0].Result, other.Result) {
			return nil
		}
	}
	return &c.Entries[0]
}

// Sentence says who did best in a comparison that is contested.
func (c Comparison) Sentence() string {
	switch winner := c.winner(); {
	case winner != nil && winner.isOwn():
		return i18n.T("challenge.ahead")
	case winner != nil:
		return i18n.T("challenge.behind", "name", winner.label())
	case c.Entries[0].Assisted || c.Entries[1].Assisted:
		return i18n.T("challenge.helped")
	}
	return i18n.T("challenge.level")
}

// Scores writes each player's result on one line. score writes a result, and self is what to call the player.
func (c Comparison) Scores(score func(saved.Result) string, self string) string {
	var scores []string
	for _, e := range c.Entries {
		name := NameOf(e.Name)
		if e.isOwn() {
			name = self
		}
		scores = append(scores, features.Scored(name, score(e.Result), e.Result))
	}
	return strings.Join(scores, " · ")
}

// Line says in the history whom the game was against, and who won. It is "" for a game of the player's alone.
func (c Comparison) Line(score func(saved.Result) string) string {
	a, name := c.attempt, NameOf(c.attempt.Sender)
	if rival := c.Rival(); rival != nil && rival.Player == a.From {
		name = rival.label()
	}
	switch {
	case a.Friend().PlayedAll:
		return i18n.T("challenge.badge.game", "name", name)
	case c.IsSet || a.SetBy != "" && !c.Contested() && c.measure == saved.Wins:
		return matchLine(a, name)
	case c.Contested() && a.Status != game.Playing:
		return c.Sentence() + " " + c.Scores(score, i18n.T("challenge.you"))
	case a.Purpose == saved.Challenge && !a.Rematch:
		return i18n.T("challenge.badge.challenge", "name", name)
	}
	return ""
}

// matchLine says who won a match against a friend's sealed moves.
func matchLine(a saved.Attempt, friend string) string {
	against := i18n.T("challenge.badge.challenge", "name", friend)
	switch {
	case !a.Over:
		return against
	case a.Assisted:
		return against + " · " + i18n.T("challenge.helped")
	case a.Status == game.Won:
		return i18n.T("challenge.lostToYou", "name", friend)
	}
	return i18n.T("challenge.behind", "name", friend)
}

// UI draws the results side by side on the page at path, each friend's with a link to their moves if those came along.
func (c Comparison) UI(path string, score func(saved.Result) string) app.UI {
	rival, winner := c.Rival(), c.winner()
	side := func(e Entry) app.UI {
		id, watchID := "side-"+e.Player, "watch-"+e.Player
		switch e.Player {
		case saved.Self:
			id = "side-own"
		case rival.Player:
			id, watchID = "side-friend", "watch"
		}
		watch := func() app.UI {
			to := address.Address{Path: path, Review: c.attempt.ID, Mode: e.Player, View: address.AllMoves}
			return ui.Button{ID: watchID, Label: i18n.T("challenge.watch"), Look: ui.Inline}.Link(to).Aria("describedby", id)
		}
		return app.Div().ID(id).DataSet("better", winner != nil && winner.Player == e.Player).Body(
			ui.Text("dt", e.label()),
			ui.Element("dd",
				app.Text(score(e.Result)+" "),
				ui.When(e.Assisted, func() app.UI { return ui.Text("small", i18n.T("stage.assisted")+" ") }),
				ui.When(e.Moves != "" && !e.isOwn(), watch),
			),
		)
	}
	return ui.Element("div#comparison.comparison",
		ui.Text("p", c.Sentence()),
		ui.Element("dl.figures", ui.Each(c.Entries, side)...),
	)
}

// anyFriend stands for the [Comparison.Rival] in the address of a review.
const anyFriend = "friend"

// Watched returns the game that a review's address names; recordOf turns a report into a record.
// It returns a friend's try only once the player's own is over, since that gives the game away.
func (c Comparison) Watched(recordOf func(saved.Report) game.Record, a address.Address) saved.Attempt {
	own, e := c.attempt, c.find(a.Mode)
	if a.Mode == anyFriend {
		e = c.Rival()
	}
	if e == nil || e.isOwn() || e.Moves == "" || !own.Over {
		return own
	}
	theirs := saved.Attempt{ID: own.ID, Record: recordOf(e.Report), Progress: e.Progress, Linked: true, Sender: e.Name}
	theirs.Purpose, theirs.Played = saved.Challenge, len(theirs.Moves)
	return theirs
}
