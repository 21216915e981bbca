package catalog_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/saved"
)

// format2 returns a game of 2048 as the second release stored it. Its seed makes each of these moves legal in any order.
func format2(id, fields string, moves ...string) string {
	return fmt.Sprintf(`{"format":2,"id":%q,"game":"twenty48","setup":{"size":6},"moves":%s,"played":%d,`+
		`"mode":"6","status":"playing","score":0,"began":"2026-03-01",%s}`, id, saved.Encode(moves), len(moves), fields)
}

const freeFields = `"purpose":"free","seed":"1",`

func TestDevicesDeriveTheSameIDsAndOldOnesKeepOpening(t *testing.T) {
	const daily = `"purpose":"daily","daily":"2026-03-01","seed":"daily 2026-03-01","updated":5`
	left, right := []string{"left", "down"}, []string{"right", "down"}
	archives := []map[string][]string{ // each device had its own line under the game's id, and the other's under a random one
		{"one": left, "one--phone": right, "randomday": left},
		{"one": right, "one--laptop": left, "otherday": left},
	}
	var exported []string
	for _, archive := range archives {
		d := newDevice(t)
		d.Archive.Texts = map[string]string{}
		for id, moves := range archive {
			d.Archive.Texts[id] = format2(id, freeFields+`"updated":5`, moves...)
			if strings.HasSuffix(id, "day") {
				d.Archive.Texts[id] = format2(id, daily, moves...)
			}
		}
		tab := d.Open("/")
		exported = append(exported, string(saved.Encode(d.Exported())))
		elsewhere := newDevice(t).Open("/")
		d.Must(importInto(elsewhere, tab.Export()))
		for id, moves := range archive {
			if id != "one" { // which names the first line on every device
				d.Check(id, recordOf(tab.Visit("/2048?game="+id), "twenty48").Moves, moves)
				d.Check(id+" after an export", recordOf(elsewhere.Visit("/2048?game="+id), "twenty48").Moves, moves)
			}
		}
		d.Check("today's game", recordOf(tab.Visit("/2048?daily&mode=6"), "twenty48").Moves, left)
	}
	if exported[0] != exported[1] {
		t.Errorf("one device has\n%s\nand the other\n%s", exported[0], exported[1])
	}
}

func TestReplyToAGameOfAnEarlierFormatFindsIt(t *testing.T) {
	anna := annaWins(t)
	l := parseURL(anna, sharedURL(anna, "word"))
	l.Claim.ID, l.Player = "won--abcdef", ""
	reply := sharedURL(winWord(visitLink(player(t, "Bo"), l)), "word")

	won := anna.Device.Exported()[0]
	won.ID = l.Claim.ID
	d := newDevice(t)
	d.Archive.Texts = map[string]string{won.ID: `{"format":2,` + string(saved.Encode(won))[1:]}
	d.Open("/").Visit(reply).Shows("Bo 1/6 Watch You 3/6 Play again")
}

func TestOnlyTheLatestCopyOfAGameIsTakenUp(t *testing.T) {
	for _, latest := range []string{"local storage", "the archive", "a checkpoint"} {
		d := newDevice(t)
		copyIn := func(place string) string {
			if place == latest { // after an undo and another move
				return format2("one", freeFields+`"updated":9`, "left", "up")
			}
			return format2("one", freeFields+`"updated":5`, "left", "down", "right")
		}
		d.Local.Items = map[string]string{"quartet.game.one": copyIn("local storage"), "quartet.slot.twenty48": "one", "quartet.current.twenty48": "one"}
		d.Archive.Texts = map[string]string{"one": copyIn("the archive")}
		d.Checkpoints.Texts = map[string]string{"twenty48": copyIn("a checkpoint")}
		d.Check(latest, recordOf(d.Open("/2048").Reload(), "twenty48").Moves, "[left up]")
		d.Check("games", len(d.Exported()), 1)
	}
}

func TestCheckpointOfAGameThatLocalStorageLostIsTheFreeGame(t *testing.T) {
	d := newDevice(t)
	d.Local.Items = map[string]string{
		"quartet.game.old": format2("old", freeFields+`"updated":5`, "left"), "quartet.slot.twenty48": "old", "quartet.current.twenty48": "old",
	}
	d.Checkpoints.Texts = map[string]string{"twenty48": format2("new", freeFields+`"updated":9,"previous":"old"`, "right", "down")}
	d.Check("the free game", recordOf(d.Open("/2048"), "twenty48").Moves, "[right down]")
	d.Check("games", len(d.Exported()), 2)
}

