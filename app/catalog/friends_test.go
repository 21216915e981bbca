package catalog_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	rps "quartet/app/games/rps/model"
	word "quartet/app/games/word/model"
	"quartet/app/link"
	"quartet/app/saved"
	"quartet/app/shell"
	"quartet/rules/game"
)

// player returns the home page on the device of someone who has given a name.
func player(t *testing.T, name string) *apptest.Tab {
	tab := newDevice(t).Open("/")
	tab.Store.Set("name", name)
	return tab
}

// sharedURL returns the link at the end of the text that Share sends.
func sharedURL(tab *apptest.Tab, name string) string {
	text := apptest.Decode[string](tab, name+".share")
	return text[strings.LastIndex(text, "\n")+1:]
}

func parseURL(tab *apptest.Tab, url string) link.Link {
	_, fragment, _ := strings.Cut(url, "#")
	l, err := link.Parse(fragment)
	tab.Device.Must(err)
	return l
}

func visitLink(tab *apptest.Tab, l link.Link) *apptest.Tab {
	fragment, err := l.Fragment()
	tab.Device.Must(err)
	return tab.Visit(pathOf(tab, l.Game) + "#" + fragment)
}

// annaWins returns the tab of a player who has found a word in three guesses.
func annaWins(t *testing.T) *apptest.Tab {
	anna := player(t, "Anna")
	anna.Await("word.start", `{"seed":1}`)
	return winWord(anna, "xylem", "quaff")
}

func TestChallengeGoesThereAndBack(t *testing.T) {
	anna := annaWins(t)
	url := sharedURL(anna, "word")

	bo := player(t, "Bo").Visit(url).Shows("Anna played this: 3/6. Can you do better?").Lacks("Assisted")
	bo.Play("word", "jumpy").Shows("Anna: 3/6").Lacks("Watch")
	bo = winWord(bo.Visit("/").Visit(url).Reload())
	bo.Shows("You win the challenge! You 2/6 Anna 3/6").Shows("Send back").Lacks("Assisted")
	reply := sharedURL(bo, "word")

	bo.Click("watch").Shows("Anna’s game").Shows("Anna played this game.").Shows("After 3 moves")
	bo.Visit("/stats?game=word").Shows("Played 0")

	anna.Visit(reply).Shows("Bo wins the challenge. You 3/6 Bo 2/6").Click("watch").Shows("After 2 moves")
	anna.Visit("/stats?game=word").Shows("Played 1")
	player(t, "Cy").Visit(reply).Shows("Bo played this: 2/6").Lacks("You won")
}

func TestEveryGameIsAChallengeFromItsFirstMove(t *testing.T) {
	forEachGame(t, 6, func(t *testing.T, p played) {
		if p.Name == "race" || strings.Contains(p.last(), "status:playing") {
			return
		}
		url := sharedURL(p.Tab, p.Name)
		claim := parseURL(p.Tab, url).Claim
		friend := newDevice(t).Open(url).Shows("A friend played this")
		p.Device.Check("moves at the start", len(recordOf(friend, p.Name).Moves), 0)
		if friend.Play(p.Name, claim.MoveList()...); strings.Contains(friend.HTML(), `id="result"`) {
			friend.Shows("The challenge is a draw.")
			p.Visit(sharedURL(friend, p.Name)).Shows("The challenge is a draw.")
		}
		p.Device.Check("the score", apptest.Decode[struct{ Score int }](friend, p.Name+".state"), apptest.Decode[struct{ Score int }](p.Tab, p.Name+".state"))
	})
}

func TestMinesweeperChallengeIsDecidedByTime(t *testing.T) {
	finish := func(tab *apptest.Tab, taking time.Duration, first string) *apptest.Tab {
		tab.Play("mines", first).Device.Wait(taking)
		var setup struct{ Layout []string }
		tab.Device.Must(json.Unmarshal(recordOf(tab, "mines").Setup, &setup))
		for r, row := range setup.Layout {
			for c, cell := range row {
				if cell == '.' {
					tab.Play("mines", fmt.Sprint("open ", r, " ", c))
				}
			}
		}
		return tab
	}
	anna := player(t, "Anna")
	anna.Await("mines.start", `{"mode":"classic","width":9,"height":9,"mines":10,"noGuess":false,"seed":1}`)
	opening := apptest.Decode[struct{ Rows []string }](anna.Play("mines", "open 4 4"), "mines.state")
	url := sharedURL(finish(anna, 20*time.Second, "open 4 4"), "mines")

	bo := player(t, "Bo").Visit(url).Shows("Anna played this: 20.0 s")
	bo.Device.Check("the start", apptest.Decode[struct{ Rows []string }](bo, "mines.state"), opening)
	finish(bo, 30*time.Second, parseURL(bo, url).Claim.MoveList()[0]).Shows("Anna wins the challenge. You 30.0 s")
	anna.Visit(sharedURL(bo, "mines")).Shows("You win the challenge! You 20.0 s")
}

