package catalog_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/day"
	"quartet/app/features/friends"
	"quartet/app/link"
	"quartet/app/saved"
)

var wrongWords = []string{"xylem", "quaff", "jumpy", "vixen", "moody"}

// solveToday finds today's word in so many guesses, and returns the link that Share sends.
func solveToday(tab *apptest.Tab, guesses int) string {
	return sharedURL(winWord(tab.Visit("/word?daily"), wrongWords[:guesses-1:guesses-1]...), "word")
}

func friendsOf(tab *apptest.Tab, args ...string) string {
	var results []string
	for _, r := range apptest.Decode[[]friends.Plain](tab, "friends", args...) {
		results = append(results, fmt.Sprint(r.Name, " ", r.Status, " ", r.Moves, " ", r.Assisted))
	}
	return strings.Join(results, "; ")
}

func TestDailyLinkPutsTheFriendOnTodayAndGivesNothingAway(t *testing.T) {
	ada, bo := player(t, "Ada"), player(t, "Bo").Lacks("Friends")
	url := solveToday(ada, 3)
	bo.Visit(url).Shows("Ada played this: 3/6").Lacks("X Y L E M")
	bo.Device.Check("the address", bo.Address(), "/word?daily=2026-03-01&mode=en-5")
	bo.Visit("/").Shows("Word game New today Ada 3/6").Click("home-friends").Shows("Today Ada 3/6 Play this game").Lacks("X Y L E M")
	id := saved.Start{Game: "word", Mode: "en-5", Daily: "2026-03-01"}.ID()
	bo.Visit(url).Play("word", "moody").Visit("/word?mode=friend&review=" + id).Lacks("X Y L E M")
	bo.Device.Check("the console", friendsOf(bo, `"word"`), "Ada won 3 false")

	winWord(bo.Visit(url)).Shows("Ada 3/6 Compare").Click("compare").Shows("You 2/6 M O O D Y").Shows("Ada 3/6 X Y L E M Q U A F F")
	bo.Shows("1. You 1 2 2. Ada 1 1").Shows("One point for playing").Shows("Ada 1 0 0")
	bo.Click("review-en-5-" + ada.Store.People().ID()).Shows("Ada played this game.")
	ada.Visit(url).Visit("/").Lacks("Friends")
}

func TestFriendsGameIsJudgedByItsOwnRule(t *testing.T) {
	ada, bo := player(t, "Ada"), player(t, "Bo")
	ada.Await("word.start", `{"daily":true,"rule":"hard"}`)
	url := sharedURL(winWord(ada, "xylem"), "word")
	skill := func(tab *apptest.Tab) string {
		_, after, _ := strings.Cut(tab.Text(), "Skill")
		return after[:12]
	}
	winWord(bo.Visit(url)).Click("compare").Click("review-en-5-" + ada.Store.People().ID())
	bo.Device.Check("skill and luck", skill(bo), skill(ada.Click("review")))
}

func TestDailyLinkIsShortWhateverTheNameAndTheWords(t *testing.T) {
	for _, name := range []string{"Ada", strings.Repeat("W", 20), strings.Repeat("é", 20), strings.Repeat("👩", 20)} {
		tab := player(t, name)
		tab.Await("word.start", `{"daily":true,"lang":"is","length":8}`)
		words := apptest.Decode[struct{ Answers []string }](tab, "word.list", `{"lang":"is","length":8}`).Answers
		url := sharedURL(tab.Play("word", words[len(words)-6:]...), "word")
		l := parseURL(tab, url)
		if len(url) >= 200 || len(l.Claim.MoveList()) != 6 || !strings.HasPrefix(name, l.Sender) || len(name) <= 20 && l.Sender != name {
			t.Errorf("%s has %d characters, the name %q and the moves %q", url, len(url), l.Sender, l.Claim.Moves)
		}
	}
}

func TestFalseDailyResultIsRefusedAndTheGameStillOpens(t *testing.T) {
	ada := player(t, "Ada")
	url := solveToday(ada, 3)
	page, _, _ := strings.Cut(url, "#")
	side := parseURL(ada, url).Side
	side.Claim.Moves, side.Claim.Played, side.Claim.Score = "XYLEM", 1, 1

	bo := player(t, "Bo").Visit(page + "#" + link.ResultFragment(side, 200)).Shows("does not follow from its moves")
	bo.Visit("/").Visit(url[:len(url)-8]).Shows("cut short")
	bo.Device.Check("friends", friendsOf(bo, `"word"`), "")
	winWord(bo).Shows("Streak 1")
}

// playWeek has three players post a result each day from Monday 2 March, and open each other's.
func playWeek(t *testing.T) (ada, bo, cy *apptest.Tab) {
	ada, bo, cy = player(t, "Ada"), player(t, "Bo"), player(t, "Cy")
	tabs := []*apptest.Tab{ada, bo, cy}
	for _, guesses := range [][3]int{{3, 4, 4}, {2, 5, 0}, {4, 3, 6}, {4, 4, 4}, {0, 2, 3}, {3, 0, 0}, {5, 4, 3}} {
		var links []string
		for i, tab := range tabs {
			tab.Device.Wait(oneDay)
			if guesses[i] > 0 {
				links = append(links, solveToday(tab.Visit("/"), guesses[i]))
			}
		}
		for _, tab := range tabs {
			for _, url := range links {
				tab.Visit(url)
			}
		}
	}
	return ada, bo, cy
}

