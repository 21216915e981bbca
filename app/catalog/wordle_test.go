package catalog_test

import (
	"fmt"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/features/wordle"
)

func wordStreaks(tab *apptest.Tab) string {
	tab.HTML()
	return fmt.Sprint(dailyGame(tab, "word").Days(tab.Site.Env()).Streaks(tab.Site.Env().Today()))
}

func TestStreakCarriesOnFromWordle(t *testing.T) {
	tab := apptest.NewDevice(t).Open("/stats?game=word").Shows("Bring a streak from Wordle")
	d, env := tab.Device, tab.Site.Env()
	record := wordle.Record{Played: 900, Wins: [6]int{1, 40, 250, 330, 180, 71}, Streak: 400, Best: 401, Until: env.Today() - 1}
	wordle.Bring(env, record)
	tab.Shows("Brought from Wordle Played 900 Streak 400 Best streak 401").Shows("4 330")
	tab.Visit("/").Shows("400-day streak")

	winDaily(tab).Shows("Streak 401")
	d.Wait(oneDay)
	winDaily(tab).Visit("/stats?game=word").Shows("Played 2 ").Shows("Days in a row 402 Most days in a row 402")
	d.Check("the console", tab.Await("daily", `"word"`), `{"bestStreak":402,"played":2,"streak":402,"won":2}`)
	d.Check("friends' results", storedTable(tab, "word")+storedTable(tab, "wordle"), "")

	record.Until++
	wordle.Bring(env, record)
	d.Check("with a day that was won in both", wordStreaks(tab), "401 401")
	d.Check("the calendar names a day that was brought", strings.Count(calendarOf(tab, "word"), "Brought from Wordle"), 1)
	d.Wait(2 * oneDay)
	d.Check("after a missed day", wordStreaks(tab), "0 401")
}

func TestRecordFromWordleTravelsAndSoDoesItsRemoval(t *testing.T) {
	tab, other := apptest.NewDevice(t).Open("/"), apptest.NewDevice(t).Open("/")
	env := tab.Site.Env()
	wordle.Bring(env, wordle.Record{Played: 30, Streak: 7, Best: 20, Until: env.Today()})
	first := string(tab.Export())
	receiveText(other, first)
	tab.Device.Check("by an export", wordStreaks(other), "7 20")

	wordle.Remove(env)
	receiveText(other, string(tab.Export()))
	receiveText(other, first)
	tab.Device.Check("once it is removed", wordStreaks(other), "0 0")
}

func TestOwnNameInAChatBringsTheStreakOnce(t *testing.T) {
	var chat string
	for i, score := range []string{"3", "4", "4", "X", "2", "", "5", "4"} { // the last is of today
		chat += post("Ada", fmt.Sprintf("Wordle %d %s/6", 1709+i, score)) + post("Bo", fmt.Sprintf("Wordle %d 6/6", 1709+i))
	}
	tab := apptest.NewDevice(t).Open("/")
	pasteText(tab, chat).Lacks("Bring my Wordle streak")
	agreeToPaste(pickSelf(tab, "Ada").Shows("Bring my Wordle streak"))
	tab.Device.Check("the streaks", wordStreaks(winDaily(tab)), "2 3")
	tab.Visit("/stats?game=word").Shows("Played 7 Streak 2 Best streak 3")

	agreeToPaste(pasteText(tab, post("Ada", "Wordle 1,716 4/6")))
	tab.Device.Check("after a short stretch", wordStreaks(tab), "2 3")
	wordle.Remove(tab.Site.Env())
	agreeToPaste(pasteText(tab, chat))
	tab.Device.Check("after its removal", wordStreaks(tab), "1 1")

	pasteText(tab, chat).Site.Inbox().SetBring(true)
	tab.Device.Check("when it is asked for", wordStreaks(agreeToPaste(tab)), "2 3")
}