func TestMovesTravelOnlyWhileTheLinkStaysShort(t *testing.T) {
	for rounds, travels := range map[int]bool{500: true, 7000: false} {
		tab, chance := player(t, "Anna"), game.NewChance("throws")
		record := game.Record{Game: "rps", Setup: json.RawMessage(`{"endless":true}`), Seed: "1"}
		for range rounds {
			record.Moves = append(record.Moves, pick(&chance, []string{"1", "2", "3"}))
		}
		url := sharedURL(visitLink(tab, link.Link{Record: record}).Play("rps", "stop"), "rps")
		claim := parseURL(tab, url).Claim
		if len(url) >= 2000 || claim.Moves != "" != travels || claim.Played != rounds+1 || !claim.Assisted {
			t.Errorf("%d rounds give a link of %d characters, with %+v", rounds, len(url), claim)
		}
		player(t, "Bo").Visit(url).Shows("Anna played this with help")
	}
}

func TestResultThatItsMovesContradictIsRefused(t *testing.T) {
	anna := annaWins(t)
	url := sharedURL(anna, "word")
	for name, lie := range map[string]func(*saved.Claim){
		"fewer guesses":   func(c *saved.Claim) { c.Played = 1 },
		"another status":  func(c *saved.Claim) { c.Status = game.Lost },
		"another score":   func(c *saved.Claim) { c.Score++ },
		"no winning move": func(c *saved.Claim) { c.Moves = "XYLEM,QUAFF,JUMPY" },
		"an illegal move": func(c *saved.Claim) { c.Moves = "A," + c.Moves },
		"a time below 0":  func(c *saved.Claim) { c.Moves, c.Millis = "", -1 },
		"no result":       func(c *saved.Claim) { c.Moves, c.Status = "", "<b>" },
	} {
		t.Run(name, func(t *testing.T) {
			l := parseURL(anna, url)
			lie(l.Claim)
			bo := visitLink(player(t, "Bo"), l).Shows("does not follow from its moves").Lacks("Anna")
			bo.Device.Check("the address", bo.Address(), "/word")
		})
	}
}

func TestMutatedChallengesNeverPanic(t *testing.T) {
	anna, chance := annaWins(t), game.NewChance(t.Name())
	text, _ := json.Marshal(parseURL(anna, sharedURL(anna, "word")))
	seal, _ := json.Marshal(link.Link{Record: rps.SealedMatch(3, rps.Seal{Throws: "1231231", By: "Anna"}, "1")})
	for range 200 {
		var l link.Link
		if json.Unmarshal([]byte(mutate(&chance, string(pick(&chance, [][]byte{text, seal})))), &l) == nil && anna.Site.Entry(l.Game) != nil {
			visitLink(anna, l).Play("rps", "1").Lacks("Loading")
		}
	}
}

func TestNameIsShortAndOnlyText(t *testing.T) {
	anna := annaWins(t)
	l := parseURL(anna, sharedURL(anna, "word"))
	l.Sender = " <b id=x>\u202e{score}\n" + strings.Repeat("é", 5000)
	if bo := visitLink(player(t, "Bo"), l).Shows("<b id=x>{score} éééé played this: 3/6"); strings.Contains(bo.HTML(), "<b id=x>") {
		t.Error("the name has become an element")
	}
}

func TestChallengeIsExportedWithItsSenderAndClaim(t *testing.T) {
	bo := winWord(player(t, "Bo").Visit(sharedURL(annaWins(t), "word")))
	elsewhere := newDevice(t).Open("/")
	bo.Device.Must(importInto(elsewhere, bo.Export()))
	elsewhere.Visit("/word?game=" + bo.Device.Exported()[0].ID).Shows("You 1/6 Anna 3/6")
}

