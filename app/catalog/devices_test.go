package catalog_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/browser"
	"quartet/app/features/devices/parcel"
	"quartet/app/features/wordle"
	"quartet/app/saved"
	"quartet/app/shell"
	"quartet/app/store"
)

const aDay = 24 * time.Hour

// ownDevice returns the home page on a device whose player has a name, or none.
func ownDevice(t *testing.T, name string) *apptest.Tab {
	tab := newDevice(t).Open("/")
	if name != "" {
		tab.Store.Set(store.NameSetting, name)
	}
	return tab
}

func transferLink(tab *apptest.Tab) string { return apptest.Decode[string](tab, "transfer") }

// scan opens a device's link, and agrees if it asks.
func scan(tab *apptest.Tab, url string) *apptest.Tab {
	if strings.Contains(tab.Visit(url).HTML(), `id="devices-add"`) {
		tab.Site.Devices().Agree()
		tab.Device.Settle()
	}
	return tab
}

// pair has two devices scan each other's codes.
func pair(a, b *apptest.Tab) {
	scan(b, transferLink(a))
	scan(a, transferLink(b))
}

// takeBack takes back the latest link.
func takeBack(tab *apptest.Tab) *apptest.Tab {
	devices := tab.Visit("/devices").Site.Devices()
	devices.TakeBack(devices.Receipts()[0].Key)
	tab.Device.Settle()
	return tab
}

func dailyFigures(tab *apptest.Tab, name string) string { return tab.Await("daily", quote(name)) }

func figuresOf(played, won, streak, best int) string {
	return fmt.Sprintf(`{"bestStreak":%d,"played":%d,"streak":%d,"won":%d}`, best, played, streak, won)
}

func winDaily(tab *apptest.Tab, wrong ...string) *apptest.Tab {
	return winWord(tab.Visit("/").Visit("/word?daily"), wrong...)
}

func passDay(tabs ...*apptest.Tab) {
	for _, tab := range tabs {
		tab.Device.Wait(aDay)
	}
}

// forge returns a device link with whatever someone has put in it.
func forge(tab *apptest.Tab, p parcel.Parcel) string {
	l, err := parcel.Pack.Call(context.Background(), tab.Device.Coaches, parcel.Order{Parcel: p, Page: "/devices"})
	tab.Device.Must(err)
	return l.URL
}

func TestWeekWithThursdayOnALaptopIsAStreakOfSevenOnBoth(t *testing.T) {
	phone, laptop := ownDevice(t, "Ada"), ownDevice(t, "")
	for _, tab := range []*apptest.Tab{phone, phone, phone, laptop, phone, phone, phone} {
		passDay(phone, laptop)
		winDaily(tab, "xylem")
	}
	d := phone.Device
	d.Check("before", dailyFigures(phone, "word")+dailyFigures(laptop, "word"), figuresOf(6, 6, 3, 3)+figuresOf(1, 1, 0, 1))

	url := transferLink(laptop.Visit("/settings").Click("devices").Shows("Scan this code"))
	d.Check("the page has the link and its code", strings.Contains(laptop.HTML(), url) && strings.Contains(laptop.HTML(), "devices-code"), true)
	phone.Visit(url).Shows("Add this from your other device? Word game: 1 daily result")
	d.Check("until the player agrees", dailyFigures(phone, "word"), figuresOf(6, 6, 3, 3))

	scan(phone, url).Shows("Added to this device. Now the way back")
	d.Check("the address", phone.Address(), "/devices")
	back := transferLink(phone)
	d.Check("the page has the way back", strings.Contains(phone.HTML(), back), true)
	scan(laptop.Visit(back).Shows("6 daily results").Shows("Your name here becomes “Ada”"), back)
	for _, tab := range []*apptest.Tab{phone, laptop} {
		d.Check("after", dailyFigures(tab.Reload().Shows("Your other devices"), "word"), figuresOf(7, 7, 7, 7))
		tab = tab.Device.Open("/").Shows("7-day streak").Visit("/stats?game=word").Shows("Played 7")
		d.Check("guesses", tab.Store.Tally("word", "en-5").WinsByMoves, "[0 0 7]")
		d.Check("the name", tab.Store.People().Name(), "Ada")
		tab.Visit(url).Shows("has all of that already").Visit(back).Shows("has all of that already")
	}
}

