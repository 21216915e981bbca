package e2e

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"quartet/build/drive"
)

// A release is an earlier version of the site, which players may still have installed.
type release struct {
	commit       string
	lacks        string // an address that its service worker leaves to the network
	hasAddresses bool   // whether its stored games have addresses
}

var releases = []release{
	{commit: "dfbd4cc", lacks: "/practice"},
	{commit: "2f3172e", lacks: "/no/such/page", hasAddresses: true},
}

// TestUpgrade deploys the present build over each release. It looks only at
// what a player sees, so that it holds however the games are stored.
func TestUpgrade(t *testing.T) {
	t.Parallel()
	for _, r := range releases {
		t.Run(r.commit, func(t *testing.T) {
			t.Parallel()
			t.Run("by the notice", func(t *testing.T) { testUpgradeByTheNotice(t, r) })
			t.Run("at an address that it lacks", func(t *testing.T) { testUpgradeAtANewAddress(t, r) })
		})
	}
}

// testUpgradeByTheNotice opens the home page first, which the old service worker answers with the old release.
func testUpgradeByTheNotice(t *testing.T, r release) {
	v := playRelease(t, r)
	p := v.deploy()
	p.Open("/")
	p.Reloads(func() { p.Click("#notice-update") })
	v.expectEverything(p)
	v.expectAddresses(p)
	v.expectLaterMoves(p)
}

// testUpgradeAtANewAddress has the present page start under the old service worker.
func testUpgradeAtANewAddress(t *testing.T, r release) {
	v := playRelease(t, r)
	p := v.deploy()
	p.AllowErrors("status of 404 (Not Found) " + p.Server.URL + r.lacks)
	p.Open(r.lacks)
	v.expectEverything(p)
	v.tab.Wait(`quartetHost.updateReady`) // From here on a load gives the present build.
	v.expectAddresses(p)
	v.expectLaterMoves(p)
}

// A veteran has played an earlier release, and still has it open.
type veteran struct {
	t   *testing.T
	tab *drive.Page

	underWay  map[string]state // by game
	dailyWord string

	// The addresses of a word game under way and of a finished one's review, if the release has them.
	gameAddress, reviewAddress string
}

// A state is what the console tells of a game.
type state map[string]any

// playRelease installs a release, chooses the dark theme, wins the daily word
// and a free one, and leaves a game of each kind after two moves.
func playRelease(t *testing.T, r release) *veteran {
	p := drive.ServeDir(t, drive.Release(t, r.commit)).NewPage(drive.OfflineCopy, aroundNoon())
	v := &veteran{t: t, tab: p, underWay: map[string]state{}}
	p.Open("/settings")
	p.Wait(`navigator.serviceWorker.controller`) // Both releases take control once their copy is complete.
	p.Click(`#theme [value="dark"]`)

	p.Do(`await quartet.word.start({lang: "en", daily: true})`)
	v.dailyWord = hiddenWord(t, p)
	guessUnaided(p, v.dailyWord)
	p.Do(`await quartet.word.start({lang: "en", answer: "stone"});
		for (const guess of ["crane", "notes", "stone"]) await quartet.word.move(guess)`)
	for _, o := range openings {
		o.play(p, 2)
		v.underWay[o.name] = stateOf(p, o.name)
	}

	if r.hasAddresses {
		p.Open("/stats?game=word")
		v.gameAddress = p.Attr(`.history a[href*="?game="]`, "href")
		v.reviewAddress = p.Attr(`.history a[href*="?review="]`, "href")
	}
	return v
}

// aroundNoon is a time zone in which the day will not end during a test.
func aroundNoon() drive.Option {
	return drive.TimeZone(fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12))
}

// deploy puts the present build in the release's place, and returns a new tab.
func (v *veteran) deploy() *drive.Page {
	v.tab.Server.Deploy(drive.Dist(v.t))
	return v.tab.NewTab()
}

// expectEverything looks for all that was played, by links that load no new document.
func (v *veteran) expectEverything(p *drive.Page) {
	const version = `document.documentElement.dataset.version`
	if drive.Eval[string](p, version) == drive.Eval[string](v.tab, version) {
		v.t.Fatal("the new tab runs the old release")
	}
	p.WaitFor(`html[data-theme="dark"]`)

	for _, o := range openings {
		goInside(p, "/")
		p.WaitText("#free-"+o.name, "2 moves")
		p.Click("#free-" + o.name)
		v.awaitState(p, o.name)
	}

	awaitHistory(p, "word", 3)
	p.WaitText(`.history [data-status="playing"]`, "2 moves")
	p.WaitText(`.history [data-status="won"]`, "3 moves")
	p.WaitText(`.history [data-status="won"]`, "Daily")

	goInside(p, "/")
	p.WaitText(`#daily-word[data-status="won"]`, "1-day streak")
	p.Click("#daily-word")
	p.Wait(`quartet.word.state().then((s) => s.status === "won" && s.answer === $1)`, v.dailyWord)
}

// expectAddresses opens what the veteran may have bookmarked.
func (v *veteran) expectAddresses(p *drive.Page) {
	if v.gameAddress == "" {
		return
	}
	p.Open(v.reviewAddress)
	p.Click("#review-moves")
	p.Select("#scrubber", "1")
	p.WaitText("main", "NOTES")
	p.Open(v.gameAddress)
	v.awaitState(p, "word")
}

// expectLaterMoves plays on in the old tab, and looks for those moves in the new one after a reload.
func (v *veteran) expectLaterMoves(p *drive.Page) {
	goInside(p, "/")
	for _, o := range openings {
		goInside(v.tab, o.path)
		o.move(v.tab, 2)
		v.underWay[o.name] = stateOf(v.tab, o.name)
	}
	p.Reload()
	for _, o := range openings {
		p.WaitText("#free-"+o.name, "3 moves")
		p.Click("#free-" + o.name)
		v.awaitState(p, o.name)
		goInside(p, "/")
	}
}

// awaitState waits until a game stands as the old release left it. A later release may tell more.
func (v *veteran) awaitState(p *drive.Page, game string) {
	v.t.Helper()
	want := v.underWay[game]
	drive.Until(v.t, fmt.Sprintf("%s to be %v", game, want), func() bool {
		got := stateOf(p, game)
		for field := range want {
			if !reflect.DeepEqual(got[field], want[field]) {
				return false
			}
		}
		return true
	})
}

// stateOf returns the current game's state, less its clock.
func stateOf(p *drive.Page, game string) state {
	s := drive.Eval[state](p, `quartet[$1].state()`, game)
	delete(s, "seconds")
	return s
}
