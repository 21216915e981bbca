package catalog_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"quartet/app/apptest"
	"quartet/app/features/daily"
	"quartet/app/session"
	"quartet/app/shell"
	"quartet/app/ui"
)

const oneDay = 24 * time.Hour

func loseWord(tab *apptest.Tab) *apptest.Tab {
	return tab.Play("word", "xylem", "risks", "moody", "quaff", "jumpy", "vixen")
}

// loseMines opens cells of the daily board in row order until one is a mine.
func loseMines(tab *apptest.Tab) *apptest.Tab {
	for cell := 0; !strings.Contains(tab.Await("mines.state"), `"lost"`); cell++ {
		tab.Play("mines", fmt.Sprintf("open %d %d", cell/16, cell%16))
	}
	return tab
}

func sharedText(tab *apptest.Tab, name string) string {
	return apptest.Decode[string](tab, name+".share")
}

func lastLine(text string) string { return text[strings.LastIndex(text, "\n")+1:] }

func dailyGame(tab *apptest.Tab, name string) *daily.Game { return tab.Site.Entry(name).Info().Daily }

func calendarOf(tab *apptest.Tab, name string) string {
	return app.HTMLString(daily.Calendar(dailyGame(tab, name), tab.Site.Env()))
}

// checkDay fails the test unless a date's link in the word game's calendar has all these attributes.
func checkDay(tab *apptest.Tab, date string, attributes ...string) {
	tab.Device.Helper()
	tag := regexp.MustCompile(`<a[^>]* id="day-` + date + `"[^>]*>`).FindString(calendarOf(tab, "word"))
	for _, want := range attributes {
		if !strings.Contains(tag, want) {
			tab.Device.Errorf("%s lacks %s: %s", date, want, tag)
		}
	}
}

func TestTodaysGamesFollowEachOtherByOneTap(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/").Shows("Today’s games Word game New today Minesweeper New today 2048 New today").Lacks("Share all")
	tab.Click("daily-word").Play("word", "xylem").Visit("/").Shows("Word game Under way").Click("daily-word")
	winWord(tab).Shows("Streak 1").Shows("New game in 12 h 0 min").Click("daily-next")
	loseMines(tab).Lacks("Streak").Click("daily-next")
	lose2048(tab)
	tab.Shows("Streak 1").Lacks("Your rank").Shows("Share all")
	tab.Visit("/").Shows("Share all Word game Won · 2/6 1-day streak Minesweeper Lost")

	all := daily.Games{dailyGame(tab, "word"), dailyGame(tab, "mines"), dailyGame(tab, "twenty48")}.ShareText(tab.Site.Env())
	want := `^Quartet #60\nWord game · 2/6\n\S+/word\?daily=2026-03-01&mode=en-5#2\S+\n` +
		`Minesweeper · Lost · \d+ cells\n\S+/mines\?daily=2026-03-01&mode=\S+\n2048 · .+\n\S+/2048\?daily=2026-03-01&mode=\S+$`
	if !regexp.MustCompile(want).MatchString(all) {
		t.Errorf("today is shared as %q", all)
	}

	d.Wait(oneDay)
	winWord(tab.Reload().Shows("Word game New today 1-day streak").Click("daily-word")).Shows("Streak 2")
}

func TestSharedDailyResultOpensThatDaysGameAnywhere(t *testing.T) {
	tab := newDevice(t).Open("/")
	tab.Await("word.start", `{"daily":true,"lang":"sv","length":7,"rule":"hard"}`)
	answer, text := answerOf(tab), sharedText(winWord(tab), "word")
	tab.Device.Check("the text", strings.Split(text, "#2.")[0], "Quartet · Word game #60 · 1/6*\nSvenska · 7 letters\nFound in 1 guess of six. Hard rule.\n🟩🟩🟩🟩🟩🟩🟩\n"+apptest.Origin+"/word?daily=2026-03-01&mode=sv-7")

	for _, now := range []time.Time{
		time.Date(2026, 2, 28, 14, 0, 0, 0, time.FixedZone("", -11*60*60)),
		time.Date(2027, 7, 9, 8, 0, 0, 0, time.FixedZone("", 9*60*60)),
	} {
		friend := newDevice(t)
		friend.SetClock(now)
		friend.Check("the answer on "+now.String(), answerOf(friend.Open(lastLine(text))), answer)
	}
}

func TestShareNeedsAResultAndMarksHelpAndFollowsThePalette(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/")
	d.Check("with no game", tab.Call("word.share").Err, session.ErrNoGame)
	tab.Await("word.start", `{"answer":"pearl"}`)
	d.Check("under way", tab.Play("word", "plant").Call("word.share").Err, "the game has no result yet")

	tab.Play("word", "pearl").Store.Set(ui.PaletteSetting, ui.ColourBlind)
	text := sharedText(tab, "word")
	d.Check("the text", strings.TrimSuffix(text, lastLine(text)), "Quartet · Word game · 2/6 · 💡 Assisted\nEnglish · 5 letters\nFound in 2 guesses of six.\n🟧🟦🟧⬜⬜\n🟧🟧🟧🟧🟧\n")
	d.Check("a loss", strings.Split(sharedText(loseWord(tab.Visit("/word?daily")), "word"), "\n")[0], "Quartet · Word game #60 · X/6")
}

