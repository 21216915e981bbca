package daily

import (
	"maps"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/day"
	"quartet/app/features"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/ui"
)

// Streak draws the current streak, if there is one, as one of a list of figures.
func (g *Game) Streak(env features.Env) app.UI {
	streak, _ := g.Days(env).Streaks(env.Today())
	if streak == 0 {
		return app.Text("")
	}
	link := ui.Button{ID: "streak-devices", Label: i18n.Number(streak), Look: ui.Inline}.Link(otherDevices)
	return ui.Element("div",
		ui.Text("dt", i18n.T("daily.streakShort")),
		ui.Element("dd", link.Title(i18n.T("daily.devices"))),
	)
}

// otherDevices is the page that takes a streak to another device.
var otherDevices = address.Address{Path: "/devices"}

// DevicesLink draws a link to that page, for under the figures of a streak.
func DevicesLink() app.UI {
	return ui.Element("p", ui.Button{ID: "streak-elsewhere", Label: i18n.T("daily.devices"), Look: ui.Inline}.Link(otherDevices))
}

// milestones are the streaks that are worth a word, and so is every hundredth day.
var milestones = []int{3, 7, 14, 30, 50, 365}

// Milestone returns the streak if today's game r has brought it to a milestone or made it the
// longest yet, and otherwise 0. If it is the longest yet, passed is the streak that it has beaten.
func (g *Game) Milestone(env features.Env, r saved.Result) (streak, passed int) {
	days, today := maps.Clone(g.Days(env)), env.Today()
	if try := days[today].Try; try == nil || try.ID != r.ID || !g.counts(try) {
		return 0, 0
	}
	streak, _ = days.Streaks(today)
	for d := range day.Day(streak) {
		delete(days, today-d)
	}
	if _, longest := days.Streaks(today); longest >= milestones[0] && streak == longest+1 {
		return streak, longest
	}
	if slices.Contains(milestones, streak) || streak%100 == 0 {
		return streak, 0
	}
	return 0, 0
}

// Onward draws the way on from a finished daily game: to the next of today's games, or else to sharing them all.
func (games Games) Onward(env features.Env, from saved.Result) app.UI {
	next := games.next(env, from.Game)
	if next == nil {
		return games.shareButton(env)
	}
	to := next.Today()
	if next.Name == from.Game { // after midnight, yesterday's game may still be at today's address
		to = next.Address(env.Today().String(), next.Featured)
	}
	return nextLink(next, to)
}

func nextLink(g *Game, to address.Address) app.UI {
	return ui.Button{ID: "daily-next"}.Link(to).Aria("label", i18n.T("daily.next", "game", g.title())).
		Body(ui.Text("span", g.title()), ui.Icon("right"))
}

func (games Games) shareButton(env features.Env) app.UI {
	button := ui.Button{ID: "share-today", Label: i18n.T("daily.shareAll")}
	return ui.DialogButton(button, i18n.T("action.share"), func() app.UI {
		return env.Signed(ui.Sharing{Text: func(bool) (string, error) { return games.ShareText(env), nil }}).UI()
	})
}

// Countdown returns a component with the time until the next day's games, as one of a list of figures.
func Countdown(env features.Env) app.UI { return &countdown{env: env} }

type countdown struct {
	app.Compo

	env   features.Env
	timer ui.Cleanup
}

func (c *countdown) OnMount(ctx app.Context) {
	c.timer.Run()
	untilNext := time.Minute - time.Duration(c.env.Now().Second())*time.Second
	c.timer.Add(c.env.After(untilNext, func() { ctx.Dispatch(c.OnMount) }))
}

func (c *countdown) OnDismount() { c.timer.Run() }

func (c *countdown) Render() app.UI {
	left := int((c.env.Midnight().Sub(c.env.Now()) + time.Minute - 1) / time.Minute)
	return ui.Figure{Label: i18n.T("daily.nextIn"), Value: i18n.T("daily.timeLeft", "hours", left/60, "minutes", left%60)}.UI()
}

// HelpWarning draws the question before help that would cost a day of the streak. accept is called if the player wants it still.
func HelpWarning(accept func()) app.UI {
	return ui.Block("stack",
		ui.Text("p", i18n.T("daily.help.cost")),
		ui.Button{ID: "help-decline", Label: i18n.T("daily.help.decline"), Look: ui.Primary, Do: ui.CloseDialog}.UI(),
		ui.Button{ID: "help-accept", Label: i18n.T("daily.help.accept"), Do: accept}.UI(),
	)
}
