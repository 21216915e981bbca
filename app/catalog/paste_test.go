package catalog_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"quartet/app/apptest"
	"quartet/app/features/paste"
	"quartet/app/features/paste/model"
	"quartet/app/saved"
	"quartet/app/store"
)

// pasteText pastes a text on the page for that.
func pasteText(tab *apptest.Tab, text string) *apptest.Tab {
	tab.Visit("/paste").Site.Inbox().Read(paste.Text(text))
	tab.Device.Settle()
	return tab
}

func agreeToPaste(tab *apptest.Tab) *apptest.Tab {
	tab.Site.Inbox().Agree()
	tab.Device.Settle()
	return tab
}

// pickSelf says which of a chat's senders is the player.
func pickSelf(tab *apptest.Tab, name string) *apptest.Tab {
	tab.Site.Inbox().Pick(saved.DeriveID("chat", strings.ToLower(name)))
	return tab
}

func receiveText(tab *apptest.Tab, text string) string {
	tab.Device.Helper()
	return tab.Await("receive", string(saved.Encode(text)))
}

// post returns a message as WhatsApp exports it.
func post(sender, text string) string { return "01/03/2026, 08:15 - " + sender + ": " + text + "\n" }

// storedTable returns the results that are stored for a game, each under the name that its player is shown by.
func storedTable(tab *apptest.Tab, game string) string {
	var rows []string
	tab.Wait(func(ctx context.Context) {
		results, err := tab.Store.ReadResults(ctx, store.Friends(game, ""))
		tab.Device.Must(err)
		for _, r := range results {
			name := tab.Store.People().NameOf(r.Player)
			if tab.Store.People().IsSelf(r.Player) {
				name = "self"
			}
			rows = append(rows, fmt.Sprint(name, " ", r.Daily, " ", r.Status, " ", r.Played))
		}
	})
	slices.Sort(rows)
	return strings.Join(rows, "; ")
}

// lostDay has a player lose the word of the day that their clock shows, and returns what they share.
func lostDay(tab *apptest.Tab) string {
	return sharedText(loseWord(tab.Visit("/").Visit("/word?daily")), "word")
}

func TestChatIsShownBeforeItIsAddedAndCountsOnce(t *testing.T) {
	chat := post("Ada <img>", "Wordle 1,715 3/6") + post("+44 7700 900123", "Wordle 1,716 X/6\nmy secret") + post("Ada <img>", "Wordle 1,716 4/6")
	tab := pasteText(apptest.NewDevice(t).Open("/"), chat)
	d := tab.Device
	tab.Shows("3 results, from").Shows("Ada <img> 2 at Wordle").Shows("•••123 1 at Wordle")
	d.Check("before agreeing", storedTable(tab, "wordle"), "")

	agreeToPaste(tab).Shows("3 new results").Click("paste-friends").Shows("Ada <img> 4/6").Shows("•••123 X/6")
	d.Check("the table", storedTable(tab.Reload(), "wordle"), "Ada <img> 2026-02-28 won 3; Ada <img> 2026-03-01 won 4; •••123 2026-03-01 lost 6")
	tab = d.Open("/")
	d.Check("the same again, and one more", receiveText(tab, chat+post("ada <IMG>", "Wordle 1,714 2/6")), `{"games":0,"results":1}`)

	export := string(tab.Export())
	for _, private := range []string{"secret", "7700", "900123"} {
		if strings.Contains(export, private) {
			t.Errorf("%q is stored", private)
		}
	}
	other := apptest.NewDevice(t).Open("/")
	receiveText(other, export)
	d.Check("on another device", storedTable(other, "wordle"), storedTable(tab, "wordle"))
}