func TestWeekGivesEveryoneTheSameTable(t *testing.T) {
	ada, bo, cy := playWeek(t)
	ada.Visit("/friends").Shows("This week Player Days Points").Shows("1. Bo 6 10").Shows("1. You 6 10").Shows("3. Cy 5 7")
	ada.Shows("Bo 2 1 2 Cy 2 1 1").Lacks("winner")
	cy.Visit("/friends").Shows("1. Ada 6 10").Shows("1. Bo 6 10").Shows("3. You 5 7")

	bo.Visit("/friends").Shows("1. You 6 10")
	table := bo.Site.Tables().Find("word").TableText(bo.Site.Env(), "en-5", day.Of(bo.Site.Env().Now()))
	for _, want := range []string{"Quartet · Word game\nWeek from 2026-03-02\n", "1. Bo · 10 points\n", "3. Cy · 7 points\n", "2026-03-08: Cy 3/6 · Bo 4/6 · Ada 5/6"} {
		if !strings.Contains(table, want) {
			t.Errorf("the table lacks %q: %s", want, table)
		}
	}

	cy.Device.Wait(oneDay)
	cy.Reload().Shows("Last week’s winner: Ada, Bo").Shows("Nobody has sent a result for this day.")
	bo.Device.Check("an earlier day", friendsOf(bo, `"word"`, `"2026-03-03"`), "Ada won 2 false")
}

func TestLateAndHelpedResultsBeatNobody(t *testing.T) {
	ada, bo, cy := player(t, "Ada"), player(t, "Bo"), player(t, "Cy")
	solveToday(ada, 5)
	bo.Visit("/word?daily").Await("word.hint")
	cy.Device.Wait(oneDay)
	late := sharedURL(winWord(cy.Visit("/word?daily=2026-03-01")), "word")
	ada.Visit(sharedURL(winWord(bo), "word")).Visit(late).Visit("/friends").Shows("Bo 1/6 Assisted").Shows("Cy 1/6 Late")
	ada.Shows("1. You 1 2 2. Bo 1 1 One point")
}

func TestFriendIsRenamedMergedAndRemoved(t *testing.T) {
	ada, phone, laptop := player(t, "Ada"), player(t, "Bo"), player(t, "<b>Bo</b>")
	first, twice := solveToday(phone, 3), solveToday(laptop, 4)
	laptop.Device.Wait(oneDay)
	ada.Device.Wait(oneDay)
	second := solveToday(laptop, 2)
	ada.Visit(first).Visit(twice).Visit(second).Visit("/friends").Shows("<b>Bo</b> 2/6")

	people, bo := ada.Store.People(), phone.Store.People().ID()
	people.Rename(bo, " Dad ")
	people.Join(laptop.Store.People().ID(), bo)
	ada.Visit(first).Visit("/friends").Shows("Today Dad 2/6").Lacks("Bo")
	ada.Device.Check("one result for the two", len(apptest.Decode[[]any](ada, "friends", `"word"`, `"2026-03-01"`)), 1)

	before := ada.Export()
	elsewhere := newDevice(t).Open("/")
	ada.Device.Must(importInto(elsewhere, before))
	elsewhere.Shows("Friends Dad")

	ada.Wait(func(ctx context.Context) { ada.Device.Must(people.Forget(ctx, bo)) })
	ada.Device.Must(importInto(ada, before))
	ada = ada.Visit("/").Reload().Lacks("Friends").Lacks("Dad")
	ada.Device.Check("after the removal", friendsOf(ada, `"word"`), "")
	ada.Visit(first).Visit("/").Shows("Friends Bo")
	ada.Device.Check("after a link of theirs", friendsOf(ada, `"word"`, `"2026-03-01"`)+"|"+friendsOf(ada, `"word"`), "Bo won 3 false|")
}

func TestFriendsCallNamesWhatIsWrong(t *testing.T) {
	tab := newDevice(t).Open("/")
	tab.Device.Check("no friends", tab.Await("friends", `"wordle"`), "[]")
	tab.Device.Check("no such game", tab.Call("friends", `"rps"`).Err, `name: "rps" is neither a game with a daily game nor "wordle"`)
	tab.Device.Check("no such day", tab.Call("friends", `"word"`, `"soon"`).Err, `day: "soon" is not a date such as 2026-12-25`)
}

func TestTodayKeepsThePlayersOwnMode(t *testing.T) {
	friend := player(t, "Ada")
	friend.Await("word.start", `{"daily":true,"lang":"sv","length":6}`)
	url := sharedURL(winWord(friend), "word")

	tab := player(t, "Bo").Visit("/word?daily").Play("word", "xylem")
	winWord(tab.Visit(url)).Visit("/").Shows("Word game Under way").Click("daily-word").Shows("X Y L E M")
	winWord(player(t, "Cy").Visit(url)).Visit("/").Shows("Word game New today")
}

func TestFirstTryAtTheOwnModeCounts(t *testing.T) {
	tab := loseWord(player(t, "Bo").Visit("/word?daily"))
	tab.Await("word.start", `{"length":4}`)
	winWord(tab.Visit("/word?daily")).Lacks("Streak").Visit("/").Shows("Word game Lost").Lacks("streak")
}

func TestTomorrowsLinkLeavesTheStreak(t *testing.T) {
	tab, friend := player(t, "Bo"), player(t, "Ada")
	for range 3 {
		solveToday(tab, 1)
		tab.Device.Wait(oneDay)
	}
	friend.Device.SetClock(tab.Site.Env().Now().In(time.FixedZone("", 13*60*60)))
	winWord(tab.Visit("/").Visit(solveToday(friend, 2))).Shows("Streak 3")
	solveToday(tab, 1)
	tab.Shows("Streak 5")
}
