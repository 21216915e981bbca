package catalog_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"quartet/app/apptest"
	"quartet/app/features/review"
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

// linkWithMoves returns the link that Share sends if the player chooses to send the moves.
func linkWithMoves(tab *apptest.Tab, name string) string {
	text, err := tab.Site.Entry(name).ShareText(true)
	tab.Device.Must(err)
	return lastLine(text)
}

// invitation returns the link that Share sends, also before the game has a result.
func invitation(tab *apptest.Tab, name string) string {
	text, err := tab.Site.Entry(name).ShareText(false)
	tab.Device.Must(err)
	return lastLine(text)
}

// set returns the link of a start that the player has made up.
func set(tab *apptest.Tab, start func(name string) game.Record) string {
	text, err := tab.Site.Entry(start("").Game).Invitation("", start, nil).Text(false)
	tab.Device.Must(err)
	tab.Device.Settle()
	return lastLine(text)
}

func maria(string) game.Record {
	return game.Record{Game: "word", Setup: json.RawMessage(`{"lang":"en","answer":"MARIA","rule":"hard"}`), Seed: "set"}
}

func sealed(name string) game.Record {
	return rps.SealedMatch(3, rps.Seal{Throws: "3312222", By: name}, "1")
}

// historyRows counts the rows in the history of a game's latest mode.
func historyRows(tab *apptest.Tab, name string) int {
	return strings.Count(tab.Visit("/stats?game="+name).HTML(), `id="about-`)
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
	bo.Visit("/stats?game=word").Shows("Played 1").Shows("You win the challenge! You 2/6 · Anna 3/6").Lacks("Best")

	anna.Visit(reply).Shows("Bo wins the challenge. Bo 2/6 Watch You 3/6").Click("watch").Shows("After 2 moves")
	anna.Visit("/stats?game=word").Shows("Played 1").Shows("Bo wins the challenge. Bo 2/6 · You 3/6")
	player(t, "Cy").Visit(reply).Shows("Bo played this: 2/6").Lacks("Got it!")
}

func TestReplyIsOneRowHoweverOftenAndUnderWhateverName(t *testing.T) {
	anna := annaWins(t)
	bo := winWord(newDevice(t).Open(sharedURL(anna, "word")), "xylem", "quaff", "jumpy")
	nameless := sharedURL(bo, "word")
	bo.Store.Set("name", "Bo")
	for _, url := range []string{nameless, nameless, sharedURL(bo, "word"), nameless} {
		anna.Visit("/").Visit(url).Shows("You win the challenge! You 3/6")
	}
	anna.Device.Check("rows", historyRows(anna, "word"), 1)
	anna.Shows("You win the challenge! You 3/6 · Bo 4/6")
}

func TestReplyFindsAnOldGameAndLeavesTheOneUnderWay(t *testing.T) {
	anna := annaWins(t)
	reply := sharedURL(winWord(player(t, "Bo").Visit(sharedURL(anna, "word"))), "word")
	for range 25 {
		winWord(anna.Do("word", func(e shell.Entry) { e.Again() }))
	}
	own := stateOf(anna.Do("word", func(e shell.Entry) { e.Again() }).Play("word", "xylem"), "word")
	anna = anna.Visit(reply).Reload().Shows("Bo 1/6 Watch You 3/6")
	anna.Device.Check("the game under way", stateOf(anna.Visit("/word"), "word"), own)
}

func TestInvitationBeforeTheEndIsComparedAfterIt(t *testing.T) {
	anna := player(t, "Anna").Visit("/word").Play("word", "xylem")
	url := invitation(anna, "word")
	bo := player(t, "Bo").Visit(url).Shows("Anna sent you this game.").Lacks("X Y L E M")
	anna.Visit(url).Shows("X Y L E M").Lacks("sent you")
	anna.Visit(sharedURL(winWord(bo), "word")).Lacks("Bo wins")
	winWord(anna).Shows("Bo wins the challenge. Bo 1/6 Watch You 2/6")
	bo.Visit(sharedURL(anna, "word")).Shows("You win the challenge! You 1/6 Anna 2/6")
}