func TestSendersAreJoinedWithTheirOwnLinksOnly(t *testing.T) {
	ada, helga := player(t, "Ada"), player(t, "Helga")
	adas, helgas := lostDay(ada), lostDay(helga)
	helga.Device.Wait(oneDay)
	helgasNext := lostDay(helga)
	const wordle, adasRow, helgasRow = "Wordle 1,716 3/6", "Ada 2026-03-01 lost 6", "Helga 2026-03-01 lost 6"

	for _, c := range []struct{ name, chat, word, wordle string }{
		{"by a like name", post("Aunt Ada", wordle) + post("Aunt Ada", adas), adasRow, "Ada"},
		{"by a number", post("+44 7700 900123", wordle) + post("+44 7700 900123", adas), adasRow, "Ada"},
		{"by habit", post("Mum", wordle) + post("Mum", helgas) + post("Mum", helgasNext), helgasRow + "; Helga 2026-03-02 lost 6", "Helga"},
		{"not by one link of another name", post("Bo", wordle) + post("Bo", adas), adasRow, "Bo"},
		{"not by a quote", post("Ada B", wordle) + post("Ada B", "> "+lastLine(adas)), adasRow, "Ada B"},
		{"not by a repeat", post("Ada", adas) + post("+44 7700 900123", adas) + post("+44 7700 900123", wordle), adasRow, "•••123"},
		{
			"not by forwards",
			post("Bo", wordle) + post("Bo", "[Forwarded]\n"+helgas) + post("Bo", "[Forwarded]\n"+helgasNext),
			helgasRow + "; Helga 2026-03-02 lost 6", "Bo",
		},
	} {
		tab := player(t, "Cy")
		agreeToPaste(pasteText(tab, c.chat))
		tab.Device.Check(c.name, storedTable(tab, "word"), c.word)
		tab.Device.Check(c.name, storedTable(tab, "wordle"), c.wordle+" 2026-03-01 won 3")
		tab.Device.Check(c.name+", pasted again", receiveText(tab, c.chat), `{"games":0,"results":0}`)
	}
}

func TestLinkInAChatIsTheSameResultAsWhenItIsOpened(t *testing.T) {
	adas, bos := lostDay(player(t, "Ada")), lostDay(player(t, "Bo"))
	tab := player(t, "Cy")
	tab.Device.Check("alone", receiveText(tab, adas), `{"games":0,"results":1}`)
	old := "Quartet · Word game #59 · 4/6\nEnglish · 5 letters\n🟩🟩🟩🟩🟩\nhttps://q.example/word?daily=2026-02-28&mode=en-5"
	chat := post("Ada", adas) + post("Bo", bos) + post("Bo", old) + post("Anna", sharedText(annaWins(t), "word"))
	tab.Device.Check("in a chat", receiveText(tab, chat), `{"games":0,"results":3}`)
	tab.Device.Check("the table", storedTable(tab, "word"), "Ada 2026-03-01 lost 6; Anna  won 3; Bo 2026-02-28 won 4; Bo 2026-03-01 lost 6")
}

func TestSeveralLinksNeedNoSender(t *testing.T) {
	ada, tab := player(t, "Ada"), player(t, "Bo")
	pasteText(tab, lostDay(ada)+"\n"+sharedText(loseMines(ada.Visit("/mines?daily")), "mines")).Shows("Ada 2 at Quartet")
	agreeToPaste(tab).Shows("2 new results").Visit("/friends?game=mines").Shows("Ada")
}

func TestPastedLinkOfADeviceAsksOnItsOwnPage(t *testing.T) {
	url := apptest.Decode[string](winDaily(player(t, "Ada")), "transfer")
	tab := pasteText(player(t, "Ada"), "For my phone: "+url)
	tab.Device.Check("the address", apptest.Origin+tab.Address(), url)
	tab.Device.Check("before agreeing", wordStreaks(tab), "0 0")
}

func TestPlayersOwnPostsMakeNoFriend(t *testing.T) {
	tab := player(t, "Ada")
	old := "Quartet · Word game #59 · 4/6\nEnglish · 5 letters\n🟩🟩🟩🟩🟩\nhttps://q.example/word?daily=2026-02-28&mode=en-5"
	receiveText(tab, post("Ada Lee", lostDay(tab))+post("Ada Lee", old)+post("Ada Lee", "Wordle 1,716 3/6")+post("Bo", "Wordle 1,716 4/6"))
	tab.Device.Check("the word game", storedTable(tab, "word"), "")
	tab.Device.Check("Wordle", storedTable(tab, "wordle"), "Bo 2026-03-01 won 4; self 2026-03-01 won 3")
	tab.Visit("/friends").Shows("You 3/6").Lacks("Ada Lee")
}

func TestOldChatLeadsToItsOwnLastDay(t *testing.T) {
	tab := agreeToPaste(pasteText(apptest.NewDevice(t).Open("/"), post("Ada", "Wordle 1,233 2/6")+post("Ada", "Wordle 1,234 5/6")))
	tab.Click("paste-friends").Shows("Ada 5/6")
	tab.Device.Check("the address", tab.Address(), "/friends?daily=2024-11-04&game=wordle")
}

