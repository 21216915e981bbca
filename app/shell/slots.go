package shell

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/address"
	"quartet/app/features/challenge"
	"quartet/app/features/daily"
	"quartet/app/features/late"
	"quartet/app/i18n"
	"quartet/app/saved"
	"quartet/app/session"
	"quartet/app/stage"
	"quartet/app/ui"
)

// These methods of an entry are the stage's slots: what each feature shows on a game's page.

// Caption implements [stage.Slots].
func (e *entry[P, D]) Caption(now *session.Snapshot[P, D], own string) (text string, advice bool) {
	if now.Game.Played == 0 || now.Game.Over || now.Friend.PlayedAll {
		text = e.comparison().Caption(own, e.score)
	}
	return cmp.Or(text, own), text != ""
}

// Verdict implements [stage.Slots].
func (e *entry[P, D]) Verdict(now *session.Snapshot[P, D]) string {
	var said []string
	for _, news := range e.news(now.Game) {
		said = append(said, news.String())
	}
	if c := e.comparison(); c.Contested() && now.Game.Over && now.Game.Purpose != saved.Daily {
		said = append(said, c.Sentence())
	}
	return strings.Join(said, " ")
}

// comparison returns the results that share the start of the session's game.
func (e *entry[P, D]) comparison() challenge.Comparison {
	a, _ := e.session.Attempt() // with no game there are none
	return e.compare(a)
}

func (e *entry[P, D]) compare(a saved.Attempt) challenge.Comparison {
	return challenge.Compare(e.env, a, e.measure(a.Mode))
}

// Previous implements [stage.Slots].
func (e *entry[P, D]) Previous() (a address.Address, ok bool) {
	r := e.session.Snapshot().Game
	slot := e.info.Free.Of(r.Mode)
	if saved.Root(slot.ID) != saved.Root(r.ID) || slot.Previous == "" {
		return a, false
	}
	return address.Address{Path: e.info.Path, Game: slot.Previous}, true
}

// Menu implements [stage.Slots].
func (e *entry[P, D]) Menu(p stage.Props[P, D]) (before, after []app.UI) {
	openCalendar := func() {
		p.OpenDialog(i18n.T("daily.title"), func() app.UI { return daily.Calendar(e.info.Daily, e.env) })
	}
	playFree := ui.Button{ID: "free-play", Label: i18n.T("action.free"), Icon: "play", Look: stage.MenuItem, Do: func() {
		ui.CloseDialog()
		e.PlayFree()
	}}
	// A daily game has no button for that above its board, and on a low screen a challenge's result takes its place.
	needsWayOut := p.Game.Purpose == saved.Daily || p.Game.Purpose == saved.Challenge && p.Game.Over
	before = []app.UI{
		ui.When(p.Linked && !p.Game.Over && e.game.Review != nil, func() app.UI { return e.reviewLink(p, stage.MenuItem) }),
	}
	after = []app.UI{
		ui.When(e.info.Daily != nil, func() app.UI { return stage.MenuButton("daily", i18n.T("daily.title"), true, openCalendar) }),
		ui.When(needsWayOut, func() app.UI { return playFree.UI() }),
		stage.MenuButton("share", i18n.T("action.share"), true, func() { e.share(p) }),
	}
	return before, after
}

func (e *entry[P, D]) reviewLink(p stage.Props[P, D], look ui.Look) app.UI {
	to := address.Address{Path: e.info.Path, Review: p.Game.ID}
	return ui.Button{ID: "review", Label: i18n.T("action.review"), Icon: "review", Look: look}.Link(to)
}

// HelpWarning implements [stage.Slots].
func (e *entry[P, D]) HelpWarning(accept func()) (title string, body func() app.UI) {
	if e.info.Daily == nil || !e.info.Daily.AtStake(e.env, e.session.Snapshot().Game) {
		return "", nil
	}
	return i18n.T("daily.help.title"), func() app.UI { return daily.HelpWarning(accept) }
}

// Sheet implements [stage.Slots].
func (e *entry[P, D]) Sheet(p stage.Props[P, D], comment string) (sheet stage.Sheet) {
	if e.verdict != nil {
		sheet.Coach = func() app.UI { return e.coach(p, comment) }
	}
	sheet.News = e.news(p.Game)
	isOwn := p.Game.Purpose == saved.Free || p.Game.Purpose == saved.Practice
	sheet.Buttons = []app.UI{
		ui.When(isOwn, func() app.UI { return againButton(p) }),
		ui.When(e.game.ShareText != nil, func() app.UI { return e.shareButton(p, !isOwn) }),
	}

	switch p.Game.Purpose {
	case saved.Daily:
		g := e.info.Daily
		if g == nil {
			break
		}
		sheet.Details = []app.UI{
			ui.Element("dl.figures", g.Streak(e.env), g.Rank(e.env, p.Game), daily.Countdown(e.env)),
			e.site.tables.Find(g.Name).Sheet(e.env, p.Game),
		}
		sheet.Buttons = append(sheet.Buttons, e.site.dailies.Onward(e.env, p.Game))
	case saved.Free, saved.Challenge:
		e.addFriends(p, &sheet)
	case saved.Practice:
		if e.isLate(p.Game.Mode) {
			sheet.Details = []app.UI{late.Figure(e.env, e.info.Name, p.Game.Mode)}
			sheet.Buttons = []app.UI{late.Another(e.info.Path, p.Game.Mode)}
		}
	}
	return sheet
}

// againButton draws the main action after a game that nobody else plays. After practice it leads to the free game.
func againButton[P session.Position[P], D any](p stage.Props[P, D]) app.UI {
	again := ui.Button{ID: "play-again", Label: i18n.T("action.again"), Look: ui.Primary, Do: func() { p.ToBoard(p.Site.Again()) }}
	if p.Game.Purpose == saved.Practice {
		again.Label, again.Do = i18n.T("action.free"), p.Site.PlayFree
	}
	return again.UI()
}

// coach draws the coach's sentence beside the way to its review. A comment
// comes first, because it explains what the game has marked on the board.
func (e *entry[P, D]) coach(p stage.Props[P, D], comment string) app.UI {
	sentence := cmp.Or(comment, e.verdict.Text())
	if p.Friend.PlayedAll { // the coach speaks to whoever played
		sentence = i18n.T("result.noVerdict")
	}
	return ui.Block("result-coach",
		app.Elem("p").ID("verdict").Aria("live", "polite").Text(sentence),
		e.reviewLink(p, ui.Tool),
	)
}

// addFriends adds to the sheet of a game that is shared as a challenge.
func (e *entry[P, D]) addFriends(p stage.Props[P, D], sheet *stage.Sheet) {
	if c := e.comparison(); c.Contested() {
		sheet.Details = append(sheet.Details, c.UI(e.info.Path, e.score))
	}
	if answering(p.Snapshot) {
		rematch := ui.Button{ID: "rematch", Label: i18n.T("challenge.rematch"), Do: func() { e.offerRematch(p) }}
		sheet.Buttons = append(sheet.Buttons, rematch.UI())
	}
}

// answering reports whether a game is the player's try at what a friend sent.
func answering[P, D any](now *session.Snapshot[P, D]) bool {
	return now.Game.Purpose == saved.Challenge && !now.Friend.Rematch && !now.Linked
}

func (e *entry[P, D]) offerRematch(p stage.Props[P, D]) {
	if sealing := e.game.Sealing; sealing != nil {
		if _, sealed := sealing.Turn(p.Position, ""); sealed {
			sealing.Open(p)
			return
		}
	}
	p.ToBoard(e.Rematch())
}