func TestStartThatWasPlayedButNotSharedIsNotAskedAgain(t *testing.T) {
	bo := player(t, "Bo")
	bo.Await("word.start", `{"seed":1,"rule":"hard"}`)
	winWord(bo).Visit(sharedURL(annaWins(t), "word")).Shows("You win the challenge! You 1/6 Anna 3/6")
}

func TestSetWordShowsTheFriendsGameAndIsNeverAskedOfItsSetter(t *testing.T) {
	anna := player(t, "Anna")
	url := set(anna, maria)
	anna.Visit(url).Shows("You made this game").Lacks("Can you do better")
	anna.Device.Check("rows after her own link", historyRows(anna, "word"), 0)

	reply := sharedURL(winWord(player(t, "Bo").Visit(url).Shows("Hard rule"), "jumpy"), "word")
	for range 2 {
		anna.Visit(reply).Shows("J U M P Y").Shows("Bo played this game, and won.").Lacks("Got it!").Visit("/")
	}
	anna.Device.Check("rows", historyRows(anna, "word"), 1)
	anna.Shows("Played 0").Shows("History Bo’s game").Shows("Won · 2 guesses")
}

func TestHelpedResultSaysSoAndWinsNothing(t *testing.T) {
	anna := annaWins(t)
	bo := player(t, "Bo").Visit(sharedURL(anna, "word"))
	bo.Await("word.hint")
	winWord(bo).Shows("Anna wins the challenge. Anna 3/6 Watch You 1/6 Assisted")
	anna.Visit(sharedURL(bo, "word")).Shows("You win the challenge! You 3/6 Bo 1/6 Assisted")

	cy := loseWord(player(t, "Cy").Visit("/word"))
	bo.Visit(sharedURL(cy, "word")).Await("word.hint")
	winWord(bo).Shows("Nobody wins")
}

func TestFriendsMovesGiveAStartAway(t *testing.T) {
	anna := annaWins(t)
	bo := player(t, "Bo").Visit(apptest.Decode[string](anna, "word.link"))
	winWord(bo.Visit(sharedURL(anna, "word"))).Shows("Anna wins the challenge.").Shows("You 1/6 Assisted")
}

func TestNameKeepsItsJoiners(t *testing.T) {
	for _, name := range []string{"👩\u200d👩\u200d👧 Mum", "علی\u200cرضا"} {
		anna := annaWins(t)
		anna.Store.Set("name", name)
		player(t, "Bo").Visit(sharedURL(anna, "word")).Shows(name + " played this")
	}
}