func TestEarlierGamesArePlayedWhileTheDatabaseIsDown(t *testing.T) {
	d := newDevice(t)
	readSample(t, "format2/local.json", &d.Local.Items)
	d.Database.Down = true
	tab := d.Open("/2048")
	d.Check("moves", movesOf(circle(tab, 2)), 302)

	d.Database.Down = false
	d.Wait(time.Minute)
	d.Kill(nil)
	d.Check("moves once it is back", movesOf(d.Open("/2048")), 302)
}

func TestEarlierPlacesAreEmptiedAndErased(t *testing.T) {
	earlierKeys := func(d *apptest.Device) bool { return strings.Contains(fmt.Sprint(d.Local.Keys()), "quartet.game.") }
	d := sampleDevice(t)
	d.Open("/").Close()
	d.Check("the archive", len(d.Archive.Texts)+len(d.Lines.Texts), 0)
	d.Wait(6 * oneDay)
	d.Open("/").Close()
	d.Check("local storage is left for a tab of the old release", earlierKeys(d), true)
	d.Wait(oneDay)
	d.Open("/").Close()
	d.Check("local storage after a week", earlierKeys(d), false)
	checkSampleGames(d)

	tab := d.Open("/settings")
	readSample(t, "format1/local.json", &d.Local.Items) // as a tab of the old release may write it
	readArchive(t, "format1/archive.json", &d.Archive, &d.Lines)
	erase(tab).Reload()
	d.Check("games after erasing", []any{len(d.Exported()), len(d.Archive.Texts), earlierKeys(d)}, []any{0, 0, false})
}

func TestDamagedGamesOfAnEarlierFormatAreKeptWithTheirResults(t *testing.T) {
	d := newDevice(t)
	readArchive(t, "format2/archive.json", &d.Archive, &d.Lines)
	d.Archive.Texts["daily-2izw9dsmekybo"] = "{cut"
	d.Lines.Texts["daily-2izw9dsmekybo"] = "2,daily-2izw9dsmekybo,word,en-5,won,true,2,2,0,false,2026-03-01,2026-03-01,1772366403002,daily,,0"
	d.Archive.Texts["aside.1"] = `"set aside before"`
	d.Local.Items = map[string]string{"quartet.game.x": `{"format":2,"blocks":1}`, "quartet.puzzle.y": "not JSON"}

	tab := d.Open("/").Shows("is damaged").Shows("Word game Won · 2/6 1-day streak")
	var file struct{ Aside []string }
	d.Must(json.Unmarshal(tab.Export(), &file))
	slices.Sort(file.Aside)
	d.Check("what is set aside", file.Aside, []string{"not JSON", "set aside before", `{"format":2,"blocks":1}`, "{cut"})
}

func TestGamesThatAnOlderTabExportedAsUnreadableAreImported(t *testing.T) {
	tab := newDevice(t).Open("/")
	tab.Device.Must(importInto(tab, saved.Encode(map[string]any{
		"quartet": 1, "games": []any{}, "aside": []string{format2("one", freeFields+`"updated":5`, "left")},
	})))
	tab.Device.Check("games", len(tab.Device.Exported()), 1)
}

func TestStaleCopyIsNotTakenUpWhenAnOldTabChangesSomethingElse(t *testing.T) {
	d := newDevice(t)
	d.Local.Items = map[string]string{"quartet.game.one": format2("one", freeFields+`"updated":5`, "left", "down", "right")}
	d.Archive.Texts = map[string]string{"one": format2("one", freeFields+`"updated":9`, "left", "up")}
	d.Open("/").Close()
	d.Local.Items["quartet.setting.name"] = "Ada"
	d.Open("/").Close()
	d.Check("games", len(d.Exported()), 1)
}

func TestSettingThatAnOldTabChangesIsTakenUp(t *testing.T) {
	d := newDevice(t)
	d.Local.Items = map[string]string{"quartet.setting.name": "Bo"}
	d.Open("/").Close()
	d.Local.Items["quartet.setting.name"] = "Ada"
	d.Check("the name", d.Open("/").Store.Setting("name"), "Ada")
}