func TestResultSheetDoesNotWaitForTheCoach(t *testing.T) {
	d := newDevice(t)
	d.EngineBusy = true
	tab := winWord(d.Open("/word"), "xylem")
	d.Wait(time.Second)
	tab.Shows("The coach is going through your game").Shows("Share").Shows(answerOf(tab) + " in Wiktionary")

	d.EngineBusy = false
	review := apptest.Decode[struct{ Summary []string }](tab, "review", tab.Await("word.link"))
	tab.Shows(review.Summary[0])

	d.EngineDown = true
	winWord(tab.Do("word", func(s shell.Entry) { s.Again() })).Lacks(review.Summary[0])
	d.Wait(time.Second)
	tab.Shows("Go through the game move by move")
}

func TestDailyResultStandsAmongTheEarlierOnes(t *testing.T) {
	d := newDevice(t)
	tab := winWord(d.Open("/word")) // a free game is not among them
	for _, wrong := range [][]string{{"xylem"}, nil, {"xylem"}} {
		d.Wait(oneDay)
		winWord(tab.Visit("/").Click("daily-word"), wrong...)
	}
	d.Check("the chart's label", strings.Contains(tab.HTML(), "2 guesses: 2 of 3"), true)
}

func TestOnlyHelpThatCostsTheStreakIsAskedAbout(t *testing.T) {
	tab := newDevice(t).Open("/")
	atStake := func(address string) bool {
		tab.Visit(address).Play("word", "xylem")
		results := tab.Results("word")
		latest := results[len(results)-1]
		tab.Device.Wait(time.Second)
		return dailyGame(tab, "word").AtStake(tab.Site.Env(), latest)
	}
	tab.Device.Check("a free game", atStake("/word"), false)
	tab.Device.Check("a late game", atStake("/word?daily=2026-02-01"), false)
	tab.Device.Check("today's", atStake("/word?daily"), true)
	tab.Await("word.hint")
	tab.Device.Check("after a hint", atStake("/word?daily"), false)
}

func TestLostDailyStaysLostWhenItsWordIsFoundLater(t *testing.T) {
	tab := loseWord(newDevice(t).Open("/word?daily"))
	winWord(tab.Visit(friendsLink(t, "word", `{"answer":`+quote(answerOf(tab))+`}`)))
	checkDay(tab, "2026-03-01", `data-status="lost"`, "daily=2026-03-01")
	tab.Visit("/").Shows("Word game Lost · X/6").Click("daily-word").Lacks("Got it!")
}

func TestEarlierDaysGameHasItsOwnDayAndIsMarkedLate(t *testing.T) {
	d := newDevice(t)
	winWord(d.Open("/word?daily"))
	d.Wait(3 * oneDay)
	tab := winWord(d.Open("/word?daily=2026-03-02")).Shows("2026-03-02 · Late")
	checkDay(tab, "2026-03-01", `data-status="won"`, `data-late="false"`)
	checkDay(tab, "2026-03-02", `data-status="won"`, "Late, Won")
	tab.Visit("/stats?game=word").Shows("2026-03-02 · Late · 1 move · Daily").Lacks("2026-03-04")
}

func TestStreaksRuleSaysWhatCounts(t *testing.T) {
	tab := newDevice(t).Open("/")
	for name, rule := range map[string]string{"word": "and win without help", "mines": "and win without help", "twenty48": "or play to the end"} {
		tab.Device.Check(name+" says "+rule, strings.Contains(calendarOf(tab, name), rule), true)
	}
}

func TestWinRateOfNoGamesIsLeftOut(t *testing.T) {
	newDevice(t).Open("/word").Play("word", "xylem").Visit("/stats").Shows("Played 0").Lacks("Win rate")
}

func TestCampoMinatoAndMinesweeperAreTwoEntries(t *testing.T) {
	d := newDevice(t)
	tab := d.Open("/")
	tab.Await("mines.start", `{"mode":"campo","level":1,"seed":1}`)
	campo := stateOf(tab.Play("mines", "open 0 0"), "mines")
	tab.Shows("Quartet Campo Minato Level").Lacks("Minesweeper")
	tab.Visit("/").Click("free-mines").Shows("Quartet Minesweeper Beginner").Lacks("Campo Minato")
	d.Check("the card's game", apptest.Decode[struct{ Mode string }](tab, "mines.state").Mode, "classic")
	tab.Visit("/").Click("free-campo")
	d.Check("the game under way", stateOf(tab, "mines"), campo)
	newDevice(t).Open("/mines").Shows("Quartet Campo Minato Level 1").Visit("/mines?daily").Shows("Quartet Minesweeper")
}