func TestFriendsMovesAreNotShownBeforeTheEnd(t *testing.T) {
	bo := player(t, "Bo").Visit(sharedURL(annaWins(t), "word")).Play("word", "jumpy")
	bo.Visit("/word?mode=friend&review=" + bo.Device.Exported()[0].ID).Lacks("After 3 moves").Lacks("Anna’s game")
}

func TestRematchLeavesTheOwnGameAndIsANewChallenge(t *testing.T) {
	anna, bo := annaWins(t), player(t, "Bo")
	own := stateOf(bo.Visit("/word").Play("word", "xylem"), "word")
	first := recordOf(winWord(bo.Visit(sharedURL(anna, "word"))), "word")
	bo.Do("word", func(s shell.Entry) { s.Rematch() }).Shows("share your result as the rematch")
	if recordOf(bo, "word").Seed == first.Seed {
		t.Error("the rematch is the same game")
	}
	anna.Visit(sharedURL(winWord(bo).Lacks("Send back"), "word")).Shows("Bo played this: 1/6")
	bo.Device.Check("the own game", stateOf(bo.Visit("/word"), "word"), own)
}

func TestFriendsGameSaysWhoseItIs(t *testing.T) {
	anna := player(t, "Anna").Visit("/2048")
	anna.Await("twenty48.start", `{"size":3}`)
	lose2048(anna)
	finished := link.Link{Record: recordOf(anna, "twenty48"), Sender: "Anna"}
	bo := visitLink(player(t, "Bo"), finished).Shows("Anna’s game").Shows("Anna played this game, and lost.").Lacks("You")
	bo.Click("review").Shows("Anna’s game").Shows("The coach’s “you” is that player.")

	finished.Moves = finished.Moves[:3]
	visitLink(bo, finished).Shows("Anna played this far").Play("twenty48", "left", "up").Lacks("Anna played")

	set := game.Record{Game: "word", Setup: json.RawMessage(`{"lang":"en","answer":"MARIA","rule":"normal"}`)}
	visitLink(bo, link.Link{Record: set}).Shows("A friend’s challenge").Shows("A friend sent you this game.")
	winWord(bo).Lacks("Assisted")
}

func TestWordWithASpaceIsRefusedByName(t *testing.T) {
	err := newDevice(t).Open("/").Call("word.start", `{"answer":"Mary Jo"}`).Err
	if said := word.Explain(err); !strings.Contains(said, "a space") {
		t.Errorf("%v is explained as %q", err, said)
	}
}

func TestSealedMatchIsPlayedAndItsOutcomeSentBack(t *testing.T) {
	seal := link.Link{Record: rps.SealedMatch(3, rps.Seal{Throws: "3312222", By: "Anna"}, "1"), Sender: "Anna"}
	bo := visitLink(player(t, "Bo"), seal).Shows("Anna sent you this game.").Lacks("Hint")
	bo.Play("rps", "1").Shows("Anna takes the round").Play("rps", "3", "3", "1").Shows("You won the match 2–1!")
	bo.Device.Wait(time.Second)
	bo.Shows("outguessing").Lacks("omputer").Lacks("Assisted")

	anna := player(t, "Anna").Visit(sharedURL(bo, "rps")).Shows("Bo won the match 2–1.").Shows("Round 1: You threw rock. Bo threw scissors.")
	anna.Lacks("omputer").Shows("Rematch").Visit("/rps").Shows("Matches 0")
}

func TestChanceThrowsOnceDrawsHaveUsedUpASeal(t *testing.T) {
	bo := visitLink(player(t, "Bo"), link.Link{Record: rps.SealedMatch(1, rps.Seal{Throws: "123"}, "1")}).Play("rps", "1", "2", "3")
	type match struct{ Moves, Player, Computer int }
	bo.Device.Check("three draws", apptest.Decode[match](bo, "rps.state"), match{Moves: 3})
	end := apptest.Decode[match](bo.Play("rps", repeated("1", 20)...), "rps.state")
	anna := player(t, "Anna").Visit(sharedURL(bo, "rps"))
	bo.Device.Check("from the other side", apptest.Decode[match](anna, "rps.state"), match{end.Moves, end.Computer, end.Player})
}