func TestStreakLeadsToTheCode(t *testing.T) {
	tab := winDaily(ownDevice(t, ""))
	tab.Click("streak-devices").Shows("Scan this code")
	tab.Visit("/stats?game=word").Click("streak-elsewhere").Shows("Scan this code")
}

func TestNewDeviceTakesOnThePlayersIDSettingsAndRecords(t *testing.T) {
	old, fresh := ownDevice(t, "Ada"), ownDevice(t, "")
	old.Store.Set("theme", "dark")
	old.Store.Set("palette", "contrast")
	fresh.Store.Set("palette", "standard")
	circle(old.Visit("/2048"), 30) // left under way, with the best score
	winWord(old.Visit("/word"), "xylem")

	scan(fresh.Visit(transferLink(old)).Shows("2 records from free play"), transferLink(old))
	d := fresh.Device
	d.Check("the id", fresh.Store.People().ID(), old.Store.People().ID())
	d.Check("settings", fresh.Store.Setting("theme")+" "+fresh.Store.Setting("palette"), "dark standard")
	for range 2 {
		d.Check("the figures", allFigures(fresh), allFigures(old))
		d.Check("rows", len(fresh.Results("word"))+len(fresh.Results("twenty48")), 2)
		d.Must(importInto(fresh, old.Export()))
	}
	scan(old, transferLink(fresh)).Shows("has all of that already")
}

func TestDayPlayedElsewhereIsNotPlayedAgain(t *testing.T) {
	laptop, phone := ownDevice(t, "Ada"), ownDevice(t, "Ada")
	answer := answerOf(loseWord(laptop.Visit("/word?daily")))
	begun := phone.Device.Open("/word?daily").Play("word", "xylem")
	scan(phone, transferLink(laptop))

	d := phone.Device
	phone.Visit("/").Shows("Word game Lost").Lacks("Under way").Click("daily-word")
	id := laptop.Results("word")[0].ID
	for _, tab := range []*apptest.Tab{phone, begun, d.Open("/word?game=" + id), d.Open("/word?daily=2026-03-01&mode=en-5")} {
		tab.Shows("Played on another device").Shows("Lost · X/6").Play("word", answer)
		d.Check("start", tab.Call("word.start", `{"daily":true}`).Err, "that daily game has been played on another device")
	}
	d.Open("/").Call("word.move", quote(answer))
	d.Check("the figures", dailyFigures(phone, "word"), figuresOf(1, 0, 0, 0))
	begun.Do("word", func(e shell.Entry) { e.NewGame(nil) }).Lacks("Played on another device")

	d.Must(importInto(phone, laptop.Export()))
	phone.Lacks("Played on another device").Shows(answer)
	d.Check("with the moves", dailyFigures(phone, "word"), figuresOf(1, 0, 0, 0))
}

func TestOutcomeGivesWayToTheNextDaysGame(t *testing.T) {
	phone := scan(ownDevice(t, ""), transferLink(winDaily(ownDevice(t, ""))))
	phone.Visit("/word?daily").Shows("Played on another device")
	passDay(phone)
	phone.Site.SetVisible(true)
	phone.Device.Settle()
	winWord(phone.Lacks("Played on another device")).Shows("Streak 2")
}

func TestOutcomeNeverReplacesAGamePlayedHere(t *testing.T) {
	laptop, phone := winDaily(ownDevice(t, "")), ownDevice(t, "")
	loseWord(phone.Visit("/word?daily"))
	scan(phone.Visit(transferLink(laptop)).Shows("went otherwise here stay as they are: 1"), transferLink(laptop))
	phone.Device.Check("the figures", dailyFigures(phone, "word"), figuresOf(1, 0, 0, 0))
}