func TestEveryGameIsAChallengeFromItsFirstMove(t *testing.T) {
	forEachGame(t, 6, func(t *testing.T, p played) {
		if p.Name == "race" || strings.Contains(p.last(), "status:playing") {
			return
		}
		url := linkWithMoves(p.Tab, p.Name)
		claim := parseURL(p.Tab, url).Claim
		friend := newDevice(t).Open(url).Shows("A friend played this")
		p.Device.Check("moves at the start", len(recordOf(friend, p.Name).Moves), 0)
		if friend.Play(p.Name, claim.MoveList()...); strings.Contains(friend.HTML(), `id="result"`) {
			verdict := "The challenge is a draw."
			if claim.Assisted {
				verdict = map[bool]string{true: "wins the challenge|win the challenge", false: "Nobody wins"}[claim.Status == game.Won || p.Name == "twenty48"]
			}
			for _, text := range []string{friend.Text(), p.Visit(sharedURL(friend, p.Name)).Text()} {
				if !regexp.MustCompile(verdict).MatchString(text) {
					t.Errorf("the page lacks %q: %s", verdict, text)
				}
			}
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
	url := linkWithMoves(finish(anna, 20*time.Second, "open 4 4"), "mines")

	bo := player(t, "Bo").Visit(url).Shows("Anna played this: 20.0 s")
	bo.Device.Check("the start", apptest.Decode[struct{ Rows []string }](bo, "mines.state"), opening)
	finish(bo, 30*time.Second, parseURL(bo, url).Claim.MoveList()[0]).Shows("Anna wins the challenge. Anna 20.0 s")
	anna.Visit(sharedURL(bo, "mines")).Shows("You win the challenge! You 20.0 s")
}

func TestLongGameSendsItsMovesOnlyIfAsked(t *testing.T) {
	tab, chance := player(t, "Anna"), game.NewChance("throws")
	record := game.Record{Game: "rps", Setup: json.RawMessage(`{"endless":true}`), Seed: "1"}
	for range 7000 {
		record.Moves = append(record.Moves, pick(&chance, []string{"1", "2", "3"}))
	}
	short, long := sharedURL(visitLink(tab, link.Link{Record: record}).Play("rps", "stop"), "rps"), linkWithMoves(tab, "rps")
	if claim := parseURL(tab, short).Claim; len(short) > 300 || claim.Moves != "" || claim.Played != 7001 || !claim.Assisted {
		t.Errorf("the link has %d characters, and %+v", len(short), claim)
	}
	tab.Device.Check("the moves in the long link", len(parseURL(tab, long).Claim.MoveList()), 7001)
	player(t, "Bo").Visit(long).Shows("Anna played this with help")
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
	finished := link.Link{Record: recordOf(anna, "twenty48"), Side: link.Side{Sender: "Anna"}}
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
	anna := player(t, "Anna")
	bo := player(t, "Bo").Visit(set(anna, sealed)).Shows("Anna sent you this game.").Lacks("Hint")
	bo.Play("rps", "1").Shows("Anna takes the round").Play("rps", "3", "3", "1").Shows("You won the match 2–1!")
	bo.Device.Wait(time.Second)
	bo.Shows("outguessing").Lacks("omputer").Lacks("Assisted")
	reply, position := sharedURL(bo, "rps"), apptest.Decode[string](bo, "rps.link")
	bo.Visit("/stats?game=rps").Shows("Played 1 Won 1").Shows("Anna lost to you.")

	anna.Visit(reply).Shows("Bo won the match 2–1.").Shows("Round 1: You threw rock. Bo threw scissors.").Lacks("omputer").Shows("Rematch")
	bo.Visit(sharedURL(anna, "rps")).Shows("You won the match 2–1!")
	anna.Visit(position).Shows("A friend 2 Anna 1").Lacks("You won")
	anna.Visit("/stats?game=rps").Shows("Played 1 Won 0").Shows("Bo wins the challenge.")
	anna.Visit("/rps").Shows("Matches 0")

	player(t, "Cy").Visit(reply).Shows("Bo played this: Won").Play("rps", "1", "1").Shows("Bo wins the challenge.")
}

func TestRetriedSealedMatchWinsNothing(t *testing.T) {
	anna := player(t, "Anna")
	bo := player(t, "Bo").Visit(set(anna, sealed)).Play("rps", "1", "1").Shows("Anna won the match")
	bo.Do("rps", func(e shell.Entry) { e.(review.Host).PlayOn(sealed("Anna"), saved.Challenge) })
	anna.Visit(sharedURL(bo.Play("rps", "2", "2").Shows("You won"), "rps")).Shows("Bo played this with help, so nobody wins.")
	anna.Visit("/stats?game=rps").Shows("Played 0")
}

func TestChanceThrowsOnceDrawsHaveUsedUpASeal(t *testing.T) {
	anna := player(t, "Anna")
	url := set(anna, func(string) game.Record { return rps.SealedMatch(1, rps.Seal{Throws: "123"}, "1") })
	bo := player(t, "Bo").Visit(url).Play("rps", "1", "2", "3")
	type match struct{ Moves, Player, Computer int }
	bo.Device.Check("three draws", apptest.Decode[match](bo, "rps.state"), match{Moves: 3})
	end := apptest.Decode[match](bo.Play("rps", repeated("1", 20)...), "rps.state")
	anna.Visit(sharedURL(bo, "rps"))
	bo.Device.Check("from the other side", apptest.Decode[match](anna, "rps.state"), match{end.Moves, end.Computer, end.Player})
}