func TestWrongPickIsMendedByTheNext(t *testing.T) {
	chat := post("Ada", "Wordle 1,716 3/6") + post("Bo", "Wordle 1,716 4/6")
	tab := apptest.NewDevice(t).Open("/")
	agreeToPaste(pickSelf(pasteText(tab, chat), "Bo"))
	agreeToPaste(pickSelf(pasteText(tab, chat), "Ada"))
	tab.Device.Check("the table", storedTable(tab, "wordle"), "Bo 2026-03-01 won 4; self 2026-03-01 won 3")
}

func TestRemovedFriendReturnsWithTheChat(t *testing.T) {
	chat := post("Ada", "Wordle 1,716 3/6")
	tab := apptest.NewDevice(t).Open("/")
	receiveText(tab, chat)
	tab.Wait(func(ctx context.Context) {
		tab.Device.Must(tab.Store.People().Forget(ctx, saved.DeriveID("chat", "ada")))
	})
	tab.Device.Check("pasted again", receiveText(tab, chat), `{"games":0,"results":1}`)
	tab.Device.Check("the table", storedTable(tab, "wordle"), "Ada 2026-03-01 won 3")
}

func TestLoneLinkIsFollowed(t *testing.T) {
	shared := lostDay(player(t, "Ada"))
	url := lastLine(shared)
	path := strings.TrimPrefix(url, apptest.Origin)
	for _, text := range []string{
		url,
		shared,
		post("Ada", shared),
		"[mine](" + url + ") and " + url,
		"http://localhost:8000" + path,
		"quartet.example" + path,
		url[:80] + "\r\n" + url[80:],
	} {
		tab := pasteText(apptest.NewDevice(t).Open("/"), text)
		tab.Device.Check(text, tab.Address()+" "+storedTable(tab, "word"), "/word?daily=2026-03-01&mode=en-5 Ada 2026-03-01 lost 6")
	}
	tab := pasteText(apptest.NewDevice(t).Open("/"), "See https://example.com/ and "+apptest.Origin+"/practice.")
	tab.Device.Check("a page", tab.Address(), "/practice")
}

func TestPastedExportAsksFirst(t *testing.T) {
	export := string(annaWins(t).Export())
	tab := pasteText(apptest.NewDevice(t).Open("/"), export).Shows("An export of Quartet")
	tab.Device.Check("before agreeing", historyRows(tab, "word"), 0)
	agreeToPaste(pasteText(tab, export))
	tab.Device.Check("after", historyRows(tab, "word"), 1)
	tab.Device.Check("by the console", receiveText(apptest.NewDevice(t).Open("/"), export), `{"games":1,"results":0}`)
}

func TestPastedGameLeadsToItsReview(t *testing.T) {
	for _, text := range []string{"crane moist plant", "Wordle 1,234 2/6\n🟨⬜⬜⬜⬜ MOIST\n🟩🟩🟩🟩🟩 ALBUM"} {
		pasteText(apptest.NewDevice(t).Open("/"), text).Shows("Review a game played elsewhere")
	}
}

func TestPasteThatCanNotBeReadSaysWhy(t *testing.T) {
	var crowd string
	for i := range 201 {
		crowd += post(fmt.Sprint("Player ", i), "Wordle 1 3/6")
	}
	url := lastLine(lostDay(player(t, "Ada")))
	tab := apptest.NewDevice(t).Open("/")
	for _, c := range []struct{ text, says string }{
		{"", "No link to Quartet and no result"},
		{post("Ada", "hello https://example.com/stats"), "No link to Quartet and no result"},
		{"Wordle 1 3/6\nWordle 2 4/6", "have no names"},
		{post("Ada", "Wordle 9,999 3/6"), "of a day to come"},
		{url[:len(url)-9] + "\nand\n" + url[:len(url)-12], "2 links are cut short"},
		{"PK\x03\x04", "The zip is cut short"},
		{crowd, "at most 200 people"},
		{strings.Repeat(" ", model.MaxBytes+1), "more than 50 MB"},
	} {
		pasteText(tab, c.text).Shows(c.says)
	}
	tab.Device.Check("from the console", tab.Call("receive", `"hello"`).Err, "the text has no link, result or export of Quartet's or Wordle's")
	tab.Device.Check("without a text", tab.Call("receive", `4`).Err, "text: expected a string, got number")

	tab.Device.EngineDown = true
	pasteText(tab, url).Shows("The reader could not be loaded")
}