func TestSomeoneElsesLinkTakesNothingOverAndCanBeTakenBack(t *testing.T) {
	ada, bo := ownDevice(t, "Ada"), ownDevice(t, "Bo")
	bo.Store.Set("theme", "dark")
	ada.Visit(sharedURL(winDaily(bo), "word"))
	passDay(ada, bo)
	winDaily(ada)
	people, d := ada.Store.People(), ada.Device
	id, before := people.ID(), string(ada.Export())

	ada.Visit(transferLink(bo)).Shows("This link is from “Bo”, one of your friends").Lacks("Your name here")
	d.Check("until the player agrees", string(ada.Export()), before)
	scan(ada, transferLink(bo))
	d.Check("who the player is", people.Name()+people.ID(), "Ada"+id)
	d.Check("the figures", dailyFigures(ada, "word"), figuresOf(2, 2, 2, 2))

	ada = takeBack(ada.Reload().Shows("A device’s link, 1 result")).Shows("is gone again").Lacks("Take back")
	d.Check("afterwards", string(ada.Reload().Export()), before)
	ada = d.Open("/stats?game=word").Shows("Played 1")
	d.Check("it can be added again", dailyFigures(scan(ada, transferLink(bo)), "word"), figuresOf(2, 2, 2, 2))
}

func TestTakingBackRestoresWhatALinkReplacedAndSparesLaterChoices(t *testing.T) {
	loser, winner, phone := ownDevice(t, "Ada"), winDaily(ownDevice(t, "Bo")), ownDevice(t, "")
	loseWord(loser.Visit("/word?daily")).Store.Set("theme", "dark")
	d, id := phone.Device, phone.Store.People().ID()
	scan(phone, transferLink(loser))
	scan(phone.Visit(transferLink(winner)).Shows("results from earlier links: 1"), transferLink(winner))
	d.Check("the better one stands", dailyFigures(phone, "word"), figuresOf(1, 1, 1, 1))
	d.Check("and then the first again", dailyFigures(takeBack(phone), "word"), figuresOf(1, 0, 0, 0))

	phone.Store.Set("theme", "light")
	d.Check("and then none", dailyFigures(takeBack(phone), "word"), figuresOf(0, 0, 0, 0))
	d.Check("who the player is", phone.Store.People().Name()+phone.Store.People().ID(), id)
	d.Check("their own choice", phone.Store.Setting("theme"), "light")
}

func TestForgedLinkBringsNothingThatCouldNotHaveBeenPlayed(t *testing.T) {
	tab := ownDevice(t, "Ada")
	won := winDaily(ownDevice(t, "")).Results("word")[0]
	p := parcel.Parcel{
		Players:  []string{"mallory"},
		Settings: map[string]string{store.NameSetting: "<b>Eve</b>", store.PlayerSetting: "mallory"},
		Entries:  map[string]saved.Entry{"slots/word": {Value: []byte(`{}`)}, "people/bo": {Value: []byte(`{"same":"self"}`)}},
	}
	for _, change := range []func(*saved.Result){
		func(r *saved.Result) { r.Daily = "2026-03-05" },
		func(r *saved.Result) { r.Daily, r.Played = "2026-02-01", 0 },
		func(r *saved.Result) { r.Daily, r.Played = "2026-02-02", 5000 },
		func(r *saved.Result) { r.Daily, r.Updated = "2026-02-03", 2*r.Updated },
		func(r *saved.Result) { r.Mode = "xx-99" },
		func(r *saved.Result) { r.Game = "chess" },
		func(r *saved.Result) { r.Game = "rps" },
	} {
		r := won
		change(&r)
		p.Days = append(p.Days, r)
	}
	for _, name := range []string{"rps", "word", "mines", "twenty48"} {
		for i, mode := range []string{"x", "classic-0x0-0", "campo-99999999999999999999", "en-0", "-"} {
			r := won
			r.ID, r.Game, r.Mode, r.Purpose, r.Daily, r.Detail = fmt.Sprint(name, i), name, mode, saved.Free, "", "0-0-0"
			p.Records = append(p.Records, r)
		}
	}
	d, id := tab.Device, tab.Store.People().ID()
	before := string(tab.Export())
	tab.Visit(forge(tab, p)).Shows("signed “<b>Eve</b>”").Lacks("daily result").Lacks("progress").Lacks("Settings that")
	scan(tab, forge(tab, p))
	d.Check("who is who", fmt.Sprint(tab.Store.People().ID(), tab.Store.People().IsSelf("bo")), id+"false")
	for _, r := range p.Records {
		tab.Visit("/stats?game=" + r.Game + "&mode=" + r.Mode).Shows("History")
	}
	d.Check("taken back", string(takeBack(tab).Export()), before)
}

func TestLinkThatDoesNotOpenSaysWhyAndCanBeTriedAgain(t *testing.T) {
	url, tab := transferLink(winDaily(ownDevice(t, "Ada"))), ownDevice(t, "")
	tab.Visit(url[:len(url)-8]).Shows("cut short, and nothing was added").Lacks("Try again")
	tab.Visit("/devices#hello").Shows("is damaged")

	d := tab.Device
	d.EngineDown = true
	tab.Visit(url).Shows("Check your connection. Try again")
	d.EngineDown = false
	tab.Site.Devices().Load()
	d.Settle()
	tab.Shows("1 daily result")

	d.Database.Full = true
	scan(tab, url).Shows("blocked or full").Lacks("Added")
	d.Database.Full = false
	scan(tab, url).Shows("Added to this device")
}

func TestWhatWasBroughtFromWordleTravelsWithItsCorrections(t *testing.T) {
	old, fresh := ownDevice(t, "Ada"), ownDevice(t, "")
	record := wordle.Record{Played: 500, Streak: 40, Best: 400, Until: old.Site.Env().Today() - 1}
	wordle.Bring(old.Site.Env(), record)
	first := transferLink(winDaily(old))
	scan(fresh.Visit(first).Shows("figures from Wordle"), first).Visit("/").Shows("41-day streak")

	record.Streak = 400
	wordle.Bring(old.Site.Env(), record)
	scan(fresh.Visit(transferLink(old)).Shows("in place of what is here"), transferLink(old))
	scan(fresh, first).Visit("/").Shows("401-day streak")
	takeBack(fresh).Visit("/").Shows("41-day streak")
}

func TestConsoleReceivesADevicesLinkOnce(t *testing.T) {
	text, tab := "For my phone: "+transferLink(winDaily(ownDevice(t, "")))+".", ownDevice(t, "")
	for _, want := range []string{`{"games":0,"results":1}`, `{"games":0,"results":0}`} {
		tab.Device.Check("new", tab.Await("receive", quote(text)), want)
	}
	tab.Device.Check("a game with no days", tab.Call("daily", `"rps"`).Err, `"rps" is not one of the games that have a daily game`)
}

func TestOwnResultLinkFillsADayThatHasNoTry(t *testing.T) {
	phone, laptop := ownDevice(t, "Ada"), ownDevice(t, "Ada L")
	pair(phone, laptop)
	d := phone.Device
	for _, way := range [][2]*apptest.Tab{{phone, laptop}, {laptop, phone}} {
		passDay(phone, laptop)
		url := sharedURL(winDaily(way[0], "xylem"), "word")
		way[1].Visit(url).Shows("1 result that you shared from another device now counts here too. Take back").Shows("Won · 2/6")
		way[1].Visit("/").Visit(url).Lacks("now counts")
	}
	d.Check("both", dailyFigures(phone, "word")+dailyFigures(laptop, "word"), figuresOf(2, 2, 2, 2)+figuresOf(2, 2, 2, 2))
	d.Check("names", phone.Store.People().Name()+laptop.Store.People().Name(), "AdaAda L")

	passDay(phone, laptop)
	url := sharedURL(winDaily(laptop), "word")
	phone.Visit(url).Site.TakeBackLast()
	d.Settle()
	phone.Lacks("now counts").Lacks("Played on another device").Play("word", "xylem")
	phone.Visit("/").Visit(url).Lacks("now counts")
	d.Check("a try under way stays", dailyFigures(phone, "word"), figuresOf(2, 2, 2, 2))
	d.Check("yesterday's, taken back later", dailyFigures(takeBack(phone), "word"), figuresOf(1, 1, 0, 1))
}

func TestOwnResultLinkOfEveryGameFillsItsDay(t *testing.T) {
	phone, laptop := ownDevice(t, "Ada"), ownDevice(t, "")
	pair(phone, laptop)
	sweep(laptop.Visit("/").Click("daily-mines"), ".")
	sprint(laptop.Visit("/").Click("daily-twenty48"))
	for _, name := range []string{"mines", "twenty48"} {
		phone.Visit(lastLine(sharedText(laptop, name))).Shows("Played on another device Won").Shows("Streak 1")
		phone.Device.Check(name, dailyFigures(phone, name), dailyFigures(laptop, name))
	}
	phone.Device.Check("with the device's link too", allFigures(scan(phone, transferLink(laptop))), allFigures(laptop))
}

func TestOwnResultsInAPastedChatFillTheirDays(t *testing.T) {
	phone, laptop, bo := ownDevice(t, "Ada"), ownDevice(t, ""), ownDevice(t, "Bo")
	pair(phone, laptop)
	chat := ""
	for _, tab := range []*apptest.Tab{laptop, phone, laptop} {
		passDay(phone, laptop, bo)
		chat += post("Ada", sharedText(winDaily(tab), "word")) + post("Bo", sharedText(winDaily(bo), "word"))
	}
	agreeToPaste(pasteText(phone, chat)).Shows("2 results that you shared from another device now count")
	phone.Device.Check("the figures", dailyFigures(phone, "word"), figuresOf(3, 3, 3, 3))
	phone.Device.Check("taken back", dailyFigures(takeBack(phone), "word"), figuresOf(1, 1, 1, 1))
}

func TestPastedDeviceLinkAsksFirst(t *testing.T) {
	pasteText(ownDevice(t, ""), transferLink(winDaily(ownDevice(t, "")))).Shows("Add this from your other device? Word game: 1 daily result")
}

func TestOwnResultLinkInAnotherModeDoesNotMendALostDay(t *testing.T) {
	phone, laptop := ownDevice(t, "Ada"), ownDevice(t, "")
	pair(phone, laptop)
	loseWord(phone.Visit("/word?daily"))
	laptop.Await("word.start", `{"length":4}`)
	phone.Visit(sharedURL(winDaily(laptop), "word")).Visit("/").Shows("Word game Lost").Lacks("day streak")
}

func TestReplyOpenedInSafariSaysHowToGetItIntoTheApp(t *testing.T) {
	const advice = "Copy this link, and choose Paste"
	app, bo := ownDevice(t, "Ada"), ownDevice(t, "Bo")
	challenge := sharedURL(winWord(app.Visit("/word"), "xylem"), "word")
	reply := sharedURL(winWord(bo.Visit(challenge)), "word")
	result := sharedURL(winDaily(bo), "word")
	for traits, advised := range map[browser.Traits]bool{
		{IPhone: true}: true, {InChat: true}: true, {IPhone: true, Installed: true}: false, {}: false,
	} {
		for url, lacksGame := range map[string]bool{
			reply: true, result: true, transferLink(app): true, apptest.Origin + "/word?game=gone": true, challenge: false, "/word": false,
		} {
			d := newDevice(t)
			d.Traits = traits
			tab := d.Open(url)
			if advised && lacksGame {
				d.Check("the link to copy", strings.Contains(strings.ReplaceAll(tab.Shows(advice).HTML(), "&amp;", "&"), url), true)
				tab.Visit("/")
			}
			tab.Lacks(advice)
		}
	}
	app.Device.Traits.IPhone = true
	app.Device.Open(transferLink(app)).Shows(advice).Shows("has all of that already").Click("devices").Shows("Scan this code")
	app.Device.Open(reply).Lacks(advice) // whoever plays in Safari has the game there
}
